package cli

import (
	"fmt"

	"former/internal/ops/backup"
	"former/internal/store"
)

type restoreCommand struct {
	File string `arg:"" optional:"" help:"A backup, or - for standard input (default: the newest under backup.dir)."`
}

func (*restoreCommand) Help() string {
	return `Puts a backup in the store's place, and keeps the store that was there under another
name. Stop the daemon first. An empty or damaged backup is refused.

Examples:

    former restore
    former restore scores.db
    docker compose run --rm -T former restore - < scores.db`
}

func (c *restoreCommand) Run(a *App) error {
	copied, err := c.checkedCopy(a)
	if err != nil {
		return err
	}
	defer copied.Discard()
	replaced, err := store.Restore(a.Context, a.Config.DataDir, copied)
	if err != nil {
		return err
	}
	fmt.Fprintf(a.Stdout, "Restored %s from %s\n", store.PathIn(a.Config.DataDir), copied.Origin)
	if replaced != "" {
		fmt.Fprintln(a.Stdout, "The store that was there is kept as", replaced)
	}
	return nil
}

func (c *restoreCommand) checkedCopy(a *App) (*store.Copy, error) {
	if c.File == "" {
		backups := backup.In(a.Config, a.Log)
		if !backups.Exist() {
			return nil, fmt.Errorf("there is no backup in %s; name a file, or check backup.dir and --config", backups.Dir())
		}
		return backups.CopyNewest(a.Context)
	}
	source, err := a.open(c.File)
	if err != nil {
		return nil, usageError{err}
	}
	defer source.Close()
	copied, err := store.CopyStream(source, fileName(c.File), a.Config.DataDir)
	if err != nil {
		return nil, err
	}
	if _, err := copied.Check(a.Context); err != nil {
		copied.Discard()
		return nil, fmt.Errorf("%w; nothing was changed", err)
	}
	return copied, nil
}
