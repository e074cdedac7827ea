package commands

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"former/board"
	"former/config"
	"former/internal/picture"
	"former/internal/reading/screenshot"
	"former/internal/test/discordtest"
)

func TestOwnBoard(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	shot := must(picture.Board(must(board.Parse(lateGame))))
	for _, options := range []Options{{"board": "```" + strings.ToLower(lateGame) + "```"}, {"screenshot": r.server.Upload(shot)}} {
		a := r.ask(options)
		r.expect(a, "**3 moves** from here, proven shortest", "!"+lateGame)
		if len(a.Files) != 2 || !strings.Contains(a.Files[0].Alt, lateGame) || a.Files[0].Spoiler() || !bytes.Equal(a.Files[0].Data, shot) || !a.Files[1].Spoiler() {
			t.Fatal("want the board that was read, and the solution behind a spoiler")
		}
		r.expect(r.press(a, "Hint"), "The next click is")
	}
}

func TestBadScreenshots(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for want, attachment := range map[string]discordtest.Attachment{
		"not a whole PNG":    r.server.Upload([]byte("hello")),
		"too large":          {URL: r.server.Upload(nil).URL, Size: screenshot.MaxBytes + 1},
		"could not download": discordtest.New(t).Upload(nil), // another host
		"but for one tile, so I must have misread it": r.screenshot(must(board.Parse("G" + r.puzzle.Board.String()[1:]))),
		"attach it again": {URL: r.server.URL + "/attachments/expired"},
	} {
		r.expect(r.ask(Options{"screenshot": attachment}), want)
	}
}

func TestReview(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.expect(r.ask(Options{"board": lateGame, "moves": "a2, a1, g1"}), "in **3 moves**, the fewest possible", "!lost")
	r.expect(r.ask(Options{"board": lateGame, "moves": "(x: 0, y:7)"}), "best score of **3** is still possible", "**2 moves** from here")
	r.expect(r.ask(Options{"board": lateGame, "moves": "G1 A3 A2 A1"}), "in **4 moves**. The fewest possible is **3**")

	shot := r.server.Upload(must(picture.Board(must(board.Parse(lateGame)))))
	a := r.ask(Options{"screenshot": shot, "moves": "G1 A3", "show": "count"})
	r.expect(a, "**Move 2 lost 1.** ||The 3 marked orange tiles must go in one click, and A3 took 1 of them. A2 brings them together.||", "!G1", "!"+lateGame)
	r.shows(a, "SPOILER_move-2.png", "board.png")
	r.expect(r.press(a, "Solution"), "**2 moves** from here", " A1\n")
	r.says(r.ask(Options{"board": lateGame, "moves": "G1 A3", "public": true}), "||The 3 marked", "together.||", " A1||\n")

	r.expect(r.ask(Options{"moves": "B2 G5 F4"}), "28 November", "par (**13**) is still on", "**10 moves** from here")
}

// tower returns the nth of many boards that take one move.
func tower(n int) string {
	row := []byte("....... ")
	row[n%7] = "OPGB"[n/7]
	return strings.Repeat(string(row), board.Rows)
}

func TestRateLimit(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	user := r.user()
	ask := func(options Options) discordtest.Answer { return user.Command("former", options).Answer() }
	shot := r.server.Upload(must(picture.Board(must(board.Parse(lateGame)))))
	r.expect(ask(Options{"screenshot": shot}), "3 moves") // read and solved for the price of one
	for n := range 5 - 1 {
		r.expect(ask(Options{"board": tower(n)}), "1 move")
	}
	for _, options := range []Options{{"board": tower(5)}, {"date": "yesterday"}, {"moves": "B2"}, {"screenshot": shot}} {
		r.expect(ask(options), "wait 12 s")
	}
	r.expect(ask(nil), "13 moves")
	r.expect(r.ask(Options{"board": tower(5 + 1)}), "1 move")
	r.elapsed.Add(int64(12 * time.Second))
	r.expect(ask(Options{"board": tower(5)}), "1 move")
}

