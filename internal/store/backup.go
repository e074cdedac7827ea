package store

import (
	"context"
	"errors"
	"sync"
	"time"
)

const (
	// backupPatience is how long a player's change waits for its backup.
	backupPatience = 2 * time.Second
	// Backups take at most one part in backupShare of the time: each is followed by a pause.
	backupShare = 20
	// pauseOwed is how much of those pauses may be put off while players wait, so that a burst of scores meets no pause.
	pauseOwed = time.Minute
	// lookEvery is how soon a loss of the store or its newest backup is noticed, and a failed backup tried again.
	lookEvery = 5 * time.Second
	// stopLimit is how long the last backup may delay a stop. Docker waits ten seconds.
	stopLimit = 5 * time.Second
)

// A BackupStatus is how this process's backups are going.
type BackupStatus struct {
	Tried bool
	Err   error // of the latest try
	Survey
}

// A backupLoop is the state of the goroutine that backs the store up.
type backupLoop struct {
	cancel context.CancelFunc // nil if there is no such goroutine
	ended  chan struct{}

	mu       sync.Mutex
	status   BackupStatus
	tried    int           // the number of the latest change that a backup has been tried for
	awaited  int           // the number of the latest change that somebody has waited for
	pauseEnd time.Time     // of the pauses that the backups so far call for
	tryEnded chan struct{} // closed and replaced after each try
}

func (s *Store) makesBackups() bool { return s.backups != nil && s.backups.keepDays > 0 && !s.readOnly }

// BackupStatus never waits for a disk.
func (s *Store) BackupStatus() BackupStatus {
	s.backingUp.mu.Lock()
	defer s.backingUp.mu.Unlock()
	return s.backingUp.status
}

func (s *Store) startBackups() {
	l := &s.backingUp
	stopping, cancel := context.WithCancel(context.Background())
	l.cancel, l.ended, l.tryEnded = cancel, make(chan struct{}), make(chan struct{})
	go func() {
		defer close(l.ended)
		looks := time.NewTicker(lookEvery)
		defer looks.Stop()
		for stopping.Err() == nil {
			var start <-chan time.Time
			if at, needed := s.nextBackup(); needed {
				start = time.After(time.Until(at))
			}
			select {
			case <-start:
				s.backUp()
			case <-looks.C:
				s.lookAround()
			case <-s.changes.toBackUp:
			case <-stopping.Done():
			}
		}
		s.noticeOthers(context.Background())
		if _, needed := s.nextBackup(); needed {
			s.backUp()
		}
	}()
}

// stop has the last backup made, and reports whether the goroutine has ended.
func (l *backupLoop) stop() bool {
	if l.cancel == nil {
		return true
	}
	l.cancel()
	select {
	case <-l.ended:
		return true
	case <-time.After(stopLimit):
		return false
	}
}

// nextBackup returns when the next backup may start, and whether any change lacks a backup.
func (s *Store) nextBackup() (at time.Time, needed bool) {
	l := &s.backingUp
	l.mu.Lock()
	defer l.mu.Unlock()
	if at = l.pauseEnd; l.awaited > l.tried {
		at = at.Add(-pauseOwed)
	}
	return at, s.latestChange() > l.tried
}

// backUp also finds damage, since the copy is checked. The store is then restored.
func (s *Store) backUp() {
	began, change := time.Now(), s.latestChange()
	err := s.use(false, func(f *file) error { return s.backups.add(context.Background(), f.readers, f.identity) })
	survey := s.survey()

	l := &s.backingUp
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case err != nil && l.status.Err == nil:
		s.log.Error("the backup failed; trying again until it works", "folder", s.backups.dir, "error", err)
	case err == nil && s.isDaemon && (l.status.Err != nil || !l.status.Tried):
		s.log.Info("made a backup", "file", survey.Newest.Path)
	}
	s.setBackupStatus(BackupStatus{true, err, survey})
	if l.pauseEnd.Before(began) {
		l.pauseEnd = began
	}
	l.tried, l.pauseEnd = change, l.pauseEnd.Add(backupShare*time.Since(began))
	close(l.tryEnded)
	l.tryEnded = make(chan struct{})
}

// lookAround notices what has happened behind this process's back, to the store or to its backups.
func (s *Store) lookAround() {
	s.mu.RLock()
	refused := s.refusal != nil
	s.mu.RUnlock()
	if refused { // a disk with backups may have come back
		s.mu.Lock()
		s.refusal = nil
		s.mu.Unlock()
	}
	s.noticeOthers(context.Background())
	survey := s.survey()

	s.backingUp.mu.Lock()
	defer s.backingUp.mu.Unlock()
	status := s.backingUp.status
	if status.Err != nil || survey.Newest.Path != status.Newest.Path {
		s.noteChange(noServer)
	}
	status.Survey = survey
	s.setBackupStatus(status)
}

func (s *Store) survey() Survey {
	s.mu.RLock()
	own := s.lastOpen
	s.mu.RUnlock()
	return s.backups.survey(own)
}

// setBackupStatus needs s.backingUp.mu to be held.
func (s *Store) setBackupStatus(status BackupStatus) {
	before := s.backingUp.status
	if status.Outranked && !before.Outranked {
		s.log.Error(status.Advice())
	}
	if s.backingUp.status = status; status.Tried != before.Tried || status.Outranked != before.Outranked || (status.Err == nil) != (before.Err == nil) {
		signal(s.changes.changed)
	}
}

// ErrReplaced means that the store was lost before a backup held a change.
var ErrReplaced = errors.New("the store was replaced by a backup meanwhile")

// Guard makes a change, and returns a function that waits up to 2 s for the backup that holds the change.
// That function gives [ErrReplaced] if the change must be made again. A failed backup is no error, since the store has the change.
func (s *Store) Guard(change func() error) (awaitBackup func(context.Context) error, err error) {
	restores := s.restores.Load()
	err = change()
	number := s.latestChange()
	return func(ctx context.Context) error {
		s.awaitBackup(ctx, number)
		if err := s.use(false, func(*file) error { return nil }); err != nil || s.restores.Load() == restores {
			return err
		}
		return ErrReplaced
	}, err
}

// Safely makes a change that somebody will be told of, and returns when a backup holds the change, or after 2 s. If the
// store is lost meanwhile, Safely makes the change again, so the change must do no harm when repeated.
func (s *Store) Safely(ctx context.Context, change func() error) (err error) {
	for range 3 {
		var awaitBackup func(context.Context) error
		if awaitBackup, err = s.Guard(change); err == nil {
			err = awaitBackup(ctx)
		}
		if !errors.Is(err, ErrReplaced) {
			break
		}
	}
	return err
}

func (s *Store) awaitBackup(ctx context.Context, change int) {
	if !s.makesBackups() {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, backupPatience)
	defer cancel()
	for l := &s.backingUp; ctx.Err() == nil; {
		l.mu.Lock()
		l.awaited = max(l.awaited, change)
		tried, tryEnded := l.tried >= change, l.tryEnded
		l.mu.Unlock()
		signal(s.changes.toBackUp)
		if at, _ := s.nextBackup(); tried || time.Until(at) > backupPatience { // a large store's backup may be far off
			return
		}
		select {
		case <-tryEnded:
		case <-ctx.Done():
		}
	}
}
