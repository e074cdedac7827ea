package league

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"former/puzzle"
)

// pastedOn is a Wednesday.
var pastedOn = puzzle.NewDate(2025, time.January, 29)

// describe gives results as "21 19@-1", where @ is followed by the days from pastedOn.
func describe(results []Result, err error) string {
	for name, known := range map[string]error{"none": ErrNoResult, "unclear": ErrUnclear, "several": ErrSeveralResults, "other": ErrOtherGame} {
		if errors.Is(err, known) && results == nil {
			return name
		}
	}
	var parts []string
	for _, r := range results {
		parts = append(parts, strings.TrimSuffix(fmt.Sprintf("%d@%d", r.Moves, r.Date-pastedOn), "@0"))
	}
	return strings.Join(parts, " ")
}

// expand writes out NRK's share text in the place of a number in braces.
var expand = strings.NewReplacer("{", "Eg klarte dagens Former på ", "}", " trekk!").Replace

var pastedTexts = []struct {
	kind, want string
	texts      []string
}{
	{"share text", "13", []string{
		"{13}", "Jeg klarte dagens Former på 13 trekk!", "I solved today's Former in 13 moves!",
		"{13} https://www.nrk.no/spill/former-1.17105310", "{13}\r\nKlarer du det betre?\r\nnrk.no/former",
		"  eg klarte dagens former på 13 trekk  ", "EG KLARTE DAGENS FORMER PÅ 13 TREKK",
		"Eg klarte dagens Former pa\u030a\u00a013\u00a0trekk!", "Eg klarte dagens Former på \u200e13\u200e trekk!",
		"{||13||}", "**{13}**", "> {15}\n{13}", "{13}\n{13}",
	}},
	{"trimmed or retold", "13", []string{
		"Eg klarte dagens Former på 13", "klarte dagens Former på 13 trekk", "dagens Former på 13 trekk!", "Former på 13 trekk",
		"Former på 13", "🎉 Former på 13!", "Former på 13trekk", "Former in 13", "Former på 13 i dag", "Former på 13 trekk nrk.no/former",
		"Endelig klarte jeg dagens Former på 13 trekk", "Eg greidde Former på berre 13 trekk", "Fikk Former på 13 på 3. forsøk",
	}},
	{"name and number", "13", []string{"Former: 13", "Former:13", "Former 13", "Former 13 trekk", "Former 13 trekk 🎉"}},
	{"cheer", "13", []string{
		"Endelig, etter 4 forsøk! {13} 🎉", "<@71> <:party:123456> {13}", "That's it! {13} It's par", "Yesss {13}", "Slå den {13}",
		"{13} Tror det er par", "Sa jo det! {13}", "Mitt resultat: {13}", "Dagens resultat: {13}", "My score: {13}", "{13} God fredag", "{13} Happy Monday",
		"{13} Hurra", "{13} Umulig å slå", "{13} Håper det holder", "Ikke verst! {13}", "Ikke verst, {13}", "Hurra! Former på 13",
		"Former på 13 trekk, ny rekord!", "Former på 13 trekk 🎉 yesss", "Så deilig, jeg klarte dagens Former på 13 trekk",
		"Eg klarte dagens Former på 13 trekk, klarer du det betre?", "Eg klarte dagens Former på 13 trekk på bussen",
		"{13} Former på 11 trekk er umulig", "Endelig onsdag! {13}", "{13} I morgen tar jeg 12", "{13} Vanskelig i dag",
		"{13} Ha en fin fredag", "Former på 13 trekk, slå den!", "Former på 13 trekk! Kan noen slå det?", "God morgen! Former på 13",
		"{13} Endelig fredag!", "{13} kl. 23.01", "{13} Ikke min dag", "{13} Kari fikk 17", "Æ klarte dagens Former på 13 trekk",
	}},
	{"comparison with another day", "13", []string{
		"{13} Bedre enn i går", "{13} Mykje betre enn gårsdagens", "Same as yesterday. {13}", "{13} Best siden mandag",
	}},
	{"line break", "13", []string{
		"Eg klarte dagens Former på\n13 trekk!", "Jeg klarte dagens Former på \r\n\r\n13\r\ntrekk!", "Eg klarte\ndagens\nFormer\npå 13 trekk!",
		"I solved today's Former in\n13 moves",
	}},
	{"after another game", "13", []string{
		"Eg fekk 40 poeng i dagens Tvers!{13}", "40 poeng i dagens TversJeg klarte dagens Former på 13 trekk!",
		"https://www.nrk.no/spill/tvers-1.123{13}", "Wordle 1,234 3/6\n🟩🟩🟩🟩🟩{13}", "Wordle 1,234 3/6{13}", "{13}Eg fekk 40 poeng i dagens Tvers!",
	}},
	{"lead-in", "13", []string{
		"Andre forsøk: {13}", "2. forsøk: {13}", "Forsøk 3: {13}", "Second try:\n{13}", "Nytt resultat: Former på 13", "I dag: {13}", "Endeleg:{13}",
	}},
	{"percent-encoding", "13", []string{
		"Eg%20klarte%20dagens%20Former%20p%C3%A5%2013%20trekk!", "Jeg+klarte+dagens+Former+p%C3%A5+13+trekk%21",
		"Eg%2520klarte%2520dagens%2520Former%2520p%25C3%25A5%252013%2520trekk!", "Former%20p%E5%2013", "100% fornøyd! {13}",
		"Eg%20klarte%20dagens%20Former%20på%2013%20trekk!%0Ahttps%3A%2F%2Fwww.nrk.no%2Fformer-1.17105310",
	}},
	{"yesterday", "13@-1", []string{
		"{13} (i går)", "{13} igår", "{13} (igårkveld)", "{13} I GÅR", "{13}\n(i gaar)", "I går: {13}", "Fra i går: {13}", "{13} (yesterday)", "Yesterday's: {13}",
		"{13} Dette var gårsdagens", "Gløymde å poste i går. {13}", "Forgot to post last night! {13}", "Former på 13 i går", "Former på 13 trekk i går kveld",
		"Eg klarte gårsdagens Former på 13 trekk", "I solved yesterday’s Former in 13 moves", "I går klarte jeg Former på 13 trekk",
		"{13} 28.01", "{13} (28.01.2025)", "{13} 28/1", "2025-01-28: {13}", "{13} 28. januar", "{13} (Jan 28th)", "{13} (tirsdag)",
		"Tysdag 28. jan: {13}", "Tirsdagens: {13}", "{13} on Tuesday",
	}},
	{"an earlier date", "13@-2", []string{
		"{13} (i forgårs)", "{13} (27.01.25)", "Måndag: {13}", "{13} the day before yesterday", "{13} 27 January 2025",
	}},
	{"a later date", "13@1", []string{"{13} (30.01.2025)"}},
	{"two tries", "21 19", []string{
		"{21}\n{19}", "{21} {19}", "{21}{19}", "{21}\n{19}\n{21}", "Første forsøk: {21}\nAndre forsøk: {19}", "Former på 21\nFormer på 19",
		"{21} https://nrk.no/former{19} https://nrk.no/former",
	}},
	{"two dates", "21@-1 19", []string{"{21} (i går)\n{19}", "I går: {21}\nI dag: {19}", "Yesterday:\n{21}\n\nToday:\n{19}"}},
	{"chat", "none", []string{
		"", "13", "13 trekk", "Møtet er kl. 13", "I got 13 today", "Wordle 1,234 3/6", "40 poeng i dagens Tvers!", "Eg klarte dagens Tvers på 13 trekk!",
		"Eg klarte dagens Former på 13 minutt", "Eg klarte dagens Former på 2. forsøk", "Eg klarte dagens Former på bussen", "Former på 17. mai", "Former in 2019",
		"Klarte du dagens Former på 13 trekk?", "Former på 13 trekk?", "Former in 13 moves?", "Går Former på 13 trekk i dag?",
		"Eg klarte dagens Former på 13 trekk?",
	}},
	{"denial", "unclear", []string{"Eg klarte ikkje dagens Former på 13 trekk", "I didn't do Former in 13 moves"}},
	{"opinion", "unclear", []string{
		"Former på 19 trekk er jo helt umulig", "Former på 19 trekk er heilt umogleg", "Dagens Former på 13 trekk høres vanskelig ut",
		"Former på 12 hadde vært noe", "Former på 13 trekk går ikkje an", "Former in 13 moves is impossible", "Former in 12 would be nice",
		"Det er umulig å ta Former med 12 trekk",
	}},
	{"wish", "unclear", []string{
		"Skulle ønske jeg klarte Former på 19 trekk", "Skulle ønskje eg klarte dagens Former på 19 trekk!", "Tenk om eg klarte Former på 13 trekk",
		"Hvis jeg klarte Former på 13 trekk, ble jeg glad", "Drømte at jeg klarte dagens Former på 9 trekk", "I wish I solved Former in 13 moves",
		"If only I got Former in 13", "Håper på Former på 13 trekk", "Jeg skal klare Former på 13 trekk", "Målet er Former på 13",
	}},
	{"another's", "unclear", []string{
		"Kari klarte dagens Former på 13 trekk!", "Oleg klarte dagens Former på 13 trekk!", "<@71> klarte dagens Former på 13 trekk!",
		"Kari solved Former in 13 moves", "Kari skrev: {13}", "Ho skreiv:\n{13}", "Kari wrote: {13}", "<@71>: {13}",
	}},
	{"code", "unclear", []string{"`{13}`", "```\n{13}\n```", "```text\n{13}\n```", "`Former på 13`"}},
	{"quote", "none", []string{
		"> {13}\nImponerende", ">>> Se her\n{13}", `"{13}" sa hun`, "Hun sa «{13}»", "“{13}”", "'{13}'", "~~{13}~~",
	}},
	{"unclear", "unclear", []string{
		"{13,5}", "{N}", "{tretten}", "{13-14}", "{`13`}", "Eg klarte dagens Former på 13 eller 14 trekk", "Jeg klarte Former på 13 trekk, tror jeg",
		"Kari: {13}", "Fra Kari: Former på 13", "{13} sa Kari", "Skulle ønske {13}", "Skulle ønske\njeg klarte Former på 13 trekk",
		"{13} Neida", "{9} Just kidding", "{9} (skulle ønske)", "Former på 9 trekk! Helt umulig.", "Former på 19 trekk\ner jo helt umulig",
		"Former på 13 trekk for Kari", "Sjefen med Former på 13 trekk",
		"13 trekk på dagens Former", "13 moves on Former today",
		"{13} I går var jeg syk", "I går fikk jeg 21. {13}", "I dag: {13} (i går)", "{13} 10/10", "{21} i går {19}", "{21}\n(i går)\n{19}",
		"{21}\nKari: {19}", "{13} Spilte den på hytta 12. januar", "{13} Bedre i går", "{13} I går også", "{13} (2 days ago)",
		"Jeg klarte Former på 13 trekk i fjor", "Eg klarte Former på 13 trekk for to dagar sidan", "Jeg klarte Former på 13 trekk en gang",
		"{13} (forrige uke)", "{13} last week", "{13} i fjor", "{13} for to dager siden", "Kari skrev {13}",
		"Par er Former på 13 trekk", "I morgen: Former på 13", "Former på 13 trekk neste gang", "Former in 13 moves tomorrow",
	}},
	{"a date in a remark", "unclear", []string{
		"I går: 22\n{13}", "{13} (22 i går)", "{13} Jeg fikk par i går", "Sorry for i går! {13}", "Glemte i går, men her er dagens: {13}",
		"Ny rekord i går, og nå dette:\n{13}", "Mandag igjen... {13}",
	}},
	{"maybe another's, or corrected", "unclear", []string{
		"Wow, Former på 13 trekk! Gratulerer Kari", "Oi, Former på 13! Hvordan klarte du det?", "Former på 13 trekk! Bra jobba!", "Par: Former på 13 trekk",
		"{13} (Kari sin)", "{13} (for <@71>)", "Kari sitt resultat\n{13}", "{13} (på vegne av Kari)", "{13} Edit: 18", "{13} Nei, 18!", "{13} *18",
	}},
	{"in the player's own words", "unclear", []string{
		"Vet ikke hvordan men jeg klarte dagens Former på 13 trekk!", "Kan ikke tro at jeg klarte Former på 13 trekk", "Former i dag: 13", "Fikk 13 på Former",
		"13 trekk på Former, ikke så verst", "Dagens Former var 13 trekk for meg", "Eg klarte dagens på 13 trekk!", "Klarte den på 13 trekk",
	}},
}

