package league

import (
	"regexp"
	"slices"
	"strings"

	"former/puzzle"
)

const (
	monthNames = `(?:jan(?:uary?)?|feb(?:ruary?)?|mar(?:s|ch)?|apr(?:il)?|ma[iy]|jun[ie]?|jul[iy]?|aug(?:ust)?|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cs](?:ember)?)`
	weekdays   = `(?:(?:man|mån|tirs|tys|ons|tors|fre|lør|laur|søn|sun)dag|(?:mon|tues|wednes|thurs|fri|satur|sun)day)`
	yesterdays = `(?:i ?g(?:å|aa?)r(?:kveld)?|g(?:å|aa?)rs?dagen|yesterday|yday|last night)`
)

var (
	datePhrase = lazyRegexp(`(?i)\b(?:(?:the )?day before yesterday|(?:i ?)?forg(?:å|aa?)rs|` + yesterdays + `|i ?dag|today|(?:(?:sist|forrige|last) )?` + weekdays +
		`|(?:forrige|førre|sist|last) (?:uke|veke|week)|\d{4}-\d\d-\d\d|\d\d?[./]\d\d?(?:[./]\d{2,4})?|\d\d?-\d\d?-\d{2,4}` +
		`|\d\d?(?:\.|st|nd|rd|th)? ?` + monthNames + `(?: \d{4})?|` + monthNames + ` \d\d?(?:st|nd|rd|th)?(?:,? \d{4})?)(?:ens|s|'s)?\b`)
	yesterday  = lazyRegexp(`(?i)^` + yesterdays)
	possessive = lazyRegexp(`(?i)(dag|day)(?:ens|s|'s)$`)
	// fraction is a date that may as well be a mark or a time of day.
	fraction = lazyRegexp(`^\d+[./]\d+$`)
	// vaguePast and future are times that name no open date.
	vaguePast = lazyRegexp(`(?i)\b(?:i fjor|i helg(?:a|en)|her om dagen|forleden|(?:dag|uk|vek|måned|månad|år)\pL* (?:siden|sidan)|` +
		`(?:forrige|førre|sist|last) (?:måned|månad|helg|month|year|weekend)|ago|the other day)\b`)
	future = lazyRegexp(`(?i)\b(?:i ?morg[eo]n|tomorrow|(?:neste|next|en|ein|one) (?:gang|gong|time|dag|day)|once)\b`)
	// notWhen ends the words before a date that is only compared with, or greeted.
	notWhen   = lazyRegexp(`(?i)\b(?:enn|than|som|as|mot|vs\.?|etter|after|siden|sidan|since|slo|beats?|god|fin|happy|snart|endel[ie]g|finally|kl\.?|klokk[ae]n?)\s+(?:på |on )?$`)
	clauseEnd = lazyRegexp(`[.,:;!?()\n]| [-–—] `)
)

// dateOf returns the date that a match of datePhrase names, or 0 if the calendar has no such date.
func dateOf(phrase string, written puzzle.Date) puzzle.Date {
	phrase = strings.ToLower(phrase)
	switch {
	case yesterday().MatchString(phrase):
		return written - 1
	case strings.HasSuffix(phrase, "ke"), strings.HasSuffix(phrase, "week"):
		return written - 7
	}
	date, _ := puzzle.ParseDate(strings.Replace(possessive().ReplaceAllString(phrase, "$1"), "mån", "man", 1), written)
	return date
}

// withoutDates puts a space in the place of each date.
func withoutDates(text string, written puzzle.Date) string {
	return datePhrase().ReplaceAllStringFunc(text, func(phrase string) string {
		if dateOf(phrase, written) == 0 {
			return phrase
		}
		return " "
	})
}

// dateIn returns the date that the words around a result give the result, or 0 if they give none. A date
// must have only dating words, or the result's number, in its clause. Among other words, a date of the last week
// may or may not be the result's, which gives [ErrUnclear].
func dateIn(text string, written puzzle.Date, number string) (named puzzle.Date, err error) {
	const mostDates, longestClause = 20, 100 // bound the work on a long text
	found := datePhrase().FindAllStringIndex(text, mostDates+1)
	if len(found) > mostDates || vaguePast().MatchString(text) {
		return 0, ErrUnclear
	}
	for _, at := range found {
		before, phrase, after := text[max(0, at[0]-longestClause):at[0]], text[at[0]:at[1]], text[at[1]:min(len(text), at[1]+longestClause)]
		date := dateOf(phrase, written)
		if date == 0 || notWhen().MatchString(before) {
			continue
		}
		before, after = bare(before, written), bare(after, written)
		clause := wordsOf(forgotToPost().ReplaceAllString(lastPart(clauseEnd(), before)+" "+firstPart(clauseEnd(), after), ""))
		if introduced, ok := strings.CutPrefix(strings.TrimSpace(after), ":"); ok {
			clause = append(clause, anyNumber().FindAllString(firstPart(lineEnd(), introduced), -1)...)
		}
		alone := !slices.ContainsFunc(clause, func(w string) bool { return w != number && !dating.has(w) })
		recent := date < written && date >= written-7
		switch {
		case !alone && (date == written || !recent && fraction().MatchString(phrase)):
		case !alone, named != 0 && named != date, date < written-7 && fraction().MatchString(phrase):
			return 0, ErrUnclear
		default:
			named = date
		}
	}
	return named, nil
}

// bare returns a text without its dates and its asides.
func bare(text string, written puzzle.Date) string {
	return asides().ReplaceAllString(withoutDates(text, written), " ")
}

// firstPart returns the text before the first separator.
func firstPart(separator *regexp.Regexp, text string) string { return separator.Split(text, 2)[0] }

// lastPart returns the text after the last separator.
func lastPart(separator *regexp.Regexp, text string) string {
	parts := separator.Split(text, -1)
	return parts[len(parts)-1]
}
