package board

// A Colour is what a cell holds.
type Colour uint8

// The four colours follow Empty in the order in which NRK draws them.
const (
	Empty Colour = iota
	Orange
	Pink
	Green
	Blue
)

// letters holds each Colour's letter in a board's text.
const letters = ".OPGB"

// String returns the colour's English name, in lower case.
func (c Colour) String() string {
	if c > Blue {
		return "unknown"
	}
	return [...]string{"empty", "orange", "pink", "green", "blue"}[c]
}
