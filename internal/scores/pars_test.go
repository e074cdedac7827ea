package scores

import (
	"log/slog"
	"testing"
	"time"

	"former/internal/coach"
	"former/internal/dates"
	"former/internal/league"
	"former/internal/store"
	"former/internal/test/leaguetest"
	"former/puzzle"
	"former/solve"
)

// easyDate is a Sunday whose real board is quick to solve, in 13 moves.
var easyDate = puzzle.NewDate(2024, time.November, 24)

func TestAClockThatIsBehindHidesNoScore(t *testing.T) {
	atNoon(t, func(r *rig) {
		r.posted(today-1, today)
		r.play("1", today-1, 13)
		r.play("1", today, 14)
		want := league.Totals{Points: 19, Net: 20, Played: 2, AtPar: 1}
		for _, period := range []league.Period{league.Week, league.Month, league.AllTime} {
			if rows := must(r.Table(r.Context(), server, period, today-2)).Rows; len(rows) != 1 || rows[0].Totals != want || must(r.Streaks(r.Context(), server, today-2))["1"] != 2 {
				r.Errorf("the table for %s is %+v", period, rows)
			}
		}
		if view := must(r.View(r.Context(), server, "1", "1", today-2)); view.Totals != want || view.Streak.Current != 2 {
			r.Errorf("the profile is %+v", view.Profile)
		}
	})
}

func TestADateWithTriesAndNoParIsSolvedAgain(t *testing.T) {
	atNoon(t, func(r *rig) {
		ctx := r.Context()
		r.playedOn("1", easyDate, 15)
		r.playedOn("1", easyDate-30, 15) // before the game began
		readOnly := must(store.Open(ctx, r.dir, store.ReadOnly))
		defer readOnly.Close()
		looker := New(readOnly, dates.New(readOnly, coach.New(solve.Options{}, time.Minute, slog.New(slog.DiscardHandler)), slog.New(slog.DiscardHandler)))
		points := func(rows []league.Row) (sum int) {
			for _, row := range rows {
				sum += row.Points
			}
			return sum
		}
		results := must(looker.Results(ctx, server, 0, easyDate+1))
		if len(results.Days) != 1 {
			r.Fatalf("the results are %+v", results)
		}
		for reader, got := range map[string]int{
			"Results":  results.Days[0].Scores[0].Points(),
			"Table":    points(must(looker.Table(ctx, server, league.AllTime, today)).Rows),
			"LastWeek": points(must(looker.LastWeek(ctx, server, easyDate+1)).Rows),
			"View":     must(looker.View(ctx, server, "1", "1", today)).Points,
			"Standing": must(looker.Standing(ctx, server, "1", easyDate)).Score.Points(),
		} {
			if got != 8 {
				r.Errorf("%s gives %d points, want 8", reader, got)
			}
		}

		r.wantScore("1", easyDate, 15)
		if !must(r.store.Puzzle(ctx, easyDate)).Solved() {
			r.Error("a store that takes writes did not get the solution")
		}
	})
}

func TestAPostWaitsOnlyBrieflyForAPar(t *testing.T) {
	atNoon(t, func(r *rig) {
		r.playedOn("1", today-5, 30) // which has no par
		r.play("1", today-1, 14)
		must(0, r.solving.Acquire(r.Context(), 1))
		start := time.Now()
		results := must(r.Results(r.Context(), server, today-5, today))
		if waited := time.Since(start); waited != resultsPatience || len(results.Days) != 1 || results.Streak != 2 {
			r.Errorf("after %v the results are %+v", waited, results)
		}
	})
}

func TestAScoreIsShownAgainstTheParThatItWasCheckedBy(t *testing.T) {
	atNoon(t, func(r *rig) {
		predicted := leaguetest.Puzzle(today, 16)
		predicted.Confirmed = false
		must(r.calendar.Keep(r.Context(), leaguetest.Puzzle(today, 13)))
		must(0, r.store.ForgetPuzzle(r.Context(), today))
		leaguetest.Save(r, r.store, predicted) // as in a backup from before NRK served its board
		r.play("1", today, 14)
		r.wantScore("1", today, 14)
	})
}
