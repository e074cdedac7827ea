//go:build browser && linux

package server

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"former/board"
	"former/internal/test/corpus"
	"former/internal/web/pages"
)

// breakFetch makes the page's requests hang or fail until mendFetch. A hanging request goes on when it is mended.
// On the static site, a request to a worker hangs.
func (b *tab) breakFetch(how string) {
	eval[bool](b, fmt.Sprintf(`{
		window.realFetch ??= fetch;
		const mended = new Promise(resolve => { window.mend = resolve; });
		window.fetch = (address, options) => %q == "fail" ? Promise.reject(new TypeError()) : new Promise((resolve, reject) => {
			options.signal.addEventListener("abort", reject);
			mended.then(() => options.signal.aborted || resolve(realFetch.call(window, address, options)));
		});
		window.realPost ??= Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message) { mended.then(() => realPost.call(this, message)); };
		true }`, how))
}

func (b *tab) mendFetch() {
	eval[bool](b, `window.fetch = realFetch, Worker.prototype.postMessage = realPost, mend(), true`)
}

func (b *tab) back() { eval[bool](b, `history.back(), true`) }

func tileOf(name string) string {
	cell := cells(name)[0]
	return fmt.Sprintf(`.board .tile[x="%d"][y="%d"]`, cell.X*side, cell.Y*side)
}

func cells(names string) []board.Cell { return must(board.ParseMoves(names)) }

func TestBrowserKeepsTheGameThroughABadConnection(t *testing.T) {
	t.Parallel()
	b := newTab(t, served, phone, true)
	b.open(thursdayPage)
	for i, how := range []string{"fail", "hang"} {
		b.breakFetch(how)
		b.tap(tileOf([]string{"A1", "G9"}[i]))
		b.sees("#trouble", "No connection")
		b.after(cells("A1 G9")[:i])
		b.look("trouble")
		b.mendFetch()
		b.after(cells("A1 G9")[:i+1])
		b.until(`!document.getElementById("trouble").textContent`)
	}
	for _, leave := range [][2]string{{"#home", "#typed"}, {"#send-text", ".alert"}} {
		eval[string](b, `(document.getElementById("typed") ?? {}).value = "OPGB"`)
		b.breakFetch("fail")
		b.tap(leave[0])
		b.sees("#trouble", "No connection")
		b.mendFetch()
		b.sees(leave[1], "")
	}
}

func TestBrowserActsOnTheTapsThatWereMeant(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		b := newTab(t, f, phone, true)
		b.open(thursdayPage)
		b.breakFetch("hang")
		b.tap(tileOf("G9"))
		b.tap("#undo-move")
		b.mendFetch()
		b.until(`history.length > 2`)
		b.after(nil)

		x, y := b.find(tileOf("A1"))
		x5, y5 := b.find(tileOf("A6"))
		x9, y9 := b.find(tileOf("G9"))
		b.breakFetch("hang")
		b.do(chromedp.TapXY(x, y), chromedp.TapXY(x5, y5), chromedp.TapXY(x9, y9))
		b.mendFetch()
		b.after(cells("A1 A5 G9")) // the tile at A6 has fallen
	})
}

func TestBrowserKeepsATapOnTheArchiveWhileItRefreshes(t *testing.T) {
	t.Parallel()
	b := newTab(t, served, desktop, true)
	b.site.patience = 0
	release := b.holdSolver()
	b.open("/?month=2024-11")
	b.clickAcrossAnAnswer("#day-28", release)
	b.sees("h1", "28 November 2024")
}

func TestBrowserBackIsUndo(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		b := newTab(t, f, desktop, true)
		moves := b.slipping()
		b.open(thursdayPage)
		b.play(moves[:3], 0)
		b.tap("#undo-move")
		b.after(moves[:2])
		b.tap("#language")
		b.sees("#undo-move", "Angre")
		b.back()
		b.after(moves[:1])

		b.tap("#coach-hint")
		b.sees(".caption", "kan du klare")
		b.breakFetch("hang")
		b.tap("#more")
		b.sees("#trouble", "Laster")
		b.tap("#more") // which on the next page is another link
		b.mendFetch()
		b.sees("#step", "2 / 13")
		b.watchTimers()
		b.tap("#autoplay")
		b.sees("#step", "4 / 13")
		b.back()
		b.after(moves[:1])
		b.until(`timers.size == 0`) // so no further step is waiting to be played
		b.after(moves[:1])
	})
}

