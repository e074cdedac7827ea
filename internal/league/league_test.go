package league

import (
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"former/internal/timetable"
	"former/puzzle"
)

// slow is the rules as the manual states them, one date and one try at a time.
type slow struct {
	History
	first, today puzzle.Date
	tried        map[Try]bool
}

const players, mostDays, mostMoves = 12, 40, 34

func (s slow) score(player string, date puzzle.Date) (best Score, played bool) {
	par, known := s.Pars[date]
	for moves := par.LowerBound; known && moves <= mostMoves; moves++ {
		for _, helped := range []bool{false, true} {
			if try := (Try{player, date, moves, helped}); s.tried[try] {
				return Score{Try: try, Over: max(0, moves-par.Moves)}, true
			}
		}
	}
	return Score{}, false
}

// ruled is score, marked if the rules give it no points.
func (s slow) ruled(player string, date puzzle.Date) (Score, bool) {
	score, played := s.score(player, date)
	if !played || s.Rules == (Rules{}) {
		return score, played
	}
	eligible := func(score Score) bool {
		return s.Rules.Days.Has(score.Date.Midnight().Weekday()) && (s.Rules.Helped || !score.Helped)
	}
	better := 0
	for d := date - 6; d <= date+6; d++ {
		if other, ok := s.score(player, d); ok && within(Week, date, d) && eligible(other) &&
			(slowPoints(other) > slowPoints(score) || slowPoints(other) == slowPoints(score) && d < date) {
			better++
		}
	}
	score.NoPoints = !eligible(score) || better >= s.Rules.Best
	return score, true
}

