package league_test

import (
	"strings"
	"testing"
	"time"

	"former/internal/test/discordtest"
)

func TestAPasteIsReadForItsDatesAndTries(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada := r.player(1)
		paste := ada.Say(shareText(19) + " (i går)")
		r.wantReactions(paste, "✅")
		r.wantScores(wednesday-1, "1:19")

		ada.Edit(paste, shareText(19)+" (27.01.2025)")
		r.wantReactions(paste, "❌")
		r.wantReplies(paste, "closed")
		r.wantScores(wednesday-1, "")

		ada.Edit(paste, shareText(19)+" Neida")
		r.wantReactions(paste, "❓")
		r.wantReplies(paste, "closed")
		r.wantScores(wednesday, "")

		ada.Edit(paste, shareText(21)+"\n"+shareText(19))
		r.wantReactions(paste, "✅")
		r.wantScores(wednesday, "1:19")
		ada.Edit(paste, shareText(21))
		r.settle()
		r.wantScores(wednesday, "1:21")
		ada.Edit(paste, shareText(21)+" i går\n"+shareText(18))
		r.settle()
		r.wantScores(wednesday-1, "1:21")
		r.wantScores(wednesday, "1:18")

		r.channel.DeleteMessage(paste.ID)
		r.settle()
		r.wantScores(wednesday-1, "")
		r.wantScores(wednesday, "")
	})
}

func TestAnEditToAWorseScoreGainsNoHelpMark(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada := r.player(1)
		paste := ada.Say(shareText(15))
		r.settle()
		must(0, r.scores.Shown(r.Context(), "", ada.ID, wednesday))
		for _, moves := range []int{16, 14} {
			ada.Edit(paste, shareText(moves))
			r.settle()
			if s := must(r.scores.Standing(r.Context(), discordtest.GuildID, ada.ID, wednesday)).Score; s.Moves != moves || s.Helped != (moves == 14) {
				r.Errorf("after an edit to %d the score is %+v", moves, s)
			}
		}
	})
}

func TestAWithdrawnPasteThatIsRecordedAgainOutlastsARestart(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada := r.player(1)
		paste := ada.Say(shareText(15))
		r.settle()
		ada.Press(ada.CommandOn(paste, "Record Former score").Answer().Message, "Withdraw").Answer()
		ada.Edit(paste, "16")
		ada.CommandOn(r.channel.Messages()[0], "Record Former score").Answer()
		r.restart()
		r.awaitCatchUp()
		r.wantScores(wednesday, "1:16")
	})
}

func TestAFormReadsDatesAndRefusesOtherGames(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada := r.player(1)
		told := ada.Press(score(ada, 30).Message, "Tell the channel").Answer()
		submit := func(under discordtest.Answer, button, text string) discordtest.Answer {
			return ada.Submit(ada.Press(under.Message, button).Answer(), text).Answer()
		}
		r.expect(submit(told, "My score", "40 poeng i dagens Tvers!"), "another game")
		r.expect(submit(told, "My score", "17 i forgårs"), "closed")
		r.expect(submit(told, "My score", "17, var syk i går"), "which date")
		today := r.expect(submit(told, "My score", "Eg%20klarte%20dagens%20Former%20p%C3%A5%2019%20trekk!"), "Today", "**19 moves**")
		r.expect(submit(today, "Correct", "15 i går"), "another date")
		yesterday := r.expect(submit(told, "My score", "17 i går"), "Yesterday", "**17 moves**")
		r.expect(submit(yesterday, "Correct", "18 i går"), "Yesterday", "**18 moves**")
		r.wantScores(wednesday, "1:19")
		r.wantScores(wednesday-1, "1:18")
	})
}

func TestRecordingAPictureOpensAFormForThePicturesDate(t *testing.T) {
	playOn(t, wednesday-1, func(r *rig) {
		ada := r.player(1)
		record := func(u discordtest.User, m discordtest.Message) discordtest.Answer {
			return u.CommandOn(m, "Record Former score").Answer()
		}
		picture := ada.Attach("Endelig!", "card.png")
		r.expect(record(r.player(2), picture), "not yours")
		r.expect(record(ada, ada.Attach("", "notes.pdf")), "no number")
		r.expect(record(ada, ada.Attach("20", "card.png")), "**20 moves**")

		time.Sleep(24 * time.Hour)
		must(0, r.scores.Shown(r.Context(), "", ada.ID, wednesday-1))
		form := record(ada, picture)
		if !strings.Contains(form.Form.Title, "28 January") {
			r.Errorf("the form is %+v", form.Form)
		}
		r.expect(ada.Submit(form, "14 i dag").Answer(), "another date")
		if receipt := r.expect(ada.Submit(form, "14").Answer(), "Yesterday", "**14 moves**"); strings.Contains(receipt.Content, "💡") {
			r.Errorf("help after the picture marks the score:\n%s", receipt.Content)
		}
		r.wantScores(wednesday-1, "1:14")

		time.Sleep(24 * time.Hour)
		r.expect(record(ada, picture), "closed")
		r.expect(ada.Submit(form, "13").Answer(), "closed")
	})
}
