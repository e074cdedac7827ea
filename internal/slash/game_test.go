package slash

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"former/board"
	"former/internal/discordtest"
	"former/internal/picture"
	"former/internal/screenshot"
)

func TestOwnBoard(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	shot := must(picture.Board(must(board.Parse(lateGame))))
	for _, options := range []Options{{"board": "```" + strings.ToLower(lateGame) + "```"}, {"screenshot": r.server.Upload(shot)}} {
		a := r.ask(options)
		r.expect(a, "**3 moves** from here, proven shortest", lateGame)
		if len(a.Files) != 2 || a.Files[0].Spoiler() || !bytes.Equal(a.Files[0].Data, shot) || !a.Files[1].Spoiler() {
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
		"could not download": discordtest.New(t).Upload(must(picture.Board(r.puzzle.Board))), // another host
		"attach it again":    {URL: r.server.URL + "/attachments/expired"},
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
	r.expect(a, "G1 3, **A3 4**", "Move 2 lost 1: ||A2 instead of A3 would have kept 3.||", lateGame)
	r.expect(r.press(a, "Solution"), "**2 moves** from here", " A1\n")
	r.says(r.ask(Options{"board": lateGame, "moves": "G1 A3", "public": true}), "||G1 3, **A3 4**||", " A1||\n")

	r.expect(r.ask(Options{"moves": "B2 G5 F4"}), "28 November", "**13** is still possible", "**10 moves** from here")
}

// tile returns the nth of many boards that take one move.
func tile(n int) string {
	row := []byte(".......")
	row[n%7] = "OPGB"[n/7]
	return strings.Repeat("....... ", 8) + string(row)
}

func TestRateLimit(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	user := r.user()
	ask := func(options Options) discordtest.Answer { return user.Command(formerName, options).Answer() }
	shot := r.server.Upload(must(picture.Board(must(board.Parse(lateGame)))))
	r.expect(ask(Options{"screenshot": shot}), "3 moves") // read and solved for the price of one
	for n := range burst - 1 {
		r.expect(ask(Options{"board": tile(n)}), "1 move")
	}
	for _, options := range []Options{{"board": tile(burst)}, {"date": "yesterday"}, {"moves": "B2"}, {"screenshot": shot}} {
		r.expect(ask(options), "wait 12 s")
	}
	r.expect(ask(nil), "13 moves")
	r.expect(r.ask(Options{"board": tile(burst + 1)}), "1 move")
	r.elapsed.Add(int64(pace))
	r.expect(ask(Options{"board": tile(burst)}), "1 move")
}

func TestAFullQueueSaysSo(t *testing.T) {
	t.Parallel()
	const hard = "OBOPBPBPGBOGOPOBGBOGBGPBGPOPBOPOBGBGPOPOBOPGBOBPBGPOPOGPOGPOGPO"
	r := newRig(t)
	var reviews []*discordtest.Interaction
	for _, click := range must(board.Parse(hard)).Clicks() {
		reviews = append(reviews, r.user().Command(formerName, Options{"board": hard, "moves": click.String()}))
	}
	for _, review := range reviews {
		review.AwaitFirstReply()
	}
	r.expect(r.ask(nil), "13 moves")
	r.stop()
	if !slices.ContainsFunc(reviews, func(i *discordtest.Interaction) bool { return strings.Contains(i.Answer().Content, "queue is full") }) {
		t.Errorf("all of %d reviews were queued", len(reviews))
	}
}
