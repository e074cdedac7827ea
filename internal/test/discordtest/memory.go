package discordtest

import (
	"context"
	"net"
	"net/http"
	"testing"
)

// A Network leads to a Server that has no socket.
type Network struct {
	Transport *http.Transport

	conns  chan net.Conn
	closed chan struct{}
}

// NewInMemory starts a Server that is reached only through the Network, so
// that both can run on the virtual clock of package synctest.
func NewInMemory(t testing.TB) (*Server, *Network) {
	s := newServer(t)
	s.URL = "http://discord.invalid"
	n := &Network{conns: make(chan net.Conn), closed: make(chan struct{})}
	n.Transport = &http.Transport{DialContext: n.Dial, MaxIdleConnsPerHost: 100}
	server := &http.Server{Handler: s}
	go func() { _ = server.Serve(listener{n}) }()
	t.Cleanup(func() {
		s.Drop()
		n.Transport.CloseIdleConnections()
		server.Close()
	})
	return s, n
}

// Dial connects to the Server, whatever the address.
func (n *Network) Dial(ctx context.Context, _, _ string) (net.Conn, error) {
	client, server := net.Pipe()
	select {
	case n.conns <- server:
		return client, nil
	case <-n.closed:
		return nil, net.ErrClosed
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

type listener struct{ *Network }

func (l listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l listener) Close() error {
	close(l.closed)
	return nil
}

func (listener) Addr() net.Addr { return &net.TCPAddr{} }
