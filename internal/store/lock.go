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
	// claimPatience outlasts a command that holds the daemon's lock only to create or upgrade the store.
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
	claim := lockFile(s.dir, "daemon")
	if _, err := claim.TryLockContext(ctx, lockPoll); errors.Is(err, context.DeadlineExceeded) {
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

// LockDestination waits until no other process is posting to a destination, and
// keeps them out until release. Even after an error, release may be called.
func (s *Store) LockDestination(ctx context.Context, destination string) (release func(), err error) {
	digest := sha256.Sum256([]byte(destination))
	return Lock(ctx, s.dir, fmt.Sprintf("%x", digest[:6]))
}

// Lock waits for a named lock, which all processes that use the store in dir
// share. Even after an error, release may be called.
func Lock(ctx context.Context, dir, name string) (release func(), err error) {
	lock := lockFile(filepath.Join(dir, "locks"), name)
	_, err = lock.TryLockContext(ctx, lockPoll)
	return func() { lock.Close() }, err
}

// lockFile is readable by all, which is enough to lock it: one that root left
// behind does not shut out the daemon's own user.
func lockFile(dir, name string) *flock.Flock {
	_ = makeFolder(dir) // locking reports the failure
	return flock.New(filepath.Join(dir, name+".lock"), flock.SetPermissions(0o644))
}
