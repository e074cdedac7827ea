package league

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"former/puzzle"
)

// The reasons for which a text gives no result.
var (
	ErrNoResult       = errors.New("the text holds no result")
	ErrSeveralResults = errors.New("the text holds more than one number")
	ErrUnclear        = errors.New("the text looks like a result, but is not clear")
	ErrOtherGame      = errors.New("the text is another game's result")
)

// A Result is a game that a text reports. Neither its date nor its moves have been checked.
type Result struct {
	Date  puzzle.Date
	Moves int
}

var (
	countedMoves = lazyRegexp(`(?i)(-?\d+(?:[.,:/-]\d+)*)\s*` + moveUnits + `\b`)
	anyNumber    = lazyRegexp(`(-?\b\d+(?:[.,:/-]\d+)*)\b`)
	gameName     = lazyRegexp(`(?i)\bformer\b`)
)

// ReadPasted returns the games that a message reports, given the date on which the message was sent.
// Chat gives [ErrNoResult], and a text that only looks like a result gives [ErrUnclear].
func ReadPasted(text string, sent puzzle.Date) ([]Result, error) {
	return readClaims(ownWords(text), sent, sent)
}

// ReadStated returns the games in a text that its writer says is a score: those that [ReadPasted] finds,
// or else a phrase such as "13 moves", or else the text's only number. Words such as "i går" count
// from the date written. A game for which the text names no date gets the date implied.
func ReadStated(text string, written, implied puzzle.Date) ([]Result, error) {
	text = ownWords(text)
	if results, err := readClaims(text, written, implied); err == nil {
		return results, nil
	}
	pattern := countedMoves()
	lacksUnit := !pattern.MatchString(text)
	if lacksUnit {
		pattern = anyNumber()
	}
	namesOtherGame := otherGame().MatchString(gameName().ReplaceAllString(text, "former")) // "dagens Former" names no other game
	if namesOtherGame && (lacksUnit || !gameName().MatchString(text)) || lacksUnit && otherScore().MatchString(text) {
		return nil, ErrOtherGame
	}
	var numbers []string
	for _, match := range pattern.FindAllStringSubmatch(bare(text, written), -1) {
		numbers = append(numbers, match[1])
	}
	moves, err := onlyNumber(numbers)
	if err != nil {
		return nil, err
	}
	date, err := dateIn(text, written, numbers[0])
	if err != nil {
		return nil, err
	}
	return []Result{{cmp.Or(date, implied), moves}}, nil
}

func onlyNumber(numbers []string) (int, error) {
	switch numbers = slices.Compact(numbers); {
	case len(numbers) == 0:
		return 0, ErrNoResult
	case len(numbers) > 1:
		return 0, ErrSeveralResults
	}
	moves, err := strconv.Atoi(numbers[0])
	if errors.Is(err, strconv.ErrSyntax) { // a time or a fraction
		return 0, ErrNoResult
	}
	return moves, nil // a number out of range becomes the nearest int, which CheckMoves refuses
}
