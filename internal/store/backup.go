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
	// pauseOwed is how long before the end of a pause a backup may start if a player waits, so that a burst of scores meets no pause.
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
	pauseEnd time.Time     // the earliest start of a backup that nobody waits for
	took     time.Duration // by the latest try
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

// backUp makes one backup, and restores the store if the copy shows damage.
func (s *Store) backUp() {
	began, change := time.Now(), s.latestChange()
	err := s.use(false, func(f *file) error { return s.backups.add(context.Background(), f.readers, *s.identity.Load()) })
	survey := s.backups.survey(s.identity.Load())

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
	took := time.Since(began) // the pause goes by the shorter of two tries, so that one stall of a disk stops no backups
	l.tried, l.took, l.pauseEnd = change, took, l.pauseEnd.Add(backupShare*min(took, l.took))
	close(l.tryEnded)
	l.tryEnded = make(chan struct{})
}

// lookAround notices what has happened behind this process's back, to the store or to its backups.
func (s *Store) lookAround() {
	if fault, _ := errors.AsType[fault](s.Fault()); fault.refused { // a disk with backups may have come back
		s.mu.Lock()
		s.refusal = nil
		s.mu.Unlock()
	}
	s.noticeOthers(context.Background())
	survey := s.backups.survey(s.identity.Load())

	s.backingUp.mu.Lock()
	defer s.backingUp.mu.Unlock()
	status := s.backingUp.status
	if status.Err != nil || survey.Newest.Made.Before(status.Newest.Made) {
		s.noteChange(noServer)
	}
	status.Survey = survey
	s.setBackupStatus(status)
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

// Guard makes a change that somebody will be told of, and returns a function to call before telling. That function returns when a
// backup holds the change, or after 2 s. If the store is lost meanwhile, it makes the change again, so a repeat must do no harm.
func (s *Store) Guard(change func() error) (awaitBackup func() error, err error) {
	restores := s.restores.Load()
	err = change()
	number := s.latestChange()
	return func() error {
		s.awaitBackup(number)
		if err := s.use(false, func(*file) error { return nil }); err != nil || s.restores.Load() == restores {
			return err
		}
		return s.Safely(change)
	}, err
}

// Safely is [Store.Guard] for a caller that can wait at once.
func (s *Store) Safely(change func() error) error {
	awaitBackup, err := s.Guard(change)
	if err != nil {
		return err
	}
	return awaitBackup()
}

// awaitBackup takes no context, since a receipt that goes out during a stop needs its backup too.
func (s *Store) awaitBackup(change int) {
	if !s.makesBackups() {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), backupPatience)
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
