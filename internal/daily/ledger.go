package daily

import (
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"former/internal/daily/delivery"
	"former/internal/league"
	"former/internal/store"
	"former/puzzle"
)

// A write for each record would be over a third of the work of posting to a thousand
// channels. So after a burst of savedAtOnce records, further records are written in batches.
const (
	savedAtOnce = 32
	batchEvery  = 200 * time.Millisecond
)

// A ledger is the cycle's record of what it has done. It remembers each record, and
// hands each to the store's backlog, so that a failing disk neither costs a post nor
// doubles a post. Failures show in the store's Fault, and nowhere else.
type ledger struct {
	store     *store.Store
	unbatched *rate.Limiter

	mu sync.Mutex
	entries
	loaded   puzzle.Date
	loadedAt time.Time
}

// entries are what the ledger holds at one moment.
type entries struct {
	records  map[delivery.Key]delivery.Record // today's, yesterday's and this week's table's
	notes    map[string]string
	outdated []delivery.Record // posts of earlier dates that a correction has made wrong

	progress map[string]progress // of each destination's scoreboard; kept only in memory
}

func newLedger(st *store.Store) *ledger {
	return &ledger{
		store: st, unbatched: rate.NewLimiter(1, savedAtOnce),
		entries: entries{records: map[delivery.Key]delivery.Record{}, notes: map[string]string{}, progress: map[string]progress{}},
	}
}

// load returns the entries. About once per planEvery it rereads the store, to
// learn what other commands have done.
func (l *ledger) load(ctx context.Context, today puzzle.Date) entries {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.loaded != today || time.Since(l.loadedAt) >= planEvery/2 {
		l.reload(context.WithoutCancel(ctx), today)
	}
	return entries{maps.Clone(l.records), maps.Clone(l.notes), l.outdated, maps.Clone(l.progress)}
}

// reloadSoon makes the next load read the store.
func (l *ledger) reloadSoon() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.loadedAt = time.Time{}
}

// reload merges the store's entries with the entries in memory. The caller holds l.mu.
func (l *ledger) reload(ctx context.Context, today puzzle.Date) {
	behind := l.store.Flush(ctx) != nil // the store lacks some of what is in memory
	monday := league.Week.Start(today)
	records, err := l.store.Deliveries(ctx, today, monday)
	stored := map[delivery.Key]delivery.Record{}
	for _, r := range records {
		stored[r.Key] = r
		if _, known := l.records[r.Key]; !known || !behind {
			l.merge(r)
		}
	}
	for key, r := range l.records {
		current := key.Date == today || key.Date == monday && key.Kind == delivery.Table
		switch {
		case current && key.Kind == delivery.Post && r.Delivered() && l.loaded != 0 && l.loaded < today:
			// The post was sent early, while the clock was ahead, and a manager may have deleted it as a spoiler.
			r.Seed, r.Content = "", delivery.Outdated
			l.hold(r)
		case current && r.Delivered() && !stored[key].Delivered() && err == nil: // the store has been restored or lost
			l.hold(r)
		case !current && key.Date != today-1 && !behind:
			delete(l.records, key)
		}
	}
	notes, _ := l.store.Notes(ctx)
	for name, value := range notes {
		if _, known := l.notes[name]; !known || !behind {
			l.notes[name] = value
		}
	}
	l.outdated, _ = l.store.OutdatedPosts(ctx, today)
	l.loaded, l.loadedAt = today, time.Now()
	if !behind {
		_ = l.store.Flush(ctx)
	}
}

// merge takes a stored record, unless the record in memory is ahead of the store,
// which may have been restored or lost. The caller holds l.mu.
func (l *ledger) merge(stored delivery.Record) {
	known := l.records[stored.Key]
	if ahead := known.Copy > stored.Copy || known.Copy == stored.Copy && known.Delivered() && !stored.Delivered(); !ahead {
		l.records[stored.Key] = stored
	}
}

// hold remembers a record and puts it in the store's backlog. The caller holds l.mu.
func (l *ledger) hold(r delivery.Record) {
	l.records[r.Key] = r
	l.store.Hold(store.SaveDelivery(r))
}

// record returns a delivery's latest record. The delivery's destination must be locked.
func (l *ledger) record(ctx context.Context, key delivery.Key) delivery.Record {
	held := l.store.Holds(store.SaveDelivery(delivery.Record{Key: key}))
	stored, found, _ := l.store.Delivery(ctx, key)
	l.mu.Lock()
	defer l.mu.Unlock()
	if _, known := l.records[key]; !known || found && !held {
		l.merge(stored)
	}
	return l.records[key]
}

// lastPosted returns the latest date before key's whose post reached its destination, or zero.
func (l *ledger) lastPosted(ctx context.Context, key delivery.Key) puzzle.Date {
	l.mu.Lock()
	yesterday := l.records[delivery.Key{Date: key.Date - 1, Destination: key.Destination, Kind: delivery.Post}]
	l.mu.Unlock()
	if yesterday.Delivered() {
		return yesterday.Date
	}
	date, _ := l.store.LastPosted(ctx, key.Destination, key.Date)
	return date
}

// save returns when r is on disk, or when writing r has failed.
func (l *ledger) save(ctx context.Context, r delivery.Record) {
	l.mu.Lock()
	l.hold(r)
	l.mu.Unlock()
	if !l.unbatched.Allow() {
		time.Sleep(time.Until(time.Now().Truncate(batchEvery).Add(batchEvery)))
	}
	_ = l.store.Flush(ctx)
}

// saveNotes saves notes by name. A value of "" deletes the note.
func (l *ledger) saveNotes(ctx context.Context, notes map[string]string) {
	l.mu.Lock()
	for name, value := range notes {
		l.notes[name] = value
		l.store.Hold(store.SaveNote(name, value))
	}
	l.mu.Unlock()
	_ = l.store.Flush(ctx)
}

func (l *ledger) savePuzzle(ctx context.Context, p puzzle.Puzzle) {
	l.store.HoldPuzzle(p)
	_ = l.store.Flush(ctx)
}
