//go:build browser && linux

package server

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"former/internal/picture"
	"former/internal/test/corpus"
	"former/internal/web/pages"
)

// tapAfter taps whatever is at a point, and reports whether the page let the tap through. The tap is stamped some
// milliseconds after the last such tap, so that the test does not depend on the machine's speed.
func (b *tab) tapAfter(milliseconds int, x, y float64) (heard bool) {
	return eval[bool](b, fmt.Sprintf(`{
		const tap = new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX: %v, clientY: %v});
		window.stamp = (window.stamp ?? -1e6) + %d;
		Object.defineProperty(tap, "timeStamp", {value: stamp});
		let heard = false;
		document.addEventListener("click", () => { heard = true; }, {once: true});
		document.elementFromPoint(tap.x, tap.y).dispatchEvent(tap);
		heard }`, x, y, milliseconds))
}

func TestBrowserDropsTheSecondTapOfADoubleTap(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		b := newTab(t, f, phone, true)
		moves := b.slipping()
		review := thursdayAfter(moves)
		lastMove := must(thursday.Board.Replay(moves))[len(moves)-1].Cell
		for _, c := range []struct{ address, first, then string }{
			{review, ".mistakes a", "a.group"},
			{thursdayAfter(moves[:2]) + "&review=" + review[len(thursdayPage+"?moves="):], "#to-review", ".ending"},
			{thursdayAfter(moves[:len(moves)-1]), tileOf(lastMove.String()), ".ending"},
			{"/", "#drill-4", "a.group"},
			{"/?month=2024-11", "#day-28", "a.group"},
			{"/drill/5/412", "#more", `footer[data-summary*="5/413"]`},
		} {
			b.open(c.address)
			x, y := b.find(c.first)
			b.tapAfter(1000, x, y)
			b.sees(c.then, "")
			if b.tapAfter(280, x, y) {
				t.Errorf("a double tap on %s has pressed the next page", c.first)
			}
			if !b.tapAfter(400, x, y) {
				t.Errorf("a later tap after %s is lost", c.first)
			}
			b.do(chromedp.Navigate("about:blank"))
		}

		b.open(thursdayPage)
		x, y := b.find(tileOf("A1"))
		for made := 1; made <= 6; made++ {
			b.tapAfter(240, x, y)
			b.sees("#moves", fmt.Sprint(made))
		}
		if b.tapAfter(120, x, y) {
			t.Error("a double tap has played two moves")
		}
	})
}

func TestBrowserKeepsTheLanguage(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		b := newTab(t, f, phone, true)
		b.open("/?month=2024-11")
		b.tap("#day-28")
		b.play(cells("A1 G9"), 0)
		b.tap("#language")
		b.sees("#undo-move", "Angre")
		b.do(chromedp.Reload())
		b.tap("#undo-move")
		b.after(cells("A1"))
		b.sees("#undo-move", "Angre")
		eval[bool](b, `history.go(-2), true`)
		b.sees("#drills", "Øvelser")
		b.do(chromedp.Navigate("about:blank"))
		b.open("/") // as from the home screen
		b.sees("#drills", "Øvelser")
	})
}

func TestBrowserLightsOnlyTheSwitchesThatAreAnswered(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		const costsLit = `document.querySelector("#coach-costs[aria-current]")`
		b := newTab(t, f, phone, true)
		b.open(thursdayPage + "?coach=par,costs")
		b.sees(".caption", "The numbers are extra moves")
		b.tap("#coach-hint")
		b.until(`document.querySelector(".board .chosen") && !` + costsLit)
		b.tap(".chosen .tile")
		b.until(`document.querySelector(".cost") && ` + costsLit)
		b.open(thursdayPage + "?coach=par")
		b.sees(".caption", "Par is still on, with")
		b.until(`!` + costsLit)
	})
}

func TestBrowserTakesOverWhileAStepLoads(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		b := newTab(t, f, phone, true)
		b.open(thursdayPage + "?step=3")
		b.breakFetch("hang")
		b.tap("#next")
		b.tap("#more")
		b.mendFetch()
		b.after(b.shortest(thursday.Date)[:2])
	})
}

func TestBrowserKeepsTheArchivesPlaceAndTurnsItAtMidnight(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		b := newTab(t, f, phone, true)
		b.open("/?month=2024-11")
		b.sees("#day-30 b", "13")
		eval[bool](b, `scrollTo(0, 300), true`)
		for _, leave := range []func(){b.back, func() { b.tap("#home") }} {
			b.tap("#day-28")
			b.sees("#par", "13")
			leave()
			b.until(`document.querySelector(".archive") && scrollY == 300`)
		}

		eval[bool](b, `{
			const tomorrow = Date.now() + 25 * 3600e3;
			Date.now = () => tomorrow;
			document.querySelector(".sheet").classList.add("left");
			document.dispatchEvent(new Event("visibilitychange")) }`)
		b.until(`!document.querySelector(".left") && scrollY == 300`)
	})
}

func TestBrowserNamesAPictureThatCannotBeRead(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		b := newTab(t, f, phone, true)
		b.open(pages.FormPath)
		eval[bool](b, `document.getElementById("screenshot").onclick = event => { window.choosing = true; event.preventDefault(); }, true`)
		b.tap("[for=screenshot]")
		b.until(`window.choosing`)

		path := filepath.Join(t.TempDir(), "gone.png")
		must(0, os.WriteFile(path, []byte("a picture"), 0o600))
		b.do(chromedp.SetUploadFiles(chromedp.CSS("#screenshot"), []string{path}))
		must(0, os.Remove(path))
		b.tap("#send-picture")
		b.until(`document.getElementById("screenshot").validationMessage.includes("could not be read from this device")`)
		b.choose(must(picture.Board(thursday.Board)))
		b.tap("#send-picture")
		b.sees("#par", "13")
	})
}

func TestBrowserFitsNorwegianOnTheNarrowestPhone(t *testing.T) {
	t.Parallel()
	b := newTab(t, served, screen{"narrow", 320, 568}, true)
	position := "/play/" + corpus.Play(thursday.Board, b.slipping()[:4]).String()
	for i, address := range []string{
		"/?", "/progress?", "/train?", "/board?", "/privacy?", "/drill/5/412?", thursdayPage + "?coach=hint&", thursdayPage + "?moves=A1&coach=par&",
		thursdayPage + "?step=10&", thursdayPage + "?moves=A1&finish=2&", thursdayAfter(corpus.SmallestGroups(thursday.Board)) + "&", position + "?",
		"/play/" + endgame.String() + "?", "/play/2025-09-24?moves=A1&review=A1,A1&",
	} {
		b.open(address + "lang=no")
		b.look(fmt.Sprint(i))
		if spilling := eval[[]string](b, `[...document.querySelectorAll("h1, dt, dd, .button, .status, .controls, .caption, .lead, .card, .day, .mistakes a")]
			.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.textContent)`); len(spilling) > 0 {
			t.Errorf("on %s these overflow: %q", address, spilling)
		}
	}
}
