package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"former/internal/cli/terminal"
	"former/internal/store"
)

type backupCommand struct {
	File string `arg:"" help:"Where to write the copy, or - for standard output."`
}

func (*backupCommand) Help() string {
	return `Copies the store and checks the copy. It is safe beside a running daemon, and a
failure leaves no file. The daemon also makes backups by itself, under backup.dir.

Examples:

    former backup scores.db
    docker compose exec -T former former backup - > scores.db`
}

func (c *backupCommand) Run(a *App) error {
	path := store.PathIn(a.Config.DataDir)
	original, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no store at %s; check data_dir and --config", path)
	}
	if c.File == "-" {
		return writeBackupTo(a, path)
	}
	switch existing, err := os.Stat(c.File); {
	case err == nil && os.SameFile(existing, original):
		return usagef("%s is the store itself; name another file", c.File)
	case err == nil && !existing.Mode().IsRegular():
		return usagef("%s is not a plain file; name a file, or - for standard output", c.File)
	}
	folder := filepath.Dir(c.File)
	if _, err := os.Stat(folder); err != nil { // the folder may be on a disk that is not mounted
		return usagef("cannot write to the folder of %s: %w", c.File, err)
	}
	copied, err := store.CopyFile(a.Context, path, folder)
	if err != nil {
		return err
	}
	defer copied.Discard()
	if err := copied.Keep(c.File); err != nil {
		return err
	}
	_, err = fmt.Fprintf(a.Stdout, "Wrote a checked copy of %s to %s\n", path, c.File)
	return err
}

// writeBackupTo checks the copy before it writes the first byte to standard output.
func writeBackupTo(a *App, path string) error {
	if terminal.Width(a.Stdout) > 0 {
		return usagef("a terminal would garble the copy; redirect standard output to a file, and give docker compose exec -T")
	}
	copied, err := store.CopyFile(a.Context, path, a.Config.DataDir) // a container may have no other folder
	if err != nil {
		return err
	}
	defer copied.Discard()
	file, err := os.Open(copied.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	copied.Discard() // now, since a closed pipe ends the process at once
	_, err = io.Copy(a.Stdout, file)
	return err
}
