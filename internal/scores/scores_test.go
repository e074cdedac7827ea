package scores

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"former/internal/coach"
	"former/internal/dates"
	"former/internal/delivery"
	"former/internal/league"
	"former/internal/store"
	"former/internal/test/leaguetest"
	"former/puzzle"
	"former/solve"
)

// today is a Wednesday. Par is 13 on it and on the days around it.
var today = puzzle.NewDate(2025, time.January, 29)

const server, otherServer = "900", "901"

type rig struct {
	*testing.T
	*Service
	dir      string
	requests int
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// atNoon runs a test on a virtual clock.
func atNoon(t *testing.T, test func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(today.Midnight().Add(12 * time.Hour)))
		r := &rig{T: t, dir: t.TempDir()}
		r.restart()
		for date := today - 4; date <= today+1; date++ {
			leaguetest.Save(t, r.store, leaguetest.Puzzle(date, 13))
		}
		test(r)
	})
}

func (r *rig) restart() {
	st := leaguetest.Open(r, r.dir)
	r.Service = New(st, dates.New(st, coach.New(solve.Options{}, time.Minute, slog.New(slog.DiscardHandler)), slog.New(slog.DiscardHandler)))
}

func (r *rig) from(player string) Request {
	r.requests++
	return Request{ID: fmt.Sprint("request ", r.requests), Server: server, Player: player, Sent: time.Now()}
}

func (r *rig) send(request Request, date puzzle.Date, moves int) (counts bool, err error) {
	return r.Enter(r.Context(), request, Report{Date: date, Moves: moves, Source: request.ID, Written: request.Sent})
}

func (r *rig) play(player string, date puzzle.Date, moves int) Request {
	request := r.from(player)
	must(r.send(request, date, moves))
	return request
}

// playedOn enters a score for a date that has closed, as it would have been entered then.
func (r *rig) playedOn(player string, date puzzle.Date, moves int) {
	request := r.from(player)
	must(0, r.store.AddTry(r.Context(), request, Report{Date: date, Moves: moves, Source: request.ID}.by(player)))
}

func (r *rig) posted(dates ...puzzle.Date) {
	for _, date := range dates {
		key := delivery.Key{Date: date, Destination: "channel", Kind: delivery.Post}
		must(0, r.store.Apply(r.Context(), store.SaveDelivery(delivery.Record{Key: key, Server: server, Sent: date.Midnight()})))
	}
}

func (r *rig) wantScore(player string, date puzzle.Date, moves int) {
	r.Helper()
	if got := must(r.Standing(r.Context(), server, player, date)).Score.Moves; got != moves {
		r.Errorf("the score of %s for %s is %d, want %d", player, date, got, moves)
	}
}

func TestTheBestTryStandsUntilItIsCorrectedOrWithdrawn(t *testing.T) {
	atNoon(t, func(r *rig) {
		for _, moves := range []int{16, 14, 15} {
			r.play("1", today, moves)
		}
		r.play("1", today-1, 20)
		r.play("2", today, 13)
		r.restart()
		r.wantScore("1", today, 14)

		must(0, r.Correct(r.Context(), r.from("1"), Report{Date: today, Moves: 17, Source: "form"}))
		r.wantScore("1", today, 17)
		if err := r.Correct(r.Context(), r.from("1"), Report{Date: today, Moves: 12}); err == nil {
			r.Error("a correction to below par was taken")
		}
		r.wantScore("1", today, 17)

		if !must(r.Withdraw(r.Context(), r.from("1"), today)) || must(r.Withdraw(r.Context(), r.from("1"), today)) {
			r.Error("a score must be found at its first withdrawal, and not at its second")
		}
		r.wantScore("1", today, 0)
		r.wantScore("1", today-1, 20)
		r.wantScore("2", today, 13)
	})
}

func TestARequestThatComesAgainChangesNothing(t *testing.T) {
	atNoon(t, func(r *rig) {
		entry := r.play("1", today, 13)
		withdrawal := r.from("1")
		must(r.Withdraw(r.Context(), withdrawal, today))
		r.play("1", today, 15)
		reminder := r.from("1")
		must(r.ToggleReminder(r.Context(), reminder, "channel"))

		r.restart()
		must(r.send(entry, today, 13))
		must(r.Withdraw(r.Context(), withdrawal, today))
		r.wantScore("1", today, 15)
		if !must(r.ToggleReminder(r.Context(), reminder, "channel")) {
			r.Error("the reminder was turned off again")
		}
	})
}

