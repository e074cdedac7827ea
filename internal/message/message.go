// Package message holds what the scheduled messages share with the bot's replies: drafts,
// pictures, the summary of a solution, players' names and rows, and the ids of buttons.
// The package sends nothing. The phrases are in package wording.
package message

import (
	"cmp"
	"fmt"
	"sort"
	"strings"
	"unicode/utf16"

	"former/board"
	"former/internal/discord"
	"former/puzzle"
)

// A Draft is a message that is worded, and whose pictures are not yet drawn.
type Draft struct {
	Lines    []string
	Buttons  []discord.Button
	Pictures []Picture
	Files    []discord.File // that are not pictures
	Pinged   []string       // the users whom a mention notifies

	// KeepPictures makes an edit leave the message's pictures as they are, so that Pictures need not be drawn or sent.
	KeepPictures bool

	// ButtonsNote is a last line about the buttons, which is left out wherever they are.
	ButtonsNote string

	// ShowsMoveOf is the date whose solution the message gives a move or the plan of, even behind a spoiler, or zero.
	ShowsMoveOf puzzle.Date
}

func Text(lines ...string) Draft { return Draft{Lines: lines} }

func (m *Draft) Add(lines ...string) { m.Lines = append(m.Lines, lines...) }

func (m Draft) String() string {
	text := strings.Join(m.Lines, "\n")
	if m.ButtonsNote != "" {
		text += "\n" + m.ButtonsNote
	}
	return text
}

// Fits reports whether the text is within Discord's limit, by the strictest way of counting characters.
func (m Draft) Fits() bool {
	const room = 1970 // Discord's 2,000 characters, less those of a role's mention
	return len(utf16.Encode([]rune(m.String()))) <= room
}

// Draw draws the pictures, and returns the message ready to send.
func (m Draft) Draw() (discord.Content, error) {
	content := discord.Content{Text: m.String(), Users: m.Pinged, Buttons: m.Buttons, Files: m.Files}
	if m.KeepPictures {
		content.KeepFiles = true
		return content, nil
	}
	for _, p := range m.Pictures {
		var err error
		if p.Data, err = p.png(); err != nil {
			return discord.Content{}, fmt.Errorf("drawing %s: %w", p.Name, err)
		}
		content.Files = append(content.Files, p.File)
	}
	return content, nil
}

// Plain returns a message's text without the markup that this package adds.
func Plain(text string) string {
	return strings.NewReplacer("**", "", "||", "", "-# ", "", "<", "", ">", "").Replace(text)
}

// Small sets a line in small type.
func Small(line string) string { return "-# " + line }

// A Cover says whether text and pictures that give a solution away are behind a spoiler.
type Cover bool

const (
	Open    Cover = false
	Spoiler Cover = true
)

// Over returns text behind a spoiler if c is Spoiler, and otherwise unchanged.
func (c Cover) Over(text string) string {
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

// Names lists moves in a form that can be typed into the option "moves".
func Names(moves []board.Cell) string { return strings.Trim(fmt.Sprint(moves), "[]") }

func Bold(text string) string { return "**" + text + "**" }

// Longest returns draft(n) for the largest n up to most whose draft fits in a message, or else draft(0).
func Longest(most int, draft func(n int) Draft) Draft {
	if m := draft(most); m.Fits() {
		return m
	}
	return draft(sort.Search(most, func(n int) bool { return !draft(n + 1).Fits() }))
}
