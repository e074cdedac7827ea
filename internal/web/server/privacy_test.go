package server

import (
	"net/http"
	"testing"

	"former/config"
)

func TestThePrivacyPage(t *testing.T) {
	r := newRig(t, config.Web{})
	for address, parts := range map[string][]string{
		"/privacy":         {"Discord user id", "your name", "7 days", "30 days", "/former-league forget", "by hand"},
		"/privacy?lang=no": {"bruker-ID", "navnet ditt", "7 dager", "30 dager", "/former-liga glem", "for hånd"},
	} {
		p := r.get(address)
		for _, part := range parts {
			p.want(http.StatusOK, "main", part)
		}
	}
}
