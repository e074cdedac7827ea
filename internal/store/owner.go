package store

import (
	"fmt"
	"os"
	"path/filepath"
)

// withOwnerAdvice adds the likely cause of a refused write: one of the paths belongs to
// another user, as happens when root copies a store into a volume.
func withOwnerAdvice(err error, paths ...string) error {
	for _, path := range paths {
		if user, _, known := ownerOf(path); known && user != os.Getuid() {
			return fmt.Errorf("%w; %s belongs to user %d, and former runs as user %d: mend that with chown", err, path, user, os.Getuid())
		}
	}
	return err
}

// inheritOwner gives what root has made to the owner of the folder around it, so
// that a command run with sudo does not shut out the daemon's own user.
func inheritOwner(path string) {
	if user, group, known := ownerOf(filepath.Dir(path)); known && os.Getuid() == 0 {
		_ = os.Lchown(path, user, group) // if this fails, the daemon reports the file that it cannot write
	}
}

// makeFolder is os.MkdirAll, followed by inheritOwner if the folder is new.
func makeFolder(dir string) error {
	if _, err := os.Stat(dir); err == nil {
		return nil
	}
	err := os.MkdirAll(dir, 0o755)
	inheritOwner(dir)
	return err
}
