package league

import (
	"regexp"
	"sync"
)

// The words that decide what the two patterns of a result cannot, in Nynorsk, Bokmål and English.
// No list of words can be complete, so keep these short: an unclear text gets ❓, and its writer can edit the text.

const moveUnits = `(?:trekk|moves?)`

var (
	// retelling may stand beside a short result or a date, as in "I går klarte jeg Former på 13".
	retelling = lazyRegexp(`(?i)\b(?:j?eg|i|klarte|greidde|f[ie]kk|solved|fr[aå]|from|på|on|kveld|dette var|was|` +
		`(?:glemte|gløymde) å poste|forgot to post|` + moveUnits + `)`)
	// cheers may stand beside a short result, and before a colon that introduces a share sentence.
	cheers = lazyRegexp(`(?i)\b(?:hurra|yes+|endel[ie]g|god morg[eo]n|ny rekord|nytt resultat|slå den|kan noen slå det\?)`)
	// asides count tries or minutes, and not moves.
	asides = lazyRegexp(`(?i)\b(?:(?:\d+(?:\.|st|nd|rd|th)?|første|andre|first|second) *(?:forsøk|try)|(?:forsøk|try) \d+|\d+ *minut\pL*)`)
	// denial makes a share sentence a joke, a wish, a guess, another's result or an old result.
	denial = lazyRegexp(`(?i)\b(?:neida|kidding|skulle ønskj?e|wish|tr[ou]r|sa|said|sitt resultat|på vegne|for somebody|ago)\b|\bsin\)`)
	// notWhen ends the words before a date that is only compared with, greeted, or a time of day.
	notWhen = lazyRegexp(`(?i)\b(?:enn|than|som|as|sid[ea]n|since|fin|endel[ie]g|kl\.?) +$`)

	// otherGame is a game's name, either a known name or the name after a share text's "dagens".
	otherGame = lazyRegexp(`(?i:\b(?:tvers|wordle|sudoku)\b)|(?:[Dd]agens|[Tt]oday's) \p{Lu}\p{Ll}`)
	// otherScore is a score of a kind that Former does not give.
	otherScore = lazyRegexp(`(?i)\d\s*(?:poeng|points?|ord|words?)\b|#\d+\s+\S+/\d`)
)

// lazyRegexp compiles an expression on first use. Compiling them all would slow the start of every command.
func lazyRegexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
