package daily

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"former/internal/daily/delivery"
	"former/internal/league"
	"former/internal/store"
	"former/puzzle"
)

// A write for each record would be over a third of the work of posting to a thousand
// channels. So after savedAtOnce records in a rush, the rest wait to go together.
const (
	savedAtOnce = 32
	batchEvery  = 200 * time.Millisecond
)

// A ledger is the cycle's record of what it has done. It writes through to the
// store, and remembers whatever the store did not take, so that a failing disk
// neither costs a post nor doubles one. Failures show in fault, and nowhere else.
type ledger struct {
	store *store.Store

	// syncing is held across each exchange with the store. Records saved in
	// the meantime go to disk together, so a slow disk does not pace the posts.
	syncing   sync.Mutex
	unbatched *rate.Limiter

	mu             sync.Mutex
	records        map[delivery.Key]delivery.Record
	notes          map[string]string
	unsavedRecords map[delivery.Key]bool
	unsavedNotes   map[string]string
	unsavedPuzzles map[puzzle.Date]puzzle.Puzzle
	outdated       []delivery.Record
	err            error // of the last write
	loaded         puzzle.Date
	loadedAt       time.Time
}

// entries are what the ledger holds at one moment.
type entries struct {
	records  map[delivery.Key]delivery.Record // that bear on today
	notes    map[string]string
	outdated []delivery.Record // posts of earlier dates that a correction has made wrong
}

func newLedger(st *store.Store) *ledger {
	return &ledger{
		store: st, unbatched: rate.NewLimiter(1, savedAtOnce), records: map[delivery.Key]delivery.Record{}, notes: map[string]string{},
		unsavedRecords: map[delivery.Key]bool{}, unsavedNotes: map[string]string{}, unsavedPuzzles: map[puzzle.Date]puzzle.Puzzle{},
	}
}

// load reads the store about once for each plan that a timer starts, to learn what other commands have done.
func (l *ledger) load(ctx context.Context, today puzzle.Date) entries {
	l.mu.Lock()
	stale := l.loaded != today || time.Since(l.loadedAt) >= planEvery/2
	l.mu.Unlock()
	if stale && l.reload(context.WithoutCancel(ctx), today) {
		_ = l.sync(ctx)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return entries{maps.Clone(l.records), maps.Clone(l.notes), l.outdated}
}

// reloadSoon makes the next load read the store.
func (l *ledger) reloadSoon() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.loadedAt = time.Time{}
}

// reload reports whether it has found records that the store must be given.
func (l *ledger) reload(ctx context.Context, today puzzle.Date) (toSave bool) {
	l.syncing.Lock()
	defer l.syncing.Unlock()
	monday := league.Week.Start(today)
	stored, failures := map[delivery.Key]delivery.Record{}, error(nil)
	for _, date := range []puzzle.Date{monday, today} {
		records, err := l.store.Deliveries(ctx, date)
		failures = cmp.Or(failures, err)
		for _, r := range records {
			stored[r.Key] = r
		}
	}
	notes, _ := l.store.Notes(ctx)
	outdated, _ := l.store.OutdatedPosts(ctx, today)

	l.mu.Lock()
	defer l.mu.Unlock()
	for _, r := range stored {
		l.merge(r)
	}
	for key, r := range l.records {
		current := key.Date == today || key.Date == monday && key.Kind == delivery.Table
		switch {
		case current && key.Kind == delivery.Post && r.Delivered() && l.loaded != 0 && l.loaded < today:
			// The post was sent while the clock was ahead, and a manager may have deleted that spoiler.
			r.Seed, r.Content = "", delivery.Outdated
			l.records[key], l.unsavedRecords[key], toSave = r, true, true
		case current && r.Delivered() && !stored[key].Delivered() && failures == nil && !l.unsavedRecords[key]:
			l.unsavedRecords[key], toSave = true, true // the store has been restored or lost
		case !current && key.Date != today-1 && !l.unsavedRecords[key]:
			delete(l.records, key)
		}
	}
	maps.Copy(l.notes, notes)
	maps.Copy(l.notes, l.unsavedNotes)
	l.outdated, l.loaded, l.loadedAt = outdated, today, time.Now()
	return toSave
}

