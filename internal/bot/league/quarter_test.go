//go:build slow

package league_test

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"former/config"
	"former/internal/dates"
	"former/internal/test/discordtest"
	"former/internal/test/leaguetest"
	"former/puzzle"
)

// The quarter runs from a Monday to a Monday, over the end of summer time.
var (
	quarterStart = puzzle.NewDate(2025, time.September, 29)
	quarterEnd   = quarterStart + 91
	sheetStart   = quarterStart - 14 // the office's spreadsheet has the two weeks before
	importDay    = quarterStart + 9
	renameDay    = quarterStart + 22
	holidayStart = quarterStart + 25 // player 2 is away for two weeks
	leavingDay   = quarterStart + 37
	returnDay    = quarterStart + 53
	ruleDay      = quarterStart + 59 // from now on, only the best three weekdays of a week give points
	outageDay    = quarterStart + 72 // the daemon is down, and some players paste their results
)

// A quarter is the bot and the daily cycle, beside a slow and obvious account of what they should say.
type quarter struct {
	*liveRig
	names    []string // by player, from 1
	moves    map[puzzle.Date]map[int]int
	leaver   int
	newRules bool
	want     []sentText // the bot's messages, in order
}

type sentText struct {
	date    puzzle.Date
	isTable bool
	text    string
}

func TestAQuarterWithADozenPlayers(t *testing.T) {
	simulateLeague(t, quarterStart-1, func(r *rig) {
		q := &quarter{liveRig: &liveRig{rig: r, stopCycle: func() {}}, moves: map[puzzle.Date]map[int]int{}}
		q.names = strings.Fields("nobody Ada Bo Cato Dag Eli Finn Gro Hege Ida Jon Kari Liv")
		r.cfg.Discord.Reveal, r.cfg.Schedule.Solve = config.RevealButtons, never{}
		r.restart()
		for date := sheetStart; date <= quarterEnd+1; date++ {
			p := leaguetest.Puzzle(date, parOn(date))
			p.Seed, p.Openings = must(dates.Predicted(date)).Seed, puzzle.Openings{Best: 1, All: 4}
			leaguetest.Save(t, r.store, p)
			q.moves[date] = map[int]int{}
		}
		dice := rand.New(rand.NewPCG(4, 2025))
		for date := quarterStart; date <= quarterEnd; date++ {
			if date == outageDay {
				q.stayDown(date)
				continue
			}
			q.pass(time.Until(date.Midnight()))
			q.want = append(q.want, sentText{date: date})
			if date > quarterStart && date.Midnight().Weekday() == time.Monday {
				q.want = append(q.want, sentText{date: date, isTable: true})
			}
			q.runCycle(10 * time.Second)
			q.pass(time.Until(clockOn(date, "12:00:00")))
			q.happen(date)
			q.play(date, dice)
			q.runCycle(2 * time.Minute)
			q.checkMessages(date)
			q.checkTable("week", date, mondayOf(date), mondayOf(date)+6)
		}
		for date := sheetStart; date <= quarterEnd; date++ {
			if date == mondayOf(date) {
				q.checkTable("week", date, date, date+6)
			}
			if year, month, day := date.Midnight().Date(); day == 20 {
				q.checkTable("month", date, puzzle.NewDate(year, month, 1), puzzle.NewDate(year, month+1, 0))
			}
		}
		q.checkTable("all", quarterEnd, sheetStart, quarterEnd)
	})
}

func parOn(date puzzle.Date) int { return 11 + int(date)%4 }

func mondayOf(date puzzle.Date) puzzle.Date { return date - (date-sheetStart)%7 }

func (q *quarter) user(player int) discordtest.User { return q.member(player, q.names[player]) }

// runCycle runs the daily cycle for a while. A cycle that ran all quarter would spend the test's time on idle minutes.
func (q *quarter) runCycle(d time.Duration) {
	q.startCycle()
	q.pass(d)
	q.stopCycle()
}

func (q *quarter) stayDown(date puzzle.Date) {
	q.stop()
	q.pass(time.Until(clockOn(date, "12:00:00")))
	for _, player := range []int{3, 6, 9} {
		q.user(player).Say(shareText(parOn(date) + player))
		q.moves[date][player] = parOn(date) + player
	}
	q.user(5).Say("Former på 19 trekk er jo helt umulig")
	q.pass(time.Until((date + 1).Midnight()))
	q.restart()
}

