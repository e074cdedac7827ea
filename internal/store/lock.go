package store

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// ErrClaimed means that another process holds the daemon's lock.
var ErrClaimed = errors.New("another `former run` is using this data_dir")

func secondDaemon(dir string) error {
	return fmt.Errorf("%w, %s: stop it, or give this one a data_dir of its own", ErrClaimed, dir)
}

const (
	lockPoll = 20 * time.Millisecond
	// claimPatience is how long to wait for the daemon's lock: longer than a command holds the
	// lock to create or upgrade the store.
	claimPatience = time.Second
)

// withClaim runs act while this process holds the daemon's lock. The daemon keeps the lock afterwards.
func (s *Store) withClaim(act func() error) error {
	if s.claim != nil {
		if _, err := os.Stat(s.claim.Path()); err == nil {
			return act()
		}
		s.claim.Close() // the lock of a deleted file keeps nobody out
		s.claim = nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), claimPatience)
	defer cancel()
	claim, err := lockFile(ctx, s.dir, "daemon")
	if errors.Is(err, context.DeadlineExceeded) {
		return ErrClaimed
	} else if err != nil {
		return err
	}
	if s.isDaemon {
		s.claim = claim
	} else {
		defer claim.Close()
	}
	return act()
}

// LockDestination waits until no other process is posting to a destination, and keeps
// other processes out until release. Even after an error, release may be called.
func (s *Store) LockDestination(ctx context.Context, destination string) (release func(), err error) {
	digest := sha256.Sum256([]byte(destination))
	return Lock(ctx, s.dir, fmt.Sprintf("%x", digest[:6]))
}

// Lock waits for a named lock, which all processes that use the store in dir
// share. Even after an error, release may be called.
func Lock(ctx context.Context, dir, name string) (release func(), err error) {
	lock, err := lockFile(ctx, filepath.Join(dir, "locks"), name)
	return func() { lock.Close() }, err
}

// lockFile waits for the lock. The file is readable by all, which is enough to lock
// it, so a file that root left behind does not shut out the daemon's own user.
func lockFile(ctx context.Context, dir, name string) (*flock.Flock, error) {
	lock := flock.New(filepath.Join(dir, name+".lock"), flock.SetPermissions(0o644))
	if err := makeFolder(dir); err != nil {
		return lock, err
	}
	_, err := lock.TryLockContext(ctx, lockPoll)
	return lock, err
}
