package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"former/internal/league"
)

const (
	shortestID  = 17 // in digits
	exactDigits = 15 // how many digits of a number a spreadsheet keeps
)

var (
	mention = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^<@!?([1-9]\d*)>$`) })
	// garbled matches what Å, Ø and Æ become when a file in another old encoding, such as a Mac's, is read as Windows-1252.
	garbled = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\x{80}-\x{9f}\x{a1}-\x{bf}\x{fffd}]|\pL[ŒŽ]`) })
	// rounded matches what a spreadsheet makes of a long number: 1,3E+17, or zeros after the 15th digit.
	rounded = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(\d([.,]\d+)?[eE]\+?\d\d|\d{` + strconv.Itoa(exactDigits) + `}00+([.,]0+)?)$`)
	})
)

// A Roster finds the player that a name or an id means, among a server's players.
type Roster struct {
	names  map[string]string   // by id
	byName map[string][]string // ids, by folded name
}

// NewRoster takes the name of each player, or "", by id.
func NewRoster(names map[string]string) *Roster {
	r := &Roster{names: names, byName: map[string][]string{}}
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

func (r *Roster) has(name string) bool { return len(r.byName[fold(name)]) > 0 }

// Find returns the player that a text means, or else UnknownName, AmbiguousName or RoundedID.
// It takes a mention or a whole id even of someone who is not yet a player.
func (r *Roster) Find(text string) (string, Fault) { return r.find(text, false) }

// find is Find, but with guestFirst a guest is chosen from several players of the same name.
func (r *Roster) find(cell string, guestFirst bool) (string, Fault) {
	if match := mention().FindStringSubmatch(cell); match != nil && isID(match[1]) {
		return match[1], ""
	}
	digits := strings.TrimPrefix(cell, "'") // which marks a number as text
	if _, isPlayer := r.names[digits]; isPlayer {
		return digits, ""
	}
	if guest := r.Guest(asPlayersName(cell)); guestFirst && guest != "" {
		return guest, ""
	}
	for _, name := range []string{unguard(cell), cell, strings.TrimPrefix(cell, "@"), asPlayersName(cell)} {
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

// Guest returns the id of the guest with a name, or "".
func (r *Roster) Guest(name string) string {
	ids := r.byName[fold(name)]
	if i := slices.IndexFunc(ids, league.IsGuest); i >= 0 {
		return ids[i]
	}
	return ""
}

// Likely returns the one player whose name plainly fits a name that is not theirs, as Åse Lien fits Åse and Åse L., or "".
func (r *Roster) Likely(name string) (player string) {
	written := strings.Fields(strings.ReplaceAll(fold(name), ".", " "))
	for known, ids := range r.byName {
		if len(written) == 0 || !strings.HasPrefix(known, written[0]) {
			continue
		}
		words := strings.Fields(strings.ReplaceAll(known, ".", " "))
		both := min(len(words), len(written))
		startsAlike := func(a, b string) bool { return strings.HasPrefix(a, b) || strings.HasPrefix(b, a) }
		if words[0] != written[0] || !slices.EqualFunc(words[:both], written[:both], startsAlike) {
			continue
		} else if player != "" || len(ids) > 1 {
			return ""
		}
		player = ids[0]
	}
	return player
}

func isID(text string) bool {
	_, err := strconv.ParseUint(text, 10, 64)
	return err == nil && text[0] != '0'
}