// happen brings about a date's event, if the date has one.
func (q *quarter) happen(date puzzle.Date) {
	switch boss := q.boss(); date {
	case importDay:
		lines := []string{"Former høsten 2025;;", "", "Dato;" + strings.Join(q.names[1:4], ";")}
		for d := sheetStart; d < quarterStart; d++ {
			q.moves[d] = map[int]int{1: parOn(d) + 5, 2: parOn(d) + int(d)%3, 3: parOn(d) + 1}
			lines = append(lines, fmt.Sprintf("%s;%d;%d;%d", d.Midnight().Format("02.01.2006"), q.moves[d][1], q.moves[d][2], q.moves[d][3]))
		}
		q.expect(boss.Press(q.importFile(boss, strings.Join(lines, "\n")).Message, "Yes, import").Answer(), "Added **42 scores**")
	case renameDay:
		q.names[4] = "Dagny"
		q.user(4).Say("God morgen")
	case leavingDay:
		q.leaver = 7
		q.server.Guild().Leave("7", true)
		askTable(boss, nil)
	case returnDay:
		q.leaver = 0
		q.server.Guild().Leave("7", false)
		askTable(boss, nil)
	case ruleDay:
		q.newRules = true
		q.expect(boss.Command("former-league rules", Options{"days": "weekdays", "best": 3}).Answer(), "past tables")
	}
}

// play enters the day's scores. Player 1 never misses a day, player 5 enters
// each score a day late, and a manager sets player 8's score of five days ago.
func (q *quarter) play(date puzzle.Date, dice *rand.Rand) {
	for player := 1; player < len(q.names); player++ {
		onHoliday := player == 2 && date >= holidayStart && date < holidayStart+14
		if onHoliday || player == q.leaver || player > 1 && dice.IntN(3) == 0 {
			continue
		}
		played := date - map[int]puzzle.Date{5: 1, 8: 5}[player]
		if played < quarterStart {
			continue
		}
		moves := parOn(played) + dice.IntN(6)
		switch u := q.user(player); {
		case player == 5:
			u.Say(shareText(moves) + " (i går)")
		case player == 8:
			q.boss().Command("former-league set", Options{"player": u, "score": moves, "date": played.String()}).Answer()
		case player%3 == 0:
			u.Say(shareText(moves))
		default:
			score(u, moves)
		}
		q.moves[played][player] = moves
	}
	q.settle()
}

// checkMessages brings the recent messages' wanted texts up to date, and compares every message.
// Where a post breaks its lines is left out of the comparison.
func (q *quarter) checkMessages(today puzzle.Date) {
	q.Helper()
	sent := slices.DeleteFunc(q.channel.Messages(), func(m discordtest.Message) bool { return !strings.HasPrefix(m.Content, "**") })
	if len(sent) != len(q.want) {
		q.Fatalf("on %s the bot has sent %d messages, want %d", today, len(sent), len(q.want))
	}
	for i := range q.want {
		switch w := &q.want[i]; {
		case w.isTable && w.date >= mondayOf(today)-7:
			w.text = q.weeklyTable(w.date-7, w.date-1)
		case !w.isTable && w.date >= today-8:
			w.text = q.post(w.date)
		}
		got, want := sent[i].Content, q.want[i].text
		if strings.ReplaceAll(got, " · ", "\n") != strings.ReplaceAll(want, " · ", "\n") || len(sent[i].Pings) > 0 {
			q.Fatalf("on %s a message pings %v and says\n%s\n\nwant\n%s", today, sent[i].Pings, got, want)
		}
	}
}

func (q *quarter) post(date puzzle.Date) string {
	text := fmt.Sprintf("**Former · %s**\nPar is **%d moves**, proven shortest.\n%s\n-# 1 of 4 first clicks leads to %d.\n[Play at NRK](<%s>)",
		longDate(date), parOn(date), q.scoresOf(date), parOn(date), q.cfg.NRK.PageURL)
	if date == quarterStart && len(q.moves[date-1]) == 0 {
		return text
	}
	text += "\n"
	for _, d := range []puzzle.Date{date - 2, date - 1} {
		if d == date-1 || d == outageDay-1 && date == outageDay+1 {
			text += fmt.Sprintf("\n**%s** (par %d)\n%s", longDate(d), parOn(d), q.scoresOf(d))
		}
	}
	streak := 0
	for d := date - 1; len(q.moves[d]) > 0; d-- {
		streak++
	}
	return fmt.Sprintf("%s\n🔥 The group's streak: %d day%s", text, streak, plural(streak))
}

func (q *quarter) scoresOf(date puzzle.Date) string {
	var groups []string
	for moves := range 64 {
		var names []string
		for player, name := range q.names {
			if own, played := q.moves[date][player]; played && own == moves && player != q.leaver {
				names = append(names, name)
			}
		}
		if len(names) > 0 {
			groups = append(groups, fmt.Sprintf("%s**%d** %s", map[bool]string{true: "🎯 "}[moves == parOn(date)], moves, strings.Join(names, ", ")))
		}
	}
	return strings.Join(groups, "\n")
}

