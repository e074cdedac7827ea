//go:build browser && linux

package server

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"former/board"
	"former/internal/test/corpus"
	"former/internal/test/midnight"
	"former/puzzle"
)

const november = "/?month=2024-11"

// sampleRecord is a file that version 1 of the record has saved. Every later version must load it.
var sampleRecord = must(os.ReadFile("testdata/record-v1.json"))

// shows waits until an element is visible, and has exactly a text.
func (b *tab) shows(selector, text string) {
	b.Helper()
	b.until(fmt.Sprintf(`(e => e?.checkVisibility() && e.innerText.trim() == %q)(document.querySelector(%q))`, text, selector))
}

func (b *tab) hides(selector string) {
	b.Helper()
	b.until(fmt.Sprintf(`document.querySelector(%q)?.checkVisibility() === false`, selector))
}

// returnAfter closes the page, and opens an address with the page's clock some days ahead.
func (b *tab) returnAfter(days int, address string) {
	b.do(chromedp.Navigate("about:blank"))
	b.onEachVisit(fmt.Sprintf(`{
		const Real = window.RealDate ??= Date, now = () => Real.now() + %d * 24 * 3600e3;
		window.Date = class extends Real { constructor(time = now()) { super(time); } static now = now; } }`, days))
	b.open(address)
}

func (b *tab) loadRecord(content []byte, outcome string) {
	b.Helper()
	path := filepath.Join(b.TempDir(), "record.json")
	must(0, os.WriteFile(path, content, 0o600))
	eval[string](b, `document.getElementById("outcome").textContent = ""`)
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#record-file"), []string{path}))
	b.sees("#outcome", outcome)
}

// saveRecord returns the file that the button gives.
func (b *tab) saveRecord() []byte {
	eval[bool](b, `window.saved = "", URL.createObjectURL = file => file.text().then(text => { saved = text; }), HTMLAnchorElement.prototype.click = () => {}, true`)
	b.tap("#save-record")
	b.until(`saved`)
	return []byte(eval[string](b, `saved`))
}

func TestBrowserRemembersAGameAndTrainsOnItsMistake(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		b := newTab(t, f, phone, true)
		slipping, shortest := b.slipping(), b.shortest(thursday.Date)
		b.open(thursdayAfter(shortest)) // a friend's game
		b.sees("#verdict", "Par!")
		b.open(thursdayPage)
		b.play(slipping[:5], 0)

		b.returnAfter(0, november)
		b.shows("#resume", "Go on with your game\nThursday 28 November, after move 5")
		b.look("resume")
		b.tap("#resume")
		b.play(slipping, 5)
		b.sees(".mistakes", "Move 3")
		b.tap("#home")
		b.shows("#day-28 em", "+1")
		b.hides("#resume")
		b.shows("#train", "Your mistakes\n1 to train on now")
		b.look("played")

		answer := func(move board.Cell, verdict string) {
			b.Helper()
			b.sees(".caption", "Find a move that loses nothing")
			b.fits("training")
			b.tap(tileOf(move.String()))
			b.sees("#verdict", verdict)
			b.fits(verdict)
		}
		b.tap("#train")
		answer(slipping[2], "Not that one")
		b.tap("#again")
		answer(shortest[2], "Right!") // which no longer counts today
		b.tap("#next-mistake")
		b.sees("#returns", "The next mistake returns on")
		b.look("nothing due")
		day := 0
		for _, gap := range []int{1, 3, 7, 21} {
			b.returnAfter(day+gap-1, "/train")
			b.sees("#returns", "The next mistake returns on")
			day += gap
			b.returnAfter(day, "/train")
			answer(shortest[2], "Right!")
		}
		b.open("/progress")
		b.shows("#learnt", "1")
		b.shows("#waiting", "0")

		b.open(thursdayPage + "?coach=hint")
		b.sees(".caption", "you can finish in 13")
		b.play(shortest, 0)
		b.tap("#home")
		b.shows("#day-28 em", "✓*")
		b.tap("#progress")
		b.shows("#recent", "+1") // of the first try
		b.shows("#at-par", "0")
	})
}

func TestBrowserCountsUndoAsHelpAndOffersAnUnplayedBoard(t *testing.T) {
	t.Parallel()
	midnight.WaitOut()
	b := newTab(t, served, desktop, true)
	latest := puzzle.Today() - 1
	moves := b.shortest(latest)
	b.open("/")
	b.tap("#latest")
	b.tap(tileOf(moves[0].String()))
	b.after(moves[:1])
	b.tap("#undo-move")
	b.after(nil)
	for i, move := range moves {
		b.tap(tileOf(move.String()))
		b.sees("#moves", fmt.Sprint(i+1))
	}
	b.tap("#home")
	b.shows(fmt.Sprintf(`[data-date="%s"] em`, latest), "✓*")
	b.hides("#latest")
	b.look("front")
	b.tap("#unplayed")
	b.until(fmt.Sprintf(`location.pathname == "/play/%s"`, latest-1))
	b.open("/progress")
	b.shows("#played", "1")
	b.hides("#chart")
}

