package daily

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"former/internal/delivery"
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
	err            error // of the last flush

	// These belong to Run's goroutine.
	loaded   puzzle.Date
	loadedAt time.Time
}

func newLedger(st *store.Store) *ledger {
	return &ledger{
		store: st, unbatched: rate.NewLimiter(1, savedAtOnce), records: map[delivery.Key]delivery.Record{}, notes: map[string]string{},
		unsavedRecords: map[delivery.Key]bool{}, unsavedNotes: map[string]string{}, unsavedPuzzles: map[puzzle.Date]puzzle.Puzzle{},
	}
}

// load returns the records and notes that bear on today. It reads the store
// about once a minute, to learn what `former post` has done.
func (l *ledger) load(ctx context.Context, today puzzle.Date) (map[delivery.Key]delivery.Record, map[string]string) {
	if l.loaded != today || time.Since(l.loadedAt) >= time.Minute {
		l.loaded, l.loadedAt = today, time.Now()
		l.reload(context.WithoutCancel(ctx), today)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.records), maps.Clone(l.notes)
}

func (l *ledger) reload(ctx context.Context, today puzzle.Date) {
	l.syncing.Lock()
	defer l.syncing.Unlock()
	records, _ := l.store.Deliveries(ctx, today)
	tables, _ := l.store.Deliveries(ctx, league.Week.Start(today))
	notes, _ := l.store.Notes(ctx)

	l.mu.Lock()
	defer l.mu.Unlock()
	for _, r := range append(records, tables...) {
		if !l.unsavedRecords[r.Key] {
			l.records[r.Key] = r
		}
	}
	maps.DeleteFunc(l.records, func(key delivery.Key, _ delivery.Record) bool {
		current := key.Date == today || key.Date == today-1 || key.Kind == delivery.Table && key.Date == league.Week.Start(today)
		return !current && !l.unsavedRecords[key]
	})
	maps.Copy(l.notes, notes)
	maps.Copy(l.notes, l.unsavedNotes)
}

// record returns a delivery's latest record. Its destination must be locked.
func (l *ledger) record(ctx context.Context, key delivery.Key) delivery.Record {
	stored, found, _ := l.store.Delivery(ctx, key)
	l.mu.Lock()
	defer l.mu.Unlock()
	// A record that the store lacks was lost with its file.
	if remembered, ok := l.records[key]; ok && (l.unsavedRecords[key] || !found) {
		return remembered
	}
	l.records[key] = stored
	return stored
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
	_ = l.sync(ctx, false)
}

// saveNotes deletes a note that is given as "".
func (l *ledger) saveNotes(ctx context.Context, notes map[string]string) {
	l.mu.Lock()
	maps.Copy(l.notes, notes)
	maps.Copy(l.unsavedNotes, notes)
	l.mu.Unlock()
	_ = l.sync(ctx, false)
}

func (l *ledger) savePuzzle(ctx context.Context, p puzzle.Puzzle) {
	l.mu.Lock()
	l.unsavedPuzzles[p.Date] = p
	l.mu.Unlock()
	_ = l.sync(ctx, false)
}

// flush writes what is unsaved, and tries the store even if nothing is.
func (l *ledger) flush(ctx context.Context) error { return l.sync(ctx, true) }

func (l *ledger) sync(ctx context.Context, probe bool) (err error) {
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

	if probe {
		err = l.store.Probe(ctx)
	}
	if len(records) > 0 && err == nil {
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
