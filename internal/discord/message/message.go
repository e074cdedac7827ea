package message

import (
	"cmp"
	"fmt"
	"strings"

	"former/board"
	"former/puzzle"
)

// A Draft is a Message that is worded, whose pictures are not yet drawn.
type Draft struct {
	lines    []string
	buttons  []Button
	pictures []drawing
	pinged   []string

	showsMoveOf puzzle.Date
}

// ShowsMoveOf returns the date of whose game the message gives away a move, be it behind a spoiler, or zero.
func (m Draft) ShowsMoveOf() puzzle.Date { return m.showsMoveOf }

func text(lines ...string) Draft { return Draft{lines: lines} }

func (m *Draft) add(lines ...string) { m.lines = append(m.lines, lines...) }

// Draw returns the message as Discord takes it.
func (m Draft) Draw() (Message, error) {
	drawn := Message{Text: m.String(), Users: m.pinged, Buttons: m.buttons}
	for _, d := range m.pictures {
		data, err := pictures.get(d)
		if err != nil {
			return Message{}, fmt.Errorf("drawing %s: %w", d.file.Name, err)
		}
		d.file.Data = data
		drawn.Files = append(drawn.Files, d.file)
	}
	return drawn, nil
}

// String returns the text, and draws nothing.
func (m Draft) String() string { return strings.Join(m.lines, "\n") }

// Plain returns a message's text without the markup that this package adds.
func Plain(text string) string {
	return strings.NewReplacer("**", "", "||", "", "-# ", "", "<", "", ">", "").Replace(text)
}

func small(line string) string { return "-# " + line }

// A Cover says whether what gives a solution away is behind a spoiler.
type Cover bool

// The covers.
const (
	Open    Cover = false
	Spoiler Cover = true
)

func (c Cover) over(text string) string {
	if c == Spoiler {
		return "||" + text + "||"
	}
	return text
}

// Quote shows what a user typed as code, where no markup or mention has effect.
func Quote(typed string) string {
	const longest = 40
	runes := []rune(strings.Join(strings.Fields(strings.ReplaceAll(typed, "`", "'")), " "))
	if len(runes) > longest {
		runes = append(runes[:longest], '…')
	}
	return "`" + cmp.Or(string(runes), " ") + "`"
}

// names lists moves in a form that the moves option takes back.
func names(moves []board.Cell) string { return strings.Trim(fmt.Sprint(moves), "[]") }
