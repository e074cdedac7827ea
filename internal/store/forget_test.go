package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"former/internal/league"
	"former/puzzle"
)

// holders returns the files of the store, its backups and the set-aside stores that have a text.
func (in *installation) holders(text string) (paths []string) {
	for _, path := range slices.Concat(must(filepath.Glob(in.Path()+"*")), must(filepath.Glob(in.folder().dir+"/*"))) {
		if bytes.Contains(must(os.ReadFile(path)), []byte(text)) {
			paths = append(paths, path)
		}
	}
	return paths
}

func TestAForgottenPlayerLeavesNoTraceInAnyFileOfAnyFormat(t *testing.T) {
	install(t, func(in *installation) {
		const player = "700000000000000071"
		in.cfg.DataDir = sampleDir(in.T, 3)
		execute(in.T, PathIn(in.cfg.DataDir), `UPDATE tries SET player = '`+player+`'; UPDATE players SET player = '`+player+`'`)
		must(0, errors.Join(in.start(), in.tryScore("2"), in.Close()))
		must(in.folder().Restore(in.Context(), must(in.folder().CopyNewest(in.Context()))))
		must(0, errors.Join(in.start(), in.tryScore(player)))
		if before := in.holders(player); len(before) != 5 {
			in.Fatalf("want the store, its log, a set-aside store and two backups, and the player is in %v", before)
		}
		must(in.ForgetPlayer(in.Context(), player, time.Now()))
		if left := in.holders(player); len(left) > 0 {
			in.Errorf("the player is still in %v", left)
		}
		time.Sleep(time.Second) // a backup may be waiting for the forget
		must(0, os.Truncate(in.Path(), 0))
		in.wantScores(1)
	})
}

func TestARestoreKeepsTheScoresThatCameAfterAForget(t *testing.T) {
	install(t, func(in *installation) {
		must(0, in.start())
		in.score()
		must(in.ForgetPlayer(in.Context(), "1", time.Now()))
		in.score()
		must(0, os.Truncate(in.Path(), 0))
		in.wantScores(1)
		if !must(in.ForgetPlayer(in.Context(), "1", time.Now().Add(-time.Hour))) { // by a clock that has been set back
			in.Error("the second forget found nothing")
		}
		in.wantScores(0)
	})
}

func TestANameGoesFromEveryFileWithItsPlayer(t *testing.T) {
	install(t, func(in *installation) {
		ctx := in.Context()
		must(0, in.start())
		for _, p := range []struct{ server, id, name string }{{"900", "1", "Gone"}, {"900", "2", "Removed"}, {"901", "3", "Expired"}, {"902", "2", "Elsewhere"}, {"900", "4", "Staying"}} {
			must(0, in.SetTry(ctx, Request{ID: p.name[:3], Server: p.server}, league.Try{Player: p.id, Date: puzzle.Today(), Moves: 14}, p.name))
		}
		must(0, in.Close())
		time.Sleep(24 * time.Hour)
		must(0, in.start())
		must(in.ForgetPlayer(ctx, "1", time.Now()))
		must(in.RemovePlayer(ctx, Request{ID: "1", Server: "900"}, "2"))
		must(0, in.Apply(ctx, LeaveServer("901", time.Now())))
		must(0, in.ForgetServers(ctx, time.Now()))
		in.wantBackups(2)
		for name, files := range map[string]int{"Gone": 0, "Removed": 0, "Expired": 0, "Elsewhere": 3, "Staying": 3} {
			if paths := in.holders(name); len(paths) != files {
				in.Errorf("%s is in %v", name, paths)
			}
		}
	})
}

func TestBackupsThatWereAwayDuringAForgetAreCleanedOnTheirReturn(t *testing.T) {
	install(t, func(in *installation) {
		const player = "700000000000000071"
		must(0, errors.Join(in.start(), in.tryScore(player), in.Close()))
		time.Sleep(24 * time.Hour)
		away := filepath.Join(in.TempDir(), "away")
		must(0, errors.Join(os.Rename(in.folder().dir, away), in.start()))
		must(in.ForgetPlayer(in.Context(), player, time.Now()))
		time.Sleep(time.Second)
		must(0, errors.Join(os.RemoveAll(in.folder().dir), os.Rename(away, in.folder().dir)))
		time.Sleep(time.Minute)
		if in.wantBackups(2); len(in.holders(player)) > 0 {
			in.Errorf("the player is still in %v", in.holders(player))
		}
	})
}
