package backup

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"former/internal/league"
	"former/internal/store"
	"former/puzzle"
)

func TestANameGoesFromEveryFileWithItsPlayer(t *testing.T) {
	in, ctx := install(t), t.Context()
	for _, p := range []struct{ server, id, name string }{{"900", "1", "Forgotten"}, {"900", "2", "Removed"}, {"901", "3", "Expired"}, {"902", "2", "Elsewhere"}, {"900", "4", "Staying"}} {
		must(0, in.store.SetTry(ctx, store.Request{ID: p.name[:3], Server: p.server}, league.Try{Player: p.id, Date: puzzle.Today(), Moves: 14}, p.name))
	}
	in.Make(ctx)
	must(in.store.ForgetPlayer(ctx, "1"))
	must(in.store.RemovePlayer(ctx, store.Request{ID: "1", Server: "900"}, "2"))
	must(0, in.store.Apply(ctx, store.LeaveServer("901", time.Now())))
	must(0, in.store.ForgetServers(ctx, time.Now()))

	paths := slices.Concat(must(filepath.Glob(in.store.Path())), must(filepath.Glob(in.dir+"/*")))
	if len(paths) != 2 {
		t.Fatalf("want the store and a backup, got %v", paths)
	}
	for _, path := range paths {
		for name, kept := range map[string]bool{"Forgotten": false, "Removed": false, "Expired": false, "Elsewhere": true, "Staying": true} {
			if bytes.Contains(must(os.ReadFile(path)), []byte(name)) != kept {
				t.Errorf("%s holds %s: %t", path, name, !kept)
			}
		}
	}
}
