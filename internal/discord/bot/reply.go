package bot

import (
	"context"
	"time"

	"former/internal/discord/api"
	"former/internal/discord/message"
)

const (
	// deferAfter is how long an answer may take before it is deferred. Discord
	// allows 3 s, which a slow link needs for itself.
	deferAfter = 200 * time.Millisecond
	// replyAttempts is how often a deferred answer is sent: until it arrives, the player watches "thinking".
	replyAttempts = 3
)

// refuse tells the player alone why there is no answer.
func (r *request) refuse(why string) error {
	return r.Client.Reply(r.sending, r.Interaction, api.Private, message.Message{Text: why})
}

// showForm must be the first reply, so nothing slow may come before it.
func (r *request) showForm(form api.Form) error {
	return r.Client.ShowForm(r.sending, r.Interaction, form)
}

// A work is the part of an answer that may take time.
type work func(context.Context) (message.Draft, error)

// answer replies with what do returns: at once if it is quick, and otherwise
// after a deferral. An error is explained to the player alone; see [refusal].
func (r *request) answer(place api.Place, do work) error {
	r.place = place
	ctx, cancel := context.WithCancel(r.working)
	var m message.Message
	done := make(chan struct{})
	go func() {
		defer close(done)
		m = r.compose(ctx, do)
	}()
	defer func() {
		cancel()
		<-done
	}()

	select {
	case <-done:
		return r.Client.Reply(r.sending, r.Interaction, r.place, m)
	case <-time.After(deferAfter):
	}
	if err := r.Client.Defer(r.sending, r.Interaction, place); err != nil {
		return err
	}
	<-done
	if r.place == place {
		return r.retry(func() error { return r.Client.Complete(r.sending, r.Interaction, m) })
	}
	// A public deferral cannot be made private, so it must be gone first.
	if place == api.Public {
		if err := r.retry(func() error { return r.Client.DeleteReply(r.sending, r.Interaction) }); err != nil {
			return err
		}
	}
	return r.retry(func() error { return r.Client.FollowUp(r.sending, r.Interaction, api.Private, m) })
}

// compose always has something to say: the answer, or why there is none.
func (r *request) compose(ctx context.Context, do work) (m message.Message) {
	err := recovering(func() error {
		draft, err := do(ctx)
		if err == nil {
			m, err = r.withInvitation(ctx, draft).Draw()
		}
		return err
	})
	if err != nil {
		r.place = api.Private
		return message.Message{Text: r.explain(err)}
	}
	return m
}

func (r *request) retry(send func() error) error {
	for attempt := 1; ; attempt++ {
		err := send()
		failure := api.Failure(err)
		if err == nil || failure.Lasting() || attempt == replyAttempts || api.Sleep(r.sending, max(time.Second, failure.RetryAfter)) != nil {
			return err
		}
	}
}
