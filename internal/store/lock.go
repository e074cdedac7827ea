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

// ErrClaimed means that another daemon is using the folder.
var ErrClaimed = errors.New("another `former run` is using this data_dir")

// Claim makes this process the folder's one daemon, until release or its death.
// Even after an error, release may be called.
func (s *Store) Claim() (release func(), err error) {
	lock := lockFile(s.dir, "daemon")
	locked, err := lock.TryLock()
	if err == nil && !locked {
		err = fmt.Errorf("%w, %s: stop it, or give this one a data_dir of its own", ErrClaimed, s.dir)
	}
	return func() { lock.Close() }, err
}

// LockDestination waits until no other process is posting to a destination, and
// keeps them out until release. Even after an error, release may be called.
func (s *Store) LockDestination(ctx context.Context, destination string) (release func(), err error) {
	digest := sha256.Sum256([]byte(destination))
	lock := lockFile(filepath.Join(s.dir, "locks"), fmt.Sprintf("%x", digest[:6]))
	_, err = lock.TryLockContext(ctx, 20*time.Millisecond)
	return func() { lock.Close() }, err
}

// lockFile is readable by all, which is enough to lock it: one that root left
// behind does not shut out the daemon's own user.
func lockFile(dir, name string) *flock.Flock {
	_ = os.MkdirAll(dir, 0o755) // locking reports the failure
	return flock.New(filepath.Join(dir, name+".lock"), flock.SetPermissions(0o644))
}
