//go:build browser && linux

package server

import (
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"former/board"
	"former/config"
	"former/internal/picture"
	"former/internal/reading/screenshot"
	"former/internal/test/corpus"
	"former/internal/web/pages"
)

// A tab is a page of Chromium, on a rig's site.
type tab struct {
	*rig
	ctx    context.Context
	form   form
	base   string // what open puts before an address
	screen screen

	errorsExpected atomic.Bool
}

// expectErrors lets the console have errors.
func (b *tab) expectErrors() { b.errorsExpected.Store(true) }

type screen struct {
	name          string
	width, height int64
}

var phone, sideways, desktop = screen{"phone", 360, 640}, screen{"sideways", 640, 360}, screen{"desktop", 1280, 800}

func newTab(t testing.TB, f form, s screen, script bool) *tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(must(exec.LookPath("chromium"))), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("accept-lang", "en-GB"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.ModifyCmdFunc(func(c *exec.Cmd) { c.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL} }))
	b := &tab{rig: newRig(t, config.Web{}, unlimited), form: f, screen: s}
	b.base = b.rig.base(f)
	ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	b.ctx, _ = chromedp.NewContext(ctx)
	console, read := chromedp.Console(b.ctx), make(chan struct{})
	go func() {
		defer close(read)
		for message, err := range console { // script errors, and whatever the security policy blocks
			if err == nil && !b.errorsExpected.Load() && !strings.Contains(message.Text, "responded with a status") && !strings.Contains(message.Text, "ERR_CONNECTION_REFUSED") {
				t.Errorf("console: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() {
		_ = chromedp.Cancel(b.ctx)
		stopBrowser()
		<-read
	})
	if b.screen != desktop {
		b.do(chromedp.EmulateViewport(s.width, s.height, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)))
	} else {
		b.do(chromedp.EmulateViewport(s.width, s.height))
	}
	must(chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: !script}))
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, time.Minute)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

// eval works even where the page's own scripts are off.
func eval[T any](b *tab, expression string) T {
	return must(chromedp.Run(b.ctx, chromedp.Evaluate[T](expression)))
}

func (b *tab) until(condition string) {
	b.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(25 * time.Millisecond) {
		met, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`document.readyState == "complete" && Boolean(`+condition+`)`))
		if met {
			return
		} else if time.Now().After(deadline) {
			b.Fatalf("never true: %s (%v), on %s", condition, err, eval[string](b, `[location.href, document.querySelector(".caption, .alert")?.innerText, document.activeElement.outerHTML.slice(0, 80)].join("\n")`))
		}
	}
}

// sees waits for an element with a text.
func (b *tab) sees(selector, text string) {
	b.Helper()
	b.until(fmt.Sprintf(`document.querySelector(%q)?.textContent.includes(%q)`, selector, text))
}

func (b *tab) after(moves []board.Cell) {
	b.Helper()
	b.until(fmt.Sprintf(`(`+here+`.searchParams.get("moves") ?? "") == %q && document.getElementById("moves")?.textContent == "%d"`,
		strings.ReplaceAll(strings.Trim(fmt.Sprint(moves), "[]"), " ", ","), len(moves)))
}

// open returns when the page is on show. On the static site, a change of address loads no new document.
func (b *tab) open(address string) {
	b.Helper()
	eval[bool](b, `document.querySelector(".screen, .sheet")?.classList.add("left"), true`)
	if b.form == static && eval[bool](b, fmt.Sprintf(`location.href.startsWith(%q)`, b.base)) {
		eval[bool](b, fmt.Sprintf(`history.pushState(null, "", %q), dispatchEvent(new PopStateEvent("popstate"))`, "#"+address))
	} else {
		b.do(chromedp.Navigate(b.base + address))
	}
	b.until(`!document.querySelector(".left, .start")`)
}

// find returns the middle of an element, once nothing moves.
func (b *tab) find(selector string) (x, y float64) {
	b.Helper()
	b.until(fmt.Sprintf(`document.querySelector(%q) && !document.getAnimations().length`, selector))
	at := eval[[2]float64](b, fmt.Sprintf(`{
		const element = document.querySelector(%q);
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2] }`, selector))
	return at[0], at[1]
}

