package board

import (
	"encoding/json"
	"regexp"
	"strings"
	"sync"
)

var pageArrayStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\[\s*\[\s*\{`) })

// pageRows returns the rows of the JSON tile array from the game's page. Text around the array is skipped.
func pageRows(text string) ([]row, error) {
	text = strings.ReplaceAll(text, `\"`, `"`) // a browser's console may print the JSON as a quoted string
	var tiles [][]struct {
		GemColor string
		IsEmpty  bool
	}
	start := pageArrayStart().FindStringIndex(text)
	if start == nil || json.NewDecoder(strings.NewReader(text[start[0]:])).Decode(&tiles) != nil {
		return nil, &ParseError{Cause: BrokenArray}
	}
	rows := make([]row, len(tiles))
	for y := range tiles {
		for _, tile := range tiles[y] {
			symbol, known := symbolOfName[tile.GemColor]
			if tile.IsEmpty {
				symbol = '.'
			} else if !known {
				return nil, &ParseError{Cause: UnknownColour, Row: y + 1, Text: excerpt(tile.GemColor)}
			}
			rows[y] = append(rows[y], symbol)
		}
	}
	return rows, nil
}
