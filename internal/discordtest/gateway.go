package discordtest

import (
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// A Handshake is a way for one connection to the gateway to go.
type Handshake int

// The handshakes. Any value from 4000 up closes the connection with that code
// in answer to Identify.
const (
	Normal         Handshake = iota
	Unavailable              // 503 in place of the websocket
	NoUpgrade                // no answer to the request for a websocket
	Silent                   // no Hello
	NeverReady               // no answer to Identify
	Reconnect                // a request to reconnect, in place of READY
	InvalidSession           // in place of READY
	EarlyHeartbeat           // a request for a heartbeat and an ACK, and then READY
	NoAcks                   // READY, and then no heartbeat is acknowledged
)

// gateway is the part of a Server's state that concerns the websocket.
type gateway struct {
	heartbeat  time.Duration
	handshakes []Handshake
	identifies int
	sequence   int
	ready      *websocket.Conn // the connection that gets events, if any
}

// Handshakes queues the course of the coming connections, one each.
func (s *Server) Handshakes(handshakes ...Handshake) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.handshakes = append(s.handshakes, handshakes...)
}

// SetHeartbeat sets the interval that new connections are told to keep.
func (s *Server) SetHeartbeat(interval time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.heartbeat = interval
}

// Identifies counts the bot's logins, of which Discord allows 1000 a day.
func (s *Server) Identifies() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.identifies
}

// SpendIdentifies counts n logins as made by earlier processes.
func (s *Server) SpendIdentifies(n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.identifies += n
}

// Connected reports whether the bot is logged in to the gateway.
func (s *Server) Connected() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.ready != nil
}

// Drop cuts the gateway's connection without a word.
func (s *Server) Drop() { s.end(func(conn *websocket.Conn) { conn.Close() }) }

// CloseGateway closes the gateway's connection with a code.
func (s *Server) CloseGateway(code int) { s.end(func(conn *websocket.Conn) { closeWith(conn, code) }) }

// InvalidateSession tells the bot that its login no longer holds.
func (s *Server) InvalidateSession() {
	s.end(func(conn *websocket.Conn) { send(conn, object{"op": 9, "d": false}) })
}

func (s *Server) end(how func(*websocket.Conn)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ready != nil {
		how(s.ready)
		s.ready = nil
	}
}

func (s *Server) routeGateway(mux *http.ServeMux) {
	address := func() string { return "ws" + strings.TrimPrefix(s.URL, "http") + "/socket" }
	mux.Handle("GET /gateway", s.locked(func(*http.Request) reply { return ok(object{"url": address()}) }))
	mux.Handle("GET /gateway/bot", s.locked(s.authorised(func(*http.Request) reply {
		return ok(object{"url": address(), "shards": 1, "session_start_limit": object{
			"total": 1000, "remaining": 1000 - s.identifies, "reset_after": time.Hour.Milliseconds(), "max_concurrency": 1,
		}})
	})))
	mux.HandleFunc("GET /socket/", s.serveSocket)
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	handshake, interval := Normal, s.heartbeat
	if len(s.handshakes) > 0 {
		handshake, s.handshakes = s.handshakes[0], s.handshakes[1:]
	}
	s.mu.Unlock()

	switch handshake {
	case Unavailable:
		w.WriteHeader(http.StatusServiceUnavailable)
		return
	case NoUpgrade:
		Hang(w, r, nil)
	}
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	conn.SetReadLimit(4096)
	if handshake != Silent {
		send(conn, object{"op": 10, "d": object{"heartbeat_interval": interval.Milliseconds()}})
	}
	for open := true; open; {
		var event struct {
			Op   int             `json:"op"`
			Data json.RawMessage `json:"d"`
		}
		open = conn.ReadJSON(&event) == nil
		s.mu.Lock()
		switch {
		case !open && s.ready == conn:
			s.ready = nil
		case event.Op == 1 && handshake != NoAcks:
			send(conn, object{"op": 11})
		case event.Op == 2:
			s.identify(conn, event.Data, handshake)
		}
		s.mu.Unlock()
	}
}

func (s *Server) identify(conn *websocket.Conn, data []byte, handshake Handshake) {
	const privileged = 1<<1 | 1<<8 | 1<<15 // members, presences and message content
	var login struct {
		Token   string `json:"token"`
		Intents int    `json:"intents"`
	}
	s.identifies++
	switch {
	case json.Unmarshal(data, &login) != nil:
		closeWith(conn, 4002)
	case s.revoked || strings.TrimPrefix(login.Token, "Bot ") != Token:
		closeWith(conn, 4004)
	case login.Intents&privileged != 0:
		closeWith(conn, 4014)
	case handshake >= 4000:
		closeWith(conn, int(handshake))
	case handshake == Reconnect:
		send(conn, object{"op": 7})
	case handshake == InvalidSession:
		send(conn, object{"op": 9, "d": false})
	case handshake != NeverReady:
		if handshake == EarlyHeartbeat {
			send(conn, object{"op": 1})
			send(conn, object{"op": 11})
		}
		s.ready, s.sequence = conn, 0
		s.dispatch("READY", object{"v": 9, "session_id": s.newID(), "user": botUser(), "application": object{"id": BotID}})
	}
}

func (s *Server) dispatch(name string, data object) {
	s.sequence++
	send(s.ready, object{"op": 0, "s": s.sequence, "t": name, "d": data})
}

// send ignores failure, which the connection's reader meets too.
func send(conn *websocket.Conn, event object) { _ = conn.WriteJSON(event) }

func closeWith(conn *websocket.Conn, code int) {
	_ = conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
}
