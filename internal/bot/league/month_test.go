package league_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"former/config"
	"former/fetch"
	"former/internal/daily"
	"former/internal/dates"
	"former/internal/test/discordtest"
	"former/internal/test/leaguetest"
	"former/puzzle"
)

// The month runs from a Monday, over the change to summer time, and into April.
var (
	firstDay     = puzzle.NewDate(2025, time.March, 3)
	lastDay      = puzzle.NewDate(2025, time.April, 1)
	correctedDay = firstDay + 2  // NRK is down until 15:00, and then has another board
	lateDay      = firstDay + 13 // a Sunday, which player 5 enters after the week's table
	quietDay     = firstDay + 16 // has a post, and nobody plays
	downDay      = firstDay + 23 // the bot is down, so there is no post
)

const monthPlayers = 12

// A month is the bot and the daily cycle, beside a slow and obvious account of what they should say.
type month struct {
	*rig
	pars  map[puzzle.Date]int
	tries map[puzzle.Date]map[int][]int // by player
	read  int                           // of the channel's messages
}

func TestAMonthWithADozenPlayers(t *testing.T) {
	simulateLeague(t, firstDay-1, func(r *rig) {
		m := &month{rig: r, pars: map[puzzle.Date]int{}, tries: map[puzzle.Date]map[int][]int{}}
		r.cfg.Discord.Reveal = config.RevealButtons // which draws no picture
		r.restart()
		for date := firstDay; date <= lastDay+1; date++ {
			m.presolve(date)
		}
		for _, player := range []int{1, 6, 7} {
			r.player(player).Command("former-league remind", nil).Answer()
		}
		dice := rand.New(rand.NewPCG(12, 2025))
		for date := firstDay; date <= lastDay; date++ {
			if date == downDay {
				r.stop()
				time.Sleep(time.Until((date + 1).Midnight()))
				r.restart()
				continue
			}
			m.runCycle(date, "00:00:00")
			m.checkPost(date)
			m.play(date, dice)
			if date == correctedDay {
				m.checkTables(date)
				m.runCycle(date, "15:00:00")
				m.pars[date] = len(must(r.store.Puzzle(r.Context(), date)).Moves)
				m.expect(m.player(11).Command("former-league me", nil).Answer(), "**17 moves** (+")
				m.expect(m.player(12).Command("former-league me", nil).Answer(), "**5 moves** does not count")
			}
			m.runCycle(date, "19:59:00")
			m.checkReminder(date)
			m.checkTables(date)
		}
	})
}

// presolve spares the solver, by passing off the first solution of the predicted board as the best.
func (m *month) presolve(date puzzle.Date) {
	p := must(dates.Predicted(date))
	for b := p.Board; !b.Cleared(); b = b.Click(b.Clicks()[0]) {
		p.Moves = append(p.Moves, b.Clicks()[0])
	}
	p.LowerBound, p.Openings = len(p.Moves), puzzle.Openings{Best: 1, All: 30}
	leaguetest.Save(m, m.store, p)
	m.pars[date], m.tries[date] = p.LowerBound, map[int][]int{}
}

// RoundTrip is NRK.
func (*month) RoundTrip(*http.Request) (*http.Response, error) {
	answer, seed := httptest.NewRecorder(), must(dates.Predicted(puzzle.Today())).Seed
	if puzzle.Today() == correctedDay {
		seed = "0123456789abcdef0123456789abcdef"
		if time.Now().Before(clockOn(correctedDay, "15:00:00")) {
			answer.WriteHeader(http.StatusServiceUnavailable)
		}
	}
	fmt.Fprintf(answer, `{"seed":{"value":%q}}`, seed)
	return answer.Result(), nil
}

// runCycle runs a new daily cycle for a few minutes. One that ran all month would spend the test's time on idle minutes.
func (m *month) runCycle(date puzzle.Date, from string) {
	time.Sleep(time.Until(clockOn(date, from)))
	cycle := &daily.Cycle{
		Store: m.store, Dates: m.calendar, League: m.scores, Log: m.bot.Log,
		NRK: &fetch.Client{PageURL: "http://nrk.test/page", SeedURL: "http://nrk.test/seed", HTTP: &http.Client{Transport: m}},
	}
	cycle.Configure(daily.Setup{Config: m.cfg, Destinations: m.bot.Channels.All()})
	ctx, cancel := context.WithTimeout(m.Context(), 3*time.Minute)
	defer cancel()
	cycle.Run(ctx)
}

// play has each player enter in a way of their own. Players 1 and 2 never miss,
// and tie at the top in the second week.
func (m *month) play(date puzzle.Date, dice *rand.Rand) {
	messages := m.channel.Messages()
	post := messages[slices.IndexFunc(messages, func(post discordtest.Message) bool { return strings.Contains(post.Content, longDate(date)) })]
	time.Sleep(time.Until(clockOn(date, "12:00:00")))
	for player := 1; player <= monthPlayers && date != quietDay; player++ {
		moves := m.pars[date] + dice.IntN(player+1)
		switch u := m.player(player); {
		case player <= 2 && (date-firstDay)/7 == 1:
			moves = m.pars[date]
			score(u, moves)
		case player >= 11 && date == correctedDay: // both are below the predicted par, and one below NRK's too
			moves = map[int]int{11: 17, 12: 5}[player]
			m.expect(score(u, moves), "kept aside")
		case player == 5 && date == lateDay+1:
			u.Press(score(u, 50).Message, "That was yesterday's").Answer()
			m.tries[lateDay][player] = []int{50}
			continue
		case player == 5 && date == lateDay, player > 2 && dice.IntN(4) == 0:
			continue
		case player%3 == 0:
			u.Say(shareText(moves))
		case player%3 == 1:
			u.Submit(u.Press(post, "My score").Answer(), fmt.Sprint(moves)).Answer()
		default:
			score(u, moves)
		}
		m.tries[date][player] = append(m.tries[date][player], moves)
	}
	m.settle()
}

