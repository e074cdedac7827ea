package server

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"former/config"
	"former/internal/coach/queue"
	"former/internal/dates"
	"former/internal/test/corpus"
	"former/internal/test/midnight"
	"former/internal/web/pages"
	"former/puzzle"
)

var behindAProxy = config.Web{Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}}

func TestEachRefusalIsAPageWithAWayBack(t *testing.T) {
	midnight.WaitOut()
	r := newRig(t, config.Web{})
	markup := url.QueryEscape(`"><script>x()</script>`)
	for _, c := range []struct {
		address    string
		status     int
		text, back string
	}{
		{"/metrics", 404, "no page", ""},
		{"/healthz", 404, "no page", ""},
		{"/static/missing.css", 404, "no page", ""},
		{"/static/..%2Ftemplates%2Fplay.html", 404, "no page", ""},
		{"/play/", 404, "no page", ""},
		{"/play/2025-02-30", 404, "no page", ""},
		{"/play/" + markup, 404, "no page", ""},
		{"/?month=2024-10", 404, "not offered", ""},
		{"/?month=" + markup, 400, "makes no sense", ""},
		{"/play/" + strings.Repeat(".", 63), 400, "already cleared", ""},
		{"/play/O" + strings.Repeat(".", 62), 400, "floating tile", ""},
		{thursdayPage + "?moves=B2,A9,A9,C1", 400, "Move 3 in the address is A9", thursdayPage + "?moves=B2,A9"},
		{thursdayPage + "?moves=H1", 400, "Move 1 in the address, “H1”", thursdayPage},
		{thursdayPage + "?moves=" + markup, 400, "is no cell", thursdayPage},
		{thursdayPage + "?moves=%3C%3E", 400, "“<>”", thursdayPage},
		{thursdayPage + "?moves=" + strings.Repeat("A1,", 400), 400, "more moves than any game", thursdayPage},
		{thursdayPage + "?moves=B2;G5", 400, "makes no sense", ""},
		{thursdayPage + "?moves=B2&moves=G5", 400, "makes no sense", ""},
		{thursdayPage + "?moves=B2&coach=" + markup, 400, "makes no sense", thursdayPage + "?moves=B2"},
		{thursdayPage + "?moves=B2,G5,H1,A1", 400, "Move 3 in the address, “H1”", thursdayPage + "?moves=B2,G5"},
		{"/play/today", 404, "not offered", "/play/" + (puzzle.Today() - 1).String()},
		{"/drill/2/1", 404, "3 to 8 moves", ""},
		{"/drill/9/1", 404, "3 to 8 moves", ""},
		{"/drill/5/0", 404, "start at 1", ""},
		{"/drill/5/1x", 404, "no such drill", ""},
		{thursdayPage + "?step=0", 400, "makes no sense", thursdayPage},
		{thursdayPage + "?step=15", 400, "makes no sense", thursdayPage},
	} {
		p := r.get(c.address).want(c.status, "[role=alert]", c.text)
		if p.href("main a:last-child") != "/" || p.href("main a.main") != c.back || p.Find("script").Length() != 1 {
			t.Errorf("%.80s: want a way back to %q, and no markup from the address:\n%s", c.address, c.back, p.body)
		}
	}
	if p := r.send(http.MethodPut, pages.FormPath, nil).want(http.StatusMethodNotAllowed); p.header.Get("Allow") != "GET, HEAD, POST" {
		t.Errorf("Allow is %q", p.header.Get("Allow"))
	}
	if p := r.get(thursdayPage + "?lang=" + markup + "&like=" + markup + "&order=9").want(http.StatusOK); strings.Contains(p.body, "x()") {
		t.Errorf("the address came back in the page:\n%s", p.body)
	}
}

func TestPagesAreSmallSelfContainedAndClosedToCrawlers(t *testing.T) {
	r := newRig(t, config.Web{}, hurried)
	longest := thursdayAfter(corpus.SmallestGroups(thursday.Board)) + "&coach=par"
	for _, address := range []string{thursdayPage + "?coach=costs", thursdayPage + "?step=1", longest, pages.FormPath, "/missing", "/?month=2024-11"} {
		p := r.get(address)
		policy := p.header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") || p.header.Get("Set-Cookie") != "" {
			t.Errorf("%s has the headers %v", address, p.header)
		}
		if p.Find(`style, [style], script:not([src]), [href*="//"], [src*="//"], a[href^="/play"]:not([rel~=nofollow])`).Length() > 0 {
			t.Errorf("%s has something inline, from elsewhere or for crawlers to follow:\n%s", address, p.body)
		}
		if isGame := strings.HasPrefix(address, "/play"); isGame != strings.Contains(p.header.Get("X-Robots-Tag"), "noindex") {
			t.Errorf("%s has X-Robots-Tag %q", address, p.header.Get("X-Robots-Tag"))
		}
		if size := r.compressedSize(address) + r.staticSize(p); size > 30_000 {
			t.Errorf("%s is %d bytes compressed, with its static files", address, size)
		}
	}
	if got := r.get("/robots.txt").body; got != "User-agent: *\nDisallow: /play\n" {
		t.Errorf("robots.txt is %q", got)
	}
}

