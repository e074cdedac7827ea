package discord

import (
	"net/url"
	"testing"
)

func TestOnlyDiscordsOwnAddressesAreRedirected(t *testing.T) {
	for address, want := range map[string]bool{
		"https://discord.com/api/v9/gateway":             true,
		"https://canary.discord.com/api/webhooks/1/a":    true,
		"https://discordapp.com/api/webhooks/1/a":        true,
		"https://notdiscord.com/api/webhooks/1/a":        false,
		"https://discord.com.example/api/webhooks/1/a":   false,
		"http://proxy.example:8080/api/webhooks/1/token": false,
	} {
		if u, err := url.Parse(address); err != nil || isDiscord(u) != want {
			t.Errorf("%s: want %v (error %v)", address, want, err)
		}
	}
}
