package discord

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// A frame is one of the gateway's messages.
type frame struct {
	Op       int             `json:"op"`
	Name     string          `json:"t"`
	Sequence int64           `json:"s"`
	Data     json.RawMessage `json:"d"`
}

// A socket is a websocket whose frames arrive on a channel, so that a select can wait for frames and timers.
type socket struct {
	conn   *websocket.Conn
	frames chan frame // closed when no more will come
	err    error      // why frames was closed
}

func (c *Client) openSocket(ctx context.Context, address string) (*socket, error) {
	u, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	query := u.Query()
	query.Set("v", apiVersion)
	query.Set("encoding", "json")
	u.Path, u.RawQuery = strings.TrimSuffix(u.Path, "/")+"/", query.Encode()

	// The dialer obeys a deadline, but ignores a cancellation once the TCP connection is open.
	keepOpen := func() bool { return false }
	dialer := websocket.Dialer{
		Proxy: http.ProxyFromEnvironment, HandshakeTimeout: handshakeTimeout,
		NetDialContext: func(dialling context.Context, network, host string) (net.Conn, error) {
			conn, err := c.dial(dialling, network, host)
			if err == nil {
				keepOpen = context.AfterFunc(ctx, func() { conn.Close() })
			}
			return conn, err
		},
	}
	conn, _, err := dialer.DialContext(ctx, u.String(), nil) //nolint:bodyclose // the websocket owns the body
	keepOpen()
	if err != nil {
		return nil, err
	}
	s := &socket{conn: conn, frames: make(chan frame, 64)}
	go s.read()
	return s, nil
}

func (s *socket) read() {
	defer close(s.frames)
	for {
		var data []byte
		if _, data, s.err = s.conn.ReadMessage(); s.err != nil {
			return
		}
		f := frame{Op: -1}
		decode(data, &f)
		s.frames <- f
	}
}

// send ignores a failure. The reader will fail too, and may still get Discord's close code.
func (s *socket) send(op int, data any) {
	_ = s.conn.SetWriteDeadline(time.Now().Add(5 * time.Second))
	_ = s.conn.WriteJSON(struct {
		Op   int `json:"op"`
		Data any `json:"d"`
	}{op, data})
}

// close sends a close frame, and gives Discord a moment to answer it: hanging
// up with unread data could lose the frame.
func (s *socket) close(code int) {
	const patience = 500 * time.Millisecond
	hangUp := time.AfterFunc(patience, func() { s.conn.Close() })
	defer hangUp.Stop()
	_ = s.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(patience))
	for range s.frames { //nolint:revive // a resumed session replays the dropped frames
	}
	s.conn.Close()
}
