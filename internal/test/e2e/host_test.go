//go:build unix

package e2e

import (
	"bytes"
	"database/sql"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"former/fetch"
	"former/internal/store"
	"former/puzzle"
)

// storeDay records that NRK served seed on date.
func (r *rig) storeDay(date puzzle.Date, seed string) {
	st, err := store.Open(r.Context(), filepath.Dir(r.storePath()))
	r.must(err)
	defer st.Close()
	p := puzzle.Puzzle{Date: date, Seed: seed, Confirmed: true, Board: fetch.Board(seed)}
	for b := p.Board; !b.Cleared(); b = b.Click(b.Clicks()[0]) {
		p.Moves = append(p.Moves, b.Clicks()[0])
	}
	_, err = st.SavePuzzle(r.Context(), p)
	r.must(err)
}

// sqlite opens the store as another program would.
func (r *rig) sqlite() *sql.DB {
	db, err := sql.Open("sqlite", r.storePath())
	r.must(err)
	db.SetMaxOpenConns(1)
	r.Cleanup(func() { db.Close() })
	return db
}

func TestAsleepWhenThePostFallsDue(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	due := r.postIn(time.Second)
	daemon := r.start("run")
	daemon.awaitLog("next post")
	daemon.signal(syscall.SIGSTOP)
	time.Sleep(time.Until(due) + 200*time.Millisecond)
	daemon.signal(syscall.SIGCONT)
	r.wantOnePostEach(daemon, predicted(r.today))
}

func TestAWeekDownInAFarZone(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.storeDay(r.today-8, predicted(r.today-8))
	r.storeDay(r.today-7, predicted(r.today-7))
	// At any hour, this zone or the other tests' has another date than Norway.
	r.prepare = func(cmd *exec.Cmd) { cmd.Env = []string{"TZ=Etc/GMT+12"} }
	r.wantOnePostEach(r.start("run"), predicted(r.today))
}

func TestAStoreThatCannotBeWritten(t *testing.T) {
	t.Parallel()
	fullDisk := func(r *rig) {
		r.prepare = func(cmd *exec.Cmd) { // no file may grow
			cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", `ulimit -f 0 && exec "$@"`, "sh"}, cmd.Args...)
		}
	}
	readOnly := func(r *rig) {
		data := filepath.Dir(r.storePath())
		r.must(os.MkdirAll(data, 0o755))
		r.must(os.Chmod(data, 0o555))
		r.Cleanup(func() { _ = os.Chmod(data, 0o755) })
		if os.Getuid() == 0 { // whom no permission stops
			r.prepare = func(cmd *exec.Cmd) {
				cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
			}
		}
	}
	locked := func(r *rig) {
		_, err := r.sqlite().Exec("BEGIN EXCLUSIVE")
		r.must(err)
	}
	for name, c := range map[string]struct {
		spoil func(*rig)
		used  bool
	}{
		"full disk, first start": {fullDisk, false},
		"full disk":              {fullDisk, true},
		"read-only, first start": {readOnly, false},
		"read-only":              {readOnly, true},
		"locked":                 {locked, true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			if c.used {
				r.storeDay(r.today-1, predicted(r.today-1))
			}
			c.spoil(r)
			daemon := r.start("run")
			daemon.awaitLog(`task=store .*former\.db`)
			daemon.awaitPage("/healthz", `the store \S+former\.db`, 1)
			r.wantOnePostEach(daemon, predicted(r.today))

			r.discord.ExpireNonces()
			r.start("run").awaitDelivered(2)
			r.wantMessages(r.channel, 1)
		})
	}
}

func TestARefusedStoreIsNamedAndNeverOverwritten(t *testing.T) {
	t.Parallel()
	for says, spoil := range map[string]func(*rig) error{
		"is corrupt": func(r *rig) error { return os.Truncate(r.storePath(), 5000) },
		"is from a newer release": func(r *rig) error {
			_, err := r.sqlite().Exec("PRAGMA user_version = 1000")
			return err
		},
	} {
		r := newRig(t)
		r.storeDay(r.today, predicted(r.today))
		r.must(spoil(r))
		before, err := os.ReadFile(r.storePath())
		r.must(err)
		for _, command := range []string{"run", "post", "history", "doctor"} {
			r.run(1, command, "former.db "+says)
		}
		if after, _ := os.ReadFile(r.storePath()); !bytes.Equal(before, after) {
			t.Errorf("a store that %s was changed", says)
		}
	}
}
