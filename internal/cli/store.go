package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"

	"former/internal/ops/backup"
	"former/internal/store"
	"former/puzzle"
)

// openToWrite opens the store for a command that changes it. A lost store is
// restored first, or the command's write would hide the loss from the daemon.
func (a *app) openToWrite() (*store.Store, error) {
	st, err := store.Open(a.ctx, a.config.DataDir, store.WithBackups(backup.In(a.config, a.log), a.log))
	if err == nil && errors.Is(st.Fault(), store.ErrOlderDaemon) {
		defer st.Close()
		return nil, st.Fault()
	}
	return st, err
}

// openToLook opens the store for a command that must change nothing.
func (a *app) openToLook() (*store.Store, error) {
	file, err := os.Stat(store.PathIn(a.config.DataDir))
	if lost := errors.Is(err, fs.ErrNotExist) || err == nil && file.Size() == 0; lost {
		if newest, exists := backup.In(a.config, a.log).Newest(); exists {
			a.warn(fmt.Sprintf("the store is missing or empty; former restore, or the daemon's next start, puts %s in its place", newest.Path))
		}
	}
	return store.Open(a.ctx, a.config.DataDir, store.ReadOnly)
}

// corrections returns the boards that former correct has given, for a command that needs no more of the store.
func (a *app) corrections() (corrections []puzzle.Puzzle) {
	st, err := store.Open(a.ctx, a.config.DataDir, store.ReadOnly)
	if err == nil {
		defer st.Close()
		corrections, err = st.Corrections(a.ctx)
	}
	if err != nil && a.ctx.Err() == nil && !errors.Is(err, syscall.ENOTDIR) {
		a.warn("going on without the boards that former correct may have given: " + err.Error())
	}
	return corrections
}
