package daily

import (
	"cmp"
	"context"
	"maps"
	"sync"

	"former/internal/delivery"
	"former/internal/league"
	"former/internal/store"
	"former/puzzle"
)

// A ledger is the cycle's record of what it has sent. Each entry is both stored and remembered, so that a failing
// store neither costs a post nor doubles a post. No other part of the daemon keeps anything that the store has failed to take.
type ledger struct {
	store    *store.Store
	flushing sync.Mutex // the entries that are saved during a flush are written together by the next flush

	mu sync.Mutex
	entries
	unsaved map[entry]*store.Change
	loaded  puzzle.Date
	version int // of the store, when the store was last read
}

// unread is the version of a store that could not be read.
const unread = -1

// entries are what the ledger holds at one moment.
type entries struct {
	records map[delivery.Key]delivery.Record // at least today's, yesterday's and this week's table's
	notes   map[string]string
	behind  bool // the store lacks some of the entries
}

// An entry names either a record or a note.
type entry struct {
	record delivery.Key
	note   string
}

func newLedger(st *store.Store) *ledger {
	return &ledger{store: st, unsaved: map[entry]*store.Change{}, entries: entries{records: map[delivery.Key]delivery.Record{}, notes: map[string]string{}}}
}

// load returns the entries. It rereads the store on a new date, and with a new version, which
// follows a restore and each write by another command.
func (l *ledger) load(ctx context.Context, today puzzle.Date, version int) entries {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.loaded != today || l.version != version {
		if l.version = version; l.reload(context.WithoutCancel(ctx), today) != nil {
			l.version = unread
		}
	}
	return entries{maps.Clone(l.records), maps.Clone(l.notes), len(l.unsaved) > 0}
}

// reload merges the store's entries with the entries in memory. The caller holds l.mu.
func (l *ledger) reload(ctx context.Context, today puzzle.Date) error {
	monday := league.Week.Start(today)
	records, err := l.store.Deliveries(ctx, today, monday)
	stored := map[delivery.Key]delivery.Record{}
	for _, r := range records {
		stored[r.Key] = r
		l.merge(r)
	}
	for key, r := range l.records {
		current := key.Date == today || key.Date == monday && key.Kind == delivery.Table
		switch {
		case current && key.Kind == delivery.Post && r.Delivered() && l.loaded != 0 && l.loaded < today:
			// The post was sent early, while the clock was ahead, and a manager may have deleted it as a spoiler.
			r.Seed, r.Content = "", delivery.Outdated
			l.put(r)
		case current && r.Delivered() && !stored[key].Delivered() && err == nil: // the store has been restored or lost
			l.put(r)
		case !current && key.Date != today-1 && l.unsaved[entry{record: key}] == nil:
			delete(l.records, key)
		}
	}
	notes, notesErr := l.store.Notes(ctx)
	for name, value := range notes {
		if l.unsaved[entry{note: name}] == nil {
			l.notes[name] = value
		}
	}
	l.loaded = today
	return cmp.Or(err, notesErr)
}

// merge takes a stored record, unless the record in memory is unsaved, or is ahead of a store
// that has been restored or lost. The caller holds l.mu.
func (l *ledger) merge(stored delivery.Record) {
	known := l.records[stored.Key]
	ahead := known.Copy > stored.Copy || known.Copy == stored.Copy && known.Delivered() && !stored.Delivered()
	if !ahead && l.unsaved[entry{record: stored.Key}] == nil {
		l.records[stored.Key] = stored
	}
}

// put remembers a record until it is flushed. The caller holds l.mu.
func (l *ledger) put(r delivery.Record) {
	l.records[r.Key], l.unsaved[entry{record: r.Key}] = r, new(store.SaveDelivery(r))
}

// record returns a delivery's latest record. The delivery's destination must be locked.
func (l *ledger) record(ctx context.Context, key delivery.Key) delivery.Record {
	l.mu.Lock()
	wasSaved := l.unsaved[entry{record: key}] == nil // a record that was unsaved before the read is newer than what the read gives
	l.mu.Unlock()
	stored, found, _ := l.store.Delivery(ctx, key)
	l.mu.Lock()
	defer l.mu.Unlock()
	if _, known := l.records[key]; !known || found && wasSaved {
		l.merge(stored)
	}
	return l.records[key]
}

// lastPosted returns the latest date before key's whose post reached its destination, or zero.
func (l *ledger) lastPosted(ctx context.Context, key delivery.Key) (puzzle.Date, error) {
	l.mu.Lock()
	yesterday := l.records[delivery.Key{Date: key.Date - 1, Destination: key.Destination, Kind: delivery.Post}]
	l.mu.Unlock()
	if yesterday.Delivered() {
		return yesterday.Date, nil
	}
	return l.store.LastPosted(ctx, key.Destination, key.Date)
}

// save returns when r is on disk, or when writing r has failed. A failure shows in the store's Fault.
func (l *ledger) save(ctx context.Context, r delivery.Record) {
	l.mu.Lock()
	l.put(r)
	l.mu.Unlock()
	_ = l.flush(ctx)
}

// saveNotes saves notes by name. A value of "" deletes the note.
func (l *ledger) saveNotes(ctx context.Context, notes map[string]string) {
	l.mu.Lock()
	for name, value := range notes {
		l.notes[name], l.unsaved[entry{note: name}] = value, new(store.SaveNote(name, value))
	}
	l.mu.Unlock()
	_ = l.flush(ctx)
}

// flush writes the unsaved entries in one transaction, even if ctx has ended.
func (l *ledger) flush(ctx context.Context) error {
	l.flushing.Lock()
	defer l.flushing.Unlock()
	l.mu.Lock()
	flushed := maps.Clone(l.unsaved)
	l.mu.Unlock()
	if len(flushed) == 0 {
		return nil
	}
	var changes []store.Change
	for change := range maps.Values(flushed) {
		changes = append(changes, *change)
	}
	if err := l.store.Apply(context.WithoutCancel(ctx), changes...); err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.unsaved, func(e entry, change *store.Change) bool { return flushed[e] == change })
	return nil
}