// handicap uses the player's scores on the dates that counts accepts.
func (s slow) handicap(player string, counts func(puzzle.Date) bool) Handicap {
	sum, n := 0, 0
	for date := s.first + mostDays; date >= s.first && n < 14; date-- {
		if score, played := s.score(player, date); played && counts(date) {
			sum, n = sum+score.Over, n+1
		}
	}
	if n < 3 {
		return Handicap{}
	}
	return Handicap{Tenths: int(math.Round(float64(10*sum) / float64(n))), Known: true}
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

// within reports whether date is in the period that holds asked.
func within(period Period, asked, date puzzle.Date) bool {
	year, week := date.Midnight().ISOWeek()
	askedYear, askedWeek := asked.Midnight().ISOWeek()
	return period == AllTime || period == Week && year == askedYear && week == askedWeek ||
		period == Month && date.String()[:7] == asked.String()[:7]
}

func (s slow) profile(player string, period Period, asked puzzle.Date) (p Profile) {
	p.Handicap = s.handicap(player, func(date puzzle.Date) bool { return date < asked || within(period, asked, date) })
	now := s.today // or the player's latest date, which shows that the clock is behind
	for date := now; date < s.first+mostDays; date++ {
		if _, played := s.score(player, date); played {
			now = date
		}
	}
	for date := s.first; date <= now; date++ {
		score, played := s.ruled(player, date)
		if played {
			p.Streak.Current++
			p.Streak.Best = max(p.Streak.Best, p.Streak.Current)
		} else if date != now && slices.Contains(s.Posted, date) {
			p.Streak.Current = 0
		}
		if played && within(period, asked, date) {
			p.Scores = append(p.Scores, score)
			p.Played++
			if !score.NoPoints {
				p.Points += slowPoints(score)
			}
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

// rows returns a period's rows with no ranks, in the order of the players.
func (s slow) rows(period Period, asked puzzle.Date) (rows []Row) {
	for i := range players {
		player := strconv.Itoa(i)
		if p := s.profile(player, period, asked); p.Played > 0 {
			before := s.handicap(player, func(date puzzle.Date) bool { return date < asked && !within(period, asked, date) })
			rows = append(rows, Row{Player: player, Name: s.Names[player], Totals: p.Totals, Handicap: p.Handicap, HandicapBefore: before})
		}
	}
	return rows
}

func slowRank(unranked []Row, beats func(a, b Row) bool) (rows []Row) {
	for rank := 1; rank <= players; rank++ {
		for _, row := range unranked {
			row.Rank = 1
			for _, other := range unranked {
				if beats(other, row) {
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

func slowMostImproved(rows []Row) (most []Row) {
	fell := func(row Row) int {
		if !row.HandicapBefore.Known {
			return 0
		}
		return row.HandicapBefore.Tenths - row.Handicap.Tenths
	}
	for _, row := range rows {
		if fell(row) > 0 && !slices.ContainsFunc(rows, func(other Row) bool { return fell(other) > fell(row) }) {
			most = append(most, row)
		}
	}
	return most
}

// checkTables compares a period's table by points and by handicap, and its most improved.
func (s slow) checkTables(t *testing.T, seed uint64, period Period, asked puzzle.Date) {
	table := s.Table(period, asked)
	for player, streak := range s.Streaks(s.today) {
		if want := s.profile(player, period, asked).Streak.Current; streak != want {
			t.Fatalf("seed %d: player %s has a streak of %d, want %d", seed, player, streak, want)
		}
	}
	rows := s.rows(period, asked)
	byPoints := slowRank(rows, func(a, b Row) bool { return a.Points > b.Points })
	rows = slices.DeleteFunc(rows, func(row Row) bool { return !row.Handicap.Known })
	for what, c := range map[string]struct{ got, want []Row }{
		"by points":     {table.Rows, byPoints},
		"by handicap":   {table.ByHandicap().Rows, slowRank(rows, func(a, b Row) bool { return a.Handicap.Tenths < b.Handicap.Tenths })},
		"most improved": {table.MostImproved(), slowMostImproved(byPoints)},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Fatalf("seed %d, %s of %s, %s:\n got %v\nwant %v", seed, period, asked, what, c.got, c.want)
		}
	}
}

// randomHistory lies around a new year, where week and month part ways, and runs past today.
func randomHistory(r *rand.Rand) slow {
	first, days := puzzle.NewDate(2026, 12, 15+r.IntN(20)), 1+r.IntN(mostDays)
	s := slow{History{Pars: map[puzzle.Date]Par{}, Names: map[string]string{"1": "Ada"}}, first, first + puzzle.Date(r.IntN(days+2)), map[Try]bool{}}
	if r.IntN(4) > 0 {
		days := []timetable.Days{timetable.EveryDay, timetable.Weekdays, timetable.Days(1 + r.IntN(127))}
		s.Rules = Rules{Days: days[r.IntN(3)], Best: 1 + r.IntN(7), Helped: r.IntN(2) == 0}
	}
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
		s.tried[s.Tries[len(s.Tries)-1]] = true
	}
	slices.SortStableFunc(s.Tries, func(a, b Try) int { return CompareIDs(a.Player, b.Player) })
	return s
}

func TestRulesAgreeWithSlowVersion(t *testing.T) {
	t.Parallel()
	seeds := uint64(60)
	if os.Getenv("FORMER_CAMPAIGN") == "long" {
		seeds = 3000
	}
	for seed := range seeds {
		r := rand.New(rand.NewPCG(seed, 0))
		s := randomHistory(r)
		for _, period := range []Period{Week, Month, AllTime} {
			s.checkTables(t, seed, period, s.today)
			s.checkTables(t, seed, period, s.first+puzzle.Date(r.IntN(int(s.today-s.first)+1)))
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
			if got, want := s.Profile(player, s.today), s.profile(player, AllTime, s.today); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, player %s:\n got %v\nwant %v", seed, player, got, want)
			}
			want, played := s.ruled(player, s.today)
			if played {
				want.Name = s.Names[player]
			}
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

func TestAWeeksBestDaysAreChosenAcrossTheEndOfAMonth(t *testing.T) {
	friday := puzzle.NewDate(2025, 1, 31)
	h := History{Pars: map[puzzle.Date]Par{}, Rules: Rules{Days: timetable.EveryDay, Best: 2}}
	for i, moves := range []int{15, 14, 13, 20, 22} { // from Thursday through Monday
		date := friday - 1 + puzzle.Date(i)
		h.Pars[date], h.Tries = Par{13, 13, true}, append(h.Tries, Try{"1", date, moves, false})
	}
	if january, february := h.Table(Month, friday).Rows[0], h.Table(Month, friday+3).Rows[0]; january.Points != 9 || february.Points != 10+1 {
		t.Errorf("January has %+v, and February %+v", january, february)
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
