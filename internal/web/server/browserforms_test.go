//go:build browser && linux

package server

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"former/internal/web/site"
	"former/puzzle"
)

// A form is one of the two ways in which the pages reach a browser.
type form string

const (
	served form = "served"
	static form = "static"
)

// here is a script's expression for the address of the page on show, in either form.
const here = `new URL(location.hash.startsWith("#/") ? location.hash.slice(1) : location.href, location)`

// takesTap returns a script's condition that the page would act on a tap on an element. The
// page may ignore a tap within 600 ms of a tap on the same spot.
func takesTap(selector string) string {
	return fmt.Sprintf(`(box => {
		window.onclick = event => { window.lastTap = event; };
		const last = window.lastTap;
		return !last || performance.now() - last.timeStamp > 600 || Math.hypot(box.x + box.width / 2 - last.x, box.y + box.height / 2 - last.y) > 30;
	})(document.querySelector(%q).getBoundingClientRect())`, selector)
}

func inBothForms(t *testing.T, test func(*testing.T, form)) {
	t.Parallel()
	for _, f := range []form{served, static} {
		t.Run(string(f), func(t *testing.T) {
			t.Parallel()
			test(t, f)
		})
	}
}

var scratch string

func TestMain(m *testing.M) {
	scratch = must(os.MkdirTemp("", "former-sites"))
	defer os.RemoveAll(scratch)
	m.Run()
}

var firstDate = puzzle.NewDate(2024, 11, 23)

// buildSite solves the first dates up to last, and leaves the later dates to the browser.
func buildSite(last puzzle.Date) string {
	var solved []puzzle.Date
	for date := firstDate; date <= last; date++ {
		solved = append(solved, date)
	}
	folder := filepath.Join(scratch, last.String())
	return must(folder, site.Build(context.Background(), folder, false, solved))
}

var builtSite = sync.OnceValue(func() string { return buildSite(thursday.Date) })

// laterSite is another version of builtSite.
var laterSite = sync.OnceValue(func() string { return buildSite(thursday.Date - 1) })

// serveFiles returns a plain file server that has a site under a path, and the site's web.url.
func serveFiles(tb testing.TB, folder func() string) (server *httptest.Server, url string) {
	folder()
	server = httptest.NewServer(http.StripPrefix("/games/former", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.FileServer(http.Dir(folder())).ServeHTTP(w, r)
	})))
	tb.Cleanup(server.Close)
	return server, server.URL + "/games/former/#"
}

// base returns what comes before the path of each page of a form.
func (r *rig) base(f form) string {
	if f == served {
		return r.url
	}
	_, url := serveFiles(r, builtSite)
	return url
}
