package league

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"former/puzzle"
)

// likelyMoves is a number from 8 to 69, and no part of a longer number.
const likelyMoves = `(?:[89]|[1-6]\d)(?:[^\d:/-]|$)`

var (
	// claimPattern is NRK's text, "Eg klarte dagens Former på 13 trekk!", with its translations and its trimmed forms.
	claimPattern = lazyRegexp(`(?i)\b(?:(?P<own>(?:j?eg?|i)\s+` + solvedVerbs + `|` + solvedVerbs + `\s+j?eg)\s+|(?P<verb>` + solvedVerbs + `)\s+)?` +
		`(?:dagens\s+|today's\s+|(?P<day>` + yesterdays + `'?s)\s+)?former\s+(?:p(?:å|aa?)|in)\s+(?:b[ae]rr?e\s+|kun\s+|only\s+|just\s+)?` +
		`(?:(?P<counted>[^\s\pL]+|\pL+\s)\s*` + moveUnits + `\b|(?P<bare>\d+(?:[.,:/-]\d+)*))`)
	// nearClaim is a likely number of moves beside the game's name, or a claim that lacks the name.
	nearClaim = lazyRegexp(`(?i)\bformer\b.*\s` + likelyMoves + `|(?:^|\s)` + likelyMoves + `.*\bformer\b|\bformer:` + likelyMoves +
		`|\b` + solvedVerbs + ` (?:dagens|den) på \d+ *` + moveUnits)

	sentence    = lazyRegexp(`[^.!?\n]+[.!?]?`)
	sentenceEnd = lazyRegexp(`[.!?\n]`)
	lineEnd     = lazyRegexp(`\n`)
	question    = lazyRegexp(`^[^.,:;!(\n]*\?`)
	year        = lazyRegexp(`^\d{4}`)
	alternative = lazyRegexp(`(?i)\b(?:eller|or|tror|trur|think|ish)\b|\d`)
)

// A claim is a match of claimPattern, which may or may not be the writer's own result.
type claim struct {
	start, end int
	number     string
	own        bool // has "I" and a verb
	verbatim   bool // starts as NRK's text does, with a capital, so the words before it are no part of its sentence
	verb       bool // has a verb but no subject
	unit       bool // has "trekk"
	yesterdays bool
}

func findClaims(text string) (claims []claim) {
	for _, at := range claimPattern().FindAllStringSubmatchIndex(text, -1) {
		group := func(name string) string { return string(claimPattern().ExpandString(nil, "$"+name, text, at)) }
		own := group("own")
		claims = append(claims, claim{
			start: at[0], end: at[1], number: strings.TrimSpace(group("counted") + group("bare")),
			own: own != "", verbatim: strings.HasPrefix(own, "Eg") || strings.HasPrefix(own, "Jeg"),
			verb: group("verb") != "", unit: group("counted") != "", yesterdays: group("day") != "",
		})
	}
	return claims
}

// readClaims returns the results in a text from ownWords. One unclear claim makes the whole text unclear.
func readClaims(text string, written, implied puzzle.Date) (results []Result, err error) {
	if lower := strings.ToLower(text); !strings.Contains(lower, "former") && !strings.Contains(lower, "trekk") {
		return nil, ErrNoResult
	}
	claims := findClaims(text)
	if len(claims) == 0 && resemblesResult(bare(text, written)) {
		return nil, ErrUnclear
	}
	var meant []claim
	for i, c := range claims {
		before, after := around(text, claims, i)
		switch err := c.judge(bare(before, written), bare(after, written)); {
		case !c.unit && startsOtherNumber(text[c.end-len(c.number):]), errors.Is(err, ErrNoResult):
		case err != nil:
			return nil, err
		default:
			meant = append(meant, c)
		}
	}
	if len(meant) == 0 {
		return nil, ErrNoResult
	} else if retraction().MatchString(text) {
		return nil, ErrUnclear
	}
	for i, c := range meant {
		moves, notNumber := onlyNumber([]string{c.number})
		date, err := dateOfClaim(text, meant, i, written)
		if notNumber != nil || err != nil {
			return nil, ErrUnclear
		}
		if result := (Result{cmp.Or(date, implied), moves}); !slices.Contains(results, result) {
			results = append(results, result)
		}
	}
	return results, nil
}

func resemblesResult(text string) bool {
	return slices.ContainsFunc(sentence().FindAllString(text, -1), func(s string) bool {
		opening := firstPart(clauseEnd(), s)
		return nearClaim().MatchString(s) && !strings.HasSuffix(s, "?") && !unreal.anyIn(opening) && !disbelief.anyIn(s) && !reporting.anyIn(s)
	})
}