func (r *rig) compressedSize(address string) int {
	return len(r.get(address, "Accept-Encoding", "gzip").body)
}

func (r *rig) staticSize(p page) (size int) {
	for _, file := range p.Find("link, script").EachIter() {
		address := file.AttrOr("href", file.AttrOr("src", ""))
		r.get(address).want(http.StatusOK)
		size += r.compressedSize(address)
	}
	return size
}

func TestThePagesCanLieUnderAPath(t *testing.T) {
	r := newRig(t, config.Web{URL: "https://example.org/games/former"}, hurried)
	defer r.holdSolver()()
	for _, address := range []string{"/games/former", "/games/former/", "/", "/games/former" + thursdayPage, thursdayPage, "/games/former/board"} {
		p := r.get(address).want(http.StatusOK)
		for _, e := range p.Find("a[href], link, script, form").EachIter() {
			if to := e.AttrOr("href", "") + e.AttrOr("src", "") + e.AttrOr("action", ""); !strings.HasPrefix(to, "/games/former/") {
				t.Fatalf("%s leads to %s", address, to)
			}
		}
	}
	if p := r.typeBoard(thursday.Board.String()); p.address != "/games/former"+thursdayPage {
		t.Errorf("the form leads to %s", p.address)
	}
	r.get("/games/formerly").want(http.StatusNotFound)
}

func TestTheStaticSitesAddressLeavesTheServedPagesLinksAlone(t *testing.T) {
	t.Parallel()
	r := newRig(t, config.Web{URL: "https://example.org/former/#"}, hurried)
	r.get(pages.FormPath).follow("#language").want(http.StatusOK, "#home", "Arkiv")
}

func TestEachClientHasItsOwnAllowances(t *testing.T) {
	r := newRig(t, behindAProxy, func(s *Server) {
		s.requests, s.searches, s.uploads = queue.NewAllowance(7, time.Hour), queue.NewAllowance(2, time.Hour), queue.NewAllowance(1, time.Hour)
	})
	r.shortest(thursday.Date)
	hint := thursdayPage + "?coach=hint"
	r.get(hint).want(http.StatusOK)
	r.get(hint).want(http.StatusOK) // needs no search
	r.get(hint + "&moves=B2").want(http.StatusOK)
	if p := r.get(thursdayPage+"?coach=costs").want(http.StatusTooManyRequests, ".caption", "Wait 3"); p.board() != thursday.Board || p.header.Get("Retry-After") == "" {
		t.Errorf("the coach's refusal lacks the board or Retry-After: %v", p.header)
	}
	r.get(thursdayPage + "?moves=B2").want(http.StatusOK)
	r.upload([]byte("no picture")).want(http.StatusBadRequest)
	r.upload([]byte("no picture")).want(http.StatusTooManyRequests, "[role=alert]", "Wait")
	refused := r.get(thursdayPage+"?moves=B2,G5").want(http.StatusTooManyRequests, "[role=alert]", "Wait", "main a", "archive")
	if r.staticSize(refused); refused.href("main a.main") != refused.address {
		t.Errorf("the way back leads to %s", refused.href("main a.main"))
	}
	r.typeBoard("OPGB").want(http.StatusTooManyRequests, "[role=alert]", "Wait", "textarea", "OPGB")
	r.get(hint, "X-Forwarded-For", "192.0.2.1").want(http.StatusOK)
}

