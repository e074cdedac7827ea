//go:build browser && linux

package server

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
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
	b.sees(".caption", "can go in one click")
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
		b.sees(".caption", "in all")
		return eval[[]string](b, versions)
	}
	old := visit()
	b.until(keptOffline)

	folder.Store(new(buildSite(thursday.Date - 1)))
	updated := visit()
	if len(old) != 1 || len(updated) != 1 || old[0] == updated[0] {
		t.Fatalf("the visits used the files of %v, and then of %v", old, updated)
	}
	b.until(`(navigator.serviceWorker.getRegistration().then(async r => { window.updated = !r.installing && !r.waiting && (await caches.keys()).length == 2; }), window.updated)`)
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

	must(chromedp.Call(b.ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: "delete window.WebAssembly"}))
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(slow.URL))
	b.sees(".start [role=status]", "cannot run the coach")
	b.look("old")
}

// The hard board's totals take minutes in a browser.
func TestBrowserStaticSiteDropsAQuestionAndKeepsItsTimeLimit(t *testing.T) {
	t.Parallel()
	b := newTab(t, static, phone, true)
	b.open(fmt.Sprint("/play/", hardBoard))
	eval[bool](b, `{ const terminate = Worker.prototype.terminate; window.replaced = 0; Worker.prototype.terminate = function () { replaced++; terminate.call(this); }; true }`)
	b.tap("#coach-costs")
	b.sees(".caption", "thinking")
	b.tap("#coach-costs")
	b.tap(".board .tile")
	b.sees("#moves", "1")
	b.open(thursdayPage + "?moves=B2&coach=hint")
	b.sees(".caption", "finish in 13")
	b.until(`window.replaced > 0`)

	if os.Getenv("FORMER_CAMPAIGN") == "long" {
		b.open(fmt.Sprint("/play/", hardBoard, "?coach=costs"))
		b.sees(".caption", "too hard to work out in the time allowed")
		b.sees("#par", "≤")
	}
}
