//go:build unix

package e2e

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"former/internal/test/discordtest"
)

func (r *rig) forget(player discordtest.User) (reply string) {
	asked := player.Command("former-league forget", nil).Answer()
	return player.Press(asked.Message, "Yes, delete everything").Answer().Content
}

// holders returns the files in the data folder that have a player's id or name.
func (r *rig) holders(player discordtest.User) (paths []string) {
	r.must(filepath.WalkDir(filepath.Dir(r.storePath()), func(path string, _ fs.DirEntry, _ error) error {
		if data, _ := os.ReadFile(path); bytes.Contains(data, []byte(player.ID)) || bytes.Contains(data, []byte(player.Name)) {
			paths = append(paths, path)
		}
		return nil
	}))
	return paths
}

func TestForgetLeavesNoTraceInAStoreThatWasSetAside(t *testing.T) {
	t.Parallel()
	r, _ := newLeague(t)
	daemon := r.startPosted()
	r.score(1)
	r.score(2)
	daemon.stop()
	r.run(0, "restore")
	r.damage("players")
	r.run(0, "restore")
	if aside := r.files("data/former.db.replaced-*"); len(aside) != 2 {
		t.Fatalf("the stores that were set aside are %q", aside)
	}

	r.startPosted()
	r.score(1)
	r.forget(r.player(1))
	if left := r.holders(r.player(1)); len(left) > 0 {
		t.Errorf("the player is still in %q", left)
	}
	if aside := r.files("data/former.db.replaced-*"); len(aside) != 1 {
		t.Errorf("want the sound store kept and the damaged store deleted, and have %q", aside)
	}
}

func TestAStoreThatWasSetAsideExpires(t *testing.T) {
	t.Parallel()
	r, _ := newLeague(t)
	sample := r.useSample(5)
	setAside := func(daysAgo int) string {
		path := r.storePath() + ".replaced-" + time.Now().AddDate(0, 0, -daysAgo).UTC().Format("20060102T150405.000Z")
		r.must(os.WriteFile(path, sample, 0o644))
		return path
	}
	r.must(os.WriteFile(setAside(8)+"-journal", nil, 0o644))
	recent := setAside(6)
	r.startPosted().awaitPage("/metrics", `former_tasks_total\{task="expire"\} 1`, 1)
	if left := r.files("data/former.db.replaced-*"); len(left) != 1 || left[0] != recent {
		t.Errorf("%q are left, want only %s", left, recent)
	}
}

func TestARestoreBringsNoForgottenPlayerBack(t *testing.T) {
	t.Parallel()
	r, _ := newLeague(t)
	daemon := r.startPosted()
	r.score(1)
	r.score(2)
	r.run(0, "backup own.db")
	r.forget(r.player(1))
	daemon.stop()
	r.must(os.Remove(r.storePath()))
	r.run(0, "restore own.db")
	r.wantPlayers(2)
}

func TestForgetSaysWhatItDidWithReadOnlyBackups(t *testing.T) {
	t.Parallel()
	r, _ := newLeague(t)
	if os.Getuid() == 0 { // whom no permission stops
		r.must(os.Chown(r.dir, 65534, 65534))
		r.prepare = func(cmd *exec.Cmd) {
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
	}
	daemon := r.startPosted()
	r.score(1)
	r.score(2)
	daemon.stop()
	backups := filepath.Join(r.dir, "data", "backups")
	r.must(os.Chmod(backups, 0o555))
	t.Cleanup(func() { _ = os.Chmod(backups, 0o755) })

	r.startPosted()
	if reply := r.forget(r.player(1)); !strings.Contains(reply, "deleted") || !strings.Contains(reply, "backup") {
		t.Errorf("the reply is %q", reply)
	}
	r.run(1, "league --forget "+r.player(2).ID, "Deleted", "backup")
	r.wantPlayers()
}
