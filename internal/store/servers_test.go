package store

import "testing"

// A backup follows each change, and each login repeats what the store knows.
func TestRepeatingAServerOrChannelIsNoChange(t *testing.T) {
	s := open(t, t.TempDir())
	for _, step := range []struct {
		channel Channel
		changes int
	}{{Channel{"1", "900", 0}, 2}, {Channel{"1", "900", 0}, 0}, {Channel{"1", "900", 5}, 1}} {
		before := s.latestChange()
		must(0, s.Apply(t.Context(), JoinServer(step.channel.Server)))
		must(0, s.Apply(t.Context(), SaveChannel(step.channel)))
		if changes := s.latestChange() - before; changes != step.changes {
			t.Errorf("saving %+v made %d changes, want %d", step.channel, changes, step.changes)
		}
	}
}

func TestAVersionGrowsWithItsServersChangesAndWithOtherProcesses(t *testing.T) {
	dir := t.TempDir()
	s, ctx := open(t, dir, AsDaemon), t.Context()
	wantGrowth := func(after string, first, second bool, change func()) {
		before := s.Versions(ctx)
		change()
		if now := s.Versions(ctx); now.Of("900") > before.Of("900") != first || now.Of("901") > before.Of("901") != second {
			t.Errorf("after %s the versions went from %v to %v", after, before, now)
		}
	}
	wantGrowth("a post", false, false, func() { must(0, save(t, s)) })
	wantGrowth("a score", true, false, func() { saveLeague(t, s) })
	wantGrowth("a forget", true, false, func() { must(s.ForgetPlayer(ctx, "71", date.Midnight())) })
	wantGrowth("a correction", true, true, func() { must(0, s.Correct(ctx, solvedCorrection("real"))) })
	wantGrowth("sqlite3", true, true, func() { execute(t, s.Path(), `UPDATE notes SET value = 'other' WHERE name = 'name'`) })
}