// merge takes a stored record, unless the record in memory is ahead of the store,
// which may have been restored or lost. The caller holds l.mu.
func (l *ledger) merge(stored delivery.Record) {
	known := l.records[stored.Key]
	ahead := known.Copy > stored.Copy || known.Copy == stored.Copy && known.Delivered() && !stored.Delivered()
	if !ahead && !l.unsavedRecords[stored.Key] {
		l.records[stored.Key] = stored
	}
}

// record returns a delivery's latest record. Its destination must be locked.
func (l *ledger) record(ctx context.Context, key delivery.Key) delivery.Record {
	stored, found, _ := l.store.Delivery(ctx, key)
	l.mu.Lock()
	defer l.mu.Unlock()
	if _, known := l.records[key]; found || !known {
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

// save returns when r is on disk, or when that has failed.
func (l *ledger) save(ctx context.Context, r delivery.Record) {
	l.mu.Lock()
	l.records[r.Key], l.unsavedRecords[r.Key] = r, true
	l.mu.Unlock()
	if !l.unbatched.Allow() {
		time.Sleep(time.Until(time.Now().Truncate(batchEvery).Add(batchEvery)))
	}
	_ = l.sync(ctx)
}

// saveNotes deletes a note that is given as "".
func (l *ledger) saveNotes(ctx context.Context, notes map[string]string) {
	l.mu.Lock()
	maps.Copy(l.notes, notes)
	maps.Copy(l.unsavedNotes, notes)
	l.mu.Unlock()
	_ = l.sync(ctx)
}

func (l *ledger) savePuzzle(ctx context.Context, p puzzle.Puzzle) {
	l.mu.Lock()
	l.unsavedPuzzles[p.Date] = p
	l.mu.Unlock()
	_ = l.sync(ctx)
}

// probe tests whether the store takes writes, and then writes what is unsaved.
func (l *ledger) probe(ctx context.Context) error {
	if err := l.store.Probe(context.WithoutCancel(ctx)); err != nil {
		return err
	}
	return l.sync(ctx)
}

// sync writes what is unsaved.
func (l *ledger) sync(ctx context.Context) (err error) {
	ctx = context.WithoutCancel(ctx) // what was done must be recorded even if the program is stopping
	l.syncing.Lock()
	defer l.syncing.Unlock()

	l.mu.Lock()
	var records []delivery.Record
	for key := range l.unsavedRecords {
		records = append(records, l.records[key])
	}
	notes, puzzles := maps.Clone(l.unsavedNotes), maps.Clone(l.unsavedPuzzles)
	l.mu.Unlock()

	if len(records) > 0 {
		err = l.store.SaveDeliveries(ctx, records)
	}
	if len(notes) > 0 && err == nil {
		err = l.store.SaveNotes(ctx, notes)
	}
	for _, p := range puzzles {
		if err == nil {
			_, err = l.store.SavePuzzle(ctx, p)
		}
	}

	l.mu.Lock()
	defer l.mu.Unlock()
	if l.err = err; err != nil {
		return err
	}
	// Whatever changed again during the write stays unsaved.
	for _, r := range records {
		if reflect.DeepEqual(l.records[r.Key], r) {
			delete(l.unsavedRecords, r.Key)
		}
	}
	maps.DeleteFunc(l.unsavedNotes, func(name, value string) bool { saved, ok := notes[name]; return ok && saved == value })
	maps.DeleteFunc(l.unsavedPuzzles, func(date puzzle.Date, p puzzle.Puzzle) bool { return reflect.DeepEqual(puzzles[date], p) })
	return nil
}

// fault returns why the store cannot be relied on, if it cannot.
func (l *ledger) fault() error {
	fault := l.store.Fault()
	l.mu.Lock()
	defer l.mu.Unlock()
	return cmp.Or(l.err, fault)
}
