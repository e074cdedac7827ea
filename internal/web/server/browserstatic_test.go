//go:build browser && linux

package server

import (
	"fmt"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"sync/atomic"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"former/internal/picture"
	"former/internal/test/corpus"
	"former/internal/web/pages"
)

const keptOffline = `navigator.serviceWorker.controller`

func TestBrowserStaticSiteWorksWithTheNetworkOff(t *testing.T) {
	t.Parallel()
	b := newTab(t, static, phone, true)
	server, url := serveFiles(t, builtSite)
	b.base = url
	b.open("/")
	b.sees("footer", "formula")
	b.until(keptOffline)
	server.Close()

	b.do(chromedp.Navigate("about:blank"))
	b.open("/play/2025-03-05?coach=plan") // which was not solved when the site was built
	b.sees(".caption", "must go in one click")
	b.tap(".board .tile")
	b.until(`document.getElementById("moves").textContent == "1" && /^\d+$/.test(document.getElementById("par").textContent)`)
	b.open(pages.FormPath)
	b.sees("#privacy", "never leaves your device")
	b.choose(must(picture.Board(corpus.Play(thursday.Board, cells("B2 G5 A1")))))
	b.tap("#send-picture")
	b.sees(".caption", "28 November 2024, after at least 3 moves. Par is gone")
	b.open("/drill/3/1")
	b.sees(".caption", "in 3 moves")
}

func TestBrowserStaticSiteTakesUpANewVersionWhole(t *testing.T) {
	t.Parallel()
	const versions = `[...new Set(performance.getEntriesByType("resource").map(e => /former-\w{12}/.exec(e.name)?.[0]).filter(Boolean))]`
	b, folder := newTab(t, static, phone, true), atomic.Pointer[string]{}
	folder.Store(new(builtSite()))
	server, url := serveFiles(t, func() string { return *folder.Load() })
	b.base = url
	visit := func() []string {
		b.do(chromedp.Navigate("about:blank"))
		b.open(thursdayPage + "?coach=hint")
		b.sees(".caption", "you can finish in")
		return eval[[]string](b, versions)
	}
	old := visit()
	b.until(keptOffline)

	folder.Store(new(laterSite()))
	visit() // which shows the old version if the new version is slow to arrive
	b.until(wholeVersions + ` == 2`)
	updated := visit()
	if len(old) != 1 || len(updated) != 1 || old[0] == updated[0] {
		t.Fatalf("the visits used the files of %v, and then of %v", old, updated)
	}
	server.Close()
	if offline := visit(); len(offline) != 1 || offline[0] != updated[0] {
		t.Errorf("offline, the site uses %v and not %v", offline, updated)
	}
}

func TestBrowserStaticSiteSaysWhatItWaitsFor(t *testing.T) {
	t.Parallel()
	b, arrive := newTab(t, static, phone, true), make(chan struct{})
	files := http.FileServerFS(os.DirFS(builtSite()))
	slow := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "pages.bin") {
			select {
			case <-arrive:
			case <-r.Context().Done():
			}
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(slow.Close)
	b.do(chromedp.Navigate(slow.URL + "/#" + thursdayPage + "?lang=nb"))
	b.sees(".start [role=status]", "Henter treneren")
	b.until(`document.querySelector("progress").checkVisibility()`)
	b.look("loading")
	close(arrive)
	b.sees("#undo-move", "Angre")

	b.onEachVisit("delete window.WebAssembly")
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(slow.URL))
	b.sees(".start [role=status]", "kan ikke kjøre treneren") // in the language of the last visit
	b.look("old")
}

func TestBrowserStaticSiteOpensWithoutItsSlashAndFromAMistypedAddress(t *testing.T) {
	t.Parallel()
	b, files := newTab(t, static, phone, true), http.StripPrefix("/former", http.FileServerFS(os.DirFS(builtSite())))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/former" { // which some servers answer with no redirect
			r.URL.Path += "/"
		} else if !strings.HasPrefix(r.URL.Path, "/former/") { // as the browser looks ahead, before any script has run
			w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(r.URL.Path)))
			w.WriteHeader(http.StatusNotFound)
			return
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	for _, address := range []string{"/play/2024-11-28", "play/2024-11-28", `/\/play/2024-11-28`, "%2Fplay%2F2024-11-28"} {
		b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(server.URL+"/former#"+address))
		b.sees("#par", "13")
		b.until(`getComputedStyle(document.querySelector(".unseen")).position == "absolute"`) // so the style sheet was found
	}
}

func TestBrowserStaticSiteSolvesALaterDateOnce(t *testing.T) {
	t.Parallel()
	b := newTab(t, static, phone, true)
	b.onEachVisit(`new MutationObserver(() => { window.waited ||= Boolean(document.querySelector("[data-pending]")); }).observe(document, {childList: true, subtree: true})`)
	for _, first := range []bool{true, false} {
		b.do(chromedp.Navigate("about:blank"))
		b.open("/?month=2024-11")
		b.sees("#day-29", "16")
		b.until(`!document.querySelector("[data-pending]")`)
		if waited := eval[bool](b, `waited`); waited != first {
			t.Errorf("first visit: %t, but waited for the solver: %t", first, waited)
		}
	}
}

// hardestBoard's par takes a browser about as long as the time limit, and its totals take far longer.
const hardestBoard = "GGBOGPGGOGGOBOBGPOPBGPOGPOGPBGOGPOGPOGBOGBOGOGPOPPGPOGPOOPOGOGP"

func TestBrowserStaticSiteDropsAQuestionAndKeepsItsTimeLimit(t *testing.T) {
	t.Parallel()
	b := newTab(t, static, phone, true)
	b.onEachVisit(`delete Navigator.prototype.serviceWorker; window.replaced = 0;
		{ const terminate = Worker.prototype.terminate; Worker.prototype.terminate = function () { replaced++; terminate.call(this); }; }`)
	server, url := serveFiles(t, builtSite)
	b.base = url
	b.open(fmt.Sprint("/play/", hardestBoard, "?coach=costs"))
	server.Close() // a worker is replaced without the server
	b.sees(".caption", "thinking")
	b.watchTimers()
	b.tap("#language")
	b.sees("#undo-move", "Angre")
	b.tap(".board .tile")
	b.sees("#moves", "1")
	b.tap("#coach-hint")
	b.sees(".caption", "tenker")
	b.tap("#undo-move")
	b.sees("#moves", "0")
	// A worker is replaced when a timer ends, so the timers that the moves have set must end first.
	eval[bool](b, `window.setByMoves = [...timers], true`)
	b.until(`!setByMoves.some(id => timers.has(id))`)
	if eval[bool](b, `replaced > 0 && document.getElementById("par").textContent.includes("…")`) {
		t.Error("a move has stopped the search for par")
	}

	b.open(fmt.Sprint("/play/", hardestBoard, "?coach=costs&lang=en"))
	b.sees(".caption", "thinking")
	b.open(thursdayPage + "?moves=B2&coach=hint&lang=en")
	b.sees(".caption", "finish in 13")
	b.until(`replaced > 0`)

	if os.Getenv("FORMER_CAMPAIGN") == "long" {
		eval[bool](b, `sessionStorage.clear(), true`) // which turns Costs off
		b.open(fmt.Sprint("/play/", hardestBoard, "?lang=en"))
		b.until(`/\d/.test(document.getElementById("par").textContent)`)
		b.tap("#coach-costs")
		b.sees(".caption", "too hard to work out in the time allowed")
	}
}

// onEachVisit runs a script before the site's own.
func (b *tab) onEachVisit(script string) {
	must(chromedp.Call(b.ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
}
