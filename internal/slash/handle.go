package slash

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"former/internal/discord"
	"former/internal/message"
)

const (
	// atHand is how long an answer may take before it is deferred. Discord
	// allows 3 s, which a slow link needs for itself.
	atHand = 200 * time.Millisecond
	// lastWords is how long replies may go on after the bot is told to stop.
	lastWords = 2 * time.Second
)

// A request is one interaction, with what every kind of answer needs to know.
type request struct {
	*Bot
	user     string
	language message.Language

	// charge comes before any costly work. A request pays only once.
	charge func() error
}

// An answer is worked out while the clock runs.
type answer func(context.Context) (message.Draft, error)

func (b *Bot) handle(ctx context.Context, i *discord.Interaction) {
	sending, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(lastWords, cancel) })()

	r := b.newRequest(i)
	err := recovering(func() error {
		switch i.Kind {
		case discord.ButtonPress:
			place, answer := r.button(i.CustomID, i.Message)
			return r.respond(ctx, sending, i, place, answer)
		case discord.Autocomplete:
			return b.client.Suggest(sending, i, r.suggest(i))
		case discord.SlashCommand:
			place, answer := r.command(i)
			return r.respond(ctx, sending, i, place, answer)
		}
		return nil // the bot offers no other kind
	})
	if err != nil {
		b.log.Warn("cannot answer an interaction", "error", err)
	}
}

func (b *Bot) newRequest(i *discord.Interaction) request {
	r := request{Bot: b, user: i.User, language: message.English}
	if i.Locale == "no" {
		r.language = message.Norwegian
	}
	r.charge = sync.OnceValue(func() error { return b.allowances.spend(r.user, b.now()) })
	return r
}

// respond gives the answer as the first reply if it is at hand, and otherwise
// defers it. Work stops with ctx, and replies with sending.
func (r request) respond(ctx, sending context.Context, i *discord.Interaction, place discord.Place, answer answer) error {
	ctx, cancel := context.WithCancel(ctx)
	var (
		reply   message.Message
		refused bool
		done    = make(chan struct{})
	)
	go func() {
		defer close(done)
		reply, refused = r.compose(ctx, answer)
	}()
	defer func() {
		cancel()
		<-done
	}()

	select {
	case <-done:
		if refused {
			place = discord.Private
		}
		return r.client.Reply(sending, i, place, reply)
	case <-time.After(atHand):
	}
	if err := r.client.Defer(sending, i, place); err != nil {
		return err
	}
	<-done
	// Until this arrives the player watches "thinking", so it is worth repeating.
	for attempt := 1; ; attempt++ {
		err := r.client.Complete(sending, i, reply)
		failure := discord.Failure(err)
		if err == nil || failure.Lasting() || attempt == 3 || discord.Sleep(sending, max(time.Second, failure.RetryAfter)) != nil {
			return err
		}
	}
}

// compose always has something to say: the answer, or why there is none.
func (r request) compose(ctx context.Context, answer answer) (reply message.Message, refused bool) {
	err := recovering(func() error {
		m, err := answer(ctx)
		if err == nil {
			reply, err = m.Draw()
		}
		return err
	})
	if err == nil {
		return reply, false
	}
	text, foreseen := r.language.Refusal(err)
	if !foreseen || errors.Is(err, message.ErrDownload) {
		r.log.Error("a request to /former failed", "error", err)
	}
	return message.Message{Text: text}, true
}

// recovering turns a panic into an error, so that it does not end the process.
func recovering(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return f()
}

func refuse(err error) (discord.Place, answer) {
	return discord.Private, func(context.Context) (message.Draft, error) { return message.Draft{}, err }
}
