//go:build slow

package league_test

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"former/internal/dates"
	"former/internal/message"
	"former/internal/test/discordtest"
	"former/internal/test/leaguetest"
	"former/puzzle"
)

// The quarter runs from a Monday to a Monday, over the end of summer time and a new year.
var (
	quarterStart = puzzle.NewDate(2025, time.October, 13)
	quarterEnd   = quarterStart + 91
	sheetStart   = quarterStart - 14 // the office's spreadsheet has the two weeks before
	importDay    = quarterStart + 9
	renameDay    = quarterStart + 22
	holidayStart = quarterStart + 25 // player 2 is away for two weeks
	leavingDay   = quarterStart + 37
	returnDay    = quarterStart + 53
	ruleDay      = quarterStart + 59 // until now a competition's best five days of a week give points, and from now on the best three weekdays
	outageDay    = quarterStart + 72 // the daemon is down, and some players paste their results
)

const helpedPlayer = 10

// A quarter is the bot and the daily cycle, beside a slow and obvious account of what they should say.
type quarter struct {
	*liveRig
	names    []string // by player, from 1
	moves    map[puzzle.Date]map[int]int
	helped   map[puzzle.Date]bool // the dates on which helpedPlayer had a hint before their only try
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
		q := &quarter{liveRig: &liveRig{rig: r, stopCycle: func() {}}, moves: map[puzzle.Date]map[int]int{}, helped: map[puzzle.Date]bool{}}
		q.names = strings.Fields("nobody Ada Bo Cato Dag Eli Finn Gro Hege Ida Jon Kari Liv")
		r.cfg.Schedule.Solve = never{}
		r.restart()
		r.cfg.Discord.Destinations = nil
		r.bot.Channels.Reload(r.cfg)
		q.expect(q.boss().Press(q.boss().Command("former-setup start", nil).Answer().Message, "Make it a competition").Answer(), "now has a competition")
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
		for _, year := range []int{2025, 2026} {
			q.checkTable("year", puzzle.NewDate(year, 1, 1), puzzle.NewDate(year, 1, 1), puzzle.NewDate(year, 12, 31))
		}
		q.checkWins()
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
		case player == helpedPlayer && dice.IntN(3) == 0:
			q.hint(u)
			score(u, moves)
			q.helped[date] = true
		case player == 11 && date-mondayOf(date) < 5: // the game without help stands
			score(u, moves)
			q.hint(u)
			score(u, parOn(date))
		case player%3 == 0:
			u.Say(shareText(moves))
		default:
			score(u, moves)
		}
		q.moves[played][player] = moves
	}
	q.settle()
}

func (q *quarter) hint(u discordtest.User) {
	q.settle()
	u.Press(u.Command("former", Options{"show": "hint"}).Answer().Message, "Yes, show me").Answer()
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
		if !saysTheSame(got, want) || len(sent[i].Pings) > 0 {
			q.Fatalf("on %s a message pings %v and says\n%s\n\nwant\n%s", today, sent[i].Pings, got, want)
		}
	}
}

// saysTheSame lets a post break its lines anywhere, and end a list of names early with "and 3 more".
func saysTheSame(got, want string) bool {
	pattern := regexp.QuoteMeta(strings.ReplaceAll(got, " · ", "\n"))
	pattern = regexp.MustCompile(`\nand \d+ more\n`).ReplaceAllLiteralString(pattern, `.*(\n(🎯 )?\*\*\d+\*\* .*)*\n`)
	return regexp.MustCompile("^" + pattern + "$").MatchString(strings.ReplaceAll(want, " · ", "\n"))
}

