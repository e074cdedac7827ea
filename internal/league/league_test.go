package league

import (
	"cmp"
	"errors"
	"math"
	"math/big"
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
	posted       []puzzle.Date
	first, today puzzle.Date
	tried        map[Try]bool
}

const players, mostDays, mostMoves = 12, 40, 34

// score returns the try that gives the most points, and of those the shortest.
func (s slow) score(player string, date puzzle.Date) (best Score, played bool) {
	par, known := s.Pars[date]
	for moves := par.LowerBound; known && moves <= mostMoves; moves++ {
		for _, helped := range []bool{false, true} {
			score := Score{Try: Try{player, date, moves, helped}, Over: max(0, moves-par.Moves)}
			if s.tried[score.Try] && (!played || s.dayPoints(score) > s.dayPoints(best)) {
				best, played = score, true
			}
		}
	}
	return best, played
}

// dayPoints leaves out the rule about the best days.
func (s slow) dayPoints(score Score) int {
	if s.Rules == (Rules{}) || s.Rules.Days.Has(score.Date.Midnight().Weekday()) && (s.Rules.Helped || !score.Helped) {
		return slowPoints(score)
	}
	return 0
}

// dayNet leaves out the rule about the best days.
func (s slow) dayNet(score Score) int {
	sum, n := int64(0), int64(0)
	for date := score.Date - 1; date >= s.first && n < 14; date-- {
		if earlier, played := s.score(score.Player, date); played {
			sum, n = sum+int64(earlier.Over), n+1
		}
	}
	if s.dayPoints(score) == 0 {
		return 0
	} else if n < 3 {
		return 10
	}
	allowance, _ := strconv.Atoi(big.NewRat(9*sum, 10*n).FloatString(0)) // rounds a half away from zero
	return max(10-score.Over+allowance, 1)
}

// ruled is score with its net points, and marked if the rules give it no points.
func (s slow) ruled(player string, date puzzle.Date) (Score, bool) {
	score, played := s.score(player, date)
	if !played {
		return score, false
	}
	amongBest := func(worth func(Score) int) int {
		own, better := worth(score), 0
		for d := date - 6; d <= date+6; d++ {
			if other, ok := s.score(player, d); ok && within(Week, date, d) && (worth(other) > own || worth(other) == own && d < date) {
				better++
			}
		}
		if s.Rules != (Rules{}) && better >= s.Rules.Best {
			return 0
		}
		return own
	}
	score.NoPoints, score.Net = amongBest(s.dayPoints) == 0, amongBest(s.dayNet)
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
		period == Month && date.String()[:7] == asked.String()[:7] || period == Year && date.String()[:4] == asked.String()[:4]
}

