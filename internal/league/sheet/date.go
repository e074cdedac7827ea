package sheet

import (
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"former/puzzle"
)

var (
	// timeOfDay has the groups hours, minutes, AM or PM, a zone's name, and an offset's hours and minutes.
	timeOfDay = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(?:,? |t)(?:kl\.? )?(\d\d?)[:.](\d\d)(?:[:.]\d\d(?:[.,]\d+)?)?(?: ?([ap])\.?m\.?)?(?: ?(z|utc|gmt|ces?t))?(?: ?([-+]\d\d?):?(\d\d)?)?$`)
	})
	// eitherOrder matches a date such as 01/03/2025, which may be in January or in March.
	eitherOrder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b(\d\d?)[-–/, ]+(\d\d?)[-–/, ]+(\d+)`) })
	// yearOnMonth matches where a spreadsheet joins the year to the month's name, as in 1.mar2025.
	yearOnMonth = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\pL)(\d)`) })
)

// A writtenDate is what a cell means with the day first, and with the month first. Each is
// zero if the cell is no date that way, and both are equal for a date that has only one reading.
type writtenDate struct{ dayFirst, monthFirst puzzle.Date }

// readDate takes only a date with a year, since the day on which a file was written is
// not known. A time with a zone gives the date in Norway, and any other time is left out.
func readDate(cell string) writtenDate {
	const shortest, longest = len("1.3.25"), 64
	if len(cell) < shortest || len(cell) > longest || !hasDigit(cell) {
		return writtenDate{}
	} else if day, err := time.Parse(time.DateOnly, cell); err == nil && day.Year() > 1970 { // most cells of a large file
		date := puzzle.NewDate(day.Date())
		return writtenDate{date, date}
	}
	cell = strings.Join(strings.Fields(cell), " ")
	clock := timeOfDay().FindStringSubmatch(cell)
	if clock != nil {
		cell = strings.TrimSuffix(cell, clock[0])
	}
	cell = yearOnMonth().ReplaceAllString(cell, "$1 $2")
	parse := func(order string) puzzle.Date {
		// ParseDate is told that today is 1970-01-01, so a relative date or a date with no year lands before 1971 and is refused.
		date, err := puzzle.ParseDate(eitherOrder().ReplaceAllString(cell, order), 0)
		if err != nil || date < puzzle.NewDate(1971, 1, 1) {
			return 0
		}
		return inNorway(date, clock)
	}
	return writtenDate{parse("$1.$2.$3"), parse("$2.$1.$3")}
}

// inNorway returns the date in Norway at a time on a date. clock is a match of timeOfDay, or nil.
func inNorway(date puzzle.Date, clock []string) puzzle.Date {
	if clock == nil || clock[5] == "" && (clock[4] == "" || strings.EqualFold(clock[4][:1], "c")) {
		return date
	}
	number := func(text string) int { n, _ := strconv.Atoi(text); return n } // "" is 0
	hours, offset := number(clock[1]), 60*number(clock[5])+number(fmt.Sprintf("%.1s%s", clock[5], clock[6]))
	if clock[3] != "" {
		hours = hours%12 + map[string]int{"p": 12}[strings.ToLower(clock[3])]
	}
	year, month, day := date.Midnight().Date()
	return puzzle.DateAt(time.Date(year, month, day, hours, number(clock[2])-offset, 0, 0, time.UTC))
}

func isDate(cell string) bool { return readDate(cell) != writtenDate{} }

// A dateOrder says which orders of day and month fit all of a tab's dates.
type dateOrder struct{ dayFirst, monthFirst bool }

func orderOf(cells iter.Seq[string]) dateOrder {
	order := dateOrder{true, true}
	for cell := range cells {
		if d := readDate(cell); d != (writtenDate{}) {
			order = dateOrder{order.dayFirst && d.dayFirst != 0, order.monthFirst && d.monthFirst != 0}
		}
	}
	return order
}

// settle returns a cell's date. It calls order only for a date that has two readings.
func (d writtenDate) settle(order func() dateOrder) (puzzle.Date, Fault) {
	switch {
	case d == writtenDate{}:
		return 0, BadDate
	case d.dayFirst == d.monthFirst:
		return d.dayFirst, ""
	case order() == dateOrder{dayFirst: true}:
		return d.dayFirst, ""
	case order() == dateOrder{monthFirst: true}:
		return d.monthFirst, ""
	}
	return 0, EitherOrder
}
