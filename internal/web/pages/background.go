package pages

import (
	"context"
	"sync"
)

// background runs searches that outlive the request that wanted them, so that a
// page can be sent without their answer, and the next one have it.
type background struct {
	ctx    context.Context
	cancel context.CancelFunc
	work   sync.WaitGroup

	mu      sync.Mutex
	running map[string]chan struct{}
}

func newBackground() *background {
	ctx, cancel := context.WithCancel(context.Background())
	return &background{ctx: ctx, cancel: cancel, running: map[string]chan struct{}{}}
}

// start runs work at a client's expense, unless work of that name is running
// or the allowance is spent. The channel is closed once no such work runs.
func (b *background) start(name string, pay func() error, work func(context.Context)) <-chan struct{} {
	b.mu.Lock()
	defer b.mu.Unlock()
	if done, ok := b.running[name]; ok {
		return done
	}
	done := make(chan struct{})
	if b.ctx.Err() != nil || pay() != nil {
		close(done)
		return done
	}
	b.running[name] = done
	b.work.Go(func() {
		work(b.ctx)
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.running, name)
		close(done)
	})
	return done
}

func (b *background) stop() {
	b.mu.Lock()
	b.cancel()
	b.mu.Unlock()
	b.work.Wait()
}
