package league

import (
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"former/puzzle"
)

// slow is the rules as the manual states them, one date and one try at a time.
type slow struct {
	History
	first, today puzzle.Date
}

const players, mostDays = 12, 18

func (s slow) score(player string, date puzzle.Date) (best Score, played bool) {
	par, known := s.Pars[date]
	for moves := par.LowerBound; known && moves <= 63; moves++ {
		for _, helped := range []bool{false, true} {
			if try := (Try{player, date, moves, helped}); slices.Contains(s.Tries, try) {
				return Score{Try: try, Over: max(0, moves-par.Moves)}, true
			}
		}
	}
	return Score{}, false
}

func slowPoints(s Score) int {
	points := 10
	for range s.Over {
		if points > 1 {
			points--
		}
	}
	return points
}

func (s slow) within(period Period, date puzzle.Date) bool {
	year, week := date.Midnight().ISOWeek()
	thisYear, thisWeek := s.today.Midnight().ISOWeek()
	return period == AllTime || period == Week && year == thisYear && week == thisWeek ||
		period == Month && date.String()[:7] == s.today.String()[:7]
}

func (s slow) profile(player string, period Period) (p Profile) {
	now := s.today // or the player's latest date, which shows that the clock is behind
	for date := now; date < s.first+mostDays; date++ {
		if _, played := s.score(player, date); played {
			now = date
		}
	}
	for date := s.first; date <= now; date++ {
		score, played := s.score(player, date)
		if played {
			p.Streak.Current++
			p.Streak.Best = max(p.Streak.Best, p.Streak.Current)
		} else if date != now && slices.Contains(s.Posted, date) {
			p.Streak.Current = 0
		}
		if played && s.within(period, date) {
			p.Scores = append(p.Scores, score)
			p.Played++
			p.Points += slowPoints(score)
			if score.Moves <= s.Pars[date].Moves {
				p.AtPar++
			}
			if score.Helped {
				p.Helped++
			}
		}
	}
	return p
}

func (s slow) table(period Period) (rows []Row) {
	var unranked []Row
	for i := range players {
		if p := s.profile(strconv.Itoa(i), period); p.Played > 0 {
			unranked = append(unranked, Row{Player: strconv.Itoa(i), Totals: p.Totals, Streak: p.Streak.Current})
		}
	}
	for rank := 1; rank <= players; rank++ {
		for _, row := range unranked {
			row.Rank = 1
			for _, other := range unranked {
				if other.Points > row.Points {
					row.Rank++
				}
			}
			if row.Rank == rank {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// randomHistory lies around a new year, where week and month part ways, and runs past today.
func randomHistory(r *rand.Rand) slow {
	first, days := puzzle.NewDate(2026, 12, 15+r.IntN(20)), 1+r.IntN(mostDays)
	s := slow{History{Pars: map[puzzle.Date]Par{}}, first, first + puzzle.Date(r.IntN(days+2))}
	for date := first; date < first+puzzle.Date(days); date++ {
		if moves := 11 + r.IntN(4); r.IntN(10) > 0 {
			s.Pars[date] = Par{Moves: moves, LowerBound: moves - r.IntN(5)/4*2, Confirmed: r.IntN(2) == 0}
		}
		if r.IntN(4) > 0 {
			s.Posted = append(s.Posted, date)
		}
	}
	for range r.IntN(8 * days) {
		moves := 10 + r.IntN(6) + r.IntN(5)/4*r.IntN(20)
		s.Tries = append(s.Tries, Try{strconv.Itoa(r.IntN(1 + r.IntN(players))), first + puzzle.Date(r.IntN(days)), moves, r.IntN(3) == 0})
	}
	slices.SortStableFunc(s.Tries, func(a, b Try) int { return compareIDs(a.Player, b.Player) })
	return s
}

func TestRulesAgreeWithSlowVersion(t *testing.T) {
	seeds := uint64(60)
	if os.Getenv("FORMER_CAMPAIGN") == "long" {
		seeds = 3000
	}
	for seed := range seeds {
		s := randomHistory(rand.New(rand.NewPCG(seed, 0)))
		for _, period := range []Period{Week, Month, AllTime} {
			if got, want := s.Table(period, s.today).Rows, s.table(period); !slices.Equal(got, want) {
				t.Fatalf("seed %d, %s:\n got %v\nwant %v", seed, period, got, want)
			}
		}
		var unsolved []puzzle.Date
		for date := s.first + mostDays; date >= s.first; date-- {
			if _, solved := s.Pars[date]; !solved && slices.ContainsFunc(s.Tries, func(try Try) bool { return try.Date == date }) {
				unsolved = append(unsolved, date)
			}
		}
		if got := s.Unsolved(); !slices.Equal(got, unsolved) {
			t.Fatalf("seed %d: the unsolved dates are %v, want %v", seed, got, unsolved)
		}
		day := s.Day(s.today)
		if !slices.IsSortedFunc(day.Scores, func(a, b Score) int { return a.Moves - b.Moves }) {
			t.Fatalf("seed %d: the day's best is not first: %v", seed, day.Scores)
		}
		for i := range players {
			player := strconv.Itoa(i)
			if got, want := s.Profile(player, s.today), s.profile(player, AllTime); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, player %s:\n got %v\nwant %v", seed, player, got, want)
			}
			want, played := s.score(player, s.today)
			wantRank := 0
			for j := 0; played && j < players; j++ {
				if other, ok := s.score(strconv.Itoa(j), s.today); j == i || ok && slowPoints(other) > slowPoints(want) {
					wantRank++
				}
			}
			if got := s.Standing(player, s.today); got.Score != want || got.Rank != wantRank {
				t.Fatalf("seed %d: player %s stands at %+v; want %v in place %d", seed, player, got, want, wantRank)
			}
		}
	}
}

func TestMeanOver(t *testing.T) {
	if got := (Profile{Scores: []Score{{Over: 0}, {Over: 3}}}).MeanOver(); got != 1.5 {
		t.Errorf("the mean of 0 and 3 is %v", got)
	}
	if got := (Profile{}).MeanOver(); got != 0 {
		t.Errorf("the mean of nothing is %v", got)
	}
}

func TestChecks(t *testing.T) {
	today := puzzle.NewDate(2027, 1, 1)
	confirmed, unproven := Par{13, 13, true}, Par{13, 11, true}
	for name, c := range map[string]struct{ got, want error }{
		"today":                 {CheckDate(today, today), nil},
		"yesterday":             {CheckDate(today-1, today), nil},
		"the day before":        {CheckDate(today-2, today), ErrClosed},
		"tomorrow":              {CheckDate(today+1, today), ErrFuture},
		"no moves":              {CheckMoves(0), ErrNoMoves},
		"a move a tile":         {CheckMoves(63), nil},
		"more":                  {CheckMoves(64), ErrTooManyMoves},
		"at par":                {CheckPar(Try{Moves: 13}, confirmed), nil},
		"below par":             {CheckPar(Try{Moves: 12}, confirmed), BelowParError{Moves: 12, Par: confirmed}},
		"below a predicted par": {CheckPar(Try{Moves: 12}, Par{13, 13, false}), nil},
		"below an unproven par": {CheckPar(Try{Moves: 11}, unproven), nil},
		"below its bound":       {CheckPar(Try{Moves: 10}, unproven), BelowParError{Moves: 10, Par: unproven}},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("%s: %v; want %v", name, c.got, c.want)
		}
	}
}