// startsOtherNumber reports whether a text starts with a date, a year, a length of time or a count of tries.
func startsOtherNumber(text string) bool {
	return firstPart(asides(), text) == "" || firstPart(datePhrase(), text) == "" || year().MatchString(text)
}

// around returns the text on each side of a claim, up to the neighbouring claims.
func around(text string, claims []claim, i int) (before, after string) {
	start, end := 0, len(text)
	if i > 0 {
		start = claims[i-1].end
	}
	if i+1 < len(claims) {
		end = claims[i+1].start
	}
	return text[start:claims[i].start], text[claims[i].end:end]
}

// judge returns nil if the claim is the writer's own result, [ErrNoResult] if the claim is chat, and otherwise [ErrUnclear].
func (c claim) judge(before, after string) error {
	lead, tail := c.judgeLead(before), c.judgeTail(after)
	if errors.Is(tail, ErrNoResult) {
		return tail
	}
	return cmp.Or(lead, tail)
}

func (c claim) judgeLead(before string) error {
	lead := strings.TrimSpace(lastPart(sentenceEnd(), before))
	lastClause, introduces := lastPart(clauseEnd(), lead), strings.HasSuffix(lead, ":")
	doubted := unreal.anyIn(lead) || reporting.anyIn(lead)
	switch {
	case introduces && (reporting.anyIn(lead) || lead == "somebody:"), !c.own && unreal.anyIn(lastClause),
		!c.verbatim && (wishing.anyIn(lastClause) || reporting.anyIn(lastClause)):
		return ErrNoResult
	case c.verb && !filler.allIn(lastClause): // someone else is the subject
		return ErrNoResult
	case introduces && !filler.allIn(lead), unreal.anyIn(lastClause), reporting.anyIn(lead):
		return ErrUnclear
	case c.verbatim:
		return nil
	case doubted, unreal.anyIn(before), c.own && !filler.allIn(lastClause), !c.own && !filler.allIn(lastPart(lineEnd(), before)):
		return ErrUnclear
	case future().MatchString(lead), !c.own && !introduces && opinion.anyIn(lastClause), !c.own && (addressing.anyIn(before) || strings.EqualFold(lead, "par:")):
		return ErrUnclear
	}
	return nil
}

func (c claim) judgeTail(after string) error {
	tail, firstClause := firstPart(sentenceEnd(), after), firstPart(clauseEnd(), after)
	switch {
	case !c.own && (question().MatchString(after) || opinion.anyIn(firstClause)):
		return ErrNoResult
	case question().MatchString(after), future().MatchString(tail), reporting.anyIn(firstPart(lineEnd(), after)), !c.unit && !filler.allIn(firstClause):
		return ErrUnclear
	case correction().MatchString(after), c.own && (unreal.anyIn(firstClause) || alternative().MatchString(tail)):
		return ErrUnclear
	case !c.own && (!filler.allIn(tail) || disbelief.anyIn(after) || addressing.anyIn(after) || unreal.anyIn(after) && !strings.Contains(after, "?")):
		return ErrUnclear
	}
	return nil
}

// dateOfClaim returns the date that a text gives one of its results, or 0. Among several results,
// a date belongs to the result that has the date's line to itself, and any other date is unclear.
func dateOfClaim(text string, claims []claim, i int, written puzzle.Date) (puzzle.Date, error) {
	before, after := around(text, claims, i)
	if len(claims) > 1 {
		lead, tail := lastPart(lineEnd(), before), firstPart(lineEnd(), after)
		if i > 0 && lead == before {
			lead = ""
		}
		if i+1 < len(claims) && tail == after {
			tail = ""
		}
		for _, shared := range []string{sharedPart(before, i > 0, true), sharedPart(after, true, i+1 < len(claims))} {
			if date, err := dateIn(shared, written, ""); err != nil || date != 0 && date != written {
				return 0, ErrUnclear
			}
		}
		before, after = lead, tail
	}
	if claims[i].yesterdays {
		before += " yesterday"
	}
	return dateIn(before+"\n"+after, written, "")
}

// sharedPart takes the text between two results, or beside the first or the last. It returns the lines
// that belong to no single result: those with no result on them, or with a result on each side.
func sharedPart(gap string, resultBefore, resultAfter bool) string {
	lines := strings.Split(gap, "\n")
	if len(lines) == 1 && resultBefore && resultAfter {
		return gap
	}
	if resultBefore {
		lines = lines[1:]
	}
	if resultAfter {
		lines = lines[:len(lines)-1]
	}
	return strings.Join(lines, "\n")
}
