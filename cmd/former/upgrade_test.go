package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"former/internal/cli"
	"former/internal/store"
)

func TestOnlyTheHolderOfTheDaemonsLockUpgradesTheStore(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	before, err := os.ReadFile("../../internal/store/testdata/v5.db")
	must(err)
	t.Chdir(t.TempDir())
	must(os.Mkdir("data", 0o755))
	must(os.WriteFile(store.PathIn("data"), before, 0o600))
	run := func(want int, says, args string) {
		t.Helper()
		var out strings.Builder
		status := cli.Run(t.Context(), "test", daemonCommands, strings.Fields(args+" --offline"), nil, &out, &out)
		if status != want || !strings.Contains(out.String(), says) {
			t.Errorf("former %s: status %d and %.300q, want %d and %q", args, status, &out, want, says)
		}
	}
	look := func() {
		run(0, "store", "doctor")
		run(0, "", "post 2025-01-27 --dry-run")
		run(0, "checked copy", "backup scores.db")
	}
	list := func() {
		run(0, `"user":"71"`, "league --period=all --json")
		run(0, "2024-11-28", "history")
	}
	look()
	release, err := store.Lock(t.Context(), "data", "../daemon")
	must(err)
	look()
	list()
	run(1, "another `former run`", "run")
	run(1, "restart the daemon with this release", "league --forget=71")
	run(1, "restart the daemon with this release", "correct 2025-01-27 --undo")
	if after, _ := os.ReadFile(store.PathIn("data")); !bytes.Equal(after, before) {
		t.Error("the store was changed")
	}
	release()
	list()
	if kept, _ := filepath.Glob("data/backups/*-v5.db"); len(kept) != 1 {
		t.Errorf("the backups from before the upgrade are %q", kept)
	}
}
