package league

import (
	"regexp"
	"sync"
)

// The words that decide what the two patterns of a result cannot, in Nynorsk, Bokmål and English.
// No list of words can be complete, so keep these short: an unclear text gets ❓, and its writer can edit the text.

const moveUnits = `(?:trekk|moves?)`

var (
	// retelling matches the filler words in a text such as "I går klarte jeg Former på 13", which do not stop a result from counting.
	retelling = lazyRegexp(`(?i)\b(?:j?eg|i|klarte|greidde|f[ie]kk|solved|fr[aå]|from|på|on|kveld|dette var|was|` +
		`(?:glemte|gløymde) å poste|forgot to post|` + moveUnits + `)`)
	// cheers matches exclamations and labels such as "hurra" and "my score", which do not stop a result from counting.
	cheers = lazyRegexp(`(?i)\b(?:hurra|yes+|endel[ie]g|god morg[eo]n|ny rekord|(?:nytt|mitt|dagens) resultat|my score|slå den|kan noen slå det\?)`)
	// asides count tries or minutes, and not moves.
	asides = lazyRegexp(`(?i)\b(?:(?:\d+(?:\.|st|nd|rd|th)?|første|andre|first|second) *(?:forsøk|try)|(?:forsøk|try) \d+|\d+ *minut\pL*)`)
	// denial makes a share sentence a joke, a wish, a guess, another's result or an old result.
	denial = lazyRegexp(`(?i)\b(?:neida|kidding|skulle ønskj?e|wish|tr[ou]r j?eg|\pL+ sa|sa (?-i:\p{Lu}\pL*)|said|skrei?v|wrote|sitt resultat|på vegne|for somebody|` +
		`ago|last week|i fjor|forrige (?:uke|veke)|(?:dag|uk|vek)\pL* sid[ea]n)\b|\bsin\)`)
	// notWhen matches a word such as "enn" or "kl.", after which a date is not the date of the game.
	notWhen = lazyRegexp(`(?i)\b(?:enn|than|som|as|sid[ea]n|since|fin|god|happy|endel[ie]g|kl\.?) +$`)

	// otherGame is a game's name, either a known name or the name after a share text's "dagens".
	otherGame = lazyRegexp(`(?i:\b(?:tvers|wordle|sudoku)\b)|(?:[Dd]agens|[Tt]oday's) \p{Lu}\p{Ll}`)
	// otherScore is a score of a kind that Former does not give.
	otherScore = lazyRegexp(`(?i)\d\s*(?:poeng|points?|ord|words?)\b|#\d+\s+\S+/\d`)
)

// lazyRegexp compiles an expression on first use. Compiling them all would slow the start of every command.
func lazyRegexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
