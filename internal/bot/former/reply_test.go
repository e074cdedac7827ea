package former

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"former/board"
	"former/internal/bot"
	"former/internal/coach"
	"former/internal/coach/lesson"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/reading"
	"former/internal/wording"
	"former/puzzle"
)

// randomGame returns a board and a poor way to clear it.
func randomGame(random *rand.Rand) puzzle.Puzzle {
	var grid board.Grid
	for x := range board.Columns {
		for y := random.IntN(board.Rows); y < board.Rows; y++ {
			grid[y][x] = board.Orange + board.Colour(random.IntN(4))
		}
	}
	b, _ := board.New(grid)
	p := puzzle.Puzzle{Board: b}
	for !b.Cleared() {
		clicks := b.Clicks()
		p.Moves = append(p.Moves, clicks[random.IntN(len(clicks))])
		b = b.Click(p.Moves[len(p.Moves)-1])
	}
	p.LowerBound = random.IntN(len(p.Moves) + 1)
	return p
}

// longestGame clears a chequerboard from the top, one tile at a time.
func longestGame() puzzle.Puzzle {
	b, _ := board.Parse(strings.Repeat("OP", cells)[:cells])
	p := puzzle.Puzzle{Board: b, LowerBound: cells}
	for i := range cells {
		p.Moves = append(p.Moves, cellAt(i))
	}
	return p
}

func TestAButtonCarriesAWholePosition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	games := []puzzle.Puzzle{longestGame()}
	for range 500 {
		games = append(games, randomGame(random))
	}
	for _, p := range games {
		id := message.Press{View: message.HintView, Number: len(p.Moves) + 2, InPlace: true, Subject: message.Subject{Puzzle: p}}.ID()
		if press, ok := message.ParsePress(id); !ok || len(id) > 100 || !reflect.DeepEqual(press.Subject.Puzzle, p) {
			t.Fatalf("%s gives %v, want %v", id, press.Subject.Puzzle, p)
		}
	}
}

// Buttons stay in channels for good, so these ids must work in every release.
func TestOldButtonsStayValid(t *testing.T) {
	b, _ := board.Parse(strings.Repeat(".", 56) + "OP.....")
	p := puzzle.Puzzle{Board: b, Moves: []board.Cell{{X: 0, Y: 8}, {X: 1, Y: 8}}, LowerBound: 2}
	if press, ok := message.ParsePress("s1:0000000000000000000000000000b0002UV"); !ok || !reflect.DeepEqual(press.Subject.Puzzle, p) {
		t.Errorf("a position's button gives %+v", press)
	}
	press, ok := message.ParsePress("H2:2024-11-28:0e801155:84dfe8ab")
	press.Subject.Board, press.Subject.Moves = p.Board, p.Moves
	if !ok || press.Outdated() || !press.InPlace || press.Subject.Date.String() != "2024-11-28" {
		t.Errorf("a date's button gives %+v", press)
	}
}

func FuzzPress(f *testing.F) {
	f.Add(message.Press{View: message.StepsView, Number: 63, Subject: message.Subject{Puzzle: longestGame()}}.ID())
	f.Add("a0:2024-11-28:00000000:00000000")
	f.Add("å:")
	f.Fuzz(func(t *testing.T, id string) {
		if press, ok := message.ParsePress(id); ok && press.Subject.Date == 0 && press.InRange() {
			switch s := press.Subject; {
			case !press.View.OfOwnGame() && !s.Board.ClearedBy(s.Moves):
				t.Error("the moves do not clear the board")
			case press.View == message.HintView:
				addHintedMove(wording.English, new(message.Draft), press, lesson.Hint{}, message.Open)
			case press.View == message.StepsView:
				stepsPage(wording.English, s, press.Number)
			}
		}
	})
}

func TestTheLongestReviewsFitAMessage(t *testing.T) {
	game := longestGame()
	played := message.Subject{Puzzle: puzzle.Puzzle{Board: game.Board, Moves: game.Moves[:cells-1]}, From: puzzle.NewDate(2024, 11, 28)}
	read := reading.Reading{
		Board: game.Board, Order: board.ColumnsUp, Date: played.From, Like: &reading.Likeness{Date: played.From, Cells: 2},
	}
	url := "https://former.some-long-name.example/play/2024-11-28?moves=" + message.Names(played.Moves)
	for _, l := range wording.Languages {
		for lost := range cells {
			review := coach.Review{Review: puzzle.Review{Optimum: 10, Finish: game.Moves[cells-1:]}}
			for i, step := range message.Steps(played.Puzzle) {
				review.Moves = append(review.Moves, puzzle.ReviewedMove{Cell: step.Cell, BestTotal: 63})
				if i >= cells-1-lost {
					review.Mistakes = append(review.Mistakes, lesson.Mistake{
						Step: step, Number: i + 1, Lost: 1, Reason: lesson.BreaksJoin, Tiles: board.TilesAt(game.Moves[i:]...), Way: game.Moves[i:],
					})
				}
			}
			r := &request{Request: &bot.Request{PlayerLanguage: l}}
			m, _ := r.reviewReply(t.Context(), played, review, message.Layout{Detail: message.Solution, Cover: message.Spoiler, Public: true, PlayURL: url})
			if len(m.Pictures) != min(lost, mostInOneMessage)+1 || slices.ContainsFunc(m.Buttons, func(b discord.Button) bool { return len(b.ID) > discord.LongestButtonID }) {
				t.Fatalf("%d mistakes give %d pictures and the buttons %v", lost, len(m.Pictures), m.Buttons)
			}
			text := withReading(l, m, read, reading.Game{Moves: played.Moves, Pairs: &board.Pairs{FromBottom: true}, LedTo: true}, false).String()
			if n := len(utf16.Encode([]rune(text))); n > 2000 || strings.Contains(text, "%!") {
				t.Fatalf("%d characters:\n%s", n, text)
			}
		}
	}
}

func TestPagesHaveThreeOrFourMoves(t *testing.T) {
	for moves := 6; moves <= cells; moves++ {
		first := 1
		for first <= moves {
			next := nextPage(first, moves)
			if size := next - first; size < 3 || size > 4 {
				t.Fatalf("of %d moves, the page from %d has %d", moves, first, size)
			}
			first = next
		}
		if first != moves+1 {
			t.Errorf("the pages of %d moves end at %d", moves, first-1)
		}
	}
}

const cells = board.Rows * board.Columns

func cellAt(i int) board.Cell { return board.Cell{X: i % board.Columns, Y: i / board.Columns} }
