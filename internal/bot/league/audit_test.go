package league_test

import (
	"testing"

	"former/internal/test/discordtest"
)

func TestTheLogRecordsWhatManagersDoButNotWhoTheyAre(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		const server = " server=" + discordtest.GuildID
		c := r.server.NewChannel()
		manager := discordtest.User{ID: "777000111222333444", Channel: c, Manager: true}
		player := discordtest.User{ID: "888000111222333444", Channel: c}
		logs := func(line string, act func() *discordtest.Interaction) {
			r.Helper()
			early := r.log.Has(line)
			if act().Answer(); early || !r.log.Has(line) {
				r.Errorf("want %s in the log after the change, and not before", line)
			}
		}
		command := func(name string, options Options) func() *discordtest.Interaction {
			return func() *discordtest.Interaction { return manager.Command(name, options) }
		}
		everyScore := Options{"player": discordtest.Member(player.ID)}
		oneScore := Options{"player": discordtest.Member(player.ID), "date": "today"}

		// Refusals leave no line.
		player.Command("former-setup start", nil).Answer()
		manager.Command("former-setup stop", nil).Answer()
		manager.Command("former-league remove", oneScore).Answer()
		question := manager.Command("former-league remove", everyScore).Answer()
		manager.Press(question.Message, "Yes, remove the player").Answer()

		logs(`"a manager set up a channel"`+server+" channel="+c.ID, command("former-setup start", nil))
		logs(`"a manager changed a channel's set-up"`+server+" channel="+c.ID, command("former-setup start", Options{"time": "07:00"}))
		score(player, 14)
		logs(`"a manager removed a score"`+server+" date="+wednesday.String(), command("former-league remove", oneScore))
		score(player, 15)
		question = manager.Command("former-league remove", everyScore).Answer()
		logs(`"a manager removed a player"`+server, func() *discordtest.Interaction { return manager.Press(question.Message, "Yes, remove the player") })
		logs(`"a manager removed a channel's set-up"`+server+" channel="+c.ID, command("former-setup stop", nil))
		if r.log.Has(manager.ID) || r.log.Has(player.ID) {
			r.Error("a user's id is in the log")
		}
	})
}
