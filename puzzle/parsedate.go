package puzzle

import (
	"errors"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// The errors of [ParseDate].
var (
	ErrNotDate   = errors.New("not a date; write it as 2025-01-27, 27.01.2025, 27/1 or 27. januar 2025")
	ErrNoSuchDay = errors.New("the calendar has no such day; write the day before the month, as in 27.01.2025")
)

// ParseDate reads a date as Norwegians type it, or a word such as "yesterday",
// "i forgårs" or "mandag". The day comes first unless a year of four digits does.
// A weekday, or a date with no year, is the latest such date up to today.
func ParseDate(text string, today Date) (Date, error) {
	text = strings.Trim(strings.ToLower(strings.TrimSpace(text)), "`\"'")
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(".,/-–", r) })
	if date, ok := dayNamed(strings.Join(words, ""), today); ok {
		return date, nil
	}
	if len(words) == 0 || strings.Contains(text, "..") { // ".." makes a range
		return 0, ErrNotDate
	}
	if weekday, ok := weekdayNamed(words[0]); ok { // mandag 27. januar
		date, err := calendarDate(words[1:], today)
		if err == nil && date.Midnight().Weekday() != weekday {
			return 0, ErrNoSuchDay
		}
		return date, err
	}
	return calendarDate(words, today)
}

func calendarDate(words []string, today Date) (Date, error) {
	if len(words) == 1 && len(words[0]) == 8 && strings.Trim(words[0], "0123456789") == "" {
		// No month is 20 or more, so 20250127 and 27012025 cannot be confused.
		if digits := words[0]; digits[4:6] == "20" {
			words = []string{digits[:2], digits[2:4], digits[4:]}
		} else if digits[:2] == "20" {
			words = []string{digits[:4], digits[4:6], digits[6:]}
		}
	}
	if len(words) != 2 && len(words) != 3 {
		return 0, ErrNotDate
	}
	switch {
	case monthNamed(words[0]) != 0: // January 27, 2025
		words[0], words[1] = words[1], words[0]
	case len(words) == 3 && len(words[0]) == 4 && number(words[0], 4) >= 0: // 2025-01-27
		words[0], words[2] = words[2], words[0]
	}

	day, month := number(strings.TrimRight(words[0], "stndrh"), 2), monthNamed(words[1]) // 27th
	if month == 0 {
		month = time.Month(number(words[1], 2))
	}
	if day < 0 || month < 0 {
		return 0, ErrNotDate
	}
	if len(words) == 2 {
		// Leap days are at most eight years apart.
		for year, back := today.Midnight().Year(), 0; back <= 8; back++ {
			if date, err := existing(year-back, month, day); err == nil && date <= today {
				return date, nil
			}
		}
		return 0, ErrNoSuchDay
	}
	switch year := number(words[2], 4); {
	case year >= 0 && len(words[2]) == 2:
		return existing(2000+year, month, day)
	case year >= 0 && len(words[2]) == 4:
		return existing(year, month, day)
	}
	return 0, ErrNotDate
}

func existing(year int, month time.Month, day int) (Date, error) {
	if _, m, d := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Date(); m != month || d != day {
		return 0, ErrNoSuchDay
	}
	return NewDate(year, month, day), nil
}

// number returns the value of a word of at most maxDigits digits, or -1.
func number(word string, maxDigits int) int {
	n, err := strconv.ParseUint(word, 10, 16)
	if err != nil || len(word) > maxDigits {
		return -1
	}
	return int(n)
}

// NorwegianMonth returns a month's name in Norwegian, which has it in lower case.
func NorwegianMonth(month time.Month) string {
	return [...]string{
		"januar", "februar", "mars", "april", "mai", "juni", "juli", "august", "september", "oktober", "november", "desember",
	}[month-time.January]
}

// monthNamed returns the month whose Norwegian or English name starts with
// word, of at least three letters, or 0.
func monthNamed(word string) time.Month {
	for month := time.January; month <= time.December; month++ {
		if len(word) >= 3 && (strings.HasPrefix(NorwegianMonth(month), word) || strings.HasPrefix(strings.ToLower(month.String()), word)) {
			return month
		}
	}
	return 0
}

// dayNamed returns the date that a phrase such as "i går" names. The phrase must have its spaces removed.
func dayNamed(phrase string, today Date) (Date, bool) {
	switch phrase = plainLetters.Replace(phrase); phrase {
	case "overmorgen", "iovermorgen", "overmorgon", "iovermorgon", "dayaftertomorrow", "thedayaftertomorrow":
		return today + 2, true
	case "tomorrow", "imorgen", "imorgon":
		return today + 1, true
	case "today", "idag":
		return today, true
	case "yesterday", "igar":
		return today - 1, true
	case "forgars", "iforgars", "daybeforeyesterday", "thedaybeforeyesterday":
		return today - 2, true
	}
	// "Last Monday" is never today.
	for before, latest := range map[string]Date{"": today, "pa": today, "on": today, "sist": today - 1, "forrige": today - 1, "last": today - 1} {
		name, found := strings.CutPrefix(phrase, before)
		if weekday, ok := weekdayNamed(name); found && ok {
			return latest - Date(latest.Midnight().Weekday()-weekday+7)%7, true
		}
	}
	return 0, false
}

// plainLetters replaces each way to type å and ø with a and o.
var plainLetters = strings.NewReplacer("å", "a", "aa", "a", "a\u030a", "a", "ø", "o", "oe", "o", "ö", "o")

// weekdayNamed reads a weekday in English, Bokmål or Nynorsk, whole or cut to three letters or more.
func weekdayNamed(word string) (time.Weekday, bool) {
	word = plainLetters.Replace(word)
	for day, names := range []string{
		"sunday sondag sundag", "monday mandag", "tuesday tirsdag tysdag", "wednesday onsdag",
		"thursday torsdag", "friday fredag", "saturday lordag laurdag",
	} {
		if len(word) >= 3 && strings.Contains(" "+names, " "+word) {
			return time.Weekday(day), true
		}
	}
	return 0, false
}