func TestRefusalsStoreNothing(t *testing.T) {
	atNoon(t, func(r *rig) {
		for _, test := range []struct {
			date  puzzle.Date
			moves int
			want  error
		}{
			{today, 12, league.BelowParError{Date: today, Moves: 12, Par: league.Par{Moves: 13, LowerBound: 13, Confirmed: true}}},
			{today, 0, league.ErrNoMoves},
			{today, 64, league.ErrTooManyMoves},
			{today - 2, 14, league.ErrClosed},
			{today + 1, 14, league.ErrFuture},
		} {
			if _, err := r.send(r.from("1"), test.date, test.moves); !errors.Is(err, test.want) {
				r.Errorf("%d moves on %s: %v, want %v", test.moves, test.date, err, test.want)
			}
		}
		if servers := must(r.Servers(r.Context())); len(servers) > 0 {
			r.Errorf("there are leagues in %v", servers)
		}

		for range league.MostTries {
			r.play("1", today, 63)
		}
		if _, err := r.send(r.from("1"), today, 14); !errors.Is(err, league.ErrTooManyTries) {
			r.Errorf("one try too many: %v", err)
		}
	})
}

func TestATryBelowAPredictedParCountsIfNRKsBoardAllowsIt(t *testing.T) {
	atNoon(t, func(r *rig) {
		predicted := leaguetest.Puzzle(today, 14)
		predicted.Confirmed = false
		must(0, r.store.ForgetPuzzle(r.Context(), today))
		leaguetest.Save(r, r.store, predicted)
		if must(r.send(r.from("1"), today, 12)) || must(r.send(r.from("2"), today, 11)) || !must(r.send(r.from("2"), today, 15)) {
			r.Error("only the try that the predicted board allows should count")
		}
		r.wantScore("1", today, 0)

		leaguetest.Save(r, r.store, leaguetest.Puzzle(today, 12))
		r.wantScore("1", today, 12)
		if got := must(r.Standing(r.Context(), server, "2", today)); got.Score.Over != 3 || got.Aside != 11 {
			r.Errorf("after the correction: %+v, want 3 over par and 11 ruled out", got)
		}
	})
}

func TestOnlyItsOwnerMovesATryAndOnlyToABoardThatAllowsIt(t *testing.T) {
	atNoon(t, func(r *rig) {
		leaguetest.Save(r, r.store, leaguetest.Puzzle(today-1, 14))
		best, other := r.play("1", today, 13), r.play("1", today, 15)
		if _, _, err := r.Move(r.Context(), r.from("2"), other.ID, today-1); !errors.Is(err, ErrNoScore) {
			r.Errorf("moving another's try: %v", err)
		}
		if _, _, err := r.Move(r.Context(), r.from("1"), best.ID, today-1); !errors.As(err, new(league.BelowParError)) {
			r.Errorf("moving a try to below par: %v", err)
		}
		if moves, from, err := r.Move(r.Context(), r.from("1"), other.ID, today-1); moves != 15 || from != today || err != nil {
			r.Errorf("moved %d from %s: %v", moves, from, err)
		}
		r.wantScore("1", today, 13)
		r.wantScore("1", today-1, 15)
	})
}

func TestHelpMarksOnlyWhatFollowsItOnThatDate(t *testing.T) {
	atNoon(t, func(r *rig) {
		r.play("1", today, 14)
		time.Sleep(time.Second)
		for _, player := range []string{"1", "2"} {
			must(0, r.Shown(r.Context(), "", player, today))
		}
		r.play("1", today, 14) // no better than the one without help
		r.play("1", today-1, 14)
		r.play("2", today, 13)
		rows := must(r.Table(r.Context(), server, league.Week, today)).Rows
		if len(rows) != 2 || rows[0].Helped != 0 || rows[1].Totals != (league.Totals{Points: 10, Net: 10, Played: 1, AtPar: 1, Helped: 1}) {
			r.Errorf("the rows are %+v, want only the second marked, with all its points", rows)
		}
	})
}

func TestAStoreThatCannotBeWrittenIsReported(t *testing.T) {
	atNoon(t, func(r *rig) {
		must(0, os.Mkdir(r.store.Path()+"-journal", 0o700)) // stops even root
		if _, err := r.send(r.from("1"), today, 14); !errors.Is(err, ErrNotStored) {
			r.Errorf("a score with no room for SQLite's journal: %v", err)
		}
	})
}

func TestServersAreApartExceptInForgetting(t *testing.T) {
	atNoon(t, func(r *rig) {
		elsewhere := func(player string) Request {
			request := r.from(player)
			request.Server = otherServer
			return request
		}
		here := r.play("1", today, 14)
		r.play("2", today, 15)
		must(r.send(elsewhere("2"), today, 13))

		_, _, err := r.Move(r.Context(), elsewhere("1"), here.ID, today-1)
		if !errors.Is(err, ErrNoScore) || must(r.RemoveScore(r.Context(), elsewhere("3"), "1", today)) || must(r.RemovePlayer(r.Context(), elsewhere("3"), "1")) {
			r.Error("another server found a try")
		}
		must(0, r.Deleted(r.Context(), otherServer, here.ID))
		r.wantScore("1", today, 14)
		r.wantScore("2", today, 15)

		must(r.Forget(r.Context(), "2", time.Now()))
		r.wantScore("2", today, 0)
		if servers := must(r.Servers(r.Context())); !slices.Equal(servers, []string{server}) {
			r.Errorf("the leagues left are %v", servers)
		}
	})
}

