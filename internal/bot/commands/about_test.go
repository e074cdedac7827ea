package commands

import (
	"testing"

	"former/internal/test/discordtest"
)

func TestHelpLeadsToWhatIsStored(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	help := func(locale string) discordtest.Answer {
		return discordtest.User{ID: "1", Locale: locale, Channel: r.channel}.Command("former-help", nil).Answer()
	}
	r.expect(help("en-GB"), "`/former`", "I store Discord ids", "backups", "`/former-league forget`", "!http")
	r.expect(help("no"), "Jeg lagrer Discord-ID-er", "sikkerhetskopi", "`/former-liga glem`", "!http")

	r.cfg.Web.URL = "https://example.org/former"
	r.bot.Reload(r.cfg)
	r.expect(help("en-GB"), "<https://example.org/former/privacy?lang=en>", "coach: <https://example.org/former/>", "`/former-league forget`", "!Discord ids")
	r.expect(help("no"), "<https://example.org/former/privacy?lang=no>")

	r.cfg.Discord.PrivacyURL = "https://example.com/rules#bot"
	r.bot.Reload(r.cfg)
	r.expect(help("no"), "<https://example.com/rules#bot>", "!example.org/former/privacy")
}
