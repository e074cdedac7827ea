package commands

import (
	"net/http"
	"testing"

	"former/internal/test/discordtest"
)

const invitation = "https://discord.com/oauth2/authorize?client_id=" + discordtest.BotID + "&scope=bot"

func TestSetupInAServerWithoutTheBot(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	guild := r.server.NewGuildWithoutBot()
	c := guild.NewChannel(discordtest.Text)
	r.expect(discordtest.User{ID: "1", Channel: c}.Command("former", nil).Answer(), "13 moves", "!"+invitation)
	r.expect(manage(c, "start", nil), "not a member", invitation, "!is on")
	r.expect(manage(c, "show", nil), "not a member", invitation)
	r.expect(discordtest.User{ID: "1", Channel: c, Manager: true, Locale: "no"}.Command("former-setup start", nil).Answer(), "ikke medlem", invitation)
	if _, found := r.postsIn(c); found {
		t.Error("the channel was set up")
	}

	guild.AddBotUnannounced()
	r.expect(manage(c, "start", nil), "is on", "!"+invitation)
}

func TestTheBotIsNotCalledAbsentUnlessDiscordSaysSo(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for _, status := range []int{http.StatusNotFound, http.StatusBadGateway} {
		guild := r.server.NewGuildWithoutBot()
		guild.AddBotUnannounced()
		guild.FailLookUps(status)
		r.expect(manage(guild.NewChannel(discordtest.Text), "start", nil), "is on")
	}
}
