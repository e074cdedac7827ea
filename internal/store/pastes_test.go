package store

import (
	"errors"
	"path/filepath"
	"testing"

	"former/internal/league"
)

func TestAnUpgradeKeepsTheTriesOfPastesWithNoChannel(t *testing.T) {
	dir := sampleDir(t, 3)
	execute(t, filepath.Join(dir, "former.db"), `INSERT INTO handled VALUES ('701 5', '2030-01-02', FALSE), ('702 5', '2030-01-02', FALSE), ('702', '2030-01-02', FALSE);
		INSERT INTO tries VALUES ('900', '2030-01-01', '71', '702', 14, 0, FALSE)`)
	s := open(t, dir)
	if p := must(s.Paste(t.Context(), "900", "702", 0)); !p.Handled || len(p.Entries) != 1 || p.Entries[0].Moves != 14 {
		t.Errorf("the counted message has become %+v", p)
	}
	if p := must(s.Paste(t.Context(), "900", "701", 0)); p.Handled {
		t.Error("the refused message can no longer be edited into a result")
	}
	if counted := must(s.CountedPastes(t.Context(), "900", 0)); len(counted) > 0 {
		t.Errorf("the catch-up would ask Discord for %+v", counted)
	}
}

func TestAPasteDoesNotBringBackATryThatWasJustWithdrawn(t *testing.T) {
	s, ctx := open(t, t.TempDir()), t.Context()
	reading := Reading{
		Request: Request{ID: "701", Server: "900", Player: "71", Sent: date.Midnight()}, Said: "14",
		Entries: []Entry{{Try: league.Try{Player: "71", Date: date, Moves: 14}, Source: "701"}},
	}
	must(0, s.SavePaste(ctx, reading, Paste{}))
	was := must(s.Paste(ctx, "900", "701", 0))
	must(s.RemoveTries(ctx, Request{ID: "702", Server: "900"}, "71", date))
	if err := s.SavePaste(ctx, reading, was); !errors.Is(err, ErrPasteChanged) {
		t.Errorf("got %v, want ErrPasteChanged", err)
	}
	must(0, s.ForgetRequests(ctx, date+1))
	if p := must(s.Paste(ctx, "900", "701", 0)); p.Said != "" || p.Handled || len(p.Entries) > 0 {
		t.Errorf("%+v is left", p)
	}
}
