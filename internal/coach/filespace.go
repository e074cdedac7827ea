package coach

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
)

// A fileSpace shares out the memory for pictures on their way in. Each rank has
// its own, so that slow uploads to the pages cannot hold up Discord. An asker
// has one picture in at a time, so that nobody waits behind many of another's.
type fileSpace struct {
	bytes map[rank]*semaphore.Weighted

	mu      sync.Mutex
	sending map[identity]chan struct{} // closed when that asker's picture is done
}

func newFileSpace(bytesPerRank int64) *fileSpace {
	f := &fileSpace{bytes: map[rank]*semaphore.Weighted{}, sending: map[identity]chan struct{}{}}
	for _, r := range []rank{operator, discordUser, webVisitor} {
		f.bytes[r] = semaphore.NewWeighted(bytesPerRank)
	}
	return f
}

// reserve waits for room for a file, or fails with [ErrBusy].
func (f *fileSpace) reserve(ctx context.Context, asker identity, size int64) (release func(), err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, maxWait, ErrBusy)
	defer cancel()
	for earlier := f.begin(asker); earlier != nil; earlier = f.begin(asker) {
		select {
		case <-earlier:
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
	if f.bytes[asker.rank].Acquire(ctx, size) != nil {
		f.end(asker)
		return nil, context.Cause(ctx)
	}
	return func() {
		f.bytes[asker.rank].Release(size)
		f.end(asker)
	}, nil
}

// begin returns nil if it is the asker's only picture, or else the one to wait for.
func (f *fileSpace) begin(asker identity) (earlier chan struct{}) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if earlier = f.sending[asker]; earlier == nil {
		f.sending[asker] = make(chan struct{})
	}
	return earlier
}

func (f *fileSpace) end(asker identity) {
	f.mu.Lock()
	defer f.mu.Unlock()
	close(f.sending[asker])
	delete(f.sending, asker)
}