func (q *quarter) post(date puzzle.Date) string {
	text := fmt.Sprintf("**Former · %s**\nPar is **%d moves**, proven shortest.\n%s\n-# Medium: 1 of 4 first clicks leads to %d\n"+
		"-# The solution comes with the next post.\n[Play at NRK](<%s>)", longDate(date), parOn(date), q.scoresOf(date), parOn(date), q.cfg.NRK.PageURL)
	if date == quarterStart && len(q.moves[date-1]) == 0 {
		return text
	}
	text += "\n"
	if year, month, day := (date - 1).Midnight().Date(); date.Midnight().Day() == 1 {
		if month == time.December {
			text += q.wonLine(fmt.Sprint(year), puzzle.NewDate(year, 1, 1), date-1)
		}
		text += q.wonLine(month.String(), date-puzzle.Date(day), date-1)
	}
	last := date - 1
	if last == outageDay {
		last--
	}
	helped := q.helped[date]
	for d := last; d < date; d++ {
		text += fmt.Sprintf("\n**%s** (par %d)\n%s", longDate(d), parOn(d), q.scoresOf(d))
		helped = helped || q.helped[d]
	}
	streak := 0
	for d := date - 1; len(q.moves[d]) > 0; d-- {
		streak++
	}
	text += fmt.Sprintf("\n🔥 The group's streak: %d day%s", streak, plural(streak))
	if helped {
		text += "\n-# 💡 with help from the bot"
	}
	if date == quarterStart {
		return text
	}
	solution := message.Cover(last == date-1).Over(message.Names(leaguetest.Puzzle(last, parOn(last)).Moves))
	return fmt.Sprintf("%s\nSolution for %s:\n%s\n-# Buttons are for %s", text, last.Midnight().Format("Monday 2 January"), solution, date.Midnight().Format("Monday 2 January"))
}

func (q *quarter) wonLine(period string, from, through puzzle.Date) string {
	winners, _ := q.winners(from, through, q.worth)
	netWinners, _ := q.winners(from, through, q.netWorth)
	return fmt.Sprintf("\n🏆 Winner of %s: %s · net: %s", period, strings.Join(winners, ", "), strings.Join(netWinners, ", "))
}

func (q *quarter) scoresOf(date puzzle.Date) string {
	var groups []string
	for moves := range 64 {
		var names []string
		for player, name := range q.names {
			if own, played := q.moves[date][player]; played && own == moves && player != q.leaver {
				names = append(names, name+map[bool]string{true: "💡"}[player == helpedPlayer && q.helped[date]])
			}
		}
		if len(names) > 0 {
			groups = append(groups, fmt.Sprintf("%s**%d** %s", map[bool]string{true: "🎯 "}[moves == parOn(date)], moves, strings.Join(names, ", ")))
		}
	}
	return strings.Join(groups, "\n")
}

// A worth is what a player's score on a date gives before the server's rules.
type worth func(player int, date puzzle.Date) int

func (q *quarter) worth(player int, date puzzle.Date) int {
	return max(10-q.moves[date][player]+parOn(date), 1)
}

func (q *quarter) netWorth(player int, date puzzle.Date) int {
	sum, count := q.lastScores(player, date-1)
	if count < 3 {
		return 10
	}
	return max(10-q.moves[date][player]+parOn(date)+int(math.Round(float64(9*sum)/float64(10*count))), 1)
}

// sum returns what a player's scores give in a period, by the server's rules.
func (q *quarter) sum(player int, from, through puzzle.Date, of worth) (sum int) {
	best := map[bool]int{false: 5, true: 3}[q.newRules]
	paid := func(d puzzle.Date) int {
		if _, played := q.moves[d][player]; !played || q.newRules && d-mondayOf(d) >= 5 || player == helpedPlayer && q.helped[d] {
			return 0
		}
		return of(player, d)
	}
	for date := max(from, sheetStart); date <= through; date++ {
		better := 0
		for d := mondayOf(date); d < mondayOf(date)+7; d++ {
			if paid(d) > paid(date) || paid(d) == paid(date) && d < date {
				better++
			}
		}
		if better < best {
			sum += paid(date)
		}
	}
	return sum
}

// lastScores returns the moves over par in a player's last 14 scores, and how many scores that is.
func (q *quarter) lastScores(player int, through puzzle.Date) (sum, count int) {
	for d := through; d >= sheetStart && count < 14; d-- {
		if moves, played := q.moves[d][player]; played {
			sum, count = sum+moves-parOn(d), count+1
		}
	}
	return sum, count
}

