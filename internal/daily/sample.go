package daily

import (
	"context"
	"sync"

	"former/internal/delivery"
)

// A store that was lost, restored or unwritable may lack the record of a message
// that did go out, so a late delivery looks in its channel first. That takes up
// to five requests, which at every one of a thousand channels would hold up the
// post for minutes. Destinations are served in order, so if the first few have
// no such message, neither have the rest.
const (
	sampleSize    = 8
	sampledAtOnce = 4
)

// A sample is the search for one date's unrecorded messages of one kind.
type sample struct {
	turns chan struct{}

	mu     sync.Mutex
	misses int
	found  bool
}

// find searches the order's channel, unless enough others have been searched in vain.
func (s *sample) find(ctx context.Context, o order) (id string, err error) {
	if o.to.Channel == "" { // there is no channel to ask
		return o.to.Find(ctx, o.Key)
	}
	select {
	case s.turns <- struct{}{}:
	case <-ctx.Done():
		return "", ctx.Err()
	}
	endTurn := sync.OnceFunc(func() { <-s.turns })
	defer endTurn()

	s.mu.Lock()
	found, misses := s.found, s.misses
	s.mu.Unlock()
	if found {
		endTurn()
	} else if misses >= sampleSize {
		return "", nil
	}

	id, err = o.to.Find(ctx, o.Key)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.found = s.found || id != ""; err == nil || unsearchable(err) {
		s.misses++
	}
	return id, err
}

// newSamples returns one for each kind of delivery.
func newSamples() map[delivery.Kind]*sample {
	samples := map[delivery.Kind]*sample{}
	for _, kind := range delivery.Kinds {
		samples[kind] = &sample{turns: make(chan struct{}, sampledAtOnce)}
	}
	return samples
}
