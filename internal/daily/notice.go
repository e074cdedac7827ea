package daily

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"former/internal/store"
)

// The subjects of notices to the admin.
const (
	schemeTopic  = "scheme" // how NRK chooses its seeds
	postsTopic   = "posts"
	backupTopic  = "backup"
	restoreTopic = "restore"
	earlierTopic = "earlier store"
)

// mostNamed is how many destinations a notice or the health page names.
const mostNamed = 5

// told reports whether the admin knows of a fault in a topic, or at the destination with the given id.
func (f facts) told(of string) bool { return f.notes[toldNote+of] != "" }

func (f facts) newlyFailing() (ids []string) {
	for _, to := range f.destinations {
		if f.postAttempt(to).keepsFailing(f.uptime) && !f.told(to.id) && !f.posted(to) {
			ids = append(ids, to.id)
		}
	}
	return ids
}

func (f facts) recovered() (ids []string) {
	for _, to := range f.destinations {
		if f.told(to.id) && f.posted(to) {
			ids = append(ids, to.id)
		}
	}
	return ids
}

// tell sends the notice that a task stands for, and notes what the admin then knows.
func (c *Cycle) tell(ctx context.Context, t task, f facts) error {
	notice, subjects := f.notice(t)
	ctx, cancel := finishing(ctx)
	defer cancel()
	if err := f.Admin.Say(ctx, notice); err != nil {
		return err
	}
	c.Log.Info("told the admin", "notice", notice)
	notes := map[string]string{}
	if t.subject == restoreTopic {
		notes[store.RestoredFromNote] = ""
	}
	for _, subject := range subjects {
		notes[toldNote+subject] = ""
		if t.kind == tellFault {
			notes[toldNote+subject] = f.today.String()
		}
	}
	c.ledger.saveNotes(ctx, notes)
	return nil
}

func (f facts) notice(t task) (text string, subjects []string) {
	switch {
	case t.subject == restoreTopic:
		return fmt.Sprintf("On %s the store was missing, empty or damaged, and former restored it from %s. Only what changed after that backup is lost.",
			f.notes[store.RestoredOnNote], f.notes[store.RestoredFromNote]), nil
	case t.subject == earlierTopic:
		return f.backup.Advice() + ".", []string{earlierTopic}
	case t.subject == backupTopic && t.kind == tellFault:
		return fmt.Sprintf("The backup of the store failed: %v. Posts and scores go on, but newer scores have no copy until this is mended.", f.backup.Err), []string{backupTopic}
	case t.subject == backupTopic:
		return "Backups of the store work again.", []string{backupTopic}
	case t.subject == schemeTopic && t.kind == tellFault:
		return "NRK served a board that former did not predict, so its seed scheme may have changed. " +
			"Until a prediction holds again, each post waits up to 30 minutes for NRK's own board.", []string{schemeTopic}
	case t.subject == schemeTopic:
		return fmt.Sprintf("NRK served the predicted board for %s, so posts go out on time again.", f.today), []string{schemeTopic}
	case t.kind == tellFault:
		ids := f.newlyFailing()
		cause := f.postAttempt(f.destination(ids[0])).err.Error()
		if len(ids) > 1 {
			cause = "at the first, " + cause
		}
		return fmt.Sprintf("The post for %s keeps failing at %s: %s. Run former doctor to see how to mend it.", f.today, list(ids), cause), ids
	}
	ids := f.recovered()
	return fmt.Sprintf("Posting to %s works again: the post for %s has arrived.", list(ids), f.today), ids
}

func list(ids []string) string {
	if more := len(ids) - mostNamed; more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(ids[:mostNamed], ", "), more)
	}
	return strings.Join(ids, ", ")
}

// forgetRemoved drops the notes on destinations that are no longer posted to.
func (c *Cycle) forgetRemoved(ctx context.Context, f facts) {
	notes := map[string]string{}
	for name, value := range f.notes {
		id, told := strings.CutPrefix(name, toldNote)
		if _, listed := f.byID[id]; told && value != "" && !listed && !slices.Contains([]string{schemeTopic, backupTopic, earlierTopic}, id) {
			notes[name] = ""
		}
	}
	c.ledger.saveNotes(ctx, notes)
}
