package server

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"mime/multipart"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"former/board"
	"former/config"
	"former/internal/coach"
	"former/internal/coach/queue"
	"former/internal/dates"
	"former/internal/link"
	"former/internal/reading"
	"former/internal/store"
	"former/internal/test/corpus"
	"former/internal/web/pages"
	"former/puzzle"
	"former/solve"
)

const thursdayPage = "/play/2024-11-28"

// thursday's par is 13.
var thursday = puzzle.Puzzle{Date: puzzle.NewDate(2024, 11, 28), Board: corpus.On("2024-11-28").Board}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A rig is a site on a loopback socket, with a real store and solver.
type rig struct {
	testing.TB
	site    *Server
	service *dates.Calendar
	url     string
	client  *http.Client
	store   *store.Store

	onProgress atomic.Pointer[func()]
}

// unlimited lifts the rates.
func unlimited(s *Server) {
	s.requests, s.searches, s.uploads = queue.NewAllowance(1, 0), queue.NewAllowance(1, 0), queue.NewAllowance(1, 0)
}

// newRig fails the test on any warning in the log. Its site waits for every
// search, so that no test depends on the machine's speed.
func newRig(tb testing.TB, web config.Web, changes ...func(*Server)) *rig {
	tb.Helper()
	st := must(store.Open(tb.Context(), tb.TempDir()))
	log := slog.New(slog.NewTextHandler(failOnWrite{tb}, &slog.HandlerOptions{Level: slog.LevelWarn}))
	r := &rig{TB: tb, store: st, client: &http.Client{Transport: &http.Transport{}}}
	r.service = dates.New(st, coach.New(solve.Options{Progress: r.progress}, time.Minute, log), log)
	r.site = New(reading.New(r.service, log), web, log)
	r.site.patience, r.site.answerTimeout = time.Minute, time.Minute
	for _, change := range changes {
		change(r.site)
	}
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- r.site.Serve(ctx, listener) }()

	r.url = "http://" + listener.Addr().String()
	tb.Cleanup(func() {
		r.client.CloseIdleConnections()
		cancel()
		if err := <-served; err != nil {
			tb.Error(err)
		}
		st.Close()
	})
	return r
}

func (r *rig) progress(solve.Solution) {
	if hook := r.onProgress.Swap(nil); hook != nil {
		(*hook)()
	}
}

// hardBoard takes long enough to prove that the search reports its progress.
var hardBoard = must(board.Parse("OGPOGPGGOGPOGOOGPOGPGPOGPOGPBGOGPOGPOGBOGOOGOGPOPPOBOGPBOPOGOGP"))

// holdSolver stops a search in the middle of its turn, so that no other can run until release.
func (r *rig) holdSolver() (release func()) {
	ctx, cancel := context.WithCancel(r.Context())
	held, done := make(chan struct{}), make(chan struct{})
	r.onProgress.Store(new(func() { close(held); <-ctx.Done() }))
	go func() {
		defer close(done)
		_, _ = r.service.Coach.Discord("holder").Position(ctx, hardBoard)
	}()
	select {
	case <-held:
	case <-done:
		r.Fatal("the hard board was solved with no report of progress")
	}
	return func() { cancel(); <-done }
}

type failOnWrite struct{ testing.TB }

func (f failOnWrite) Write(line []byte) (int, error) {
	f.Errorf("logged: %s", line)
	return len(line), nil
}

// A page is an answer, after any redirects.
type page struct {
	*goquery.Document
	rig     *rig
	address string // from the path on
	status  int
	header  http.Header
	body    string
}

// get takes headers as names and values in turn.
func (r *rig) get(address string, headers ...string) page {
	r.Helper()
	return r.send(http.MethodGet, address, nil, headers...)
}

