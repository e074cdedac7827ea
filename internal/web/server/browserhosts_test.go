//go:build browser && linux

package server

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// A plainHost serves a folder's files under /former/, and has no index for a folder.
type plainHost struct {
	*httptest.Server
	folder  atomic.Pointer[string]
	lacks   atomic.Pointer[string] // a file that is not uploaded
	cuts    atomic.Pointer[string] // a file that is half uploaded
	missing string                 // how a missing file is answered: with "403", or with the named page
	policy  string
}

func (b *tab) onHost(h *plainHost) *plainHost {
	h.folder.Store(new(builtSite()))
	h.lacks.CompareAndSwap(nil, new(""))
	h.cuts.Store(new(""))
	h.Server = httptest.NewServer(h)
	b.Cleanup(h.Close)
	b.base = h.URL + "/former/index.html#"
	return h
}

func (h *plainHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", h.policy)
	w.Header().Set("Cache-Control", "no-cache")
	name, status := strings.TrimPrefix(r.URL.Path, "/former/"), http.StatusOK
	content, err := os.ReadFile(filepath.Join(*h.folder.Load(), name))
	if err != nil || path.Base(name) == *h.lacks.Load() {
		name, status = h.missing, map[string]int{"403": http.StatusForbidden, "404.html": http.StatusNotFound, "index.html": http.StatusOK}[h.missing]
		content, _ = os.ReadFile(filepath.Join(*h.folder.Load(), name))
	} else if path.Base(name) == *h.cuts.Load() {
		content = content[:len(content)/2]
	}
	if status != http.StatusOK {
		w.WriteHeader(status)
		_, _ = w.Write(content)
		return
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

func (b *tab) visitAfresh() {
	b.Helper()
	b.do(chromedp.Navigate("about:blank"))
	b.open(thursdayPage)
	b.sees("#par", "13")
}

const wholeVersions = `(caches.keys().then(async names => { window.whole = (await Promise.all(names.map(cacheName => caches.match("./", {cacheName})))).filter(Boolean).length; }), window.whole)`

func TestBrowserStaticSiteOutlastsAHalfUploadAndAClearedCache(t *testing.T) {
	t.Parallel()
	b := newTab(t, static, phone, true)
	host := b.onHost(&plainHost{missing: "index.html"})
	b.visitAfresh()
	b.until(keptOffline)

	host.folder.Store(new(laterSite()))
	for _, fault := range []*atomic.Pointer[string]{&host.lacks, &host.cuts} {
		fault.Store(new("pages.bin"))
		b.visitAfresh()
		fault.Store(new(""))
	}

	eval[bool](b, `caches.keys().then(names => Promise.all(names.map(name => caches.delete(name)))).then(() => { window.cleared = true; }), true`)
	b.until(`window.cleared`)
	b.visitAfresh()
	b.until(wholeVersions)
	host.Close()
	b.visitAfresh()
	b.open("/privacy")
	b.sees("main", "never sent anywhere")
}

func TestBrowserStaticSiteSaysWhatItsHostLacks(t *testing.T) {
	t.Parallel()
	b := newTab(t, static, phone, true)
	b.expectErrors()
	for _, missing := range []string{"403", "index.html"} {
		for _, file := range []string{"pages.bin", "go.js", "record.js"} {
			host := &plainHost{missing: missing}
			host.lacks.Store(&file)
			b.onHost(host)
			b.do(chromedp.Navigate(b.base))
			b.until(`performance.getEntriesByType("navigation")[0].type == "reload" && window.starting`)
			b.sees(".start [role=status]", "did not arrive whole")
		}
	}
	b.look("missing")

	for _, policy := range []string{"default-src 'self'", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"} {
		b.onHost(&plainHost{missing: "403", policy: policy})
		b.do(chromedp.Navigate(b.base))
		b.until(`window.starting && document.querySelector(".start [role=status]").textContent.startsWith("For the site's owner")`)
	}
	b.look("policy")
	b.onHost(&plainHost{missing: "403", policy: "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:"})
	b.visitAfresh()
	b.until(keptOffline)
}

func TestBrowserStaticSiteOpensAnAddressWithoutItsHash(t *testing.T) {
	t.Parallel()
	b := newTab(t, static, phone, true)
	b.expectErrors()
	for _, missing := range []string{"404.html", "index.html"} {
		b.do(chromedp.Navigate(b.onHost(&plainHost{missing: missing}).URL + "/former" + thursdayPage + "?moves=B2"))
		b.after(cells("B2"))
	}
}

func TestBrowserStaticSiteThinksWhileThePlayerDoes(t *testing.T) {
	t.Parallel()
	b := newTab(t, static, phone, true)
	b.onEachVisit(`window.queries = []; window.hidden = false;
		Object.defineProperty(document, "hidden", {get: () => window.hidden});
		{ const post = Worker.prototype.postMessage; Worker.prototype.postMessage = function (m) { queries.push(m.request?.Query ?? ""); post.call(this, m); }; }`)
	const questions = `queries.filter(query => query.includes("coach=")).length`
	moves := b.shortest(thursday.Date)
	idle := func() {
		b.Helper()
		b.find("a.group")
		if b.until(`timers.size == 0`); eval[int](b, questions) > 0 {
			b.Errorf("the workers were asked %q", eval[[]string](b, `queries`))
		}
	}
	b.open(thursdayPage)
	b.watchTimers()
	b.play(moves[:1], 0)
	idle() // since the player has not used the coach

	b.tap("#coach-hint")
	b.sees(".caption", "you can finish")
	eval[bool](b, `hidden = true, queries = [], true`)
	b.play(moves[:2], 1)
	idle()

	eval[bool](b, `hidden = false, document.dispatchEvent(new Event("visibilitychange"))`)
	b.until(questions + ` == 4`)
	b.breakFetch("hang")
	b.tap("#coach-hint")
	b.sees(".caption", "you can finish")
}
