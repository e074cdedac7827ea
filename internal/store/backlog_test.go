package store

import (
	"os"
	"slices"
	"testing"
	"time"
)

func TestHeldChangesWaitUntilTheFileTakesThem(t *testing.T) {
	ctx, s := t.Context(), open(t, sampleDir(t, len(migrations)))
	must(0, os.Mkdir(s.Path()+journalSuffix, 0o700)) // stops even root from writing
	s.Hold(SaveNote("held", "first"))
	s.Hold(LeaveServer("900", time.Now()))
	s.Hold(JoinServer("900"))
	s.Hold(SaveNote("held", "second"))
	if s.Flush(ctx) == nil || !s.Holds(SaveNote("held", "")) || len(s.backlog.changes) != 3 {
		t.Fatalf("after a failed flush the backlog has %d changes", len(s.backlog.changes))
	}

	must(0, os.Remove(s.Path()+journalSuffix))
	if must(0, s.Apply(ctx, SaveNote("direct", "value"))); s.Fault() == nil {
		t.Error("another write ended the fault, so nothing would flush the backlog")
	}
	must(0, s.Flush(ctx))
	notes, servers := must(s.Notes(ctx)), must(s.Servers(ctx))
	if notes["held"] != "second" || !slices.Contains(servers, "900") || s.Fault() != nil || s.Holds(SaveNote("held", "")) {
		t.Errorf("after the flush the notes are %v, the servers %v, and the fault %v", notes, servers, s.Fault())
	}
}