func (r *rig) send(method, address string, body io.Reader, headers ...string) page {
	r.Helper()
	request := must(http.NewRequest(method, r.url+address, body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	response, err := r.client.Do(request)
	if err != nil {
		r.Fatal(err)
	}
	defer response.Body.Close()
	text := string(must(io.ReadAll(response.Body)))
	document := must(goquery.NewDocumentFromReader(strings.NewReader(text)))
	return page{document, r, response.Request.URL.RequestURI(), response.StatusCode, response.Header, text}
}

func (r *rig) typeBoard(text string) page {
	r.Helper()
	return r.send(http.MethodPost, pages.FormPath, strings.NewReader(url.Values{"board": {text}}.Encode()), "Content-Type", "application/x-www-form-urlencoded")
}

func (r *rig) upload(file []byte) page {
	r.Helper()
	body, contentType := uploadOf(file)
	return r.send(http.MethodPost, pages.FormPath, bytes.NewReader(body), "Content-Type", contentType)
}

// uploadOf returns the form as a browser sends it, with no file chosen if file is nil.
func uploadOf(file []byte) (body []byte, contentType string) {
	var buffer bytes.Buffer
	form, name := multipart.NewWriter(&buffer), "board.png"
	if file == nil {
		name = ""
	}
	must(must(form.CreateFormFile("screenshot", name)).Write(file))
	form.Close()
	return buffer.Bytes(), form.FormDataContentType()
}

func (p page) text(selector string) string {
	return strings.Join(strings.Fields(p.Find(selector).Text()), " ")
}

func (p page) href(selector string) string { return p.Find(selector).AttrOr("href", "") }

func (p page) follow(selector string) page {
	p.rig.Helper()
	if p.href(selector) == "" {
		p.rig.Fatalf("%s has no link %s", p.address, selector)
	}
	return p.rig.get(p.href(selector))
}

// want checks the status, and that each selector's text contains what follows it.
func (p page) want(status int, selectorsAndTexts ...string) page {
	p.rig.Helper()
	if p.status != status {
		p.rig.Errorf("%.100s: status %d, want %d: %s", p.address, p.status, status, p.text("[role=alert], .caption"))
	}
	for i := 0; i < len(selectorsAndTexts); i += 2 {
		selector, want := selectorsAndTexts[i], selectorsAndTexts[i+1]
		if got := p.text(selector); !strings.Contains(got, want) {
			p.rig.Errorf("%.100s: %s is %q, want %q", p.address, selector, got, want)
		}
	}
	return p
}

// board returns what the page's SVG shows.
func (p page) board() board.Board {
	var grid board.Grid
	for colour := board.Orange; colour <= board.Blue; colour++ {
		for _, tile := range p.Find(`.board .tile[href="#` + colour.String() + `"]`).EachIter() {
			grid[must(strconv.Atoi(tile.AttrOr("y", "")))/side][must(strconv.Atoi(tile.AttrOr("x", "")))/side] = colour
		}
	}
	return must(board.New(grid))
}

// shortest returns a shortest game of a date.
func (r *rig) shortest(date puzzle.Date) []board.Cell {
	return must(r.service.Solved(r.Context(), r.service.Coach.Web("test"), date)).Moves
}

// slipping returns a game of thursday whose third move alone loses ground, and by one move.
func (r *rig) slipping() []board.Cell {
	solver, moves := r.service.Coach.Web("test"), r.shortest(thursday.Date)[:2:2]
	at := thursday.Board.Click(moves[0]).Click(moves[1])
	totals := must(solver.Totals(r.Context(), thursday.Board, at))
	slip := totals.Clicks[slices.IndexFunc(totals.Clicks, func(c puzzle.ClickTotal) bool { return c.Total == totals.Optimum+1 })].Cell
	return slices.Concat(moves, []board.Cell{slip}, must(solver.Finish(r.Context(), thursday.Board, at.Click(slip))))
}

func thursdayAfter(moves []board.Cell) string { return link.Path(thursday, moves) }

// side is a cell's width in the units of the board's SVG.
const side = 100
