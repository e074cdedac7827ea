package store

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// split parts the backups into those of the store whose identity is own, or of the earliest store if own is nil, and those of other
// stores. A backup whose stamp cannot be read may be anyone's, and is counted as chosen.
func split(backups []Backup, own *string) (chosen, others []Backup) {
	identity := earliest(backups)
	if own != nil {
		identity = *own
	}
	for _, b := range backups {
		if b.unread != nil || b.isOf(identity) {
			chosen = append(chosen, b)
		} else {
			others = append(others, b)
		}
	}
	return chosen, others
}

// hasAny reports whether a lost store has backups. A folder that cannot be read counts as
// having backups, so that a lost store does not start blank beside them.
func (b *Backups) hasAny(own *string) bool {
	backups, err := b.list()
	chosen, _ := split(backups, own)
	return len(chosen) > 0 || err != nil
}

// CopyNewest copies the earliest store's newest sound backup into the store's folder.
func (b *Backups) CopyNewest(ctx context.Context) (*Copy, error) {
	if !b.hasAny(nil) {
		return nil, fmt.Errorf("there is no backup in %s; name a file, or check backup.dir and --config", b.dir)
	}
	return b.copyNewest(ctx, nil)
}

func (b *Backups) copyNewest(ctx context.Context, own *string) (*Copy, error) {
	backups, err := b.list()
	if err != nil {
		return nil, err
	}
	backups, _ = split(backups, own)
	for _, backup := range backups {
		c, err := CopyFile(ctx, backup.Path, b.dataDir)
		if err == nil {
			c.Origin = fmt.Sprintf("the backup of %s (%s)", backup.Made.Format(time.RFC3339), backup.Path)
			return c, nil
		}
		if !isDamage(err) { // an older backup would lose scores that this backup still has
			return nil, err
		}
		b.log.Warn("passing over a damaged backup", "error", err)
	}
	return nil, fmt.Errorf("%w in %s", ErrNoSoundBackup, b.dir)
}

// A Survey is what the folder of backups holds for a store.
type Survey struct {
	Newest    Backup   // the store's own, or zero
	Others    []Backup // of other stores, newest first
	Outranked bool     // another store is earlier, and `former restore` takes that store's backup
}

// Survey is for the store in the data folder or, if that store cannot be read, for the store that would be restored.
func (b *Backups) Survey() Survey {
	var own *string
	_ = withFile(PathIn(b.dataDir), func(f *file) error { own = &f.Identity; return nil })
	return b.survey(own)
}

func (b *Backups) survey(own *string) (s Survey) {
	backups, _ := b.list() // a folder that cannot be read shows in the next backup's failure
	backups, s.Others = split(backups, own)
	if i := slices.IndexFunc(backups, func(b Backup) bool { return b.unread == nil }); i >= 0 {
		s.Newest = backups[i]
	}
	s.Outranked = own != nil && slices.ContainsFunc(s.Others, func(b Backup) bool { return b.Identity < *own })
	return s
}

// Advice tells the operator what to do about the backups of other stores, of which there must be some.
func (s Survey) Advice() string {
	var names []string
	for _, b := range s.Others {
		names = append(names, filepath.Base(b.Path))
	}
	files := strings.Join(names, ", ")
	if s.Outranked {
		return fmt.Sprintf("%s holds the backups of an earlier store, which may have scores that this store lacks. To get those scores back, stop the daemon "+
			"and run `former restore`, which sets this store aside. To keep this store instead, move away %s", filepath.Dir(s.Others[0].Path), files)
	}
	return fmt.Sprintf("%s also holds the backups of a later store, which never expire. To change to that store, stop the daemon and "+
		"run `former restore %s`. Otherwise delete %s", filepath.Dir(s.Others[0].Path), s.Others[0].Path, files)
}
