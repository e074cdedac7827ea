package bot

import (
	"context"
	"errors"
	"time"

	"former/internal/discord"
	"former/internal/message"
	"former/internal/refusal"
	"former/internal/wording"
)

const (
	// deferAfter is how long an answer may take before it is deferred. Discord allows
	// 3 s, but a slow network may need most of that time.
	deferAfter = 200 * time.Millisecond
	// replyAttempts is the most tries at sending a deferred answer. Until one arrives,
	// the player sees "thinking".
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

// UnknownButton refuses a button whose id is not understood, and says that the button is out of date.
func (r *Request) UnknownButton() error { return Refusal(r.words().Button) }

// PublicIfAsked makes an answer public if the command's option "public" is true.
func PublicIfAsked(r *Request) discord.Place {
	if public, _ := r.Option("public"); public.Bool {
		return discord.Public
	}
	return discord.Private
}

// Replacing makes an answer replace its button's message, if that message is private.
// A public message is never replaced, since each answer is about whoever pressed.
func Replacing(r *Request) discord.Place {
	if r.Message.Private {
		return discord.InPlace
	}
	return discord.Private
}

// answer replies at once if the action is quick, and otherwise after a deferral.
// An error is explained to the player alone.
func (r *Request) answer(action Action) error {
	if action.Place != nil {
		r.Place = action.Place(r)
	}
	place := r.Place
	ctx, cancel := context.WithCancel(r.working)
	var m discord.Content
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
	if place == discord.Public {
		if err := r.retry(func() error { return r.Client.DeleteReply(r.sending, r.Interaction) }); err != nil {
			return err
		}
	}
	return r.retry(func() error { return r.Client.FollowUp(r.sending, r.Interaction, discord.Private, m) })
}

// compose returns the action's answer or, if the action fails, a private explanation.
func (r *Request) compose(ctx context.Context, action Action) (m discord.Content) {
	err := recovering(func() error {
		draft, err := action.Answer(ctx, r)
		if err == nil {
			m, err = draft.Draw()
		}
		return err
	})
	if err != nil {
		r.Place = discord.Private
		return discord.Content{Text: r.explain(err)}
	}
	return m
}

func (r *Request) refuse(err error) error {
	return r.Client.Reply(r.sending, r.Interaction, discord.Private, discord.Content{Text: r.explain(err)})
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
	mayPass := func(err error) bool { return !discord.Failure(err).Lasting() }
	return discord.Backoff{First: time.Second, Longest: time.Minute}.Retry(r.sending, replyAttempts, mayPass, send)
}
