package league

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// The words by which a text is judged, in Nynorsk, Bokmål and English. A word that is missing
// from these lists mostly makes a text unclear, which the player is told of.

const (
	moveUnits = `(?:trekk|moves?|klikk|clicks?|trykk)`
	wishes    = `ønske ønsker ønskjer ønskje ønsket ynskje ynskjer håper håpar håpet håpte håpa vonar tenk hvis viss dersom om
		drømte drøymde drømmer drøymer drømme drøm draum late lat later lata trodde trudde wish hope hoped hoping if imagine dream dreamt dreamed dreams pretend thought`
	solvedVerbs = `(?:klart[ea]|klara|greidd?e|løy?ste|tok|f[ie]kk|solved|cleared|finished|completed|did|got)`
)

var (
	// filler may stand beside a result or its date, and changes the meaning of neither.
	filler = newVocabulary(`hurra hurray hooray yes yay yeah ja jadda jippi juhu wohoo woho wow oi puh phew uff huff sukk æsj ugh
		haha hahaha hehe lol xd d p boom endelig endeleg omsider finally bra nice hei hi hello god good morgen morgon morning
		ny nytt new rekord record pers pb personlig personleg personal best beste bedre betre better par resultat resultatet result score
		min mitt my meg me jeg eg i her here here's dette det den denne this that that's it it's er var is was a an
		og and så so men but nå no now da då igjen again også òg too altså forresten btw ps obs nb bare berre only just
		fra frå from for til på on at om dato date gjelder gjeld kveld natt evening night dagens brett brettet board spill spel game former
		glemte gløymde gløymte forgot å to poste post sende send dele share spilte spelte played sorry beklager orsak sent seint late
		klarte klarta fikk fekk tok got did solved trekk move moves klikk uten utan med with without hjelp hint help slå beat`)
	// wishing makes what follows a wish or a dream.
	wishing = newVocabulary(wishes)
	// unreal makes what follows a wish, a guess or a denial.
	unreal = newVocabulary(wishes + ` kanskje nesten skal skulle vil ville kunne må bør burde prøver prøve målet mål ikke ikkje aldri
		ingen noen nokon hvem kven maybe almost nearly will would could should must want trying goal not never didn't can't couldn't nobody anyone who`)
	// addressing speaks to another player, whose result the text may repeat.
	addressing = newVocabulary(`du deg din ditt dere somebody gratulerer grattis imponerende imponerande jobba jobbet
		you your congrats congratulations impressive`)
	// dating may stand beside a date that belongs to a result. Any other word makes the date part of a remark.
	dating = newVocabulary(`fra frå from for til på on dato date gjelder gjeld kveld natt evening night dette det den denne this that that's
		it it's er var is was min mitt my jeg eg i brett brettet board resultat resultatet result score former trekk move moves
		klarte klarta fikk fekk got solved spilte spelte played`)
	// forgotToPost is the usual reason for a late result.
	forgotToPost = lazyRegexp(`(?i)\b(?:glemte|gløym[dt]e|forgot) (?:å|to) (?:poste?|sende?|dele|share)\b`)
	// correction is a second number right after a result.
	correction = lazyRegexp(`(?i)^\PL*?(?:(?:edit|nei|no|eller|mente|meinte|rettelse)\PL*?)?\b\d\d[^\pL\d]*$`)
	// reporting makes what follows another's words.
	reporting = newVocabulary(`sa sier seier skrev skreiv skriver skriv påstår påsto hevder hevdar ifølge ifølgje sitat hilsen helsing
		said says wrote writes claims according quote`)
	// opinion makes a number of moves the subject of a remark.
	opinion = newVocabulary(`er var blir vert hadde ville går høres høyrest virker verkar krever krev må kan bør burde skal skulle
		is was isn't would sounds seems takes can must should`)
	disbelief = newVocabulary(`umulig umuleg umogleg umogeleg mulig mogleg særlig særleg juks impossible possible`)
	// retraction takes a result back, wherever it stands.
	retraction = lazyRegexp(`(?i)\b(?:neida|nei da|tull(?:er|ar|a)|b[ae]rr?e tull|kødd(?:er|ar|a)|spøk|i drømme|i draume|(?:ikke|ikkje) (?:jeg|eg|meg)|på vegne|on behalf|for somebody|poster for|sitt resultat|` +
		`kidding|joking|jk|i wish|as if|in my dreams|not (?:me|mine|really))\b|\(not\)|(?:ikke|ikkje) (?:min|mitt)\PL*$|\(\pL+ (?:sin|sitt)\)|skulle (?:jeg |eg )?(?:ønske|ønskje|ynskje)|(?:^|\s)/s\b`)

	// asides count tries or time, and not moves.
	asides = lazyRegexp(`(?i)(?:\b(?:\d+(?:\.|st|nd|rd|th)?|første|fyrste|andre|tredje|fjerde|femte|siste|first|second|third|fourth|fifth|last|another) *` +
		`(?:forsøk(?:et)?|runde|gang|gong|try|tries|attempts?|round)|\b(?:forsøk|runde|try|attempt|round) *(?:nr\.? *|#)?\d+(?::|$)|` +
		`\b\d+ *(?:min(?:utt(?:er|ar)?|utes?|s)?|sek(?:und(?:er|ar)?)?|sec(?:onds?)?|tim(?:er|ar)|hours?|dag(?:er|ar)|days?)\b)`)

	gameName   = lazyRegexp(`(?i)\bformer\b`)
	otherGames = newVocabulary(`tvers wordle ordle ordel ordspill ordspel ordlabyrint ordknuten ordstjernen minikryss kryssord crossword sudoku quiz
		connections strands quordle nerdle worldle globle heardle bandle timeguessr geoguessr contexto kabal solitaire sjakk chess`)
	// otherDaily is how a share text names its game.
	otherDaily = lazyRegexp(`(?:[Dd]agens|[Tt]oday's) (\p{Lu}\p{Ll}+)`)
	// otherScore is a score of a kind that Former does not give.
	otherScore = lazyRegexp(`(?i)\d\s*(?:(?:poeng|points?|pts|ord|words?|riktige?|rette|correct|feil|mistakes?|guesses|stjerner|stars)\b|%)|#\d+\s+\S+/\d`)

	word = lazyRegexp(`[\pL\d]+(?:'\pL+)?`)
)

// lazyRegexp compiles an expression on first use. Compiling them all would add a tenth to the time of former solve.
func lazyRegexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

func namesOtherGame(text string) bool {
	daily := otherDaily().FindStringSubmatch(text)
	return otherGames.anyIn(text) || daily != nil && !filler.allIn(daily[1])
}

// A vocabulary is a set of words. It ignores case, and letters that are drawn out, as in "yesss".
type vocabulary map[string]bool

// newVocabulary takes words in lower case, with space between them.
func newVocabulary(list string) vocabulary {
	v := vocabulary{}
	for w := range strings.FieldsSeq(list) {
		v[w] = true
	}
	return v
}

func (v vocabulary) has(w string) bool {
	letters := []rune(w)
	short := slices.Compact(slices.Clone(letters))
	return v[w] || len(short) < len(letters) && v[string(short)]
}

func (v vocabulary) anyIn(text string) bool { return slices.ContainsFunc(wordsOf(text), v.has) }

func (v vocabulary) allIn(text string) bool { return len(slices.DeleteFunc(wordsOf(text), v.has)) == 0 }

func wordsOf(text string) []string { return word().FindAllString(strings.ToLower(text), -1) }
