package store

import (
	"context"
	"maps"
	"sync"
)

// noServer and everyServer stand in for a server's id, to say which messages a change may show in.
const (
	noServer    = "" // the change shows in no message
	everyServer = "*"
)

// Versions number the changes that this process has made or noticed.
type Versions struct {
	latest   int
	byServer map[string]int // the number of the latest change that concerns each
}

// Of returns a number that grows whenever what a server's messages show may have changed.
func (v Versions) Of(server string) int { return max(v.byServer[server], v.byServer[everyServer]) }

type changeLog struct {
	mu sync.Mutex
	Versions
	changed  chan struct{} // for Store.Changed
	toBackUp chan struct{} // wakes the backupLoop
}

func newChangeLog() changeLog {
	return changeLog{Versions: Versions{byServer: map[string]int{}}, changed: make(chan struct{}, 1), toBackUp: make(chan struct{}, 1)}
}

func (s *Store) noteChange(server string) {
	s.changes.mu.Lock()
	defer s.changes.mu.Unlock()
	if s.changes.latest++; server != noServer {
		s.changes.byServer[server] = s.changes.latest
		signal(s.changes.changed)
	}
	signal(s.changes.toBackUp)
}

func (s *Store) latestChange() int {
	s.changes.mu.Lock()
	defer s.changes.mu.Unlock()
	return s.changes.latest
}

// Versions returns the present versions. A write by another process counts as a change for every server.
func (s *Store) Versions(ctx context.Context) Versions {
	s.noticeOthers(ctx)
	s.changes.mu.Lock()
	defer s.changes.mu.Unlock()
	return Versions{s.changes.latest, maps.Clone(s.changes.byServer)}
}

func (s *Store) noticeOthers(ctx context.Context) {
	_ = s.noteFault(ctx, s.use(false, func(f *file) error {
		written, err := f.othersHaveWritten(ctx)
		if written {
			s.noteChange(everyServer)
		}
		return err
	}))
}

// Changed returns a channel that gets a value after a change of the [Versions] or the
// [BackupStatus]. The channel is for one receiver, and several changes may give one value.
func (s *Store) Changed() <-chan struct{} { return s.changes.changed }

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
