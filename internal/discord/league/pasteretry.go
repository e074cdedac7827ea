package league

import (
	"context"
	"time"

	"former/internal/discord/api"
)

const (
	retryUnstoredEvery = time.Second
	// mostUnstored bounds the memory that waiting changes take while the store keeps failing.
	mostUnstored = 10_000
)

// untilStored applies a message's edit or deletion, now or when the store works
// again. Discord does not repeat either event, and the player expects no answer.
func (p *pastes) untilStored(ctx context.Context, id string, change func() error) {
	if p.overtaken != nil {
		p.overtaken[id] = true
	}
	delete(p.unstored, id)
	err := change()
	switch {
	case err == nil || ctx.Err() != nil:
		return
	case len(p.unstored) == mostUnstored:
		p.Log.Error("an edited or deleted message keeps its score, if it had one", "error", err)
		return
	}
	p.unstored[id] = change
	if !p.retrying {
		p.retrying = true
		p.Log.Warn("edits and deletions of messages wait for the store", "error", err)
		p.Go(func() {
			for api.Sleep(ctx, retryUnstoredEvery) == nil {
				if p.retryUnstored() {
					return
				}
			}
		})
	}
}

// retryUnstored retries the waiting changes until one fails, and reports whether all are stored.
func (p *pastes) retryUnstored() (done bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for id, change := range p.unstored {
		if change() != nil {
			return false
		}
		delete(p.unstored, id)
	}
	p.retrying = false
	return true
}