// handicap returns tenths of a move, or -1 for none.
func (q *quarter) handicap(player int, through puzzle.Date) int {
	sum, count := q.lastScores(player, through)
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

// ranked ranks a period's players by points or by net points, and gives each the negative of that figure.
func (q *quarter) ranked(from, through puzzle.Date, by worth) []standing {
	return q.standings(from, through, func(player int) (int, bool) { return -q.sum(player, from, through, by), true })
}

func (q *quarter) winners(from, through puzzle.Date, by worth) (names []string, figure int) {
	for _, r := range q.ranked(from, through, by) {
		if r.rank == 1 {
			names, figure = append(names, q.names[r.player]), -r.figure
		}
	}
	return names, figure
}

func (q *quarter) row(r standing, figure string) string {
	return fmt.Sprintf("**%d.** %s %s · %d day%s", r.rank, q.names[r.player], figure, r.days, plural(r.days))
}

func (q *quarter) rowsByPoints(from, through puzzle.Date) (lines []string) {
	for _, r := range q.ranked(from, through, q.worth) {
		lines = append(lines, fmt.Sprintf("%s · %d net", q.row(r, fmt.Sprintf("**%d** point%s", -r.figure, plural(-r.figure))), q.sum(r.player, from, through, q.netWorth)))
	}
	return lines
}

func (q *quarter) weeklyTable(monday, sunday puzzle.Date) string {
	winners, points := q.winners(monday, sunday, q.worth)
	netWinners, net := q.winners(monday, sunday, q.netWorth)
	won := map[bool]string{true: "won", false: "share the win"}
	year, week := monday.Midnight().ISOWeek()
	return fmt.Sprintf("**League · final table for week %d of %d**\n🏆 %s %s, with %d points.\n⚖️ %s %s on net points, with %d.\n%s", week, year,
		strings.Join(winners, ", "), won[len(winners) == 1], points, strings.Join(netWinners, ", "), won[len(netWinners) == 1], net,
		strings.Join(q.rowsByPoints(monday, sunday), "\n"))
}

// checkTable asks for the period that holds a date, in each ranking.
func (q *quarter) checkTable(period string, date, from, through puzzle.Date) {
	q.Helper()
	want := map[string][]string{"points": q.rowsByPoints(from, through), "net": nil, "handicap": nil}
	for _, r := range q.ranked(from, through, q.netWorth) {
		want["net"] = append(want["net"], q.row(r, fmt.Sprintf("**%d** net", -r.figure)))
	}
	for _, r := range q.standings(from, through, func(player int) (int, bool) { return q.handicap(player, through), q.handicap(player, through) >= 0 }) {
		want["handicap"] = append(want["handicap"], fmt.Sprintf("%s · %d net", q.row(r, fmt.Sprintf("**%.1f**", float64(r.figure)/10)), q.sum(r.player, from, through, q.netWorth)))
	}
	for by, rows := range want {
		q.wantRows(askTable(q.boss(), Options{"period": period, "date": date.String(), "by": by}).Content, rows)
	}
}

// checkWins compares the weeks, months and years won on each player's page.
func (q *quarter) checkWins() {
	periods := map[string][][2]puzzle.Date{"year": {{sheetStart, puzzle.NewDate(2025, 12, 31)}}}
	for monday := sheetStart; monday < quarterEnd; monday += 7 {
		periods["week"] = append(periods["week"], [2]puzzle.Date{monday, monday + 6})
	}
	for month := time.September; month <= time.December; month++ {
		periods["month"] = append(periods["month"], [2]puzzle.Date{puzzle.NewDate(2025, month, 1), puzzle.NewDate(2025, month+1, 0)})
	}
	for player := 1; player < len(q.names); player++ {
		page := q.user(player).Command("former-league me", nil).Answer()
		for label, by := range map[string]worth{"Won: ": q.worth, "Won on net points: ": q.netWorth} {
			var counts []string
			for _, period := range []string{"week", "month", "year"} {
				won := 0
				for _, span := range periods[period] {
					if winners, _ := q.winners(span[0], span[1], by); slices.Contains(winners, q.names[player]) {
						won++
					}
				}
				if won > 0 {
					counts = append(counts, fmt.Sprintf("**%d** %s%s", won, period, plural(won)))
				}
			}
			q.expect(page, map[bool]string{true: "!" + label, false: label + strings.Join(counts, ", ") + "\n"}[len(counts) == 0])
		}
	}
}
