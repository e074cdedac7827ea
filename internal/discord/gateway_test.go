package discord

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"former/internal/discordtest"
	"former/internal/message"
)

// A running gateway answers every command with "pong".
type running struct {
	*Gateway
	server *discordtest.Server
	log    *discordtest.Log
	stop   context.CancelFunc
	ended  chan struct{}
	err    error
}

func run(t *testing.T, server *discordtest.Server, handshake time.Duration) *running {
	logger, log := discordtest.NewLog(t)
	ctx, stop := context.WithCancel(t.Context())
	client := NewClient(server.URL, discordtest.Token)
	r := &running{server: server, log: log, stop: stop, ended: make(chan struct{}), Gateway: &Gateway{
		Client: client, Log: logger, Handshake: handshake, Backoff: time.Nanosecond,
		OnReady: func(string) {},
		OnInteraction: func(i *discordgo.Interaction) {
			go func() { _ = client.Reply(ctx, i, Private, message.Message{Text: "pong"}) }()
		},
	}}
	go func() {
		defer close(r.ended)
		r.err = r.Run(ctx)
	}()
	t.Cleanup(func() { <-r.ended })
	return r
}

func (r *running) ping(t *testing.T) {
	t.Helper()
	if got := (discordtest.User{ID: "1", Channel: r.server.NewChannel()}).Command("former", nil).Answer(); got.Content != "pong" {
		t.Errorf("the answer is %q", got.Content)
	}
}

func (r *running) awaitLog(text string) {
	r.server.Await(fmt.Sprintf("%q in the log", text), func() bool { return r.log.Has(text) })
}

func (r *running) awaitEnd() error {
	r.server.Await("the gateway to stop", func() bool {
		select {
		case <-r.ended:
			return true
		default:
			return false
		}
	})
	return r.err
}

func TestGatewayRetriesABadHandshake(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		handshake discordtest.Handshake
		logins    int
	}{
		"unavailable at boot": {discordtest.Unavailable, 1},
		"reconnect request":   {discordtest.Reconnect, 2},
		"invalid session":     {discordtest.InvalidSession, 2},
		"close code 4000":     {4000, 2},
		"early heartbeat":     {discordtest.EarlyHeartbeat, 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := discordtest.New(t)
			server.Handshakes(c.handshake)
			run(t, server, time.Hour).ping(t) // no deadline comes to the rescue
			if got := server.Identifies(); got != c.logins {
				t.Errorf("%d logins, want %d", got, c.logins)
			}
		})
	}
}

func TestGatewayGivesUpOnASilentHandshake(t *testing.T) {
	t.Parallel()
	for _, handshake := range []discordtest.Handshake{discordtest.NoUpgrade, discordtest.Silent, discordtest.NeverReady} {
		t.Run(fmt.Sprint(handshake), func(t *testing.T) {
			t.Parallel()
			server := discordtest.New(t)
			server.Handshakes(handshake)
			r := run(t, server, 200*time.Millisecond)
			r.awaitLog("gone silent")
			server.Await("a second connection", func() bool { return !r.LastHeartbeat().IsZero() })
		})
	}
}

func TestGatewayReconnects(t *testing.T) {
	t.Parallel()
	server := discordtest.New(t)
	r := run(t, server, time.Hour)
	r.ping(t)
	for _, end := range []func(){server.Drop, server.InvalidateSession, func() { server.CloseGateway(4009) }} {
		end()
		r.ping(t)
	}
	if got := server.Identifies(); got != 4 {
		t.Errorf("%d logins, want 4", got)
	}
}

func TestGatewayNoticesADeadLink(t *testing.T) {
	t.Parallel()
	server := discordtest.New(t)
	server.SetHeartbeat(50 * time.Millisecond)
	server.Handshakes(discordtest.NoAcks)
	r := run(t, server, time.Hour)
	r.awaitLog("gone silent")
	for range 3 {
		last := r.LastHeartbeat()
		server.Await("a heartbeat", func() bool { return r.LastHeartbeat().After(last) })
	}
}

func TestGatewayStopsOnABadToken(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		before, after func(*discordtest.Server)
		logins        int
	}{
		"401":                  {before: func(s *discordtest.Server) { s.RevokeToken(true) }},
		"4004 at the login":    {before: func(s *discordtest.Server) { s.Handshakes(4004) }, logins: 1},
		"4004 after the login": {after: func(s *discordtest.Server) { s.CloseGateway(4004) }, logins: 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := discordtest.New(t)
			if c.before != nil {
				c.before(server)
			}
			r := run(t, server, time.Hour)
			if c.after != nil {
				r.ping(t)
				c.after(server)
			}
			err := r.awaitEnd()
			if err == nil || !strings.Contains(err.Error(), TokenRemedy) || strings.Contains(err.Error(), discordtest.Token) {
				t.Errorf("the error is %v", err)
			}
			if got := server.Identifies(); got != c.logins {
				t.Errorf("%d logins, want %d", got, c.logins)
			}
		})
	}
}

func TestGatewayPacesARestartLoop(t *testing.T) {
	t.Parallel()
	for spent, wait := range map[int]string{busyDay: "wait=10m0s", 990: "wait=1h0m0s"} {
		server := discordtest.New(t)
		server.SpendIdentifies(spent)
		r := run(t, server, time.Hour)
		r.awaitLog(wait)
		r.stop()
		if err := r.awaitEnd(); err != nil || server.Identifies() != spent {
			t.Errorf("after %d logins: error %v and %d logins", spent, err, server.Identifies())
		}
	}
}

// This test is not parallel, since it looks at every goroutine.
func TestGatewayKeepsItsLoginBudgetAndLeaksNothing(t *testing.T) {
	server := discordtest.New(t)
	for range freeLogins {
		server.Handshakes(discordtest.Reconnect, discordtest.InvalidSession)
	}
	r := run(t, server, time.Hour)
	r.awaitLog("logged in often")
	if got := server.Identifies(); got != freeLogins {
		t.Errorf("%d logins, want %d", got, freeLogins)
	}
	server.Await("discordgo's goroutines to end", func() bool {
		stacks := make([]byte, 1<<20)
		return !strings.Contains(string(stacks[:runtime.Stack(stacks, true)]), "discordgo.(*Session)")
	})
}

func TestGatewayStopsInMidHandshake(t *testing.T) {
	t.Parallel()
	server := discordtest.New(t)
	server.Handshakes(discordtest.NeverReady)
	r := run(t, server, time.Hour)
	server.Await("a login", func() bool { return server.Identifies() == 1 })
	r.stop()
	if err := r.awaitEnd(); err != nil {
		t.Error(err)
	}
}
