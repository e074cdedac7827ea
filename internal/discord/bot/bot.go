// Package bot answers what players do in Discord: commands, buttons and forms.
//
// A [Bot] takes the gateway's events and hands each interaction, as a request,
// to the feature that it belongs to. A feature's handler checks what is quick to
// check, and gives the rest of its work to request.answer, which replies in time.
package bot

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"former/config"
	"former/internal/coach"
	"former/internal/discord/api"
	"former/internal/discord/channels"
	"former/internal/league/scores"
)

const (
	// shutdownGrace is how long replies may go on after the bot is told to stop.
	shutdownGrace = 2 * time.Second
	// queuedEvents is how far the features may fall behind before the gateway waits for them.
	queuedEvents = 4096
)

// Parts are what the bot shares with the rest of the process.
type Parts struct {
	Client       *api.Client
	Puzzles      *coach.Service
	Destinations *channels.Directory
	Scores       *scores.Service // nil for a bot that has no store
	Log          *slog.Logger
}

// A Bot joins Discord's gateway to the features.
type Bot struct {
	Parts
	config   atomic.Pointer[config.Config]
	gateway  api.Gateway
	features []feature
	now      func() time.Time

	allowances allowances
	tasks      sync.WaitGroup // all that Run waits for
}

// New returns a bot that is not yet connected.
func New(cfg config.Config, parts Parts) *Bot {
	b := &Bot{
		Parts: parts, now: time.Now,
		gateway: api.Gateway{Client: parts.Client, Log: parts.Log, ReadMessages: cfg.Discord.ReadMessages},
	}
	b.Reload(cfg)
	b.features = []feature{b.formerFeature(), b.setupFeature()}
	if b.Scores != nil {
		b.features = append(b.features, b.leagueFeature(), b.aboutFeature())
	}
	return b
}

// Reload applies a configuration to all later requests. discord.read_messages
// stays as it was, since it is a part of the login.
func (b *Bot) Reload(cfg config.Config) { b.config.Store(&cfg) }

// LastHeartbeat returns when Discord last showed that the connection is alive.
func (b *Bot) LastHeartbeat() time.Time { return b.gateway.LastHeartbeat() }

// Run answers players until ctx ends or Discord refuses the bot for good.
// Those who are still waiting are then told that the bot is restarting.
func (b *Bot) Run(ctx context.Context) error {
	working, stopWork := context.WithCancel(ctx)
	sending, stopSending := context.WithCancel(context.WithoutCancel(ctx))
	var (
		registered sync.Once
		handled    recentIDs
		events     = make(chan api.Event, queuedEvents)
	)
	b.tasks.Go(func() {
		for event := range events {
			b.observe(sending, event)
		}
	})
	b.gateway.OnEvent = func(event api.Event) {
		b.Destinations.Observe(event)
		switch event := event.(type) {
		case *api.Interaction:
			if handled.add(event.ID) {
				b.tasks.Go(func() { b.handle(working, sending, event) })
			}
			return
		case api.Ready:
			b.Log.Info("connected to Discord's gateway")
			registered.Do(func() { b.tasks.Go(func() { b.register(working, event.Application) }) })
		}
		select {
		case events <- event:
		case <-working.Done():
		}
	}
	err := b.gateway.Run(working)

	stopWork()
	close(events)
	defer time.AfterFunc(shutdownGrace, stopSending).Stop()
	b.tasks.Wait()
	stopSending()
	return err
}

// register tries until Discord has the commands.
func (b *Bot) register(ctx context.Context, application string) {
	b.Log.Info("add the bot to a server with this link", "invitation", api.Invitation(application))
	for wait := time.Second; ; wait = min(2*wait, time.Hour) {
		err := b.Client.Register(ctx, application, b.definitions()...)
		if err == nil || ctx.Err() != nil {
			return
		}
		wait = max(wait, api.Failure(err).RetryAfter)
		if api.Failure(err).Lasting() {
			wait = time.Hour
		}
		b.Log.Warn("cannot register /former", "error", err, "retry_in", wait)
		if api.Sleep(ctx, wait) != nil {
			return
		}
	}
}

// recentIDs remembers the latest interactions, since a resumed gateway may repeat some.
type recentIDs struct{ newer, older map[string]bool }

// add reports whether an id is new.
func (r *recentIDs) add(id string) bool {
	const leastRemembered = 4096
	if r.newer[id] || r.older[id] {
		return false
	}
	if r.newer == nil || len(r.newer) == leastRemembered {
		r.newer, r.older = map[string]bool{}, r.newer
	}
	r.newer[id] = true
	return true
}
