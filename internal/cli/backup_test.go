package cli

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"former/internal/store"
)

// An installation is a data_dir that holds a sample store, in which player 71 has a score.
type installation struct {
	*testing.T
	dir, configFlag string
}

func install(t *testing.T) installation {
	in := installation{T: t, dir: t.TempDir()}
	in.configFlag = "--config=" + tempFile(t, "former.yaml", fmt.Sprintf("data_dir: %q", in.dir))
	in.writeStore(in.read("../store/testdata/v3.db"))
	return in
}

func (in installation) read(path string) []byte {
	in.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		in.Fatal(err)
	}
	return content
}

func (in installation) writeStore(content []byte) {
	in.Helper()
	if err := os.WriteFile(store.PathIn(in.dir), content, 0o600); err != nil {
		in.Fatal(err)
	}
}

// run checks a command's exit status, and that one of its streams has a text.
func (in installation) run(stdin string, status int, says string, args ...string) outcome {
	in.Helper()
	out := formerWith(in.Context(), stdin, append(args, in.configFlag, "--offline")...)
	if out.status != status || !strings.Contains(out.stdout+out.stderr, says) {
		in.Errorf("former %q: %.300v, want status %d and %q", args, fmt.Sprintf("%+v", out), status, says)
	}
	return out
}

func (in installation) wantScore() {
	in.Helper()
	in.run("", 0, `"user":"71"`, "league", "--period=all", "--json")
}

func (in installation) holdDaemonsLock() {
	in.Helper()
	release, err := store.Lock(in.Context(), in.dir, "../daemon")
	if err != nil {
		in.Fatal(err)
	}
	in.Cleanup(release)
}

func TestABackupRestoresFromAFileOrAStream(t *testing.T) {
	in, file := install(t), filepath.Join(t.TempDir(), "scores.db")
	in.run("", 0, "checked copy", "backup", file)
	stream := in.run("", 0, "SQLite format 3", "backup", "-").stdout

	for source, stdin := range map[string]string{file: "", "-": stream} {
		const damaged = "this was the store"
		in.writeStore([]byte(damaged))
		in.run("", 1, "former restore", "league")
		out := in.run(stdin, 0, "is kept as ", "restore", source)
		in.wantScore()
		if _, kept, _ := strings.Cut(out.stdout, "is kept as "); string(in.read(strings.TrimSpace(kept))) != damaged {
			t.Errorf("%s is not the store that was replaced", kept)
		}
	}
}

func TestRestoreTakesTheNewestBackupUnlessGivenAFile(t *testing.T) {
	in := install(t)
	in.run("", 1, "there is no backup in", "restore")
	in.run("", 0, "", "history") // backs the store up, and upgrades it
	in.writeStore(nil)
	in.run("", 0, "the store is missing or empty", "league")
	in.run("", 0, "from the backup of", "restore")
	in.wantScore()
}

func TestRestoreRefusesAndChangesNothing(t *testing.T) {
	in := install(t)
	sound := in.read(store.PathIn(in.dir))
	in.run("", 1, "is empty", "restore", "-")
	in.run("", 1, "is empty", "restore", tempFile(t, "empty.db", ""))
	in.run("server,player\n900,71\n", 1, "is corrupt", "restore", "-")
	in.run(string(sound[:len(sound)-100]), 1, "is corrupt", "restore", "-")
	in.run("", 2, "missing.db", "restore", "missing.db")
	in.holdDaemonsLock()
	in.run(string(sound), 1, "stop `former run` first", "restore", "-")

	if files, _ := filepath.Glob(store.PathIn(in.dir) + "*"); !bytes.Equal(in.read(store.PathIn(in.dir)), sound) || len(files) > 1 {
		t.Error("the store was changed")
	}
}

func TestAFailedBackupLeavesNoFileAndKeepsAnOlderOne(t *testing.T) {
	in, older := install(t), tempFile(t, "older.db", "last week's")
	folder := filepath.Dir(older)
	in.run("", 2, "the store itself", "backup", store.PathIn(in.dir))
	in.run("", 2, "not a plain file", "backup", folder)
	in.run("", 2, "cannot write to the folder", "backup", filepath.Join(folder, "unmounted", "scores.db"))
	for says, content := range map[string][]byte{"is corrupt": in.read(store.PathIn(in.dir))[:5000], "is empty": nil} {
		in.writeStore(content)
		in.run("", 1, says, "backup", filepath.Join(folder, "scores.db"))
		in.run("", 1, says, "backup", older)
		if out := in.run("", 1, says, "backup", "-"); out.stdout != "" {
			t.Errorf("a store that %s gave %d bytes", says, len(out.stdout))
		}
	}
	if files, _ := os.ReadDir(folder); len(files) != 1 || string(in.read(older)) != "last week's" {
		t.Errorf("the folder holds %v", files)
	}
}