func TestReadPasted(t *testing.T) {
	t.Parallel()
	for _, c := range pastedTexts {
		for _, text := range c.texts {
			if got := describe(ReadPasted(expand(text), pastedOn)); got != c.want {
				t.Errorf("%s: ReadPasted(%q) gives %s, want %s", c.kind, expand(text), got, c.want)
			}
		}
	}
}

func TestReadStated(t *testing.T) {
	t.Parallel()
	for want, texts := range map[string][]string{
		"14": {
			"14", " １４ ", "14.", "14 trekk på 3. forsøk", "14 (andre forsøk)", "14 på 3 minutter", "got ||14|| today <@71>, starting at B2",
			"2 kopper kaffe. {14}", "Kari skrev: {14}", "Former: 14", "14 i dag", "14, bedre enn i går", "14 trekk, 9 poeng", "14%20trekk",
			"Eg%20klarte%20dagens%20Former%20p%C3%A5%2014%20trekk!", "40 poeng i dagens Tvers!{14}", "Tvers 40, Former 14 trekk", "`{14}`",
		},
		"17@-1": {
			"17 i går", "i går: 17", "17 igår", "17 trekk (i går)", "fekk 17 i går", "17 yesterday", "Yesterday's was 17", "gårsdagens 17",
			"17 28.01", "28.01.2025: 17", "17 (28. januar)", "17 på tirsdag", "{17} (i går)",
		},
		"17@-2":                 {"17 i forgårs", "17 on Monday"},
		"-3":                    {"-3"},
		fmt.Sprint(math.MaxInt): {"99999999999999999999"},
		"14 15":                 {"{14}\n{15}"},
		"several":               {"14 eller 15", "17 i dag, 19 i går"},
		"unclear":               {"17, var syk i går", "17, glemte i går", "17 i går i dag"},
		"none":                  {"", "fjorten", "14,5", "14.5 trekk", "kl. 12:30", "> {14}", "i går", "3 minutter", "2. forsøk"},
		"other": {
			"40 poeng i dagens Tvers!", "Eg fekk 40 poeng", "40%20poeng%20i%20dagens%20Tvers!", "Tvers: 40", "I got 40 points", "Wordle 1,234 3/6",
			"Eg klarte dagens Labyrint på 12 trekk!", "Jeg fant 23 ord", "Today's Zip in 31", "Sudoku på 14 trekk", "Flagle #512 3/6",
		},
	} {
		for _, text := range texts {
			if got := describe(ReadStated(expand(text), pastedOn, pastedOn)); got != want {
				t.Errorf("ReadStated(%q) gives %s, want %s", expand(text), got, want)
			}
		}
	}
}