func TestBrowserCountsDrillsAndSuggestsALength(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		b := newTab(t, f, phone, true)
		b.open("/")
		b.tap(".drills .main")
		for number := 1; number <= 3; number++ {
			b.until(fmt.Sprintf(here+`.searchParams.get("drill") == "3/%d" && document.querySelector("a.group")`, number))
			position := must(board.Parse(strings.TrimPrefix(eval[string](b, here+`.pathname`), "/play/")))
			for i, move := range must(b.service.Coach.Web("test").Finish(t.Context(), position, position)) {
				b.tap(tileOf(move.String()))
				b.sees("#moves", fmt.Sprint(i+1))
			}
			if b.sees("#verdict", "Par!"); number < 3 {
				b.hides("#other-length")
				b.tap("#next-drill")
			}
		}
		b.shows("#other-length", "Try 4 moves")
		b.fits("solved")
		b.returnAfter(0, "/")
		b.shows("#drill-advice", "You have solved 3, and 4 moves would suit you now.")
		b.tap("#drill-3")
		b.until(here + `.searchParams.get("drill") == "3/4"`)
	})
}

func TestBrowserMovesTheRecordByAFile(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		b := newTab(t, f, phone, true)
		whole := func(played string) {
			b.Helper()
			for id, want := range map[string]string{"#played": played, "#solved": "2", "#clean": "1", "#waiting": "1", "#learnt": "1"} {
				b.shows(id, want)
			}
		}
		b.open("/progress")
		b.look("empty")
		b.loadRecord(sampleRecord, "is added")
		whole("2")
		b.shows("#recent", "+2")
		b.look("progress")
		b.open(november)
		b.shows("#day-25 em", "✓*")
		b.shows("#day-26 em", "✓")
		b.sees("#resume", "27 November, after move 2")

		b.open(thursdayPage)
		b.play(b.shortest(thursday.Date), 0)
		b.open("/progress")
		saved := b.saveRecord()
		sample := string(sampleRecord)
		for content, outcome := range map[string]string{
			"": "not a whole record", "null": "not a whole record", sample[:len(sample)/2]: "not a whole record", strings.Repeat(" ", 6e6): "over 5 MB",
			strings.Replace(sample, "/play/2024-11-27?", "//example.org/?", 1): "not a whole record",
			strings.Replace(sample, `"version":1`, `"version":99`, 1):          "newer version",
			sample: "is added", // and loses nothing that was played since
		} {
			b.loadRecord([]byte(content), outcome)
			whole("3")
		}

		eval[bool](b, `window.confirm = () => true, true`)
		b.tap("#erase-record")
		b.shows("#played", "0")
		b.loadRecord(saved, "is added")
		b.returnAfter(0, "/progress")
		whole("3")
	})
}

// The entries are as version 1 of the record has stored them. Every later version must read them.
func TestBrowserReadsAStoredRecordBesideDamageAndAnotherTab(t *testing.T) {
	t.Parallel()
	b := newTab(t, served, phone, true)
	moves := b.shortest(thursday.Date)
	b.open(thursdayPage)
	b.play(moves[:2], 0)
	eval[bool](b, fmt.Sprintf(`{
		for (const [kind, named] of Object.entries((%s).entries)) {
			for (const [name, value] of Object.entries(named)) localStorage["former record " + kind + " " + name] = JSON.stringify(value);
		}
		localStorage["former record day 2024-11-24"] = '{"par":';
		localStorage["former record drill 3/1"] = "[]";
		true }`, sampleRecord))
	b.play(moves, 2)
	b.open("/progress")
	b.shows("#played", "3")
	b.shows("#at-par", "2")
	b.shows("#solved", "2")
}

func TestBrowserPlaysOnWhenTheRecordCannotBeStored(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]string{
		"blocked": `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError"); }})`,
		"full":    `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }`,
		"newer":   `localStorage["former record version"] = 99`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newTab(t, static, phone, true)
			b.onEachVisit(`if (location.protocol == "http:") ` + fault)
			b.open(thursdayPage)
			b.play(corpus.SmallestGroups(thursday.Board)[:2], 0)
			b.tap("#home")
			b.until(`document.getElementById("unsaved")?.checkVisibility()`)
			b.look("unsaved")
			b.tap("#progress")
			if saved := string(b.saveRecord()); !strings.Contains(saved, `"2024-11-28":`) {
				t.Errorf("the file has %s", saved)
			}
			if name == "newer" && eval[bool](b, `Object.keys(localStorage).some(key => key.includes("record day"))`) {
				t.Error("a newer version's record was written to")
			}
		})
	}
}

func TestBrowserKeepsATryCleanAndItsMistakesThroughADetour(t *testing.T) {
	t.Parallel()
	b := newTab(t, served, phone, true)
	moves := b.slipping()
	b.open(thursdayPage)
	b.play(moves[:3], 0)
	b.open("/progress")
	unfinished := b.saveRecord()

	b.open(thursdayPage) // as from a link in Discord
	b.play(moves[:len(moves)-1], 0)
	release := b.holdSolver()
	b.play(moves, len(moves)-1)
	b.tap("#another-day") // before the review has come
	b.sees("h1", "27 November")
	release()
	b.open("/progress")
	b.loadRecord(unfinished, "is added")
	b.open(november)
	b.shows("#day-28 em", "+1")
	b.until(`!document.getElementById("day-28").href.includes("moves")`)
	b.sees("#resume", "last game's review")
	b.tap("#resume")
	b.sees(".mistakes", "Move 3")

	b.tap("#start-again")
	b.play(b.shortest(thursday.Date), 0)
	b.tap("#home")
	b.shows("#day-28 em", "✓*") // since the review has shown a better move
	b.sees("#train", "1 to train on")
}
