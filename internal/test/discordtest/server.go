// Package discordtest is a Discord for tests: REST, webhooks, attachments and the
// gateway. It enforces Discord's documented rules, fails on demand, and shows
// what each channel holds.
//
// A request that breaks a rule is refused as Discord would refuse it, and also
// fails the test.
package discordtest

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// What every Server knows its one bot and its first guild by.
const (
	Token   = "MTAwMDAwMDAwMDAwMDAwMDAx.loopback.bot-secret"
	BotID   = "100000000000000001" // also the application's id
	GuildID = "100000000000000002"
	RoleID  = "100000000000000003" // a role that anyone may mention
)

// patience bounds every wait for the program under test.
const patience = 30 * time.Second

// A Server is a running Discord. Its methods are safe for concurrent use.
type Server struct {
	URL string // the value for discord.api_url

	t   testing.TB
	mux *http.ServeMux

	clockAhead atomic.Int64 // a time.Duration

	mu        sync.Mutex
	ids       map[int64]int64 // how many were made in each millisecond
	revoked   bool
	guilds    map[string]*Guild
	channels  map[string]*Channel
	nonces    map[string]*Message
	files     map[string][]byte
	blockedBy map[string]bool // the users who have blocked the bot
	limits
	gateway
	commands        []Command
	commandsRefused bool
	interactions    map[string]*Interaction // by token
}

// New starts a Server on loopback, which stops when the test ends.
func New(t testing.TB) *Server {
	s := newServer(t)
	server := httptest.NewServer(s)
	s.URL = server.URL
	t.Cleanup(func() {
		s.Drop()
		server.Close()
	})
	return s
}

func newServer(t testing.TB) *Server {
	s := &Server{
		t: t, mux: http.NewServeMux(),
		ids: map[int64]int64{}, guilds: map[string]*Guild{}, channels: map[string]*Channel{},
		nonces: map[string]*Message{}, files: map[string][]byte{}, interactions: map[string]*Interaction{},
		blockedBy: map[string]bool{},
		limits:    limits{buckets: map[string]*bucket{}},
		gateway:   gateway{heartbeat: 41250 * time.Millisecond},
	}
	s.guilds[GuildID] = &Guild{ID: GuildID, Role: RoleID, server: s}
	s.routeGuilds()
	s.routeChannels()
	s.routeGateway()
	s.routeReplies()
	return s
}

// ServeHTTP serves version 10 of the API, and no other.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	path, isAPI := strings.CutPrefix(r.URL.Path, "/api/v10")
	if !isAPI && strings.HasPrefix(path, "/api/") {
		s.invalid(fmt.Errorf("%s %.16s… does not name version 10", r.Method, path)).write(w)
		return
	}
	r.URL.Path, r.URL.RawPath = path, ""
	w.Header().Set("Date", time.Now().Add(time.Duration(s.clockAhead.Load())).UTC().Format(http.TimeFormat))
	s.mux.ServeHTTP(w, r)
}

// SetClock puts the Date header of the answers ahead of the host's clock, or behind it. Ids keep the host's time.
func (s *Server) SetClock(ahead time.Duration) { s.clockAhead.Store(int64(ahead)) }

// RevokeToken makes Discord refuse the bot's token, or accept it again.
func (s *Server) RevokeToken(revoked bool) { s.change(func() { s.revoked = revoked }) }

// Await waits until done reports true, and fails the test if it never does.
func (s *Server) Await(what string, done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (s *Server) change(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
}

// A reply is an answer to a REST request.
type reply struct {
	status int
	body   any
	header http.Header
}

func ok(body any) reply { return reply{status: http.StatusOK, body: body} }

func refuse(status, code int, message string) reply {
	return reply{status: status, body: object{"code": code, "message": message}}
}

// An object is JSON that is written once and never read back.
type object = map[string]any

func (r reply) write(w http.ResponseWriter) {
	maps.Copy(w.Header(), r.header)
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(r.status)
	if r.body != nil {
		_ = json.NewEncoder(w).Encode(r.body) // the client may have been killed
	}
}

// An endpoint answers a request while the Server is locked.
type endpoint func(*http.Request) reply

func (s *Server) handle(pattern string, e endpoint) {
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		if receive(r) {
			s.answer(e, r).write(w)
		}
	})
}

func (s *Server) answer(e endpoint, r *http.Request) (answer reply) {
	s.change(func() { answer = e(r) })
	return answer
}

// authorised guards an endpoint with the bot's token and the rate limits.
func (s *Server) authorised(e endpoint) endpoint {
	return s.limited(func(r *http.Request) reply {
		if !strings.HasPrefix(r.UserAgent(), "DiscordBot (") {
			return refuse(http.StatusForbidden, 40333, "internal network error")
		}
		if s.revoked || r.Header.Get("Authorization") != "Bot "+Token {
			return refuse(http.StatusUnauthorized, 0, "401: Unauthorized")
		}
		return e(r)
	})
}

// invalid refuses a request that no correct program sends.
func (s *Server) invalid(err error) reply {
	s.t.Errorf("Discord refuses the request: %v", err)
	return refuse(http.StatusBadRequest, 50035, "Invalid Form Body")
}

func (s *Server) newID() string { return s.idAt(time.Now()) }

// idAt returns a snowflake: an id that grows, and holds the time of its making.
func (s *Server) idAt(t time.Time) string {
	const epoch, first = 1420070400000, 1 << 36 // a virtual clock starts before the epoch
	millisecond := max(t.UnixMilli()-epoch, first)
	s.ids[millisecond]++
	return strconv.FormatInt(millisecond<<22+s.ids[millisecond], 10)
}

// older reports whether one snowflake was made before another.
func older(a, b string) bool { return len(a) < len(b) || len(a) == len(b) && a < b }

func botUser() object { return object{"id": BotID, "username": "former", "bot": true} }
