package sheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"former/internal/league"
	"former/puzzle"
)

var (
	timeOfDay = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)(,? |t)(kl\. )?\d\d?[:.]\d\d([:.]\d\d)?$`) })
	// eitherOrder matches a date such as 01/03/2025, which may be in January or in March.
	eitherOrder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b\d\d?[-–/, ]+\d\d?[-–/, ]+\d`) })
	// yearOnMonth matches where a spreadsheet joins the year to the month's name, as in 1.mar2025.
	yearOnMonth = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\pL)(\d)`) })
	weekday     = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(man|mån|tir|tys|ons|tor|fre|lør|lau|søn|sun|mon|tue|wed|thu|fri|sat)(s|r?dag|[a-z]*day|sdag)?\.?,?$`)
	})
)

// readDate takes only a date with a year, since the day on which a file was written is not known.
func readDate(cell string) (puzzle.Date, Fault) {
	cell = timeOfDay().ReplaceAllString(strings.Join(strings.Fields(cell), " "), "")
	// ParseDate is told that today is 1970-01-01, so a relative date or a date with no year lands before 1971 and is refused.
	date, err := puzzle.ParseDate(yearOnMonth().ReplaceAllString(cell, "$1 $2"), 0)
	if err != nil || date < puzzle.NewDate(1971, 1, 1) || eitherOrder().MatchString(cell) {
		return 0, BadDate
	}
	return date, ""
}

func isDate(cell string) bool {
	_, fault := readDate(cell)
	return fault == ""
}

// readMoves takes a whole number in any of a spreadsheet's formats, as 15,00. It refuses +2, which may be the moves over par.
func readMoves(cell string) (int, Fault) {
	moves, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err != nil || cell[0] == '+' || moves != math.Trunc(moves) || moves < 1 || moves > league.MostMoves {
		return 0, BadMoves
	}
	return int(moves), ""
}

func readHelped(cell string) (bool, Fault) {
	switch word(cell) {
	case "yes", "ja", "true", "sann", "1":
		return true, ""
	case "no", "nei", "false", "usann", "0", "":
		return false, ""
	}
	return false, BadHelped
}

// isBlank reports whether a cell stands for a day not played.
func isBlank(cell string) bool { return strings.Trim(cell, "-–—") == "" }

// isWeekday reports whether a cell names a day of the week, as a column beside the dates may.
func isWeekday(cell string) bool { return weekday().MatchString(cell) }