func TestResultsCoverTheDatesSinceTheLastPost(t *testing.T) {
	atNoon(t, func(r *rig) {
		r.playedOn("1", today-4, 13)
		r.playedOn("2", today-3, 14)
		r.playedOn("2", today-2, 12) // ruled out
		r.play("1", today-1, 15)
		r.play("1", today, 13)
		check := func(lastPost puzzle.Date, streak int, want ...puzzle.Date) {
			r.Helper()
			results := must(r.Results(r.Context(), server, lastPost, today))
			var dates []puzzle.Date
			for _, day := range results.Days {
				dates = append(dates, day.Date)
			}
			if !slices.Equal(dates, want) || results.Streak != streak {
				r.Errorf("since %s: %v with a streak of %d, want %v with %d", lastPost, dates, results.Streak, want, streak)
			}
		}
		check(0, 3, today-1)
		check(today-3, 3, today-3, today-1)
		r.posted(today - 2)
		check(today-1, 1, today-1)
	})
}

func TestAStreakIsTheSameHoweverMuchIsRead(t *testing.T) {
	atNoon(t, func(r *rig) {
		const players = 32 // one for each way to play or miss five dates
		r.posted(today-4, today-3, today-1, today)
		for player := range players {
			for back := range puzzle.Date(5) {
				r.playedOn(fmt.Sprint(player), today-back, 12+player>>back&1) // 12 does not count
			}
		}
		for back := range puzzle.Date(2 * league.HandicapScores) {
			r.playedOn("31", today-5-back, 20)
		}
		for clock := today - 3; clock <= today+1; clock++ {
			streaks := must(r.Streaks(r.Context(), server, clock))
			for player, streak := range streaks {
				want := must(r.View(r.Context(), server, player, player, clock)).Streak.Current
				if got := must(r.Streak(r.Context(), server, player, clock)); got != want || streak != want {
					r.Errorf("on %s player %s has a streak of %d, %d on a receipt and %d in the table", clock, player, want, got, streak)
				}
			}
			if len(streaks) != players || streaks["31"] != 5+2*league.HandicapScores {
				r.Errorf("on %s the streaks are %v", clock, streaks)
			}
		}
	})
}

func TestEachPlayerIsRemindedInOneChannel(t *testing.T) {
	atNoon(t, func(r *rig) {
		for player, channel := range map[string]string{"1": "first", "2": "second", "3": "chat", "4": "first", "5": "first"} {
			must(r.ToggleReminder(r.Context(), r.from(player), channel))
		}
		r.play("1", today-1, 14)
		r.play("4", today, 14)
		must(r.ToggleReminder(r.Context(), r.from("5"), "first"))
		channels, got := []string{"first", "second"}, map[string][]string{}
		for _, channel := range channels {
			got[channel] = must(r.ToRemind(r.Context(), server, channel, channels, today))
		}
		if want := map[string][]string{"first": {"1", "3"}, "second": {"2"}}; !reflect.DeepEqual(got, want) {
			r.Errorf("reminded %v, want %v", got, want)
		}
	})
}

func TestAServersDataGoes30DaysAfterTheBotIsRemoved(t *testing.T) {
	atNoon(t, func(r *rig) {
		const month = 30 * 24 * time.Hour
		start := time.Now()
		r.play("1", today, 14)
		expireAfter := func(d time.Duration, wantMoves int) {
			r.Helper()
			must(0, r.Expire(r.Context(), start.Add(d)))
			r.wantScore("1", today, wantMoves)
		}
		must(0, r.store.Apply(r.Context(), store.LeaveServer(server, start)))
		expireAfter(month-time.Second, 14)
		must(0, r.store.Apply(r.Context(), store.JoinServer(server)))
		expireAfter(2*month, 14)
		must(0, r.store.Apply(r.Context(), store.LeaveServer(server, start.Add(2*month))))
		expireAfter(3*month, 0)
	})
}

func TestWhatWasShownIsKeptOnlyWhileItsDateIsOpen(t *testing.T) {
	atNoon(t, func(r *rig) {
		must(0, r.Shown(r.Context(), "", "1", today-2))
		must(0, r.Shown(r.Context(), "", "2", today-1))
		must(0, r.Shown(r.Context(), "", "3", today))
		stored := func(player string) bool { return must(r.Forget(r.Context(), player, time.Now())) }
		if stored("1") {
			r.Error("a look at a closed date was stored")
		}
		must(0, r.Expire(r.Context(), time.Now().Add(24*time.Hour)))
		if stored("2") || !stored("3") {
			r.Error("the next day, only today's should be left")
		}
	})
}
