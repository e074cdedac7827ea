package bot

import (
	"context"
	"errors"
	"time"

	"former/internal/discord/api"
	"former/internal/discord/message"
	"former/internal/wording"
	"former/internal/wording/refusal"
)

const (
	// deferAfter is how long an answer may take before it is deferred. Discord
	// allows 3 s, which a slow link needs for itself.
	deferAfter = 200 * time.Millisecond
	// replyAttempts is how often a deferred answer is sent: until it arrives, the player watches "thinking".
	replyAttempts = 3
)

var refusalWords = wording.Load[refusals]("bot")

type refusals struct {
	Unserved, Button, Future string
	Option, Date             wording.Phrase
}

func (r *Request) words() *refusals { return refusalWords.In(r.PlayerLanguage) }

// A Refusal is an error that is already worded, in the player's language.
type Refusal string

func (why Refusal) Error() string { return string(why) }

// UnknownButton refuses a button that the bot did not make.
func (r *Request) UnknownButton() error { return Refusal(r.words().Button) }

// PublicIfAsked is the place for the answer to a command that has the option public.
func PublicIfAsked(r *Request) api.Place {
	if public, _ := r.Option("public"); public.Bool {
		return api.Public
	}
	return api.Private
}

// Replacing is the place for an answer that replaces its button's message. A message
// that others see is never replaced, since each answer is about whoever pressed.
func Replacing(r *Request) api.Place {
	if r.Message.Private {
		return api.InPlace
	}
	return api.Private
}

// answer replies at once if the action is quick, and otherwise after a deferral.
// An error is explained to the player alone.
func (r *Request) answer(action Action) error {
	if action.Place != nil {
		r.Place = action.Place(r)
	}
	place := r.Place
	ctx, cancel := context.WithCancel(r.working)
	var m api.Content
	done := make(chan struct{})
	go func() {
		defer close(done)
		m = r.compose(ctx, action)
	}()
	defer func() {
		cancel()
		<-done
	}()

	select {
	case <-done:
		return r.Client.Reply(r.sending, r.Interaction, r.Place, m)
	case <-time.After(deferAfter):
	}
	if err := r.Client.Defer(r.sending, r.Interaction, place); err != nil {
		return err
	}
	<-done
	if r.Place == place {
		return r.retry(func() error { return r.Client.Complete(r.sending, r.Interaction, m) })
	}
	// A public deferral cannot be made private, so the deferral must be deleted first.
	if place == api.Public {
		if err := r.retry(func() error { return r.Client.DeleteReply(r.sending, r.Interaction) }); err != nil {
			return err
		}
	}
	return r.retry(func() error { return r.Client.FollowUp(r.sending, r.Interaction, api.Private, m) })
}

// compose always has something to say: the answer, or why there is none.
func (r *Request) compose(ctx context.Context, action Action) (m api.Content) {
	err := recovering(func() error {
		draft, err := action.Answer(ctx, r)
		if err == nil {
			m, err = draft.Draw()
		}
		return err
	})
	if err != nil {
		r.Place = api.Private
		return api.Content{Text: r.explain(err)}
	}
	return m
}

func (r *Request) refuse(err error) error {
	return r.Client.Reply(r.sending, r.Interaction, api.Private, api.Content{Text: r.explain(err)})
}

// explain words an error for the player. An error that was not foreseen is logged, and its text is never shown.
func (r *Request) explain(err error) string {
	if why, ok := errors.AsType[Refusal](err); ok {
		return string(why)
	}
	why, foreseen := refusal.Explain(refusal.InDiscord, r.PlayerLanguage, message.Quote, err)
	if !foreseen {
		r.Log.Error("a request from Discord failed", "error", err)
	}
	return why
}

func (r *Request) retry(send func() error) error {
	return api.Retry(r.sending, send, func(failures int, err error) (time.Duration, bool) {
		return max(time.Second, api.Failure(err).RetryAfter), failures < replyAttempts && !api.Failure(err).Lasting()
	})
}
