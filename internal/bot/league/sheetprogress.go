package league

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"former/internal/discord"
	"former/internal/scores"
	"former/internal/wording"
)

// progressInterval is far longer than the bot takes to defer a reply, so there is a reply to edit.
const progressInterval = 3 * time.Second

// A progress shows how far slow work has come, by editing the deferred reply.
type progress struct {
	text    atomic.Pointer[string]
	done    chan struct{}
	editing sync.WaitGroup
}

// showProgress starts the edits. The caller must call stop before it answers.
func (r *request) showProgress(ctx context.Context) *progress {
	p := &progress{done: make(chan struct{})}
	p.editing.Go(func() {
		var shown *string
		for ticks := time.Tick(progressInterval); ; {
			select {
			case <-p.done:
				return
			case <-ticks:
			}
			if text := p.text.Load(); text != shown && r.Client.Complete(ctx, r.Interaction, discord.Content{Text: *text}) == nil {
				shown = text
			}
		}
	})
	return p
}

func (p *progress) set(text string) { p.text.Store(&text) }

// counting takes a phrase with two numbers: how many are done, and of how many.
func (p *progress) counting(phrase wording.Phrase) scores.Progress {
	return func(done, of int) { p.set(phrase.With(done, of)) }
}

// stop waits for any edit that is under way, which could otherwise replace the answer.
func (p *progress) stop() {
	close(p.done)
	p.editing.Wait()
}
