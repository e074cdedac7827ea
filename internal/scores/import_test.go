package scores_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"former/internal/scores"
	"former/internal/test/leaguetest"
	"former/puzzle"
)

func TestARepeatFinishesAnImportThatWasStopped(t *testing.T) {
	t.Parallel()
	st, date := leaguetest.Open(t, t.TempDir()), puzzle.NewDate(2025, 3, 1)
	leaguetest.Save(t, st, leaguetest.Puzzle(date, 13))
	leagues := scores.New(st, nil)
	var file strings.Builder
	file.WriteString("date,player,moves\n")
	for player := range 2100 {
		fmt.Fprintf(&file, "%s,<@%d>,20\n%[1]s,<@%[2]d>,14\n", date, player+1)
	}
	plan := func(wantNew int) scores.Import {
		t.Helper()
		plan, err := leagues.PlanFile(t.Context(), "900", []byte(file.String()), scores.Choices{}, date, nil)
		if err != nil || len(plan.Tries) != wantNew || plan.Known != 2100-wantNew {
			t.Fatalf("the plan adds %d and knows %d, want %d new: %v", len(plan.Tries), plan.Known, wantNew, err)
		}
		return plan
	}

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	err := leagues.Import(ctx, plan(2100), func(done, _ int) {
		if done > 0 {
			stop()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("the stopped import gives %v", err)
	}
	if err := leagues.Import(t.Context(), plan(100), func(int, int) {}); err != nil {
		t.Fatal(err)
	}
	plan(0)
	if lines, err := leagues.ExportPlayer(t.Context(), "900", "2100"); err != nil || len(lines) != 1 || lines[0].Moves != 14 {
		t.Errorf("the last player has %v: %v", lines, err)
	}
}