// points returns what a player's score gives on a date.
func (q *quarter) points(player int, date puzzle.Date) int {
	worth := func(d puzzle.Date) int {
		moves, played := q.moves[d][player]
		if !played || q.newRules && d-mondayOf(d) >= 5 {
			return 0
		}
		return max(10-moves+parOn(d), 1)
	}
	better := 0
	for d := mondayOf(date); d < mondayOf(date)+7; d++ {
		if worth(d) > worth(date) || worth(d) == worth(date) && d < date {
			better++
		}
	}
	if q.newRules && better >= 3 {
		return 0
	}
	return worth(date)
}

// handicap returns tenths of a move, or -1 for none.
func (q *quarter) handicap(player int, through puzzle.Date) int {
	sum, count := 0, 0
	for d := through; d >= sheetStart && count < 14; d-- {
		if moves, played := q.moves[d][player]; played {
			sum, count = sum+moves-parOn(d), count+1
		}
	}
	if count < 3 {
		return -1
	}
	return int(math.Round(float64(10*sum) / float64(count)))
}

type standing struct{ player, rank, figure, days int }

// standings ranks those who played in a period by a figure, lowest first.
func (q *quarter) standings(from, through puzzle.Date, figure func(player int) (int, bool)) (rows []standing) {
	days := map[int]int{}
	for d := from; d <= through; d++ {
		for player := range q.moves[d] {
			days[player]++
		}
	}
	for _, player := range slices.Sorted(maps.Keys(days)) {
		if value, has := figure(player); has && player != q.leaver {
			rows = append(rows, standing{player: player, figure: value, days: days[player]})
		}
	}
	slices.SortStableFunc(rows, func(a, b standing) int { return cmp.Compare(a.figure, b.figure) })
	for i, row := range rows {
		rows[i].rank = 1 + slices.IndexFunc(rows, func(other standing) bool { return other.figure == row.figure })
	}
	return rows
}

func (q *quarter) byPoints(from, through puzzle.Date) (rows []standing, lines []string) {
	rows = q.standings(from, through, func(player int) (minusPoints int, _ bool) {
		for d := from; d <= through; d++ {
			minusPoints -= q.points(player, d)
		}
		return minusPoints, true
	})
	for _, r := range rows {
		lines = append(lines, fmt.Sprintf("**%d.** %s **%d** point%s · %d day%s", r.rank, q.names[r.player], -r.figure, plural(-r.figure), r.days, plural(r.days)))
	}
	return rows, lines
}

func (q *quarter) weeklyTable(monday, sunday puzzle.Date) string {
	rows, lines := q.byPoints(monday, sunday)
	var winners, improved []string
	most := 1
	for _, r := range rows {
		if r.rank == 1 {
			winners = append(winners, q.names[r.player])
		}
		before, after := q.handicap(r.player, monday-1), q.handicap(r.player, sunday)
		if before-after > most {
			most, improved = before-after, nil
		}
		if before >= 0 && before-after == most {
			improved = append(improved, fmt.Sprintf("%s (%.1f → %.1f)", q.names[r.player], float64(before)/10, float64(after)/10))
		}
	}
	_, week := monday.Midnight().ISOWeek()
	text := fmt.Sprintf("**League · final table for week %d of 2025**\n🏆 %s %s, with %d points.\n",
		week, strings.Join(winners, ", "), map[bool]string{true: "won", false: "share the win"}[len(winners) == 1], -rows[0].figure)
	if len(improved) > 0 {
		text += "📈 Most improved handicap: " + strings.Join(improved, ", ") + "\n"
	}
	return text + strings.Join(lines, "\n")
}

// checkTable asks for the period that holds a date, by points and by handicap.
func (q *quarter) checkTable(period string, date, from, through puzzle.Date) {
	q.Helper()
	_, want := q.byPoints(from, through)
	q.wantRows(askTable(q.boss(), Options{"period": period, "date": date.String()}).Content, want)
	want = nil
	for _, r := range q.standings(from, through, func(player int) (int, bool) { return q.handicap(player, through), q.handicap(player, through) >= 0 }) {
		want = append(want, fmt.Sprintf("**%d.** %s **%.1f** · %d day%s", r.rank, q.names[r.player], float64(r.figure)/10, r.days, plural(r.days)))
	}
	q.wantRows(askTable(q.boss(), Options{"period": period, "date": date.String(), "by": "handicap"}).Content, want)
}
