package notify

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"former/internal/message"
)

// About this much of a message shows on a phone at once.
const (
	screenWidth = 40 // characters
	screenLines = 20
)

var (
	// unseen matches the markup of a post: the characters that take no room on a screen.
	unseen    = regexp.MustCompile(`\*\*|\|\||^-# |\[|\]\(<[^>]*>\)|\\`)
	mentioned = regexp.MustCompile(`<@\d+>`)
)

// fitsScreen reports whether a post's text fits on a phone's screen, with long lines wrapped between words.
func fitsScreen(m message.Draft) bool {
	lines := 0
	for line := range strings.SplitSeq(m.String(), "\n") {
		lines++
		column := 0
		for word := range strings.FieldsSeq(mentioned.ReplaceAllString(unseen.ReplaceAllString(line, ""), "@somebody")) {
			width := utf8.RuneCountInString(word)
			if column > 0 && column+width > screenWidth {
				lines, column = lines+1, 0
			}
			column += width + 1
		}
		if lines > screenLines {
			return false
		}
	}
	return true
}
