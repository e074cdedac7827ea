package discord

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"former/internal/test/discordtest"
)

var hello = Content{Text: "hello"}

// A rig is a client and a Discord that enforces its limits, on a virtual clock.
type rig struct {
	*testing.T
	server  *discordtest.Server
	channel *discordtest.Channel
	client  *Client

	// Set by connect.
	gateway *Gateway
	log     *discordtest.Log
	stop    context.CancelFunc
	ended   chan error

	mu     sync.Mutex
	events []Event
}

func inRig(t *testing.T, test func(*rig)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		server, network := discordtest.NewInMemory(t)
		server.EnforceLimits()
		client := NewClient(server.URL, discordtest.Token, WithTransport(network.Transport), WithDialer(network.Dial))
		test(&rig{T: t, server: server, channel: server.NewChannel(), client: client, gateway: &Gateway{Client: client}})
	})
}

// connect runs the gateway, and answers each command with hello.
func (r *rig) connect() {
	ctx, stop := context.WithCancel(r.Context())
	var running sync.WaitGroup
	r.Cleanup(running.Wait)
	r.stop, r.ended = stop, make(chan error, 1)
	r.gateway.Log, r.log = discordtest.NewLog(r)
	r.gateway.OnEvent = func(event Event) {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.events = append(r.events, event)
		if i, ok := event.(*Interaction); ok {
			running.Go(func() { _ = r.client.Reply(ctx, i, Private, hello) })
		}
	}
	running.Go(func() { r.ended <- r.gateway.Run(ctx) })
}

// received returns the events that have come since it was last called.
func (r *rig) received() (events []Event) {
	synctest.Wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	events, r.events = r.events, nil
	return events
}

func (r *rig) user() discordtest.User { return discordtest.User{ID: "1", Channel: r.channel} }

func (r *rig) ping() discordtest.Answer {
	r.Helper()
	return r.user().Command("former", nil).Answer()
}

// senders are the two ways to post to the rig's channel.
func (r *rig) senders() map[string]func() (string, error) {
	return map[string]func() (string, error){
		"bot":     func() (string, error) { return r.client.Send(r.Context(), r.channel.ID, hello, "") },
		"webhook": func() (string, error) { return r.client.Webhook(r.channel.Webhook).Send(r.Context(), hello) },
	}
}

func (r *rig) wantNoSecret(value any) {
	r.Helper()
	for _, secret := range discordtest.Secrets() {
		if strings.Contains(fmt.Sprintf("%+v", value), secret) {
			r.Errorf("%+v holds a secret", value)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