func (b *tab) tap(selector string) {
	b.Helper()
	x, y := b.find(selector)
	b.until(takesTap(selector))
	if b.screen != desktop {
		b.do(chromedp.TapXY(x, y))
	} else {
		b.do(chromedp.MouseClickXY(x, y))
	}
}

// clickAcrossAnAnswer presses an element and releases the solver. The click ends once the page has read an answer from the server.
func (b *tab) clickAcrossAnAnswer(selector string, releaseSolver func()) {
	b.Helper()
	x, y := b.find(selector)
	eval[bool](b, `{
		const parse = DOMParser.prototype.parseFromString;
		DOMParser.prototype.parseFromString = function (...all) { window.answered = true; return parse.apply(this, all); };
		window.onpointerdown = () => { window.answered = false; };
		true }`)
	b.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	releaseSolver()
	b.until(`window.answered`)
	b.do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// watchTimers keeps the ids of the page's pending timeouts in the set window.timers.
func (b *tab) watchTimers() {
	eval[bool](b, `{
		const set = setTimeout, clear = clearTimeout;
		window.timers = new Set();
		window.setTimeout = (action, delay) => {
			const id = set(() => { timers.delete(id); action(); }, delay);
			timers.add(id);
			return id;
		};
		window.clearTimeout = id => { timers.delete(id); clear(id); };
		true }`)
}

// play taps moves[from:], each on the last tile of its group, which is not the one that names it.
func (b *tab) play(moves []board.Cell, from int) {
	b.Helper()
	for i, step := range must(thursday.Board.Replay(moves))[from:] {
		cell := step.Group()[len(step.Group())-1]
		tile := image.Pt(cell.X, cell.Y).Mul(side)
		b.tap(fmt.Sprintf(`.board .tile[x="%d"][y="%d"]`, tile.X, tile.Y))
		b.after(moves[:from+i+1])
	}
}

// fits checks that a page needs no scrolling and hides no control, and then looks at it.
func (b *tab) fits(name string) {
	b.Helper()
	b.look(name)
	outside := eval[[]string](b, `[...document.querySelectorAll("header *, .status *, .stage, .caption, .caption *, .controls *, footer")].filter(e => {
		const box = e.getBoundingClientRect();
		return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
	}).map(e => e.outerHTML.slice(0, 80))`)
	if len(outside) > 0 || eval[bool](b, `document.documentElement.scrollHeight > innerHeight`) {
		b.Errorf("%s does not fit the screen: %q", name, outside)
	}
	if cell := eval[float64](b, `document.querySelector(".ground")?.getBoundingClientRect().height / 10 || 100`); cell < 40 {
		b.Errorf("%s has cells of %.0f pixels, too small for a finger", name, cell)
	}
}

// look checks that a page is no wider than the screen, and saves a screenshot
// in the folder FORMER_SCREENSHOTS, if that is set.
func (b *tab) look(name string) {
	b.Helper()
	if !eval[bool](b, fmt.Sprint(`document.documentElement.scrollWidth <= `, b.screen.width)) {
		b.Errorf("%s scrolls sideways", name)
	}
	b.wantLargeTargets(name)
	if folder := os.Getenv("FORMER_SCREENSHOTS"); folder != "" {
		b.until(`!document.getAnimations().length`)
		file := filepath.Join(folder, strings.ReplaceAll(b.Name()+"/"+name+".png", "/", "-"))
		if err := os.WriteFile(file, must(chromedp.Run(b.ctx, chromedp.FullScreenshot(100))), 0o644); err != nil {
			b.Fatal(err)
		}
	}
}

func (b *tab) choose(file []byte) {
	path := filepath.Join(b.TempDir(), "board.png")
	if err := os.WriteFile(path, file, 0o600); err != nil {
		b.Fatal(err)
	}
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#screenshot"), []string{path}))
}

func TestBrowserPlaysAWholeGame(t *testing.T) {
	t.Parallel()
	for _, s := range []screen{phone, desktop} {
		for mode, f := range map[string]form{"script": served, "plain": served, "static": static} {
			t.Run(s.name+"-"+mode, func(t *testing.T) {
				t.Parallel()
				script := mode != "plain"
				b := newTab(t, f, s, script)
				b.open("/?month=2024-11")
				b.sees("#day-28 b", "13")
				if ran := eval[bool](b, `document.documentElement.classList.contains("script")`); ran != script {
					t.Fatalf("the script ran: %v", ran)
				}
				b.look("archive")
				b.tap("#day-28")
				b.sees("#par", "13")
				b.fits("start")
				eval[bool](b, `window.sameDocument = true`)

				moves := b.slipping()
				undoAndCoach(b, moves)
				b.play(moves, 2)
				reviewAndSteps(b, moves)
				if same := eval[bool](b, `Boolean(window.sameDocument)`); same != script {
					t.Errorf("the game was played without a reload: %v", same)
				}
				inNorwegian(b)
				sendBoards(b, script)
			})
		}
	}
}

// undoAndCoach ends with two moves made.
func undoAndCoach(b *tab, moves []board.Cell) {
	b.play(moves[:2], 0)
	b.tap("#start-again")
	b.after(nil)
	b.play(moves[:3], 0)
	eval[bool](b, `history.back(), true`)
	b.after(moves[:2])
	b.tap("#undo-move")
	b.after(moves[:1])

	b.tap("#coach-hint")
	b.sees(".caption", "you can finish in 13")
	b.until(`document.querySelector(".board .chosen")`)
	b.fits("hint")
	b.play(moves[:2], 1)
	b.tap("#coach-costs")
	b.sees(".costless .cost", "0")
	b.fits("costs")
	b.tap("#coach-costs")
	b.until(`!document.querySelector(".cost")`)
	b.play(moves[:3], 2)
	b.tap("#coach-par")
	b.sees(".caption", "Par is gone")
	b.fits("par")
	b.tap("#more")
	b.after(moves[:2])
}

func reviewAndSteps(b *tab, moves []board.Cell) {
	b.sees(".mistakes", "Move 3 cost 1 extra")
	b.sees("#verdict", "1 over par")
	b.fits("ending")
	b.tap("#shortest")
	b.sees("#step", "1 / 13")
	b.tap("#next")
	b.sees("#step", "2 / 13")
	b.fits("steps")
	b.tap("#my-game")
	b.sees(".mistakes", "Move 3")
	b.tap(".mistakes a")
	b.after(moves[:2])
}

// inNorwegian visits the pages whose text is longest.
func inNorwegian(b *tab) {
	b.tap("#language")
	b.sees("#undo-move", "Angre")
	for name, address := range map[string]string{
		"no-start": thursdayPage + "?lang=no",
		"no-hint":  thursdayPage + "?coach=hint&lang=no",
		"no-costs": thursdayPage + "?coach=costs&lang=no",
		"no-steps": thursdayPage + "?step=13&lang=no",
		"no-par":   thursdayAfter(b.shortest(thursday.Date)) + "&lang=no",
		"no-worst": thursdayAfter(corpus.SmallestGroups(thursday.Board)) + "&lang=no",
		"no-error": thursdayPage + "?moves=A9,A9&lang=no",
	} {
		b.open(address)
		b.fits(name)
	}
}

func sendBoards(b *tab, script bool) {
	b.open(pages.FormPath + "?lang=en")
	b.choose(make([]byte, screenshot.MaxBytes+1<<20))
	if script {
		b.until(`document.getElementById("screenshot").validationMessage.includes("too large")`)
	} else {
		b.tap("#send-picture")
		b.sees(".alert", "too large")
	}
	position := thursday.Board.Click(board.Cell{X: 1, Y: 7})
	b.choose(must(picture.Board(position)))
	b.tap("#send-picture")
	b.until(fmt.Sprintf(here+`.pathname == "/play/%s"`, position))
	b.sees("h1", "28 November 2024")
	b.fits("upload")

	b.open(pages.FormPath)
	b.do(chromedp.SendKeys(chromedp.CSS("#typed"), "OPGB"))
	b.tap("#send-text")
	b.until(`document.querySelector(".alert") && document.getElementById("typed").value == "OPGB"`)
	b.look("form")
}

func TestBrowserPlaysByKeyboard(t *testing.T) {
	t.Parallel()
	const focusOn = `document.activeElement.getAttribute("aria-label")?.startsWith(%q)`
	a1 := board.Cell{X: 0, Y: 8}
	for mode, f := range map[string]form{"script": served, "plain": served, "static": static} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			script := mode != "plain"
			b := newTab(t, f, desktop, script)
			b.open(thursdayPage)
			b.do(chromedp.KeyEvent(strings.Repeat(kb.Tab, 3)))
			b.until(fmt.Sprintf(focusOn, "A1"))
			b.look("focus")

			var names []string
			for _, node := range must(chromedp.Call(b.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})).Nodes {
				if !node.Ignored && string(node.Role.Value) == `"link"` {
					names = append(names, string(node.Name.Value))
				}
			}
			if !slices.Contains(names, `"A1 (pink, 2 tiles)"`) || slices.Contains(names, `""`) || len(names) < len(thursday.Board.Clicks()) {
				t.Errorf("a screen reader gets the links %s", names)
			}

			b.do(chromedp.KeyEvent(kb.Enter))
			b.after([]board.Cell{a1})
			if !script {
				return
			}
			b.sees("#announcer", "Move 1: A1 (pink, 2 tiles).")
			b.until(fmt.Sprintf(focusOn, "A1"))
			b.do(chromedp.KeyEvent(kb.Backspace))
			b.after(nil)
			for _, step := range [][2]string{{kb.ArrowRight, "C1"}, {kb.ArrowRight, "D1"}, {kb.ArrowLeft, "C1"}, {kb.ArrowLeft, "A1"}, {kb.ArrowDown, "A1"}} {
				b.do(chromedp.KeyEvent(step[0]))
				b.until(fmt.Sprintf(focusOn, step[1]))
			}
		})
	}
}