func TestBrowserKeepsTheSwitchesAndThePlaceInAReview(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		const allOn = `document.querySelectorAll("[data-switch][aria-current]").length == 3`
		b := newTab(t, f, phone, true)
		moves := b.shortest(thursday.Date)
		b.open(thursdayPage)
		b.do(chromedp.KeyEvent("p"))
		b.sees(".caption", "The 12 marked pink tiles must go in one click")
		b.fits("plan")
		b.tap("#coach-par")
		b.sees(".caption", "Par is still on. The 12")
		b.do(chromedp.KeyEvent("c"))
		b.sees(".costless .cost", "0")
		b.until(allOn)
		b.tap("#language")
		b.sees(".caption", "må tas i ett trekk")
		b.play(moves[:1], 0)
		b.sees(".caption", "Par er fortsatt mulig. De 12 markerte")
		b.until(allOn + ` && document.querySelector(".cost") && document.querySelector(".marked")`)
		b.fits("switches")

		const lastInView = `(box => box.top > 0 && box.bottom < innerHeight)(document.querySelector(".mistakes li:last-child")?.getBoundingClientRect() ?? {})`
		b.open(thursdayAfter(corpus.SmallestGroups(thursday.Board)) + "&lang=en")
		for _, leave := range []func(){b.back, func() { b.tap("a.group .tile"); b.sees(".caption", "Par is"); b.tap("#to-review") }} {
			b.tap(".mistakes li:last-child a")
			b.sees(".caption", "marked")
			b.fits("why")
			leave()
			b.until(lastInView)
		}
		b.tap(".show-me")
		b.sees(".score", "The way there")
		b.tap("#autoplay")
		b.sees(".caption", "are together")
		b.back()
		b.sees(".mistakes", "")
	})
}

func TestBrowserKeepsTheFocusWhereTheMoveWasMade(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		b := newTab(t, f, desktop, true)
		b.open(thursdayPage + "?coach=par")
		b.tap(tileOf("E7")) // in a group that reaches to D8
		b.sees(".caption", "Par is")
		b.until(`document.getElementById("moves").textContent == "1" && location.href.includes("coach") && document.activeElement.querySelector('.tile[x="400"][y="300"]')`)
		b.do(chromedp.KeyEvent(kb.Enter))
		b.until(`document.getElementById("moves").textContent == "2" && location.href.includes("coach") && document.activeElement.querySelector('.tile[x="400"][y="500"]')`)
	})
}

func TestBrowserKeepsATypedBoard(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		const kept = `document.getElementById("typed")?.value.length == 63`
		b := newTab(t, f, phone, true)
		b.open(pages.FormPath)
		b.do(chromedp.SendKeys(chromedp.CSS("#typed"), endgame.String()))
		b.tap("#language")
		b.until(kept + ` && document.documentElement.lang == "no"`)
		b.choose([]byte("no picture"))
		b.tap("#send-picture")
		b.until(kept + ` && document.querySelector(".alert")`)
		b.tap("#send-text")
		b.sees("#moves", "")
		b.tap("#home")
		b.until(kept)
	})
}

func TestBrowserFitsDrillsAndReviewsEitherWayUp(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		for _, s := range []screen{phone, sideways} {
			t.Run(s.name, func(t *testing.T) {
				t.Parallel()
				b := newTab(t, f, s, true)
				b.open("/drill/5/412?lang=no")
				b.look("drill")
				b.tap(tileOf("B1"))
				b.sees("#verdict", "Bom")
				b.fits("missed")
				b.tap("#next-drill")
				b.until(`location.href.includes("drill=5/413")`)

				b.open(thursdayAfter(corpus.SmallestGroups(thursday.Board)) + "&lang=no")
				b.sees(".mistakes a", "")
				b.fits("review")
				if width := eval[float64](b, `document.querySelector(".mistakes a").getBoundingClientRect().width`); width < 300 {
					t.Errorf("a mistake's card is %.0f pixels wide", width)
				}
				b.open("/play/" + corpus.Play(thursday.Board, b.slipping()[:4]).String() + "?lang=no")
				b.sees(".caption", "november")
				b.look("origin")
			})
		}
	})
}

// wantLargeTargets checks that a finger can hit each link and button outside the board.
func (b *tab) wantLargeTargets(name string) {
	b.Helper()
	small := eval[[]string](b, `[...document.querySelectorAll("a[href]:not(.group), button, summary")]
		.filter(e => e.checkVisibility() && e.getBoundingClientRect().height < 43.5).map(e => e.outerHTML.slice(0, 80))`)
	if b.screen != desktop && len(small) > 0 {
		b.Errorf("%s has targets under 44 pixels:\n%s", name, strings.Join(small, "\n"))
	}
}