func TestYesterdayCountsFromTheDateOfWriting(t *testing.T) {
	for text, want := range map[string]string{"17": "17@-1", "{17}": "17@-1", "17 i går": "17@-1", "17 i dag": "17"} {
		if got := describe(ReadStated(expand(text), pastedOn, pastedOn-1)); got != want {
			t.Errorf("%q for yesterday gives %s, want %s", text, got, want)
		}
	}
}

func FuzzAPasteAndItsRecordingAgree(f *testing.F) {
	for _, c := range pastedTexts {
		f.Add(expand(c.texts[0]))
	}
	f.Fuzz(func(t *testing.T, text string) {
		pasted, err := ReadPasted(text, pastedOn)
		if stated := describe(ReadStated(text, pastedOn, pastedOn)); err == nil && (len(pasted) == 0 || stated != describe(pasted, nil)) {
			t.Errorf("%q gives %v when pasted, and %s when recorded", text, pasted, stated)
		}
	})
}

// BenchmarkReadPasted reads messages of the greatest length that Discord allows.
func BenchmarkReadPasted(b *testing.B) {
	for name, text := range map[string]string{
		"chat":    strings.Repeat("Sees til lunsj kl 12", 200),
		"results": strings.Repeat(expand("{13} i går\n"), 85),
		"dates":   expand("{13}") + strings.Repeat(" idag", 790),
		"short":   strings.Repeat("Former på 14 ", 307),
		"quotes":  expand("{13}") + strings.Repeat(`«""`, 1320),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = ReadPasted(text, pastedOn)
			}
		})
	}
}
