package discordtest

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// A Handshake is a way for one connection to the gateway to go.
type Handshake int

// The handshakes. Any value from 4000 up closes the connection with that code
// in answer to Identify or Resume.
const (
	Normal         Handshake = iota
	Unavailable              // 503 in place of the websocket
	NoUpgrade                // no answer to the request for a websocket
	Silent                   // no Hello
	NeverReady               // no answer to Identify or Resume
	Reconnect                // a request to reconnect, in place of READY
	InvalidSession           // in place of READY
	EarlyHeartbeat           // a request for a heartbeat and an ACK, and then READY
	NoAcks                   // READY, and then no heartbeat is acknowledged
)

const (
	guildsIntent   = 1 << 0
	messagesIntent = 1 << 9
	contentIntent  = 1 << 15
)

// gateway is the part of a Server's state that concerns the websocket.
type gateway struct {
	heartbeat      time.Duration
	handshakes     []Handshake
	messageContent bool
	contentHidden  bool // history obeys the switch, too
	identifies     int
	lastIdentify   time.Time
	resumes        int
	closeCodes     []int
	session        *session // the last login's, while it can be resumed
	ready          *socket  // the connection that gets events, if any
	inGap          bool     // users do not wait for a connection
}

// A session keeps its events, for a connection that resumes it.
type session struct {
	id      string
	intents int
	events  []object
}

// Handshakes queues the course of the coming connections, one each.
func (s *Server) Handshakes(handshakes ...Handshake) {
	s.change(func() { s.handshakes = append(s.handshakes, handshakes...) })
}

// SetHeartbeat sets the interval that new connections are told to keep.
func (s *Server) SetHeartbeat(interval time.Duration) { s.change(func() { s.heartbeat = interval }) }

// AllowMessageContent turns on the portal's switch for reading messages.
func (s *Server) AllowMessageContent() { s.change(func() { s.messageContent = true }) }

// RefuseMessageContent turns the switch of [Server.AllowMessageContent] off again.
func (s *Server) RefuseMessageContent() { s.change(func() { s.messageContent = false }) }

// Identifies counts the bot's logins, of which Discord allows 1000 a day.
func (s *Server) Identifies() (n int) {
	s.change(func() { n = s.identifies })
	return n
}

// Resumes counts the connections that resumed a session.
func (s *Server) Resumes() (n int) {
	s.change(func() { n = s.resumes })
	return n
}

// CloseCodes returns the codes of the close frames that the bot has sent.
func (s *Server) CloseCodes() (codes []int) {
	s.change(func() { codes = slices.Clone(s.closeCodes) })
	return codes
}

// SpendIdentifies counts n logins as made by earlier processes.
func (s *Server) SpendIdentifies(n int) { s.change(func() { s.identifies += n }) }

// Connected reports whether the bot is logged in to the gateway.
func (s *Server) Connected() (connected bool) {
	s.change(func() { connected = s.ready != nil })
	return connected
}

// Drop cuts the gateway's connection without a word.
func (s *Server) Drop() { s.end(func(c *socket) { c.conn.Close() }) }

// CloseGateway closes the gateway's connection with a code.
func (s *Server) CloseGateway(code int) { s.end(func(c *socket) { s.closeWith(c, code) }) }

// AskToReconnect tells the bot to resume on a new connection.
func (s *Server) AskToReconnect() { s.end(func(c *socket) { c.send(object{"op": 7}) }) }

// InvalidateSession tells the bot that its login no longer holds.
func (s *Server) InvalidateSession() { s.end(s.invalidate) }

// Dispatch sends any event, given as JSON.
func (s *Server) Dispatch(name, data string) {
	s.change(func() { s.dispatch(name, json.RawMessage(data)) })
}

func (s *Server) end(how func(*socket)) {
	s.change(func() {
		if s.ready != nil {
			how(s.ready)
			s.ready = nil
		}
	})
}

func (s *Server) invalidate(c *socket) {
	s.session = nil
	c.send(object{"op": 9, "d": false})
}

func (s *Server) closeWith(c *socket, code int) {
	if code == 4007 || code == 4009 {
		s.session = nil
	}
	c.queue(frame{websocket.CloseMessage, websocket.FormatCloseMessage(code, "")})
}

func (s *Server) socketURL(path string) string {
	return "ws" + strings.TrimPrefix(s.URL, "http") + path
}

func (s *Server) routeGateway() {
	s.handle("GET /gateway", func(*http.Request) reply { return ok(object{"url": s.socketURL("/socket")}) })
	s.handle("GET /gateway/bot", s.authorised(func(*http.Request) reply {
		return ok(object{"url": s.socketURL("/socket"), "shards": 1, "session_start_limit": object{
			"total": 1000, "remaining": 1000 - s.identifies, "reset_after": time.Hour.Milliseconds(), "max_concurrency": 1,
		}})
	}))
	s.mux.HandleFunc("GET /socket/", s.serveSocket)
}

// dispatch sends an event now, or when the session is resumed.
func (s *Server) dispatch(name string, data any) {
	if s.session == nil {
		return
	}
	event := object{"op": 0, "s": len(s.session.events) + 1, "t": name, "d": data}
	s.session.events = append(s.session.events, event)
	if s.ready != nil {
		s.ready.send(event)
	}
}

// dispatchMessage tells of a message if the bot has asked to be told.
func (s *Server) dispatchMessage(name string, c *Channel, data object) {
	if s.session == nil || s.session.intents&messagesIntent == 0 || c.guild == nil || !c.visible() {
		return
	}
	data["guild_id"] = c.guild.ID
	if s.session.intents&contentIntent == 0 {
		data["content"] = ""
	}
	s.dispatch(name, data)
}
