package discordtest

import (
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// A socket is one connection to the gateway. It queues what it sends, so that
// a bot that is slow to read never holds up the Server.
type socket struct {
	conn *websocket.Conn

	mu      sync.Mutex
	waiting []frame
	more    chan struct{}
}

type frame struct {
	kind int
	data []byte
}

func (c *socket) send(event object) {
	data, _ := json.Marshal(event)
	c.queue(frame{websocket.TextMessage, data})
}

func (c *socket) queue(f frame) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waiting = append(c.waiting, f)
	select {
	case c.more <- struct{}{}:
	default:
	}
}

func (c *socket) write(closed <-chan struct{}) {
	for {
		select {
		case <-closed:
			return
		case <-c.more:
		}
		c.mu.Lock()
		frames := c.waiting
		c.waiting = nil
		c.mu.Unlock()
		for _, f := range frames {
			_ = c.conn.WriteMessage(f.kind, f.data) // the reader meets the failure too
		}
	}
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	handshake, interval := Normal, time.Duration(0)
	s.change(func() {
		if interval = s.heartbeat; len(s.handshakes) > 0 {
			handshake, s.handshakes = s.handshakes[0], s.handshakes[1:]
		}
	})
	if r.FormValue("v") != "10" {
		s.t.Error("the gateway's address does not name version 10")
	}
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
	conn.SetCloseHandler(func(int, string) error { return nil }) // hanging up is the answer, once the code is on record
	c, closed := &socket{conn: conn, more: make(chan struct{}, 1)}, make(chan struct{})
	defer close(closed)
	go c.write(closed)
	if handshake != Silent {
		c.send(object{"op": 10, "d": object{"heartbeat_interval": interval.Milliseconds()}})
	}
	for err == nil {
		var event struct {
			Op   int             `json:"op"`
			Data json.RawMessage `json:"d"`
		}
		err = conn.ReadJSON(&event)
		s.change(func() {
			switch {
			case err != nil:
				s.closed(c, err)
			case event.Op == 1 && handshake != NoAcks:
				c.send(object{"op": 11})
			case event.Op == 2, event.Op == 6:
				s.greeted(c, event.Op == 6, event.Data, handshake)
			}
		})
	}
}

func (s *Server) closed(c *socket, err error) {
	if frame, ok := errors.AsType[*websocket.CloseError](err); ok && frame.Code != websocket.CloseAbnormalClosure {
		s.closeCodes = append(s.closeCodes, frame.Code)
		if s.ready == c && (frame.Code == websocket.CloseNormalClosure || frame.Code == websocket.CloseGoingAway) {
			s.session = nil
		}
	}
	if s.ready == c {
		s.ready = nil
	}
}

// A greeting is the data of Identify or of Resume.
type greeting struct {
	Token    string `json:"token"`
	Intents  int    `json:"intents"`
	Session  string `json:"session_id"`
	Sequence int    `json:"seq"`
}

func (s *Server) greeted(c *socket, resuming bool, data []byte, handshake Handshake) {
	privileged := 1<<1 | 1<<8 // members and presences
	if !s.messageContent {
		privileged |= contentIntent
	}
	if !resuming {
		if s.enforced && s.identifies > 0 && time.Since(s.lastIdentify) < loginSpacing {
			s.t.Errorf("two logins came within %s", loginSpacing)
		}
		s.identifies, s.lastIdentify = s.identifies+1, time.Now()
	}
	var g greeting
	switch {
	case json.Unmarshal(data, &g) != nil:
		s.closeWith(c, 4002)
	case s.revoked || g.Token != Token:
		s.closeWith(c, 4004)
	case g.Intents&privileged != 0:
		s.closeWith(c, 4014)
	case handshake >= 4000:
		s.closeWith(c, int(handshake))
	case handshake == Reconnect:
		c.send(object{"op": 7})
	case handshake == InvalidSession:
		s.invalidate(c)
	case handshake == NeverReady:
	case resuming:
		s.resume(c, g)
	default:
		if handshake == EarlyHeartbeat {
			c.send(object{"op": 1})
			c.send(object{"op": 11})
		}
		s.logIn(c, g)
	}
}

func (s *Server) logIn(c *socket, g greeting) {
	s.ready, s.session = c, &session{id: s.newID(), intents: g.Intents}
	listed := []object{}
	var available []*Guild
	for _, id := range slices.Sorted(maps.Keys(s.guilds)) {
		if guild := s.guilds[id]; !guild.removed {
			listed = append(listed, object{"id": id, "unavailable": true})
			if !guild.unavailable && g.Intents&guildsIntent != 0 {
				available = append(available, guild)
			}
		}
	}
	s.dispatch("READY", object{
		"v": 10, "session_id": s.session.id, "resume_gateway_url": s.socketURL("/socket/resume"),
		"user": botUser(), "application": object{"id": BotID}, "guilds": listed,
	})
	for _, guild := range available {
		s.dispatch("GUILD_CREATE", guild.wire())
	}
}

func (s *Server) resume(c *socket, g greeting) {
	switch {
	case s.session == nil || s.session.id != g.Session:
		s.invalidate(c)
	case g.Sequence > len(s.session.events):
		s.closeWith(c, 4007)
	default:
		s.ready = c
		s.resumes++
		for _, event := range s.session.events[g.Sequence:] {
			c.send(event)
		}
		s.dispatch("RESUMED", object{})
	}
}
