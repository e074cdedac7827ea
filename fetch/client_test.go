package fetch_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"former/fetch"
	"former/internal/test/nrktest"
)

func wantSeed(t *testing.T, client *fetch.Client, want string) {
	t.Helper()
	if got, err := client.TodaySeed(t.Context()); got != want || err != nil {
		t.Errorf("the seed is %q, %v; want %q", got, err, want)
	}
}

func TestAGoodDayTakesOneRequestEach(t *testing.T) {
	nrk := nrktest.New(t)
	nrk.SetSeed("any text")
	wantSeed(t, nrk.Client(), "any text")
	if link, err := nrk.Client().Link(t.Context()); link != nrktest.Link || err != nil || nrk.Requests() != 2 {
		t.Errorf("the link is %q, %v, after %d requests", link, err, nrk.Requests())
	}
}

func TestFaultsAreNamedAndPass(t *testing.T) {
	for fault, want := range map[nrktest.Fault]string{
		nrktest.Down:         "503",
		nrktest.HTML:         "did not answer with JSON",
		nrktest.Huge:         "more than 256 KiB",
		nrktest.RedirectLoop: "too many redirects",
	} {
		nrk := nrktest.New(t)
		nrk.SetSeed("mended")
		nrk.SetFault(fault)
		client := nrk.Client()
		if _, err := client.TodaySeed(t.Context()); err == nil || !strings.Contains(err.Error(), want) || nrk.Requests() > 12 {
			t.Errorf("%v after %d requests; want %q", err, nrk.Requests(), want)
		}
		if link, err := client.Link(t.Context()); err == nil {
			t.Errorf("%s: the link is %q", want, link)
		}
		nrk.SetFault(nrktest.None)
		wantSeed(t, client, "mended")
	}
}

func TestTheContextEndsAWait(t *testing.T) {
	nrk := nrktest.New(t)
	nrk.SetFault(nrktest.Slow)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := nrk.Client().TodaySeed(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
}

func TestAMovedEndpointIsFoundOnce(t *testing.T) {
	nrk := nrktest.New(t)
	nrk.SetFault(nrktest.Moved)
	client := nrk.Client()
	for _, day := range []struct {
		seed     string
		requests int
	}{{"first", 4}, {"second", 4 + 2}} {
		nrk.SetSeed(day.seed)
		if wantSeed(t, client, day.seed); nrk.Requests() != day.requests {
			t.Errorf("%d requests by the %s day, want %d", nrk.Requests(), day.seed, day.requests)
		}
	}
}

const (
	pageURL = "https://www.nrk.no/former"
	seedURL = "https://www.nrk.no/seed"
)

// A web answers in memory for any host, so that tests can use NRK's real names.
type web struct {
	pages map[string]string // a body, "redirect ADDRESS" or "hang"
	asked []string
}

func (w *web) client() *fetch.Client {
	return &fetch.Client{PageURL: pageURL, SeedURL: seedURL, UserAgent: "former/test", HTTP: &http.Client{Transport: w}}
}

func (w *web) RoundTrip(r *http.Request) (*http.Response, error) {
	w.asked = append(w.asked, r.URL.String())
	answer := httptest.NewRecorder()
	body, found := w.pages[r.URL.String()]
	switch target, redirects := strings.CutPrefix(body, "redirect "); {
	case !found || r.UserAgent() != "former/test":
		http.NotFound(answer, r)
	case redirects:
		http.Redirect(answer, r, target, http.StatusFound)
	case body == "hang":
		<-r.Context().Done()
		return nil, r.Context().Err()
	default:
		_, _ = io.WriteString(answer, body)
	}
	response := answer.Result()
	response.Request = r
	return response, nil
}

func TestTheSeedsJSON(t *testing.T) {
	for body, want := range map[string]string{
		`{"id":7,"seed":{"value":"abc","x":[]}}`:                  "abc",
		`{"data":[{"seed":{"value":"abc"}}]}`:                     "abc",
		`{"old":{"seed":{"value":"old"}},"seed":{"value":"abc"}}`: "abc",
		`{"seed":{"value":20250127}}`:                             "20250127",
		`{"seed":{"value":""}}`:                                   "",
		`{"seed":null,"value":"abc"}`:                             "",
		`{"seed":{"value":"ab`:                                    "",
	} {
		w := web{pages: map[string]string{seedURL: body}}
		if got, err := w.client().TodaySeed(t.Context()); got != want || (err != nil) != (want == "") {
			t.Errorf("%s gives %q, %v; want %q", body, got, err, want)
		}
	}
}

func TestTheSearchFollowsScriptsAndFrames(t *testing.T) {
	const moved = "https://api.nrk.no/v2/seed"
	var clutter strings.Builder
	for i := range 30 {
		fmt.Fprintf(&clutter, `<script src="/news/%d.js"></script>`, i)
	}
	for name, pages := range map[string]map[string]string{
		"inline script": {pageURL: `<script>fetch('` + moved + `')</script>`},
		"escaped JSON":  {pageURL: `<script type="application/json">{"url":"https:\/\/api.nrk.no\/v2\/seed"}</script>`},
		"script among many": {
			pageURL:                           clutter.String() + `<script src="//static.nrk.no/former.js"></script>`,
			"https://static.nrk.no/former.js": "get(`" + moved + "`)",
		},
		"relative address in a frame's script": {
			pageURL:                         "redirect /a/b",
			"https://www.nrk.no/a/b":        `<iframe src="https://api.nrk.no/v2/game"></iframe>`,
			"https://api.nrk.no/v2/game":    `<script src="https://static.nrk.no/seed.js"></script>`,
			"https://static.nrk.no/seed.js": `fetch("./seed")`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			pages[moved] = `{"seed":{"value":"found"}}`
			wantSeed(t, (&web{pages: pages}).client(), "found")
		})
	}
}