func longDate(date puzzle.Date) string { return date.Midnight().Format("Monday 2 January 2006") }

// over returns false if the player has no score.
func (m *month) over(player int, date puzzle.Date) (int, bool) {
	for _, moves := range m.tries[date][player] {
		return moves - m.pars[date], moves >= m.pars[date]
	}
	return 0, false
}

// streak counts back from a date, on which it is not too late to play.
func (m *month) streak(date puzzle.Date, players ...int) (streak int) {
	for d := date; d >= firstDay; d-- {
		if slices.ContainsFunc(players, func(player int) bool { _, played := m.over(player, d); return played }) {
			streak++
		} else if d != date && d != downDay {
			break
		}
	}
	return streak
}

func (m *month) rows(from, through puzzle.Date) (rows []string) {
	var points, played [monthPlayers + 1]int
	for player := range points {
		for d := from; d <= through; d++ {
			if over, ok := m.over(player, d); ok {
				points[player] += max(10-over, 1)
				played[player]++
			}
		}
	}
	for p := slices.Max(points[:]); p > 0; p-- {
		rank := len(rows) + 1
		for player := range points {
			if points[player] != p {
				continue
			}
			rows = append(rows, fmt.Sprintf("**%d.** <@%d> **%d** point%s · %d day%s", rank, player, p, plural(p), played[player], plural(played[player])))
		}
	}
	return rows
}

func plural(n int) string {
	if n == 1 {
		return ""
	}
	return "s"
}

// withoutNet drops the net points from a table's rows. The quarter's test checks them.
func withoutNet(table string) string {
	return regexp.MustCompile(` · \d+ net`).ReplaceAllString(table, "")
}

func (m *month) checkTables(date puzzle.Date) {
	for period, from := range map[string]puzzle.Date{
		"week": date - (date-firstDay)%7, "month": date + 1 - puzzle.Date(date.Midnight().Day()), "all": firstDay,
	} {
		table := m.player(99).Command("former-league table", Options{"period": period}).Answer()
		m.wantRows(withoutNet(table.Content), m.rows(from, date))
	}
}

// news returns what the bot has written since the last look, which must be so many messages.
func (m *month) news(want int) []discordtest.Message {
	m.Helper()
	all := m.channel.Messages()
	news := slices.DeleteFunc(all[m.read:], func(message discordtest.Message) bool { return strings.HasPrefix(message.Content, "Eg klarte") })
	if m.read = len(all); len(news) != want {
		m.Fatalf("on %s the bot wrote %+v, want %d messages", puzzle.Today(), news, want)
	}
	return news
}

func (m *month) checkPost(date puzzle.Date) {
	weekly := date > firstDay && (date-firstDay)%7 == 0
	news := m.news(map[bool]int{false: 1, true: 2}[weekly])
	last := date - 1
	if last == downDay {
		last--
	}
	var groups []string
	for over := range 64 {
		var players []string
		for player := 1; player <= monthPlayers; player++ {
			if own, ok := m.over(player, last); ok && own == over {
				players = append(players, fmt.Sprintf("<@%d>", player))
			}
		}
		if group := fmt.Sprintf("**%d** %s", m.pars[last]+over, strings.Join(players, ", ")); len(players) > 0 {
			groups = append(groups, map[bool]string{true: "🎯 "}[over == 0]+group)
		}
	}
	results := ""
	if len(groups) > 0 {
		results = fmt.Sprintf("**%s** (par %d)\n%s\n🔥 The group's streak: %d day", longDate(last), m.pars[last], strings.Join(groups, " · "), m.streak(date, 1, 2, 11))
	}
	_, got, _ := strings.Cut(news[0].Content, "\n\n")
	if won, rest, _ := strings.Cut(got, "\n"); date == lastDay && strings.HasPrefix(won, "🏆 Winner of March: <@1>") {
		got = rest
	}
	if strings.TrimSuffix(got, "s") != results || len(news[0].Pings) > 0 {
		m.Fatalf("the post of %s pings %v and says\n%s\nwant the results\n%s", date, news[0].Pings, news[0].Content, results)
	}
	if !weekly {
		return
	}
	m.wantRows(withoutNet(news[1].Content), m.rows(date-7, date-1))
	if tie := "<@1>, <@2> share the win, with 70 points"; date == firstDay+14 && !strings.Contains(news[1].Content, tie) || len(news[1].Pings) > 0 {
		m.Errorf("the second week ends in a tie, and no table pings:\n%+v", news[1])
	}
}

func (m *month) checkReminder(date puzzle.Date) {
	var want []string
	for _, player := range []int{1, 6, 7} {
		if len(m.tries[date][player]) == 0 {
			want = append(want, fmt.Sprintf("<@%d>", player))
		}
	}
	for _, reminder := range m.news(min(len(want), 1)) {
		if !slices.Equal(slices.Sorted(slices.Values(reminder.Pings)), want) {
			m.Errorf("the reminder of %s pings %v, want %v", date, reminder.Pings, want)
		}
	}
}