func (s slow) profile(player string, period Period, asked puzzle.Date) (p Profile) {
	p.Handicap = s.handicap(player, func(date puzzle.Date) bool { return date < asked || within(period, asked, date) })
	for date := s.first; date < s.first+mostDays; date++ {
		if !within(period, asked, date) {
			continue
		}
		if score, played := s.ruled(player, date); played {
			p.Net += score.Net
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

func (s slow) anyonePlayed(date puzzle.Date) bool {
	for i := range players {
		if _, played := s.score(strconv.Itoa(i), date); played {
			return true
		}
	}
	return false
}

func (s slow) activity() Activity {
	a := Activity{Posted: s.posted}
	for date := s.first; date < s.first+mostDays; date++ {
		if s.anyonePlayed(date) {
			a.Played = append(a.Played, date)
		}
	}
	return a
}

func (s slow) streak(player string) (streak Streak) {
	now := s.today // or the player's latest date, which shows that the clock is behind
	for date := now; date < s.first+mostDays; date++ {
		if _, played := s.score(player, date); played {
			now = date
		}
	}
	for date := s.first; date <= now; date++ {
		beforeFirstPost := len(s.posted) == 0 || date < s.posted[0]
		if _, played := s.score(player, date); played {
			streak.Current++
			streak.Best = max(streak.Best, streak.Current)
		} else if date != now && (slices.Contains(s.posted, date) || beforeFirstPost && s.anyonePlayed(date)) {
			streak.Current = 0
		}
	}
	return streak
}

// wins returns each player's wins by points and by net points.
func (s slow) wins() (points, net map[string]Wins) {
	points, net = map[string]Wins{}, map[string]Wins{}
	for _, period := range []Period{Week, Month, Year} {
		for last := s.first; last < s.today; last++ {
			if within(period, last, last+1) {
				continue
			}
			rows := s.rows(period, last)
			count := func(wins map[string]Wins, figure func(Row) int) {
				for _, row := range slowWinners(rows, figure) {
					w := wins[row.Player]
					*map[Period]*int{Week: &w.Weeks, Month: &w.Months, Year: &w.Years}[period]++
					wins[row.Player] = w
				}
			}
			count(points, pointsOf)
			count(net, netOf)
		}
	}
	return points, net
}

func (s slow) record(player, rival string) (record Record) {
	for date := s.first; date < s.first+mostDays; date++ {
		own, played := s.score(player, date)
		other, both := s.score(rival, date)
		switch order := cmp.Or(s.dayPoints(own)-s.dayPoints(other), other.Moves-own.Moves); {
		case !played || !both:
		case order > 0:
			record.Won++
		case order < 0:
			record.Lost++
		default:
			record.Drawn++
		}
	}
	return record
}

// rows returns a period's rows with no ranks, in the order of the players.
func (s slow) rows(period Period, asked puzzle.Date) (rows []Row) {
	for i := range players {
		player := strconv.Itoa(i)
		if p := s.profile(player, period, asked); p.Played > 0 {
			rows = append(rows, Row{Player: player, Name: s.Names[player], Totals: p.Totals, Handicap: p.Handicap})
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

func pointsOf(row Row) int { return row.Points }
func netOf(row Row) int    { return row.Net }

func slowWinners(rows []Row, figure func(Row) int) []Row {
	ranked := slowRank(rows, func(a, b Row) bool { return figure(a) > figure(b) })
	return slices.DeleteFunc(ranked, func(row Row) bool { return row.Rank != 1 || figure(row) == 0 })
}

// checkTables compares a period's table in each of its rankings, and its winners.
func (s slow) checkTables(t *testing.T, seed uint64, period Period, asked puzzle.Date) {
	table, rows := s.Table(period, asked), s.rows(period, asked)
	handicapped := slices.DeleteFunc(slices.Clone(rows), func(row Row) bool { return !row.Handicap.Known })
	for what, c := range map[string]struct{ got, want []Row }{
		"by points":   {table.Rows, slowRank(rows, func(a, b Row) bool { return a.Points > b.Points })},
		"by net":      {table.ByNet().Rows, slowRank(rows, func(a, b Row) bool { return a.Net > b.Net })},
		"by handicap": {table.ByHandicap().Rows, slowRank(handicapped, func(a, b Row) bool { return a.Handicap.Tenths < b.Handicap.Tenths })},
		"winners":     {table.Winners().Points, slowWinners(rows, pointsOf)},
		"net winners": {table.Winners().Net, slowWinners(rows, netOf)},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Fatalf("seed %d, %s of %s, %s:\n got %v\nwant %v", seed, period, asked, what, c.got, c.want)
		}
	}
}

// randomHistory lies around a new year, where week and month part ways, and runs past today.
func randomHistory(r *rand.Rand) slow {
	first, days := puzzle.NewDate(2026, 12, 15+r.IntN(20)), 1+r.IntN(mostDays)
	s := slow{History{Pars: map[puzzle.Date]Par{}, Names: map[string]string{"1": "Ada"}}, nil, first, first + puzzle.Date(r.IntN(days+2)), map[Try]bool{}}
	if r.IntN(4) > 0 {
		days := []timetable.Days{timetable.EveryDay, timetable.Weekdays, timetable.Days(1 + r.IntN(127))}
		s.Rules = Rules{Days: days[r.IntN(3)], Best: 1 + r.IntN(7), Helped: r.IntN(2) == 0}
	}
	firstPost := first + puzzle.Date(r.IntN(days+1)*r.IntN(2))
	for date := first; date < first+puzzle.Date(days); date++ {
		if moves := 11 + r.IntN(4); r.IntN(10) > 0 {
			s.Pars[date] = Par{Moves: moves, LowerBound: moves - r.IntN(5)/4*2, Confirmed: r.IntN(2) == 0}
		}
		if date >= firstPost && r.IntN(4) > 0 {
			s.posted = append(s.posted, date)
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
		for _, period := range Periods {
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
		wins, netWins := s.wins()
		streaks := s.Streaks(s.activity(), s.today)
		for i := range players {
			player, asker := strconv.Itoa(i), strconv.Itoa((i+1)%players)
			view := s.View(player, asker, s.activity(), s.today)
			got := View{Profile: view.Profile, Streak: view.Streak, Wins: view.Wins, NetWins: view.NetWins, Record: view.Record}
			wantView := View{Profile: s.profile(player, AllTime, s.today), Streak: s.streak(player), Wins: wins[player], NetWins: netWins[player], Record: s.record(asker, player)}
			if !reflect.DeepEqual(got, wantView) || streaks[player] != wantView.Streak.Current {
				t.Fatalf("seed %d, player %s, with a streak of %d in the table:\n got %v\nwant %v", seed, player, streaks[player], got, wantView)
			}
			want, played := s.ruled(player, s.today)
			if played {
				want.Name, want.Net = s.Names[player], 0
			}
			wantRank := 0
			for j := 0; played && j < players; j++ {
				if other, ok := s.score(strconv.Itoa(j), s.today); j == i || ok && cmp.Or(s.dayPoints(other)-s.dayPoints(want), slowPoints(other)-slowPoints(want)) > 0 {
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

func TestAClimbNamesTheNextPlaceAndThoseWhomTheTryPassed(t *testing.T) {
	monday := puzzle.NewDate(2025, 1, 27)
	h := History{Pars: map[puzzle.Date]Par{monday: {13, 13, true}, monday + 1: {13, 13, true}}}
	for player, games := range [][]int{{13, 13}, {14, 14}, {15, 13}, {16, 14}, {13}, {16}, {20}} { // 20, 18, 18, 16, 10, 7 and 3 points
		for day, moves := range games {
			h.Tries = append(h.Tries, Try{Player: strconv.Itoa(player), Date: monday + puzzle.Date(day), Moves: moves})
		}
	}
	names := func(rows []Row) (players string) {
		for _, row := range rows {
			players += row.Player
		}
		return players
	}
	for _, c := range []struct {
		player       string
		moves, rank  int
		next, passed string
	}{{"3", 14, 4, "12", "45"}, {"3", 19, 4, "12", ""}, {"0", 13, 1, "", "1234"}} {
		if got := h.Climb(c.player, monday+1, c.moves); got.Own.Rank != c.rank || names(got.Next) != c.next || names(got.Passed) != c.passed || got.Of != 7 {
			t.Errorf("want %+v, got %+v", c, got)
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
