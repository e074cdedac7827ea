package league

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"former/puzzle"
)

// The reasons for which a text gives no number of moves.
var (
	ErrNoResult       = errors.New("the text holds no result")
	ErrSeveralResults = errors.New("the text holds more than one result")
	ErrUnclear        = errors.New("the text looks like a result, but is not clear")
)

// A Result is a game that a text reports.
type Result struct {
	Date  puzzle.Date
	Moves int
}

// ReadPasted returns the games that a message reports, given the date on which the message was sent.
// Chat gives [ErrNoResult], and a text that only looks like a result gives [ErrUnclear].
// The dates and the numbers are not checked.
func ReadPasted(text string, sent puzzle.Date) ([]Result, error) {
	moves, err := ReadShared(text)
	if errors.Is(err, ErrSeveralResults) {
		return nil, ErrUnclear
	} else if err != nil {
		return nil, err
	}
	return []Result{{sent, moves}}, nil
}

var (
	// quotation is what Discord shows as a quote or as code, and what stands in quotation marks.
	quotation = regexp.MustCompile("(?ms)^ *>>> .*|^ *>[^\n]*|```.*?```|`[^`]*`|\"[^\"]*\"|«[^»]*»|[“„][^”“]*[”“]|\\B['‘][^'’\n]*['’]\\B|~~.*?~~")
	mention   = regexp.MustCompile(`<@[!&]?\d+>`)
	// nonScoreDigits is a link, a channel, a custom emoji or a timestamp, whose digits are no score.
	nonScoreDigits = regexp.MustCompile(`https?://\S+|<[#:at][^<>\s]*>`)
	emphasis       = strings.NewReplacer("*", "", "_", "", "||", "")

	// NRK's text is "Eg klarte dagens Former på 13 trekk!". With "Eg" or "Jeg", the text may
	// follow other words, but not a colon, as in "Kari wrote:". Without the pronoun, the text
	// must begin a line, or "Kari klarte dagens Former på 13 trekk" would count.
	shareText = regexp.MustCompile(`(?m)(?:^[^\pL\n]*(?:j?eg +)?(?:klart[ea] +)?|[^:\s] +j?eg +klart[ea] +)` +
		`(?:dagens +)?former +p(?:å|aa?) +(\d+)(?: *trekk\b|[ !.]*$)( *\?)?`)

	countedMoves = regexp.MustCompile(`(-?\d+(?:[.,:/-]\d+)*) *(?:trekk|moves?|klikk|clicks?|trykk)\b`)
	anyNumber    = regexp.MustCompile(`(-?\b\d+(?:[.,:/-]\d+)*)\b`)
)

// ReadShared returns the moves in NRK's share text, in Nynorsk or Bokmål, whole
// or trimmed. Chat that merely holds a number, and quotes, give [ErrNoResult].
func ReadShared(text string) (moves int, err error) {
	var numbers []string
	for _, match := range shareText.FindAllStringSubmatch(ownWords(text), -1) {
		if question := match[2] != ""; !question {
			numbers = append(numbers, match[1])
		}
	}
	return onlyNumber(numbers)
}

// ReadNumber returns the moves in a text that its writer says is a score: from NRK's share
// text, or else from a phrase such as "13 moves", or else from the text's only number.
func ReadNumber(text string) (moves int, err error) {
	moves, err = ReadShared(text)
	for _, pattern := range []*regexp.Regexp{countedMoves, anyNumber} {
		if errors.Is(err, ErrNoResult) {
			var numbers []string
			for _, match := range pattern.FindAllStringSubmatch(ownWords(text), -1) {
				numbers = append(numbers, match[1])
			}
			moves, err = onlyNumber(numbers)
		}
	}
	return moves, err
}

// ownWords returns what the writer says, in lower case and with no markup.
func ownWords(text string) string {
	text = strings.ToLower(norm.NFKC.String(text)) // one form of å, of digits and of the space
	text = strings.ReplaceAll(text, "\r", "")
	text = quotation.ReplaceAllString(text, "\n")
	text = mention.ReplaceAllString(text, "somebody")
	return emphasis.Replace(nonScoreDigits.ReplaceAllString(text, ""))
}

func onlyNumber(numbers []string) (int, error) {
	switch numbers = slices.Compact(numbers); {
	case len(numbers) == 0:
		return 0, ErrNoResult
	case len(numbers) > 1:
		return 0, ErrSeveralResults
	}
	moves, err := strconv.Atoi(numbers[0])
	if errors.Is(err, strconv.ErrSyntax) { // a date, a time or a fraction
		return 0, ErrNoResult
	}
	return moves, nil // a number out of range becomes the nearest int, which CheckMoves refuses
}
