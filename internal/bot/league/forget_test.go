package league_test

import (
	"testing"
	"time"

	"former/internal/scores"
	"former/internal/test/leaguetest"
)

// forgetFirst has player 1 use the command forget.
func (r *rig) forgetFirst() {
	time.Sleep(time.Second)
	asked := r.player(1).Command("former-league forget", nil).Answer()
	r.player(1).Press(asked.Message, "Yes, delete everything").Answer()
	time.Sleep(time.Second)
}

func TestNothingWrittenBeforeAForgetIsReadAgain(t *testing.T) {
	withoutReading := func(r *rig, act func()) {
		r.cfg.Discord.ReadMessages = false
		r.restart()
		act()
		r.cfg.Discord.ReadMessages = true
		r.restart()
	}
	for name, pasteAndForget := range map[string]func(*rig){
		"forgotten by the operator during an outage": func(r *rig) {
			r.whileDown(func() {
				r.player(1).Say(shareText(14))
				time.Sleep(time.Second)
				must(scores.New(leaguetest.Open(r, r.cfg.DataDir), nil).Forget(r.Context(), "1", time.Now()))
			})
		},
		"read_messages is turned on": func(r *rig) {
			withoutReading(r, func() {
				r.player(1).Say(shareText(14))
				r.forgetFirst()
			})
		},
		"the result came from an import": func(r *rig) {
			r.whileDown(func() { r.player(1).Say(shareText(14)) })
			manager := r.player(9)
			manager.Manager = true
			r.expect(manager.Press(manager.Command("former-league import", nil).Answer().Message, "Yes, import").Answer(), "Added")
			r.forgetFirst()
			r.restart()
		},
		"an import follows": func(r *rig) {
			r.whileDown(func() {
				r.player(1).Say(shareText(14))
				time.Sleep(5 * 24 * time.Hour)
			})
			manager := r.player(9)
			manager.Manager = true
			offer := manager.Command("former-league import", nil).Answer()
			r.forgetFirst()
			manager.Press(offer.Message, "Yes, import").Answer()
			r.expect(manager.Command("former-league import", nil).Answer(), "nothing new")
		},
		"the message is updated": func(r *rig) {
			said := r.player(1).Say("Kari: " + shareText(14))
			r.forgetFirst()
			r.player(1).Edit(said, shareText(14))
		},
	} {
		t.Run(name, func(t *testing.T) {
			playOn(t, wednesday, func(r *rig) {
				pasteAndForget(r)
				r.awaitCatchUp()
				r.wantScores(wednesday, "")
			})
		})
	}
}

func TestAForgottenPlayerCanPlayAgain(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		r.player(1).Say(shareText(14))
		r.forgetFirst()
		r.wantReactions(r.player(1).Say(shareText(15)), "✅")
		r.wantScores(wednesday, "1:15")
	})
}