func TestAProxyThatIsNotListedIsOneClientAndIsNamedOnce(t *testing.T) {
	warnings := make(lines, 10)
	r := newRig(t, config.Web{}, func(s *Server) {
		s.requests, s.log = queue.NewAllowance(1, time.Hour), slog.New(slog.NewTextHandler(warnings, nil))
	})
	r.get(pages.FormPath, "X-Forwarded-For", "192.0.2.1").want(http.StatusOK)
	r.get(pages.FormPath, "X-Forwarded-For", "192.0.2.2").want(http.StatusTooManyRequests)
	if n := len(warnings); n != 1 || !strings.Contains(<-warnings, `web.proxies" proxy=127.0.0.1`) {
		t.Errorf("want one warning that names the proxy, got %d", n)
	}
}

type lines chan string

func (l lines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

func TestTheClientIsTheLastAddressThatIsNoProxy(t *testing.T) {
	proxies := []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("::1/128")}
	for _, c := range []struct {
		peer      string
		forwarded []string
		want      string
	}{
		{"192.0.2.1:5", nil, "192.0.2.1"},
		{"192.0.2.1:5", []string{"198.51.100.1"}, "192.0.2.1"},
		{"10.0.0.1:5", nil, "10.0.0.1"},
		{"10.0.0.1:5", []string{"203.0.113.9, 198.51.100.1"}, "198.51.100.1"},
		{"10.0.0.1:5", []string{"203.0.113.9", "198.51.100.1:443, 10.0.0.2"}, "198.51.100.1"},
		{"10.0.0.1:5", []string{"203.0.113.9, unknown"}, "10.0.0.1"},
		{"[::ffff:10.0.0.1]:5", []string{"::ffff:198.51.100.1"}, "198.51.100.1"},
		{"[::1]:5", []string{"2001:db8:1:2:3:4:5:6"}, "2001:db8:1:2::/64"},
	} {
		if got := clientOf(&http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": c.forwarded}}, proxies); got != c.want {
			t.Errorf("%s for %q: got %s, want %s", c.peer, c.forwarded, got, c.want)
		}
	}
}

func TestAQuestionHasATimeLimit(t *testing.T) {
	r := newRig(t, config.Web{}, hurried, func(s *Server) { s.answerTimeout = time.Millisecond })
	defer r.holdSolver()()
	if p := r.get(thursdayPage+"?coach=costs").want(http.StatusServiceUnavailable, ".caption", "busy"); p.board() != thursday.Board {
		t.Errorf("the game cannot go on:\n%s", p.body)
	}
	r.get(thursdayPage+"?step=1").want(http.StatusServiceUnavailable, "[role=alert]", "busy", "main a.main", "Back to the game")
}

// No visitor's question can be answered within the test, so the daily solve and
// Discord end only if they go first.
func TestTheDailySolveAndDiscordGoBefore200Visitors(t *testing.T) {
	const visitors = 200
	r := newRig(t, behindAProxy, hurried)
	r.shortest(thursday.Date)
	release := r.holdSolver()
	ctx, leave := context.WithCancel(t.Context())
	var asking sync.WaitGroup
	defer asking.Wait()
	defer leave()
	for i := range visitors {
		asking.Go(func() {
			request := must(http.NewRequestWithContext(ctx, http.MethodGet, r.url+"/play/"+hardBoard.String()+"?coach=costs", nil))
			request.Header.Set("X-Forwarded-For", fmt.Sprint("192.0.2.", i))
			if response, err := r.client.Do(request); err == nil {
				response.Body.Close()
				t.Errorf("visitor %d was answered first, with status %d", i, response.StatusCode)
			}
		})
	}
	for arrived := 0; arrived < visitors && !t.Failed(); time.Sleep(time.Millisecond) {
		arrived = r.site.requests.Askers.Len()
	}
	release()

	if p, err := r.service.Daily(t.Context(), must(dates.Predicted(thursday.Date-2))); err != nil || !p.Optimal() || p.Openings.All == 0 {
		t.Errorf("the daily solve gave %+v, %v", p, err)
	}
	if _, err := r.service.Coach.Discord("1").Totals(t.Context(), endgame, endgame); err != nil {
		t.Errorf("Discord's question: %v", err)
	}
	r.get(thursdayPage+"?moves=B2").want(http.StatusOK, "#par", "13")
}

func TestAnUncleanPathIsRedirectedAndALimitComesBeforeABadQuery(t *testing.T) {
	r := newRig(t, config.Web{}, func(s *Server) { s.requests = queue.NewAllowance(1, time.Hour) })
	if p := r.get("//play/../board?lang=no").want(http.StatusOK); p.address != "/board?lang=no" {
		t.Errorf("the path led to %s", p.address)
	}
	r.get("/?a=1&a=2").want(http.StatusTooManyRequests)
}
