package sheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"former/internal/league"
	"former/puzzle"
)

// dateLayouts leave out 01/03/2025, which may be in January or in March.
var dateLayouts = []string{"2006-1-2", "2.1.2006", "2.1.06", "2006/1/2", "2. Jan 2006", "2. Jan 06", "2.Jan2006", "2.Jan06", "2 Jan 2006", "2-Jan-2006", "2-Jan-06", "Jan 2, 2006"}

var (
	timeOfDay = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(,? |t)(kl\. )?\d\d?[:.]\d\d([:.]\d\d)?$`) })
	monthName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\b(jan|feb|mar|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cs])[a-z]*\.?`)
	})
	weekday = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(man|mån|tir|tys|ons|tor|fre|lør|lau|søn|sun|mon|tue|wed|thu|fri|sat)(s|r?dag|[a-z]*day|sdag)?\.?(,? |$)`)
	})
	toEnglish = strings.NewReplacer("mai", "may", "okt", "oct", "des", "dec")
)

func readDate(cell string) (puzzle.Date, Fault) {
	if len(cell) > len("01.03.2025") || strings.Trim(cell, "0123456789.-/") != "" { // so that the usual forms are quick
		cell = timeOfDay().ReplaceAllString(strings.ToLower(strings.Join(strings.Fields(cell), " ")), "")
		cell = toEnglish.Replace(monthName().ReplaceAllString(weekday().ReplaceAllString(cell, ""), "$1"))
	}
	for _, layout := range dateLayouts {
		if day, err := time.Parse(layout, cell); err == nil {
			return puzzle.NewDate(day.Date()), ""
		}
	}
	return 0, BadDate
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
func isWeekday(cell string) bool { return cell[0] > '9' && weekday().FindString(cell) == cell }