func TestOnePositionGetsAVerdict(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	good, poor := r.after("B2 G5 F4 E3 C1"), r.after("B2 G5 F4 A1 E3")
	a := r.ask(Options{"screenshot": r.screenshot(good), "show": "count"})
	r.expect(a, "28 November", "Par (13) is still on if you have made 5 moves.", "**8 moves** from here", "!||")
	r.shows(a, "board.png")
	r.expect(r.press(a, "Step by step"), "28 November", "Move 1 of 8")
	r.expect(r.ask(Options{"board": poor.String(), "show": "count"}), "Par is gone: the best left is 15.")
	r.expect(r.ask(Options{"board": r.puzzle.Board.String(), "show": "count"}), "28 November", "**13 moves**, proven")
	r.expect(r.ask(Options{"board": good.String(), "date": "yesterday"}), "No moves lead to that position from the board of Wednesday 27")

	r.elapsed.Store(int64(30 * 24 * time.Hour))
	r.expect(r.ask(Options{"board": good.String(), "show": "count"}), "your board", "**8 moves** from here", "!Par")
	r.expect(r.ask(Options{"board": good.String(), "show": "count", "date": "28.11.2024"}), "Par (13) is still on")
}

func TestThePlayerIsToldHowInputWasRead(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	ask := func(options Options) discordtest.Answer {
		options["show"] = "count"
		return r.ask(options)
	}
	r.expect(ask(Options{"board": r.after("B2 G5 F4").String(), "moves": "B2 G5 F4"}),
		"After 3 moves, par (**13**) is still on", "position after your moves", "!lost")

	var columns, pairs strings.Builder
	for i := range board.Rows * board.Columns {
		columns.WriteByte(r.puzzle.Board.String()[i%board.Rows*board.Columns+i/board.Rows])
	}
	r.expect(ask(Options{"board": columns.String()}), "**13 moves**", "column by column, each from the top, because that makes it the board of Thursday 28")

	for _, move := range r.puzzle.Moves {
		fmt.Fprintf(&pairs, "(%d, %d) ", move.X+1, board.Rows-move.Y)
	}
	r.expect(ask(Options{"moves": pairs.String()}), "That is par", "(column, row), from 1 at the bottom left", "name cells")
	r.expect(ask(Options{"board": "G" + r.puzzle.Board.String()[1:]}), "your board", "28 November 2024 but for one tile", "`date:2024-11-28`")

	r.elapsed.Store(int64(24 * time.Hour))
	r.expect(ask(Options{"moves": todaysMoves}), "Friday 29 November", "Thursday 28 November", "`date:2024-11-28`")
}

func TestLinksCanLeadToTheStaticSite(t *testing.T) {
	t.Parallel()
	r := newRig(t, func(c *config.Config) { c.Web = config.Web{URL: "https://example.org/former/#", Today: true} })
	r.expect(r.ask(Options{"moves": "B2 G5"}), "<https://example.org/former/#/play/2024-11-28?moves=B2,G5>")
}

func TestLinksLeadOnlyToOfferedDates(t *testing.T) {
	t.Parallel()
	r := newRig(t, func(c *config.Config) { c.Web.URL = "https://former.example" })
	position := r.after("B2 G5 F4 E3 C1").String()
	for _, today := range []bool{false, true} {
		r.cfg.Web.Today = today
		r.bot.Reload(r.cfg)
		for path, options := range map[string]Options{
			"2024-11-28>":                  {},
			"2024-11-28?moves=B2,G5,F4>":   {"moves": "B2 G5 F4"},
			position + "?from=2024-11-28>": {"board": position},
		} {
			options["show"] = "count"
			if a := r.ask(options); today {
				r.expect(a, "<https://former.example/play/"+path)
			} else {
				r.expect(a, "November", "!former.example")
			}
		}
	}
}

func TestAPositionThatCannotBeJudgedInTimeIsStillSolved(t *testing.T) {
	t.Parallel()
	r := newRig(t, func(c *config.Config) { c.Solver.Timeout = time.Nanosecond })
	position := Options{"board": r.after("B2").String(), "show": "count"}
	r.expect(r.ask(position), "your board", "from here, the best found")

	r.cfg.Discord.Reveal = config.RevealNextDay
	r.bot.Reload(r.cfg)
	r.expect(r.ask(position), "time limit")
}
