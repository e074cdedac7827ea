package cli

import (
	"fmt"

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
	backups := store.BackupsOf(a.Config, a.Log)
	copied, err := c.checkedCopy(a, backups)
	if err != nil {
		return err
	}
	defer copied.Discard()
	replaced, err := backups.Restore(a.Context, copied)
	if err != nil {
		return err
	}
	fmt.Fprintf(a.Stdout, "Restored %s from %s\n", store.PathIn(a.Config.DataDir), copied.Origin)
	if replaced != "" {
		fmt.Fprintln(a.Stdout, "The store that was there is kept as", replaced)
	}
	if survey := backups.Survey(); len(survey.Others) > 0 {
		a.warn(survey.Advice())
	}
	return nil
}

func (c *restoreCommand) checkedCopy(a *App, backups *store.Backups) (copied *store.Copy, err error) {
	if c.File == "" {
		return backups.CopyNewest(a.Context)
	}
	source, err := a.open(c.File)
	if err != nil {
		return nil, usageError{err}
	}
	defer source.Close()
	if store.HasLog(c.File) {
		copied, err = store.CopyFile(a.Context, c.File, a.Config.DataDir)
	} else {
		copied, err = store.CopyStream(a.Context, source, fileName(c.File), a.Config.DataDir)
	}
	if err != nil {
		return nil, fmt.Errorf("%w; nothing was changed", err)
	}
	return copied, nil
}
