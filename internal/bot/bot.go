// Package bot takes the gateway's events, and hands each use of a command, button
// or form to the [Feature] that declared it. The bot checks the options, keeps each
// user within an allowance, replies in time, and words the errors that features share.
package bot

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"former/config"
	"former/internal/channels"
	"former/internal/coach/queue"
	"former/internal/discord"
)

const (
	// shutdownGrace is how long replies may go on after the bot is told to stop.
	shutdownGrace = 2 * time.Second
	// queuedEvents is how far the features may fall behind before the gateway waits for them.
	queuedEvents = 4096
	// rememberedInteractions is how many ids are kept to detect repeats, which a resumed gateway may send.
	rememberedInteractions = 4096
	// longestRegistrationWait is the longest pause between two tries at registering the commands.
	longestRegistrationWait = 5 * time.Minute
)

// Parts are what the bot shares with the rest of the process.
type Parts struct {
	Client   *discord.Client
	Channels *channels.Directory
	Log      *slog.Logger
	Now      func() time.Time
}

// A Feature is a part of what the bot offers. Each field may be zero.
type Feature struct {
	Commands []Command
	Buttons  []Button
	// Answered follows the reply to each command, button and form in a server that the
	// bot serves, whichever feature gave the reply.
	Answered func(context.Context, *Request)
	// Observe gets every event but the interactions, one at a time and in order. It
	// may wait for the store or for Discord.
	Observe func(context.Context, *Bot, discord.Event)
	// Run works in the background until its context ends.
	Run func(context.Context, *Bot)
}

// A Bot joins Discord's gateway to the features.
type Bot struct {
	Parts
	config   atomic.Pointer[config.Config]
	gateway  discord.Gateway
	features []Feature
	commands []Command // of all the features
	buttons  []Button

	allowance    queue.Allowance
	tasks        sync.WaitGroup
	unregistered atomic.Pointer[error]
}

// New returns a bot that is not yet connected.
func New(cfg config.Config, parts Parts, features ...Feature) *Bot {
	b := &Bot{
		Parts: parts, features: features, allowance: queue.NewAllowance(5, 12*time.Second),
		gateway: discord.Gateway{Client: parts.Client, Log: parts.Log, ReadMessages: cfg.Discord.ReadMessages},
	}
	for _, f := range features {
		b.commands, b.buttons = append(b.commands, f.Commands...), append(b.buttons, f.Buttons...)
	}
	b.Reload(cfg)
	return b
}

func (b *Bot) Config() *config.Config { return b.config.Load() }

// Go runs work in the background. [Bot.Run] waits for the work before it returns.
func (b *Bot) Go(work func()) { b.tasks.Go(work) }

// Reload applies a configuration to all later requests. discord.read_messages
// stays as it was, since it is a part of the login.
func (b *Bot) Reload(cfg config.Config) { b.config.Store(&cfg) }

func (b *Bot) LastHeartbeat() time.Time { return b.gateway.LastHeartbeat() }

// GetsMessages reports whether the bot sees members' messages, and so pasted results.
func (b *Bot) GetsMessages() bool { return b.gateway.GetsMessages() }

// Run answers players until ctx ends or Discord refuses the bot for good.
// Players who are still waiting are then told that the bot is restarting.
func (b *Bot) Run(ctx context.Context) error {
	working, stopWork := context.WithCancel(ctx)
	sending, stopSending := context.WithCancel(context.WithoutCancel(ctx))
	var (
		registered sync.Once
		handled, _ = lru.New[string, bool](rememberedInteractions)
		events     = make(chan discord.Event, queuedEvents)
	)
	b.tasks.Go(func() {
		for event := range events {
			b.observe(sending, event)
		}
	})
	for _, f := range b.features {
		if f.Run != nil {
			b.tasks.Go(func() { f.Run(working, b) })
		}
	}
	b.gateway.OnEvent = func(event discord.Event) {
		b.Channels.Observe(event)
		switch event := event.(type) {
		case *discord.Interaction:
			if repeated, _ := handled.ContainsOrAdd(event.ID, true); !repeated {
				b.tasks.Go(func() { b.handle(working, sending, event) })
			}
			return
		case discord.Ready:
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

func (b *Bot) observe(ctx context.Context, event discord.Event) {
	for _, f := range b.features {
		if f.Observe == nil {
			continue
		}
		if err := recovering(func() error { f.Observe(ctx, b, event); return nil }); err != nil {
			b.Log.Error("cannot handle an event from Discord", "error", err)
		}
	}
}

// register sends Discord the commands' definitions, and retries until Discord accepts them.
func (b *Bot) register(ctx context.Context, application string) {
	b.Log.Info("add the bot to a server with this link", "invitation", discord.Invitation(application))
	for failures := 1; ; failures++ {
		err := b.Client.Register(ctx, application, b.definitions()...)
		if err == nil || ctx.Err() != nil {
			break
		}
		if last := b.unregistered.Swap(&err); last == nil || (*last).Error() != err.Error() {
			b.Log.Warn("cannot register the commands; trying again until it works", "error", err)
		}
		_ = discord.Sleep(ctx, discord.Backoff{First: time.Second, Longest: longestRegistrationWait}.Wait(failures, err))
	}
	b.unregistered.Store(nil)
}

// Unregistered returns why Discord has not taken the commands, or nil unless the latest try failed.
func (b *Bot) Unregistered() error {
	if err := b.unregistered.Load(); err != nil {
		return *err
	}
	return nil
}

// recovering turns a panic into an error with its stack, so that the panic does not end the process.
func recovering(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return f()
}
