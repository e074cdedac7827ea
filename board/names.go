package board

import (
	"regexp"
	"strings"
	"sync"
)

// symbolOfName holds the names of cells, in lower case: English, Norwegian and NRK's own.
var symbolOfName = map[string]rune{
	"orange": 'O', "oransje": 'O', "diagonal": 'O', "yellow": 'Y', "gul": 'Y',
	"pink": 'P', "rosa": 'P', "sirkel": 'P', "red": 'R', "rød": 'R',
	"green": 'G', "grønn": 'G', "pil": 'G',
	"blue": 'B', "blå": 'B', "firkant": 'B',
	"empty": '.', "tom": '.', "none": '.', "null": '.', "nil": '.',
}

// namePattern matches a word, with its qualifier if it has one: "blue", "Colour.BLUE", "game::Tile::Blue" or ".blue".
var namePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`((?:\pL[\pL\d_]*(?:\.|::))+|\.)?(\pL[\pL\d_]*)`)
})

// unknownWords holds the words that stand in a cell's place and name no cell. While the rows are
// found, each word is replaced by one private-use symbol, so that its row keeps its length.
type unknownWords []string

const firstStandIn = '\U000F0000'

// standIn records a word, and returns the symbol that replaces it.
func (u *unknownWords) standIn(word string) string {
	*u = append(*u, word)
	return string(firstStandIn + rune(len(*u)-1))
}

// errorIn returns an error for the first unknown word in some rows, or nil.
func (u *unknownWords) errorIn(rows []row) error {
	for y, r := range rows {
		for _, symbol := range r {
			if i := int(symbol - firstStandIn); i >= 0 && i < len(*u) {
				return &ParseError{Cause: UnknownColour, Row: y + 1, Text: excerpt((*u)[i])}
			}
		}
	}
	return nil
}

// abbreviate replaces each name of a cell by its symbol. Where colours have a qualifier, a colour
// without it is left alone, since that may be the declaration of the names.
func abbreviate(text string, unknown *unknownWords) string {
	text = strings.ReplaceAll(text, "Some(", "(") // Rust wraps a tile in Some, and writes None for an empty cell
	uses := map[string]int{}
	for _, m := range namePattern().FindAllStringSubmatch(text, -1) {
		if _, known := symbolOf(m[2]); known && !isCells(m[0]) {
			uses[m[1]]++
		}
	}
	qualified := false
	for qualifier, n := range uses {
		qualified = qualified || qualifier != "" && n >= minQualified
	}
	return namePattern().ReplaceAllStringFunc(text, func(word string) string {
		m := namePattern().FindStringSubmatch(word)
		qualifier, name := m[1], m[2]
		symbol, known := symbolOf(name)
		switch isQualifier := qualifier != "" && uses[qualifier] >= minQualified; {
		case isCells(word):
			return word
		case known && (isQualifier || len(name) > 1 && (qualifier != "" || !qualified || symbol == '.')):
			return string(symbol)
		case isQualifier:
			return unknown.standIn(word)
		}
		return word
	})
}

// minQualified is how many names must share a qualifier before it is trusted. A mistyped row,
// such as XPBBO.P, also looks like a qualified name.
const minQualified = 3

// symbolOf returns the symbol for a cell's name or a colour's letter.
func symbolOf(name string) (symbol rune, known bool) {
	if len(name) == 1 {
		return rune(name[0]), colourLetters.has(rune(name[0]))
	}
	symbol, known = symbolOfName[strings.ToLower(name)]
	return symbol, known
}

// isCells reports whether a word is only symbols of cells, as GOPB.B is.
func isCells(word string) bool { return anyColours.foreign(symbols(word)) == 0 }
