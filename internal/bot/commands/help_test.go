package commands

import (
	"strings"
	"testing"
	"time"

	"former/board"
	"former/config"
	"former/internal/scores"
	"former/internal/test/discordtest"
	"former/internal/test/midnight"
	"former/puzzle"
)

func TestHelpThatIsAskedForByNameMarksALaterScore(t *testing.T) {
	t.Parallel()
	midnight.WaitOut()
	r := newRig(t)
	// The league goes by the real clock.
	now := puzzle.Today()
	r.elapsed.Store(int64(now.Midnight().Sub(today.Midnight())))
	must(r.store.SavePuzzle(t.Context(), puzzle.Puzzle{
		Date: now, Seed: "NRK's", Confirmed: true,
		Board: must(board.Parse(lateGame)), Moves: must(board.ParseMoves("A2 A1 G1")), LowerBound: 3,
	}))
	position := strings.Replace(lateGame, "OO....B", "OO.....", 1)
	count := r.ask(Options{"show": "count"})

	check := func(what any, helps bool, use func(discordtest.User) *discordtest.Interaction) {
		user := r.user()
		use(user).Answer()
		sent := time.Now().Add(time.Second)
		request := scores.Request{ID: user.ID, Server: discordtest.GuildID, Player: user.ID, Sent: sent}
		must(r.scores.Enter(t.Context(), request, scores.Report{Date: now, Moves: 4, Source: user.ID, Written: sent}))
		if s := must(r.scores.Standing(t.Context(), discordtest.GuildID, user.ID, now)); s.Score.Helped != helps {
			t.Errorf("%v marks a score: %t", what, s.Score.Helped)
		}
	}
	for helps, uses := range map[bool][]Options{
		true: {
			{"show": "solution"}, {"show": "plan"}, {"moves": "A2", "show": "plan"}, {"show": "hint"}, {"board": lateGame, "show": "hint"}, {"board": position, "show": "hint"}, {"moves": "A3", "show": "count"}, {"board": position, "moves": "A2"},
			{"board": strings.NewReplacer("O", "G", "P", "B", "B", "O").Replace(lateGame), "show": "hint"},
			{"board": strings.NewReplacer("O", "4", "P", "2").Replace(position), "date": "today", "show": "hint"},
		},
		false: {
			{}, {"board": lateGame}, {"board": position},
			{"show": "count"}, {"board": position, "show": "count"}, {"moves": "A2", "show": "count"}, {"moves": "A2 A1 G1"},
			{"date": "28.11.2024"}, {"moves": "B9"}, {"moves": "A2 A1", "show": "plan"}, // nothing is left to join
		},
	} {
		for _, options := range uses {
			check(options, helps, func(u discordtest.User) *discordtest.Interaction { return u.Command("former", options) })
		}
	}
	for _, button := range count.Buttons {
		check(button.Label, true, func(u discordtest.User) *discordtest.Interaction { return u.Press(count.Message, button.Label) })
	}

	r.cfg.Discord.Reveal = config.RevealNextDay
	r.bot.Reload(r.cfg)
	check("a question", false, func(u discordtest.User) *discordtest.Interaction { return u.Press(count.Message, "Hint") })
}
