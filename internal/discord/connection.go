package discord

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/gorilla/websocket"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opAck            = 11
)

const (
	// handshakeTimeout bounds opening the socket, and then each silence before READY or RESUMED.
	handshakeTimeout = 15 * time.Second
	// closeToResume could be any code but 1000 and 1001, which end the session.
	closeToResume = 4000
)

var errSilent = errors.New("the gateway has gone silent")

// A connection is one websocket to the gateway, from Hello to its close frame.
type connection struct {
	gateway *Gateway
	login   *login
	socket  *socket

	greeted     int       // opIdentify or opResume, once sent
	established time.Time // when READY or RESUMED came
	handshake   *time.Timer

	interval  time.Duration
	heartbeat <-chan time.Time
	unacked   bool
}

// run connects and serves the connection, and returns why it ended.
func (c *connection) run(ctx context.Context) error {
	address, err := c.login.address(ctx)
	if err != nil {
		return err
	}
	c.login.session.failures++
	if c.socket, err = c.gateway.Client.openSocket(ctx, address); err != nil {
		return err
	}
	err = c.serve(ctx)
	if ctx.Err() != nil || c.login.session.ID == "" {
		c.socket.close(websocket.CloseNormalClosure)
	} else {
		c.socket.close(closeToResume)
	}
	if c.greeted == opIdentify && c.established.IsZero() {
		c.login.last = time.Now()
	}
	return err
}

func (c *connection) serve(ctx context.Context) error {
	c.handshake = time.NewTimer(handshakeTimeout)
	defer c.handshake.Stop()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-c.handshake.C:
			if c.greeted == opResume {
				c.login.session = session{}
			}
			return errSilent
		case <-c.heartbeat:
			if c.unacked && len(c.socket.frames) == 0 { // the ACK may be among any unread frames
				return errSilent
			}
			c.sendHeartbeat()
			c.unacked, c.heartbeat = true, time.After(c.interval)
		case f, open := <-c.socket.frames:
			if !open {
				return c.socket.err
			}
			if err := c.receive(f); err != nil {
				return err
			}
		}
	}
}

func (c *connection) receive(f frame) error {
	switch f.Op {
	case opHello:
		return c.greet(f)
	case opDispatch:
		c.dispatch(f)
	case opHeartbeat:
		c.sendHeartbeat()
	case opAck:
		c.unacked = false
		if !c.established.IsZero() {
			c.gateway.heard.Store(time.Now().UnixNano())
		}
	case opReconnect:
		return errors.New("the gateway asked for a new connection")
	case opInvalidSession:
		if resumable := string(f.Data) == "true"; !resumable {
			c.login.session = session{}
		}
		return errors.New("the gateway ended the session")
	}
	return nil
}

func (c *connection) greet(f frame) error {
	var hello struct {
		Milliseconds float64 `json:"heartbeat_interval"`
	}
	if decode(f.Data, &hello); hello.Milliseconds < 1 || hello.Milliseconds > 1e9 {
		return fmt.Errorf("the gateway's Hello names no heartbeat: %.80s", f.Data)
	}
	c.interval = time.Duration(hello.Milliseconds) * time.Millisecond
	c.heartbeat = time.After(rand.N(c.interval))
	if c.greeted == 0 {
		op, data := c.login.greeting()
		c.greeted = op
		c.socket.send(op, data)
	}
	return nil
}

func (c *connection) dispatch(f frame) {
	s := &c.login.session
	if f.Name == "READY" {
		*s, c.login.last = session{}, time.Now()
		decode(f.Data, s)
	}
	s.sequence = max(s.sequence, f.Sequence)
	if f.Name == "READY" || f.Name == "RESUMED" {
		s.failures, c.established = 0, time.Now()
		c.gateway.heard.Store(c.established.UnixNano())
		c.handshake.Stop()
	}
	for _, event := range decodeEvents(f.Name, f.Data) {
		c.gateway.OnEvent(event)
	}
	if c.established.IsZero() { // missed events are replayed before RESUMED
		c.handshake.Reset(handshakeTimeout)
	}
}

func (c *connection) sendHeartbeat() {
	var sequence *int64 // null before the first event
	if s := c.login.session; s.sequence > 0 {
		sequence = &s.sequence
	}
	c.socket.send(opHeartbeat, sequence)
}
