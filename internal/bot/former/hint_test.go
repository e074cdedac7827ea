package former

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"former/board"
	"former/internal/coach/lesson"
	"former/internal/message"
	"former/internal/wording"
)

var pointer = regexp.MustCompile(`is (?:the )?\*\*(lowest |highest )?(\w+)\*\*(?:,| tile) in (column|row) \*\*(\w)\*\*`)

// fitting returns the tiles that a player may take an English hint to mean.
func fitting(b board.Board, hint []string) (tiles []board.Cell) {
	end, colour, name := hint[1], hint[2], hint[4]
	for i := range cells {
		if c := cellAt(i); b.At(c).String() == colour && strings.Contains(c.String(), name) {
			tiles = append(tiles, c)
		}
	}
	switch {
	case len(tiles) > 0 && end == "highest ":
		return tiles[:1]
	case len(tiles) > 0 && end == "lowest ":
		return tiles[len(tiles)-1:]
	}
	return tiles
}

func TestEveryFirstHintIsSafeToActOn(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	kinds := map[string]int{}
	for range 2000 {
		p := randomGame(random)
		var m message.Draft
		addHintedMove(wording.English, &m, message.Press{Number: 1, Subject: message.Subject{Puzzle: p}}, lesson.Hint{}, message.Open)
		found := pointer.FindStringSubmatch(m.String())
		if found == nil {
			kinds["cell"]++
			if !strings.Contains(m.String(), message.Bold(p.Moves[0].String())) || len(m.Pictures) != 1 {
				t.Fatalf("with %d pictures:\n%s", len(m.Pictures), m)
			}
			continue
		}
		kinds[found[1]+found[3]]++
		tiles, group := fitting(p.Board, found), p.Board.Group(p.Moves[0])
		if len(tiles) == 0 || slices.ContainsFunc(tiles, func(c board.Cell) bool { return !slices.Contains(group, c) }) {
			t.Fatalf("on %s the move is %s, but %v fit:\n%s", p.Board, p.Moves[0], tiles, m)
		}
	}
	if len(kinds) != 5 {
		t.Errorf("only these kinds of hint were tried: %v", kinds)
	}
}
