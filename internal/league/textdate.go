package league

import (
	"slices"

	"former/puzzle"
)

const (
	monthNames = `(?:jan(?:uary?)?|feb(?:ruary?)?|mar(?:s|ch)?|apr(?:il)?|ma[iy]|jun[ie]?|jul[iy]?|aug(?:ust)?|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cs](?:ember)?)`
	yesterdays = `(?:i ?g(?:å|aa?)r(?:kveld)?|g(?:å|aa?)rs?dagen|yesterday|yday|last night)`
)

var (
	// datePhrase finds what may be a date. Whether a phrase is a date is up to [puzzle.ParseDate].
	datePhrase = lazyRegexp(`(?i)\b(?:(?:the )?day before yesterday|(?:i ?)?forg(?:å|aa?)rs|` + yesterdays + `|i dag|(?:(?:sist|forrige|last) )?\pL+da[gy]` +
		`|\d{4}-\d\d-\d\d|\d\d?[./]\d\d?(?:[./]\d{2,4})?|\d\d?-\d\d?-\d{2,4}` +
		`|\d\d?(?:\.|st|nd|rd|th)? ?` + monthNames + `(?: \d{4})?|` + monthNames + ` \d\d?(?:st|nd|rd|th)?(?:,? \d{4})?)(?:ens|s|'s)?\b`)
	yesterday  = lazyRegexp(`(?i)^` + yesterdays)
	possessive = lazyRegexp(`(?i)(dag|day)(?:ens|s|'s)$`)
	// fraction matches a date such as 10/10 or 7.10, which could also be a rating or a time of day.
	fraction = lazyRegexp(`^\d+[./]\d+$`)
	// sentence runs past a full stop, since dates have full stops in them.
	sentence = lazyRegexp(`[^!?\n]+`)
	word     = lazyRegexp(`[\pL\d]+`)
)

// dateOf returns the date that a match of datePhrase names, or 0 if the calendar has no such date.
func dateOf(phrase string, written puzzle.Date) puzzle.Date {
	if yesterday().MatchString(phrase) {
		return written - 1
	}
	date, _ := puzzle.ParseDate(possessive().ReplaceAllString(phrase, "$1"), written)
	return date
}

// bare returns a text with a space in the place of each date and each aside.
func bare(text string, written puzzle.Date) string {
	text = datePhrase().ReplaceAllStringFunc(text, func(phrase string) string {
		if dateOf(phrase, written) == 0 {
			return phrase
		}
		return " "
	})
	return asides().ReplaceAllString(text, " ")
}

// dateIn returns the date that the words around a result give the result, or 0 if they give none. A date counts only
// if its sentence has nothing else but the number of moves and filler such as "klarte jeg". Among other words, a
// date that is not today's may or may not be the result's, which gives [ErrUnclear].
func dateIn(text string, written puzzle.Date, number string) (named puzzle.Date, err error) {
	for _, s := range sentence().FindAllString(text, -1) {
		otherWords := word().FindAllString(retelling().ReplaceAllString(bare(s, written), " "), -1)
		alone := !slices.ContainsFunc(otherWords, func(w string) bool { return w != number })
		before := datePhrase().Split(s, -1)
		for i, phrase := range datePhrase().FindAllString(s, -1) {
			date := dateOf(phrase, written)
			mayBeRating := date < written-7 && fraction().MatchString(phrase)
			switch {
			case date == 0, notWhen().MatchString(before[i]), !alone && (date == written || mayBeRating):
			case !alone, mayBeRating, named != 0 && named != date:
				return 0, ErrUnclear
			default:
				named = date
			}
		}
	}
	return named, nil
}