func TestOtherHostsAreNeverAsked(t *testing.T) {
	w := web{pages: map[string]string{
		seedURL: "redirect https://example.org/seed",
		pageURL: `<script src="https://example.org/former.js"></script><iframe src="https://nrk.no.example.org/"></iframe>
			<script>["https://example.org/seed", "http://www.nrk.no/seed", "https://www.nrk.no@example.org/seed", "https://notnrk.no/seed"]</script>`,
	}}
	if seed, err := w.client().TodaySeed(t.Context()); err == nil || !slices.Equal(w.asked, []string{seedURL, pageURL}) {
		t.Errorf("got %q, %v, from %v", seed, err, w.asked)
	}
}

func TestAFruitlessSearchIsShortAndRare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := web{pages: map[string]string{}}
		for i := range 50 {
			script := fmt.Sprintf("https://www.nrk.no/%d.js", i)
			w.pages[pageURL] += `<script src="` + script + `"></script>`
			w.pages[script] = fmt.Sprintf(`"/%d/seed"`, i/4)
		}
		client := w.client()
		for _, try := range []struct {
			after    time.Duration
			requests int
		}{{0, 12}, {time.Hour, 1}, {12 * time.Hour, 12}} {
			time.Sleep(try.after)
			w.asked = nil
			if _, err := client.TodaySeed(t.Context()); err == nil || len(w.asked) != try.requests {
				t.Errorf("after %v: %v, from %v; want %d requests", try.after, err, w.asked, try.requests)
			}
		}
	})
}

func TestRetriesDuringAnOutageLeaveThePageAlone(t *testing.T) {
	nrk := nrktest.New(t)
	nrk.SetFault(nrktest.Down)
	client := nrk.Client()
	for try := 1; try <= 3; try++ {
		if _, err := client.TodaySeed(t.Context()); err == nil || nrk.Requests() != try+1 {
			t.Errorf("try %d: %v, after %d requests in all", try, err, nrk.Requests())
		}
	}
}

func TestASilentServerTimesOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := web{pages: map[string]string{seedURL: "hang", pageURL: "hang"}}
		start := time.Now()
		if _, err := w.client().TodaySeed(t.Context()); !errors.Is(err, context.DeadlineExceeded) || time.Since(start) != 20*time.Second {
			t.Errorf("%v after %v", err, time.Since(start))
		}
	})
}

func TestLink(t *testing.T) {
	const graph = `<meta property="og:url" content="https://www.nrk.no/graph">`
	for page, want := range map[string]string{
		`<link rel="Canonical" href=" /spill/former-1.2 ">` + graph: "https://www.nrk.no/spill/former-1.2",
		graph: "https://www.nrk.no/graph",
		`<link rel="canonical" href="https://example.org/">` + graph: "https://www.nrk.no/graph",
		`<link rel="canonical" href="/?a=) @everyone">`:              "",
		`<link rel="canonical" href="javascript:alert(1)">`:          "",
		`<p>Former`: "",
	} {
		w := web{pages: map[string]string{pageURL: page}}
		if got, err := w.client().Link(t.Context()); got != want || (err != nil) != (want == "") {
			t.Errorf("%s gives %q, %v; want %q", page, got, err, want)
		}
	}
}
