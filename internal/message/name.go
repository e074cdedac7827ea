package message

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"

	"former/internal/league"
)

// Mention shows a player as Discord names the player. A mention pings only those in [Draft.Pinged].
func Mention(player string) string { return "<@" + player + ">" }

// Player shows a player by name, as plain text. Where no name is known, it gives a mention, or "?" for a guest.
func Player(player, name string) string {
	// A control or format character could turn the rest of the line around, or hide the name.
	const joiner = '\u200d' // of the parts of an emoji
	name = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && r != joiner && unicode.In(r, unicode.Cc, unicode.Cf) {
			return -1
		}
		return r
	}, name)
	runes := []rune(strings.Join(strings.Fields(name), " "))
	if !slices.ContainsFunc(runes, func(r rune) bool { return r != joiner && r != ' ' }) {
		if league.IsGuest(player) {
			return "?"
		}
		return Mention(player)
	}

	var text strings.Builder
	rightToLeft := false
	for _, r := range runes[:min(len(runes), league.LongestName)] {
		// Discord drops a backslash before any punctuation, and then sees no markup, mention, emoji code or link.
		if r < utf8.RuneSelf && (unicode.IsPunct(r) || unicode.IsSymbol(r)) {
			text.WriteByte('\\')
		}
		text.WriteRune(r)
		letter, _ := bidi.LookupRune(r)
		rightToLeft = rightToLeft || letter.Class() == bidi.R || letter.Class() == bidi.AL
	}
	if rightToLeft { // isolated, so that the figures beside the name keep their order
		return "\u2068" + text.String() + "\u2069"
	}
	return text.String()
}
