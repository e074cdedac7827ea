package store

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
)

// A folder can hold the backups of several stores, as when a lost store was begun anew while the folder's disk was
// away. No store deletes another's backups. Where the store is not known, the earliest store's backups are taken,
// so that a store which began empty by accident never outranks the store with the scores.

// The names of the notes behind a [stamp]. Every format has notes.
const identityNote, changesNote = "identity", "league changes"

// A stamp tells which store a file is or is a copy of, and how far that store had come.
type stamp struct {
	Identity   string // sorts by when the store was made; "" until the store is upgraded to format 6
	Changes    int    // how often any league has changed
	LastForget int64  // the latest time in the file's Forgotten
}

func readStamp(ctx context.Context, db *sqlx.DB) (s stamp, err error) {
	err = db.GetContext(ctx, &s, `SELECT ifnull((SELECT value FROM notes WHERE name = ?), '') AS identity,
		ifnull((SELECT CAST(value AS INTEGER) FROM notes WHERE name = ?), 0) AS changes,
		(SELECT ifnull(max(CAST(value AS INTEGER)), 0) FROM notes WHERE name GLOB ?) AS lastforget`, identityNote, changesNote, forgottenNote+"*")
	return s, err
}

var countChange = statement(noServer, `INSERT INTO notes VALUES (?, 1) ON CONFLICT DO UPDATE SET value = value + 1`, changesNote)

// upgradedPrefix starts the identity of an upgraded store, and sorts before any store that was made with an identity.
const upgradedPrefix = "0 "

func newIdentity() string { return time.Now().UTC().Format(preciseTimeForm) + " " + rand.Text() }

// isOf reports whether a backup is of the store with an identity. A backup with no identity is of any upgraded store.
func (b Backup) isOf(identity string) bool {
	return b.unread == nil && (b.Identity == identity || b.Identity == "" && strings.HasPrefix(identity, upgradedPrefix))
}

// earliest returns the identity of the earliest store that any of the backups is of.
func earliest(backups []Backup) string {
	var identities []string
	for _, b := range backups {
		if b.Identity != "" {
			identities = append(identities, b.Identity)
		}
	}
	slices.Sort(identities)
	hasNone := func(b Backup) bool { return b.isOf("") }
	if len(identities) == 0 || !strings.HasPrefix(identities[0], upgradedPrefix) && slices.ContainsFunc(backups, hasNone) {
		return ""
	}
	return identities[0]
}

// errBehind is the damage of a store that has lost changes, as when its log was deleted or a disk's snapshot put back.
var errBehind = fmt.Errorf("%w (it lacks changes that its backup has)", ErrCorrupt)

func (s stamp) isBehind(backups []Backup) bool {
	return slices.ContainsFunc(backups, func(b Backup) bool { return b.isOf(s.Identity) && b.Changes > s.Changes })
}
