package sheet

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"former/internal/league"
)

// readMoves takes a whole number in any of a spreadsheet's formats, as 15,00. It refuses +2, which may be the moves over par.
func readMoves(cell string) (_ int, ok bool) {
	if !startsLikeNumber(cell) || cell[0] == '+' {
		return 0, false
	}
	const roundingError = 1e-9 // how far a formula's result may be from a whole number
	moves, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	whole := math.Round(moves)
	return int(whole), err == nil && math.Abs(moves-whole) < roundingError && whole >= 1 && whole <= league.MostMoves
}

func isMoves(cell string) bool {
	_, ok := readMoves(cell)
	return ok
}

func startsLikeNumber(cell string) bool {
	return hasDigit(cell[:min(len(cell), 2)]) && !unicode.IsLetter(rune(cell[0]))
}

// hasDigit does not count the digit in a formula's error, #DIV/0!.
func hasDigit(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsDigit) && cell != "#DIV/0!"
}

func readHelped(cell string) (helped, ok bool) {
	switch word(cell) {
	case "yes", "ja", "true", "sann", "1":
		return true, true
	case "no", "nei", "false", "usann", "0", "":
		return false, true
	}
	return false, false
}

// isBlank reports whether a cell stands for a day not played.
func isBlank(cell string) bool { return strings.Trim(cell, "-–—") == "" }

// The labels of what is no player's scores, in lower case.
var (
	// asides must be the whole label, since a name can hold such a word.
	asides = []string{
		"par", "week", "uke", "veke", "weekday", "ukedag", "month", "måned", "year", "år", "round", "runde", "id", "nr", "#",
		"comment", "kommentar", "note", "notes", "merknad", "best", "points", "poeng", "result", "resultat", "score", "place", "rank",
	}
	// asideWords may be any of a label's words, as in "Dagens beste".
	asideWords = []string{
		"sum", "total", "totalt", "average", "mean", "snitt", "gjennomsnitt", "antall", "count", "ukenr", "plass",
		"winner", "wins", "vinner", "vinnar", "seire", "beste", "fasit", "optimal", "rekord",
	}
)

// isAside reports whether a heading or a row's label is for something other than a player's scores.
func isAside(cell string) bool {
	const longestLabel = 40
	return len(cell) <= longestLabel && (slices.Contains(asides, word(cell)) ||
		slices.ContainsFunc(strings.Fields(cell), func(w string) bool { return slices.Contains(asideWords, word(w)) }))
}

func word(cell string) string { return strings.ToLower(strings.TrimRight(cell, ":.?")) }
