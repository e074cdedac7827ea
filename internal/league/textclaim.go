package league

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"former/puzzle"
)

// The two patterns of a result. The only group in each is the number of moves.
var (
	// shareSentence is NRK's "Eg klarte dagens Former på 13 trekk!", in Nynorsk, Bokmål, a dialect or English.
	shareSentence = lazyRegexp(`(?i)(?:j?eg|æ|i)\s+(?:klart[ea]|solved)\s+(?:dagens|today's)\s+former\s+(?:p(?:å|aa?)|in)\s+(\d+)\s*` + moveUnits + `\b`)
	// shortResult is "Former på 13 trekk", "Former: 13" or "Former 13". Every share sentence ends in a short result.
	shortResult = lazyRegexp(`(?i)\b(?:(?:dagens|today's)\s+)?former(?:\s+(?:p(?:å|aa?)|in)\s|:|\s)\s*(?:b[ae]rr?e\s+)?(\d\d?)(?:\s*` + moveUnits + `)?\b`)
)

var (
	// nearResult is a number beside the game's name, or a share sentence that lacks the name or the number.
	nearResult = lazyRegexp(`(?i)\bformer\b[^.!\n]*\b\d\d?(?:\D|$)|\b\d\d?\b[^.!\n]*\bformer\b|\b(?:former|dagens|den) på \S+ trekk`)
	question   = lazyRegexp(`[^.,!?\n]*\?`)
	// wordOrQuestion matches a letter, digit, question mark or backtick, any of which stops a short result from counting.
	wordOrQuestion = lazyRegexp("[\\pL\\d?`]")
	// attribution matches text that ends in a word and a colon, or in a backtick, so that what follows is a quotation.
	attribution = lazyRegexp("\\pL[^.!?\n]*: *$|`\\w*\\s*$")
	midSentence = lazyRegexp(`\pL *$`)
	// correction is a second number after a result, with at most one word before the number.
	correction = lazyRegexp(`^[^\pL\d]*(?:\pL+[^\pL\d]+)?\d\d[^\pL\d]*$`)
)

// readClaims returns the results in a text from ownWords. Short results count if the text says
// nothing else, and share sentences count among other words. One doubtful sentence makes the whole text unclear.
func readClaims(text string, written, implied puzzle.Date) ([]Result, error) {
	if lower := strings.ToLower(text); !strings.Contains(lower, "former") && !strings.Contains(lower, "trekk") {
		return nil, ErrNoResult
	}
	switch {
	case hasOnlyShortResults(text, written):
		return datedResults(text, shortResult(), written, implied)
	case hasOwnShareSentences(text, written):
		return datedResults(text, shareSentence(), written, implied)
	case nearResult().MatchString(question().ReplaceAllString(bare(text, written), ".")):
		return nil, ErrUnclear
	}
	return nil, ErrNoResult
}

func hasOnlyShortResults(text string, written puzzle.Date) bool {
	rest := shortResult().ReplaceAllString(text, "!")
	return rest != text && !wordOrQuestion().MatchString(unknownWords(rest, written))
}

// hasOwnShareSentences reports whether a text has share sentences, and gives no reason to doubt any of them.
func hasOwnShareSentences(text string, written puzzle.Date) bool {
	sentences, between := shareSentence().FindAllString(text, -1), shareSentence().Split(text, -1)
	for i, sentence := range sentences {
		before, after := unknownWords(between[i], written), between[i+1]
		// A capital Eg or Jeg starts a sentence even with no full stop before it. The English "I" is always a capital, and so proves nothing.
		hasCapital := strings.HasPrefix(sentence, "Eg") || strings.HasPrefix(sentence, "Jeg")
		if attribution().MatchString(before) || !hasCapital && midSentence().MatchString(before) {
			return false
		}
		if strings.HasPrefix(after, "?") || correction().MatchString(bare(after, written)) {
			return false
		}
	}
	return len(sentences) > 0 && !denial().MatchString(text)
}

// unknownWords returns a text without the dates and the words that leave a result's meaning as it is.
func unknownWords(text string, written puzzle.Date) string {
	return retelling().ReplaceAllString(cheers().ReplaceAllString(bare(text, written), " "), " ")
}

// datedResults returns a result for each distinct match of a pattern. Among several results, a date
// belongs to the result that has the date's line to itself, and any other date but today's is unclear.
func datedResults(text string, pattern *regexp.Regexp, written, implied puzzle.Date) (results []Result, err error) {
	parts := []string{text}
	if len(pattern.FindAllString(text, 2)) > 1 {
		onOneLine := func(result string) string { return strings.ReplaceAll(result, "\n", " ") }
		parts = strings.Split(pattern.ReplaceAllStringFunc(text, onOneLine), "\n")
	}
	for _, part := range parts {
		matches := pattern.FindAllStringSubmatch(part, -1)
		date, err := dateIn(pattern.ReplaceAllString(part, "!"), written, "")
		if err != nil || len(matches) != 1 && date != 0 && date != written {
			return nil, ErrUnclear
		}
		for _, match := range matches {
			moves, _ := strconv.Atoi(match[1]) // a number out of range becomes the nearest int, which CheckMoves refuses
			if result := (Result{cmp.Or(date, implied), moves}); !slices.Contains(results, result) {
				results = append(results, result)
			}
		}
	}
	return results, nil
}
