package discord

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// discordgo logs in, sends heartbeats and decodes events, but it does not hold
// the socket. Left alone, it deadlocks on a reconnect request or an ACK during
// the handshake, logs in again without limit when a session is invalid, hides
// close codes, and waits for ever on a silent server. So it talks to a pipe:
//
//	Discord <-- websocket --> filter <-- pipe --> discordgo
//
// and the filter keeps those events from it.

// The gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opAck            = 11
)

// connect runs one connection, and returns why it ended.
func (g *Gateway) connect(ctx context.Context, address string) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(g.Handshake, func() { cancel(errors.New("the gateway has gone silent")) })
	defer watchdog.Stop()

	remote, err := dial(ctx, address)
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	near, far := net.Pipe()
	context.AfterFunc(ctx, func() { near.Close() })
	go func() {
		if err := g.listener(far).Open(); err != nil {
			cancel(err)
		}
	}()
	local, err := accept(near)
	if err == nil {
		go forward(local, remote)
		err = g.filter(remote, local, watchdog)
	}
	cancel(err)
	return context.Cause(ctx)
}

// dial opens a websocket that closes when ctx ends, whatever it is waiting for.
func dial(ctx context.Context, address string) (*websocket.Conn, error) {
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, NetDial: func(network, host string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, host)
		if err == nil {
			context.AfterFunc(ctx, func() { conn.Close() })
		}
		return conn, err
	}}
	conn, _, err := dialer.DialContext(ctx, address+"?v="+discordgo.APIVersion+"&encoding=json", nil) //nolint:bodyclose // the websocket owns it
	return conn, err
}

// listener returns a session whose gateway is at the other end of pipe.
func (g *Gateway) listener(pipe net.Conn) *discordgo.Session {
	s := g.Client.session()
	s.Client = &http.Client{Transport: pipeAddress{}}
	s.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return pipe, nil }}
	s.ShouldReconnectOnError, s.StateEnabled, s.Compress, s.SyncEvents = false, false, false, true
	s.Identify.Intents = discordgo.IntentsNone // interactions need none
	s.AddHandler(func(_ *discordgo.Session, ready *discordgo.Ready) {
		if ready.Application != nil {
			g.OnReady(ready.Application.ID)
		} else if ready.User != nil {
			g.OnReady(ready.User.ID)
		}
	})
	s.AddHandler(func(_ *discordgo.Session, event *discordgo.InteractionCreate) {
		// An event that could not be decoded is still handed over.
		if event.Interaction != nil && event.Token != "" {
			g.OnInteraction(event.Interaction)
		}
	})
	return s
}

// filter passes on the events that discordgo handles well, until the
// connection ends. It feeds the watchdog from READY on.
func (g *Gateway) filter(remote, local *websocket.Conn, watchdog *time.Timer) error {
	var interval time.Duration
	for ready := false; ; {
		var event struct {
			Op   int             `json:"op"`
			Name string          `json:"t"`
			Seq  int64           `json:"s"`
			Data json.RawMessage `json:"d"`
		}
		if err := remote.ReadJSON(&event); err != nil {
			return err
		}
		switch event.Op {
		case opReconnect:
			return errors.New("the gateway asked for a new connection")
		case opInvalidSession:
			return errors.New("the gateway ended the session")
		case opHello:
			var hello struct {
				Interval int64 `json:"heartbeat_interval"`
			}
			if json.Unmarshal(event.Data, &hello) != nil || hello.Interval <= 0 {
				return fmt.Errorf("the gateway's Hello names no heartbeat: %.80s", event.Data)
			}
			interval = time.Duration(hello.Interval) * time.Millisecond
		case opDispatch:
			ready = ready || event.Name == "READY"
		}
		if ready && (event.Op == opAck || event.Name == "READY") {
			g.heard.Store(time.Now().UnixNano())
			watchdog.Reset(2 * interval) // the next heartbeat goes unanswered for a whole interval
		}
		if ready || event.Op == opHello || event.Op == opHeartbeat {
			if err := local.WriteJSON(event); err != nil {
				return err
			}
		}
	}
}

// forward passes on all that discordgo sends. It leaves failures for the filter
// to find, which may yet read a close code.
func forward(local, remote *websocket.Conn) {
	for {
		kind, data, err := local.ReadMessage()
		if err != nil || remote.WriteMessage(kind, data) != nil {
			return
		}
	}
}

// pipeAddress answers discordgo's question of where the gateway is.
type pipeAddress struct{}

func (pipeAddress) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://pipe"}`))}, nil
}

// accept answers the websocket handshake that arrives on pipe.
func accept(pipe net.Conn) (*websocket.Conn, error) {
	buffer := bufio.NewReadWriter(bufio.NewReader(pipe), bufio.NewWriter(pipe))
	request, err := http.ReadRequest(buffer.Reader)
	if err != nil {
		return nil, err
	}
	return new(websocket.Upgrader).Upgrade(hijacked{pipe: pipe, buffer: buffer}, request, nil)
}

// hijacked is as much of a ResponseWriter as a valid handshake uses.
type hijacked struct {
	http.ResponseWriter
	pipe   net.Conn
	buffer *bufio.ReadWriter
}

func (h hijacked) Hijack() (net.Conn, *bufio.ReadWriter, error) { return h.pipe, h.buffer, nil }
