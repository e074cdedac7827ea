package league_test

import (
	"strings"
	"testing"
	"time"

	"former/board"
	"former/internal/test/leaguetest"
	"former/puzzle"
)

func TestAReceiptsPlanIsHelpOnlyTowardsLaterTries(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		leaguetest.Save(r, r.store, puzzle.Puzzle{
			Date: wednesday, Seed: "with a plan", Confirmed: true, LowerBound: 2,
			Board: must(board.Parse(strings.Repeat(".", 42) + "O......P......O......")), Moves: must(board.ParseMoves("A2 A1")),
		})
		ada, bo := r.player(1), r.player(2)
		r.expect(bo.Press(score(bo, 5).Message, "Plan").Answer(), "The plan counts as help", "!orange")
		r.expect(score(bo, 4), "!helped")

		receipt := score(ada, 5)
		question := ada.Press(receipt.Message, "Plan").Answer()
		plan := r.expect(ada.Press(question.Message, "Yes, show me").Answer(), "The 2 marked orange tiles", "!Replay")
		if question.InPlace || !plan.InPlace || len(question.Files) != 0 || len(plan.Files) != 1 {
			r.Errorf("the question is %+v, and the plan %+v", question, plan)
		}
		r.settle()
		r.expect(score(ada, 5), "!helped")
		r.expect(score(ada, 4), "Marked as helped")

		time.Sleep(24 * time.Hour)
		r.expect(ada.Press(receipt.Message, "Plan").Answer(), "counts as help", "!orange")
		time.Sleep(24 * time.Hour)
		r.expect(ada.Press(receipt.Message, "Plan").Answer(), "The 2 marked orange tiles")
	})
}

// The boards of playOn have no plan, so only the link can count as help.
func TestAReceiptLeadsToAReplayOfAnOfferedDate(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		r.cfg.Web.URL = "https://former.example"
		r.bot.Reload(r.cfg)
		ada := r.player(1)
		question := ada.Press(score(ada, 16).Message, "Plan").Answer()
		r.expect(ada.Press(question.Message, "Yes, show me").Answer(), "no plan here", "!former.example")
		r.expect(score(ada, 15), "!helped")

		r.cfg.Web.Today = true
		r.bot.Reload(r.cfg)
		receipt := r.expect(score(ada, 15), "!former.example")
		question = r.expect(ada.Press(receipt.Message, "Plan and replay").Answer(), "replay with the coach count as help", "!former.example")
		r.expect(ada.Press(question.Message, "Yes, show me").Answer(), "<https://former.example/play/2025-01-29>")
		r.expect(score(ada, 14), "Marked as helped")
	})
}