func TestBrowserScriptCoachesAndAnimates(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		b := newTab(t, f, desktop, true)
		moves := b.shortest(thursday.Date)
		b.open(thursdayPage)
		eval[bool](b, `{
		const animate = Element.prototype.animate;
		window.animated = 0;
		Element.prototype.animate = function (...all) { animated++; return animate.apply(this, all); };
		true }`)

		b.tap("#coach-par")
		b.sees(".caption", "13 moves to go")
		b.play(moves[:1], 0)
		b.sees(".caption", "12 moves to go")
		if eval[int](b, `animated`) == 0 {
			t.Error("no tile was animated")
		}

		must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
		}))
		eval[int](b, `animated = 0`)
		b.play(moves[:2], 1)
		b.sees(".caption", "11 moves to go")
		if n := eval[int](b, `animated`); n > 0 {
			t.Errorf("%d tiles were animated in spite of reduced motion", n)
		}
		// The coach's answers are no steps for Back to undo.
		eval[bool](b, `history.back(), true`)
		b.after(moves[:1])

		b.open(thursdayPage + "?step=12")
		b.tap("#autoplay")
		b.sees(".caption", "Cleared in 13 moves")
		b.sees("#autoplay", "Play")

		b.open("/play/2024-11-29?moves=A1")
		b.until(`/^\d+$/.test(document.getElementById("par").textContent)`)
	})
}

func TestBrowserKeepsAClickThatAnAnswerInterrupts(t *testing.T) {
	t.Parallel()
	b := newTab(t, served, desktop, true)
	b.open(thursdayPage)
	release := b.holdSolver()
	b.tap("#coach-hint")
	b.sees(".caption", "thinking")
	b.clickAcrossAnAnswer(`.tile[x="200"][y="800"]`, release)
	b.after([]board.Cell{{X: 2, Y: 8}})
}
