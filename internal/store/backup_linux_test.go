package store

import (
	"errors"
	"os"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestBackupsMakeRoomOnTheirFullDisk(t *testing.T) {
	disk := t.TempDir()
	if err := unix.Mount("tmpfs", disk, "tmpfs", 0, "size=300k"); err != nil { // room for three backups
		t.Skip("no small disk can be mounted here:", err)
	}
	t.Cleanup(func() { _ = unix.Unmount(disk, unix.MNT_DETACH) })
	install(t, func(in *installation) {
		in.cfg.Backup.Dir = disk
		for range 6 {
			time.Sleep(24 * time.Hour)
			must(0, in.start())
			in.score()
			must(0, errors.Join(in.BackupStatus().Err, in.Close()))
		}
		must(0, errors.Join(os.Remove(in.Path()), in.start()))
		in.wantScores(6)
	})
}
