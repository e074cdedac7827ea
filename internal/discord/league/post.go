package message

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf16"

	"former/internal/league"
	"former/internal/wording"
	"former/puzzle"
)

var resultWords = wording.Load[struct {
	MyScore         string `yaml:"my_score"`
	Heading, Par    wording.Phrase
	BestFound       wording.Phrase `yaml:"best_found"`
	AtPar           wording.Phrase `yaml:"at_par"`
	OverPar         wording.Phrase `yaml:"over_par"`
	Players, Streak counted
	More, Reminder  wording.Phrase
	Earlier, Helped string
}]("league-post")

// A counted phrase takes a number, and has a form for one.
type counted struct{ One, Many wording.Phrase }

func (c counted) of(n int) string {
	if n == 1 {
		return c.One.With(n)
	}
	return c.Many.With(n)
}

const (
	// room is Discord's 2,000 characters, less those of a role's mention.
	room = 1970
	// mostMentions is more than there is ever room for, and all that Discord pings.
	mostMentions = 100

	helpMark = "💡"
)

// fits counts as the strictest reading of Discord's limit does.
func (m Draft) fits() bool {
	return len(utf16.Encode([]rune(strings.Join(m.lines, "\n")))) <= room
}

// longest returns the draft of the largest n up to most that fits, or that of 0.
func longest(most int, draft func(n int) Draft) Draft {
	if m := draft(most); m.fits() {
		return m
	}
	return draft(sort.Search(most, func(n int) bool { return !draft(n + 1).fits() }))
}

func mention(player string) string { return "<@" + player + ">" }

// WithLeague adds the My score button to a post, and the results since the last
// one. It names as many players as there is room for, best first, and pings none.
func (l Language) WithLeague(post Draft, results league.Results) Draft {
	post.buttons = append(slices.Clip(post.buttons), l.myScore())
	if len(results.Days) == 0 {
		return post
	}
	// Rather than name next to nobody on many dates, leave out the earliest.
	const fewestNamed = 3
	first := 0
	for first < len(results.Days)-1 && !l.withResults(post, results, first, fewestNamed).fits() {
		first++
	}
	return longest(mostMentions, func(named int) Draft { return l.withResults(post, results, first, named) })
}

func (l Language) withResults(m Draft, results league.Results, firstDay, named int) Draft {
	w := in(l, resultWords)
	m.lines = slices.Clip(m.lines)
	helped := false
	for _, day := range results.Days[firstDay:] {
		m.add("", w.Heading.With(l.Date(day.Date), l.par(day.Par)))
		m.add(l.groups(day.Scores, named)...)
		helped = helped || slices.ContainsFunc(day.Scores[:min(named, len(day.Scores))], func(s league.Score) bool { return s.Helped })
	}
	if results.Streak > 0 {
		m.add(w.Streak.of(results.Streak))
	}
	if helped {
		m.add(small(w.Helped))
	}
	if firstDay > 0 {
		m.add(small(w.Earlier))
	}
	return m
}

func (l Language) par(par league.Par) string {
	w := in(l, resultWords)
	if par.Proven() {
		return w.Par.With(par.Moves)
	}
	return w.BestFound.With(par.Moves)
}

// groups gives a line to each number of moves. It names the best players,
// counts those of a few more lines, and sums up the rest.
func (l Language) groups(scores []league.Score, named int) (lines []string) {
	w := in(l, resultWords)
	for countedLines := 4; len(scores) > 0 && countedLines > 0; {
		best := scores[0]
		size := sort.Search(len(scores), func(i int) bool { return scores[i].Moves > best.Moves })
		var who string
		if named > 0 {
			who = l.some(scores[:size], named)
		} else {
			who = w.Players.of(size)
			countedLines--
		}
		if best.Over == 0 {
			lines = append(lines, w.AtPar.With(best.Moves, who))
		} else {
			lines = append(lines, w.OverPar.With(best.Moves, best.Over, who))
		}
		scores, named = scores[size:], named-size
	}
	if len(scores) > 0 {
		lines = append(lines, "… "+w.More.With(len(scores)))
	}
	return lines
}

func (l Language) some(scores []league.Score, named int) string {
	names := make([]string, min(named, len(scores)))
	for i := range names {
		names[i] = mention(scores[i].Player)
		if scores[i].Helped {
			names[i] += helpMark
		}
	}
	return l.andMore(names, len(scores))
}

// andMore lists names, and says how many more of a total there are.
func (l Language) andMore(names []string, total int) string {
	if total > len(names) {
		names = append(slices.Clip(names), in(l, resultWords).More.With(total-len(names)))
	}
	return strings.Join(names, " ")
}

// Reminder pings those who have not played a date. If they are more than a
// message holds, it starts with another of them each day.
func (l Language) Reminder(date puzzle.Date, players []string) Draft {
	start := 0
	if len(players) > 0 {
		start = int(date) * (mostMentions / 2) % len(players)
	}
	players = slices.Concat(players[start:], players[:start])
	return longest(min(len(players), mostMentions), func(n int) Draft {
		m := text(l.reminderTitle(date), l.andMore(mentions(players[:n]), len(players)))
		m.pinged, m.buttons = players[:n], []Button{l.myScore()}
		return m
	})
}

func mentions(players []string) []string {
	names := make([]string, len(players))
	for i, player := range players {
		names[i] = mention(player)
	}
	return names
}

func (l Language) reminderTitle(date puzzle.Date) string {
	return in(l, resultWords).Reminder.With(l.Date(date))
}

func (l Language) myScore() Button {
	return LeaguePress{Action: EnterScore}.button(in(l, resultWords).MyScore)
}
