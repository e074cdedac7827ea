package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"

	"former/internal/coach"
	"former/internal/dates"
	"former/internal/store"
	"former/puzzle"
)

// OpenToWrite opens the store for a command that changes it. A lost store is
// restored first, or the command's write would hide the loss from the daemon.
func (a *App) OpenToWrite() (*store.Store, error) {
	st, err := store.Open(a.Context, a.Config.DataDir, store.WithBackups(store.BackupsOf(a.Config, a.Log)))
	if err == nil && errors.Is(st.Fault(), store.ErrOlderDaemon) {
		defer st.Close()
		return nil, st.Fault()
	}
	return st, err
}

// OpenToLook opens the store for a command that must change nothing.
func (a *App) OpenToLook() (*store.Store, error) {
	file, err := os.Stat(store.PathIn(a.Config.DataDir))
	if lost := errors.Is(err, fs.ErrNotExist) || err == nil && file.Size() == 0; lost {
		if newest := store.BackupsOf(a.Config, a.Log).Survey().Newest; newest.Path != "" {
			a.warn(fmt.Sprintf("the store is missing or empty; former restore, or the daemon's next start, puts %s in its place", newest.Path))
		}
	}
	return store.Open(a.Context, a.Config.DataDir, store.ReadOnly)
}

// openToList is OpenToLook for a command that lists what is stored. A store of an
// older format is upgraded first if that is possible, and otherwise read as it is.
func (a *App) openToList() (*store.Store, error) {
	st, err := a.OpenToLook()
	if err != nil || !st.HasOlderFormat() {
		return st, err
	}
	st.Close()
	if upgraded, err := a.OpenToWrite(); err == nil {
		upgraded.Close()
	}
	return a.OpenToLook()
}

// corrections returns the boards that former correct has given, for a command that needs no more of the store.
func (a *App) corrections() (corrections []puzzle.Puzzle) {
	st, err := store.Open(a.Context, a.Config.DataDir, store.ReadOnly)
	if err == nil {
		defer st.Close()
		corrections, err = st.Corrections(a.Context)
	}
	if err != nil && a.Context.Err() == nil && !errors.Is(err, syscall.ENOTDIR) {
		a.warn("going on without the boards that former correct may have given: " + err.Error())
	}
	return corrections
}

// Calendar returns a calendar backed by st, with a coach that many people may ask at once.
func (a *App) Calendar(st *store.Store) *dates.Calendar {
	return dates.New(st, coach.New(a.Config.Solver.Options(), a.Config.Solver.Timeout, a.Log), a.Log)
}
