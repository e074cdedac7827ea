// Package discordtest is a Discord on loopback, for tests: REST, webhooks,
// attachments and the gateway. It enforces Discord's documented limits, fails
// on demand, and shows what each channel holds.
//
// A request that breaks a limit is refused as Discord would refuse it, and
// also fails the test.
package discordtest

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// What every Server knows its one bot and one guild by.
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

	t testing.TB

	mu       sync.Mutex
	lastID   int64
	revoked  bool
	channels map[string]*Channel
	nonces   map[string]*Message
	files    map[string][]byte
	gateway
	commands     []Command
	interactions map[string]*Interaction // by token
}

// New starts a Server that stops when the test ends.
func New(t testing.TB) *Server {
	s := &Server{
		t:            t,
		channels:     map[string]*Channel{},
		nonces:       map[string]*Message{},
		files:        map[string][]byte{},
		interactions: map[string]*Interaction{},
		gateway:      gateway{heartbeat: 41250 * time.Millisecond},
	}
	mux := http.NewServeMux()
	s.routeAccount(mux)
	s.routeChannels(mux)
	s.routeGateway(mux)
	s.routeInteractions(mux)

	// Webhook addresses name no version of the API, and the bot's do.
	version := regexp.MustCompile(`^/api(/v\d+)?`)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.URL.Path = version.ReplaceAllString(r.URL.Path, "")
		mux.ServeHTTP(w, r)
	}))
	s.URL = server.URL
	t.Cleanup(func() {
		s.Drop()
		server.Close()
	})
	return s
}

// RevokeToken makes Discord refuse the bot's token, or accept it again.
func (s *Server) RevokeToken(revoked bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.revoked = revoked
}

// Await waits until done reports true, and fails the test if it never does.
func (s *Server) Await(what string, done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// A reply is an answer to a REST request.
type reply struct {
	status int
	body   any
}

func ok(body any) reply { return reply{http.StatusOK, body} }

func refuse(status, code int, message string) reply {
	return reply{status, object{"code": code, "message": message}}
}

// An object is JSON that is written once and never read back.
type object = map[string]any

func (r reply) write(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(r.status)
	if r.body != nil {
		_ = json.NewEncoder(w).Encode(r.body) // the client may have been killed
	}
}

// An endpoint answers a request while the Server is locked.
type endpoint func(*http.Request) reply

func (s *Server) locked(e endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !receive(r) {
			return
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		e(r).write(w)
	}
}

// authorised guards an endpoint with the bot's token.
func (s *Server) authorised(e endpoint) endpoint {
	return func(r *http.Request) reply {
		if !strings.HasPrefix(r.UserAgent(), "DiscordBot (") {
			return refuse(http.StatusForbidden, 40333, "internal network error")
		}
		if s.revoked || r.Header.Get("Authorization") != "Bot "+Token {
			return refuse(http.StatusUnauthorized, 0, "401: Unauthorized")
		}
		return e(r)
	}
}

// invalid refuses a request that no correct program sends.
func (s *Server) invalid(err error) reply {
	s.t.Errorf("Discord refuses the request: %v", err)
	return refuse(http.StatusBadRequest, 50035, "Invalid Form Body")
}

// newID returns a snowflake: an id that grows, and holds the time of its making.
func (s *Server) newID() string {
	const epoch = 1420070400000
	s.lastID = max(s.lastID+1, (time.Now().UnixMilli()-epoch)<<22)
	return strconv.FormatInt(s.lastID, 10)
}

func (s *Server) routeAccount(mux *http.ServeMux) {
	get := func(path string, body object) {
		mux.Handle("GET "+path, s.locked(s.authorised(func(*http.Request) reply { return ok(body) })))
	}
	get("/users/@me", botUser())
	get("/guilds/"+GuildID+"/members/"+BotID, object{"user": botUser(), "roles": []string{}})
	get("/guilds/"+GuildID, object{"id": GuildID, "owner_id": "1", "roles": []object{
		{"id": GuildID, "name": "@everyone", "permissions": strconv.Itoa(invited)},
		{"id": RoleID, "name": "racers", "permissions": "0", "mentionable": true},
	}})
}

func botUser() object { return object{"id": BotID, "username": "former", "bot": true} }
