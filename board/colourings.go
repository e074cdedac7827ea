package board

import "slices"

// Colourings returns the boards that a text in digits can mean besides the result of [Parse],
// since digits name no colour. It returns nil for letters, and for a text that is no board.
func Colourings(text string) []Board {
	rows, err := textRows(text)
	if err != nil || alphabetOf(slices.Concat(rows...)) != colourDigits {
		return nil
	}
	parsed, err := fromRows(rows)
	if err != nil {
		return nil
	}
	// Every order of the colours is reached by swapping neighbours.
	boards := []Board{parsed}
	for i := 0; i < len(boards); i++ {
		for c := 1; c < len(parsed.tiles); c++ {
			b := boards[i]
			if b.tiles[c-1], b.tiles[c] = b.tiles[c], b.tiles[c-1]; !slices.Contains(boards, b) {
				boards = append(boards, b)
			}
		}
	}
	return boards[1:]
}
