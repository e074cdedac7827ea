package store

import (
	"fmt"
	"os"
	"path/filepath"
)

// A unixStat is what only Unix tells of a file.
type unixStat struct{ user, group, device int }

// withOwnerAdvice adds the likely cause of a refused write: one of the paths belongs to
// another user, as happens when root copies a store into a volume.
func withOwnerAdvice(err error, paths ...string) error {
	for _, path := range paths {
		if file, known := statOf(path); known && file.user != os.Getuid() {
			return fmt.Errorf("%w; %s belongs to user %d, and former runs as user %d: mend that with chown", err, path, file.user, os.Getuid())
		}
	}
	return err
}

// inheritOwner gives what root has made to the owner of the folder around it, so
// that a command run with sudo does not shut out the daemon's own user.
func inheritOwner(path string) {
	if folder, known := statOf(filepath.Dir(path)); known && os.Getuid() == 0 {
		_ = os.Lchown(path, folder.user, folder.group) // if this fails, the daemon reports the file that it cannot write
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
