// Package nrktest is an NRK on loopback, for tests: the game's page, its
// script, and the seed endpoint, with the faults that a real one may have.
package nrktest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"former/fetch"
	"former/puzzle"
)

// Link is the canonical link of the server's page.
const Link = "https://www.nrk.no/spill/former-1.17105310"

const (
	pagePath      = "/spill/former"
	scriptPath    = "/spill/former/game.js"
	seedPath      = "/api/former/seed"
	movedSeedPath = "/api/v2/former/seed"
)

// A Fault is a way in which the server misbehaves.
type Fault int

// The faults. All but Moved affect every request.
const (
	None         Fault = iota
	Down               // answers 503
	Slow               // never answers
	HTML               // answers with an error page and status 200
	Huge               // sends a body with no end
	RedirectLoop       // redirects to the same address
	Moved              // SeedURL answers 404, and only the page's script has the new address
)

// A Server is a running NRK. Its methods are safe for concurrent use.
type Server struct {
	PageURL, SeedURL string

	mu       sync.Mutex
	seed     string
	fault    Fault
	requests int
}

// New starts a server that stops with the test. Until [Server.SetSeed], it
// serves the predicted seed of the current date in Norway.
func New(t testing.TB) *Server {
	s := new(Server)
	server := httptest.NewServer(s)
	t.Cleanup(func() {
		server.Config.Close() // ends the requests that hang
		server.Close()
	})
	s.PageURL, s.SeedURL = server.URL+pagePath, server.URL+seedPath
	return s
}

// Client returns a new client of the server.
func (s *Server) Client() *fetch.Client {
	return &fetch.Client{PageURL: s.PageURL, SeedURL: s.SeedURL}
}

// SetSeed sets the seed to serve. An empty one goes back to the predicted seed.
func (s *Server) SetSeed(seed string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.seed = seed
}

// SetFault sets the fault of the requests from now on.
func (s *Server) SetFault(fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fault = fault
}

// Requests returns the number of requests so far, for any address.
func (s *Server) Requests() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	s.requests++
	seed, fault := s.seed, s.fault
	s.mu.Unlock()

	switch fault {
	case None:
		serve(w, r, seedPath, seed)
	case Moved:
		serve(w, r, movedSeedPath, seed)
	case Down:
		http.Error(w, "down", http.StatusServiceUnavailable)
	case Slow:
		<-r.Context().Done()
	case HTML:
		fmt.Fprint(w, "<!doctype html><title>Beklager</title><p>Noe gikk galt.")
	case Huge:
		for chunk := strings.Repeat(" ", 64<<10); ; {
			if _, err := io.WriteString(w, chunk); err != nil {
				return
			}
		}
	case RedirectLoop:
		http.Redirect(w, r, r.URL.Path, http.StatusFound)
	}
}

func serve(w http.ResponseWriter, r *http.Request, endpoint, seed string) {
	switch r.URL.Path {
	case pagePath:
		fmt.Fprintf(w, `<!doctype html><title>Former</title><link rel="canonical" href=%q><script src=%q></script>`, Link, scriptPath)
	case scriptPath:
		fmt.Fprintf(w, "fetch(%q).then(start)", endpoint)
	case endpoint:
		if seed == "" {
			seed, _ = fetch.Seed(time.Now().In(puzzle.Oslo))
		}
		value, _ := json.Marshal(seed)
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"game":"former","seed":{"id":1,"value":%s}}`, value)
	default:
		http.NotFound(w, r)
	}
}
