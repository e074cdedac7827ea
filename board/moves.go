package board

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// A MoveError names a move that is no cell of the board.
type MoveError struct {
	Move int    // counted from 1
	Text string // as it was typed, cut short if long
}

func (e *MoveError) Error() string {
	return fmt.Sprintf("move %d, %q, is not a cell; write A1 to G9, with rows from the bottom, or (x: 0, y: 0) to (x: 6, y: 8) from the top left", e.Move, e.Text)
}

// moveToken matches a move, a move's number, or a word that should have been a
// move. Whatever lies between its matches is a separator.
var moveToken = sync.OnceValue(func() *regexp.Regexp {
	const (
		is, number = `["']?\s*[:=]?\s*`, `["']?(-?\d+)(?:\.0+)?`
		x, y       = `(?:x|col(?:umn)?|kol(?:onne)?)` + is + number, `(?:y|row|rad)` + is + number
	)
	return regexp.MustCompile(`(?i)` + strings.Join([]string{
		`([a-z])(\d+)`, // B2
		x + `\W*` + y,
		y + `\W*` + x,
		`[(\[]\s*` + number + `["']?\s*[,;\s]\s*` + number + `["']?\s*[)\]]`, // (1, 7)
		`\pL{2,}[\s#]+(\d+)\b[.):]?|(\d+)[.):]`,                              // the number in "move 1 B2" or "1. B2"
		`[\pL\pN]+`,
	}, "|"))
})

// fenceLanguage matches the language that opens a Markdown fence, and the first sign after it. A word
// before a number is not matched, since that may be a label, as in "row 7".
var fenceLanguage = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("```[a-z]+\\s+([^\\s\\d:=])") })

type moveForm int

const (
	otherWord moveForm = iota
	cellName
	labelledPair
	barePair
)

// A typedMove is a move as it was typed, before the notation of unlabelled pairs is decided.
type typedMove struct {
	text          string
	form          moveForm
	first, second int // X and Y, unless the pair is bare
}

// ParseMoves reads cell names, in either case and with any separator, or pairs such as (x: 1,
// y: 7) and "Row: 7, Col: 1", counted from 0 at the top left. An unlabelled pair has the column
// first. The moves may be numbered from 1 or 0, as in "1. B2" or "click 0. B2", and numbered
// moves may follow a title. The same word may stand before every move, as in "# click B2".
// Blank text holds no moves. The only error is a [MoveError].
func ParseMoves(text string) ([]Cell, error) { return cellsOf(scanMoves(text), Pairs{}) }

// scanMoves returns the moves of a text, and the words that should have been moves.
func scanMoves(text string) []typedMove {
	text = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) { // \s does not match a no-break space
			return ' '
		}
		return r
	}, text)
	text = fenceLanguage().ReplaceAllString(text, "$1")
	var moves []typedMove
	first := 1 // the number of the first move
	begun := false
	tokens := moveToken().FindAllStringSubmatch(text, -1)
	for i, m := range tokens {
		number := cmp.Or(m[9], m[10])
		if (number == "0" || number == "1") && i+1 < len(tokens) && !begun {
			moves, first = nil, coordinate(number) // what came before was a title
		}
		switch x, y := cmp.Or(m[3], m[6]), cmp.Or(m[4], m[5]); {
		case number == strconv.Itoa(first+len(moves)):
		case m[1] != "":
			moves = append(moves, typedMove{m[0], cellName, strings.Index("ABCDEFG", strings.ToUpper(m[1])), Rows - coordinate(m[2])})
		case x != "":
			moves = append(moves, typedMove{m[0], labelledPair, coordinate(x), coordinate(y)})
		case m[7] != "":
			moves = append(moves, typedMove{m[0], barePair, coordinate(m[7]), coordinate(m[8])})
		default:
			moves = append(moves, typedMove{text: m[0]})
		}
		begun = begun || len(moves) > 0 && moves[len(moves)-1].form != otherWord
	}
	if text = strings.TrimSpace(text); len(moves) == 0 && text != "" {
		return []typedMove{{text: text}}
	}
	// A word before a lone move may be a mistyped move, unless a comment sign shows that a program printed the text.
	if len(moves) > 2 || strings.IndexAny(text, "#/;%-") == 0 {
		return withoutLabel(moves)
	}
	return moves
}

// withoutLabel removes a word that stands before every move. Words that differ are kept,
// since a word such as "undo" changes what the next move means.
func withoutLabel(typed []typedMove) (moves []typedMove) {
	isLabel := func(word typedMove) bool {
		return word.form == otherWord && strings.EqualFold(word.text, typed[0].text) && !strings.ContainsFunc(word.text, unicode.IsDigit)
	}
	for pair := range slices.Chunk(typed, 2) {
		if len(pair) < 2 || !isLabel(pair[0]) || pair[1].form == otherWord {
			return typed
		}
		moves = append(moves, pair[1])
	}
	return moves
}

func cellsOf(moves []typedMove, bare Pairs) ([]Cell, error) {
	var cells []Cell
	for i, move := range moves {
		cell := Cell{move.first, move.second}
		if move.form == barePair {
			cell = bare.cell(move.first, move.second)
		}
		if move.form == otherWord || cell.bit() == 0 {
			return nil, &MoveError{i + 1, excerpt(move.text)}
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

// coordinate returns the value of digits, or -1, which is off the board, if the value is too large.
func coordinate(digits string) int {
	n, err := strconv.Atoi(digits)
	if err != nil {
		return -1
	}
	return n
}

// excerpt shortens a user's text for quoting in an error.
func excerpt(text string) string { return fmt.Sprintf("%.20s", text) }
