package sheet

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

const (
	shortestID  = 17 // in digits
	exactDigits = 15 // how many digits of a number a spreadsheet keeps
)

var (
	mention = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^<@!?([1-9]\d*)>$`) })
	// rounded matches what a spreadsheet makes of a long number: 1,3E+17, or zeros after the 15th digit.
	rounded = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(\d([.,]\d+)?[eE]\+?\d\d|\d{` + strconv.Itoa(exactDigits) + `}00+([.,]0+)?)$`)
	})
)

// A roster finds the player that a cell means.
type roster struct {
	names  map[string]string   // by id
	byName map[string][]string // ids, by folded name
	found  map[string]string   // ids, by cell
}

func newRoster(names map[string]string) *roster {
	r := &roster{names: names, byName: map[string][]string{}, found: map[string]string{}}
	for id, name := range names {
		if name = fold(name); name != "" {
			r.byName[name] = append(r.byName[name], id)
		}
	}
	return r
}

// fold makes two spellings of a name equal if they differ only in case, spacing or Unicode's form.
func fold(name string) string {
	return strings.ToLower(norm.NFC.String(strings.Join(strings.Fields(name), " ")))
}

func (r *roster) has(name string) bool { return len(r.byName[fold(name)]) > 0 }

func (r *roster) find(cell string) (id string, fault Fault) {
	if id = r.found[cell]; id == "" {
		id, fault = r.search(cell)
		r.found[cell] = id
	}
	return id, fault
}

// search takes a mention or a whole id even of someone who is not yet a player.
func (r *roster) search(cell string) (string, Fault) {
	if match := mention().FindStringSubmatch(cell); match != nil && isID(match[1]) {
		return match[1], ""
	}
	digits := strings.TrimPrefix(cell, "'") // which marks a number as text
	if _, isPlayer := r.names[digits]; isPlayer {
		return digits, ""
	}
	for _, name := range []string{unguard(cell), cell, strings.TrimPrefix(cell, "@")} {
		switch ids := r.byName[fold(name)]; {
		case len(ids) == 1:
			return ids[0], ""
		case len(ids) > 1:
			return "", AmbiguousName
		}
	}
	switch {
	case rounded().MatchString(digits):
		return "", RoundedID
	case len(digits) >= shortestID && isID(digits):
		return digits, ""
	}
	return "", UnknownName
}

func isID(text string) bool {
	_, err := strconv.ParseUint(text, 10, 64)
	return err == nil && text[0] != '0'
}
