package league

import (
	"slices"
	"sort"
	"strings"

	"former/internal/daily/delivery"
	"former/internal/discord/api"
	"former/internal/discord/message"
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
	Players, Streak wording.Counted
	More            wording.Phrase
	Earlier, Helped string
}]("league-post")

const (
	// mostMentions is the most users that Discord pings in one message, and more than a message has room for.
	mostMentions = 100

	helpMark = "💡"
)

// longest returns draft(n) for the largest n up to most whose draft fits in a message, or else draft(0).
func longest(most int, draft func(n int) message.Draft) message.Draft {
	if m := draft(most); m.Fits() {
		return m
	}
	return draft(sort.Search(most, func(n int) bool { return !draft(n + 1).Fits() }))
}

func mention(player string) string { return "<@" + player + ">" }

// WithResults adds the My score button to a post, and the results since the last
// post. It names as many players as there is room for, best first, and pings none.
func WithResults(l wording.Language, post message.Draft, results league.Results) message.Draft {
	post.Buttons = append(slices.Clip(post.Buttons), myScoreButton(l))
	if len(results.Days) == 0 {
		return post
	}
	// If fewer than fewestNamed players per date would fit, the earliest dates are left out.
	const fewestNamed = 3
	first := 0
	for first < len(results.Days)-1 && !withDays(l, post, results, first, fewestNamed).Fits() {
		first++
	}
	return longest(mostMentions, func(named int) message.Draft { return withDays(l, post, results, first, named) })
}

func withDays(l wording.Language, m message.Draft, results league.Results, firstDay, named int) message.Draft {
	w := resultWords.In(l)
	m.Lines = slices.Clip(m.Lines)
	helped := false
	for _, day := range results.Days[firstDay:] {
		m.Add("", w.Heading.With(wording.Date(l, day.Date), describePar(l, day.Par)))
		m.Add(scoreLines(l, day.Scores, named)...)
		helped = helped || slices.ContainsFunc(day.Scores[:min(named, len(day.Scores))], func(s league.Score) bool { return s.Helped })
	}
	if results.Streak > 0 {
		m.Add(w.Streak.Of(results.Streak))
	}
	if helped {
		m.Add(message.Small(w.Helped))
	}
	if firstDay > 0 {
		m.Add(message.Small(w.Earlier))
	}
	return m
}

func describePar(l wording.Language, par league.Par) string {
	w := resultWords.In(l)
	if par.Proven() {
		return w.Par.With(par.Moves)
	}
	return w.BestFound.With(par.Moves)
}

// scoreLines gives a line to each number of moves. The best players are named, up to named
// of them. A few more lines only count their players, and a last line counts the rest.
func scoreLines(l wording.Language, scores []league.Score, named int) (lines []string) {
	w := resultWords.In(l)
	for countedLines := 4; len(scores) > 0 && countedLines > 0; {
		best := scores[0]
		size := sort.Search(len(scores), func(i int) bool { return scores[i].Moves > best.Moves })
		var who string
		if named > 0 {
			who = namePlayers(l, scores[:size], named)
		} else {
			who = w.Players.Of(size)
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

func namePlayers(l wording.Language, scores []league.Score, named int) string {
	names := make([]string, min(named, len(scores)))
	for i := range names {
		names[i] = mention(scores[i].Player)
		if scores[i].Helped {
			names[i] += helpMark
		}
	}
	return andMore(l, names, len(scores))
}

// andMore lists names, and says how many more of a total there are.
func andMore(l wording.Language, names []string, total int) string {
	if total > len(names) {
		names = append(slices.Clip(names), resultWords.In(l).More.With(total-len(names)))
	}
	return strings.Join(names, " ")
}

// Reminder pings the players who have not played a date. The list starts with a
// different player each day, since a message may not have room for everyone.
func Reminder(l wording.Language, date puzzle.Date, players []string) message.Draft {
	start := 0
	if len(players) > 0 {
		start = int(date) * (mostMentions / 2) % len(players)
	}
	players = slices.Concat(players[start:], players[:start])
	return longest(min(len(players), mostMentions), func(n int) message.Draft {
		m := message.Text(message.Opening(l, delivery.Reminder, date), andMore(l, mentions(players[:n]), len(players)))
		m.Pinged, m.Buttons = players[:n], []api.Button{myScoreButton(l)}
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

func myScoreButton(l wording.Language) api.Button {
	return press{Action: enterScore}.button(resultWords.In(l).MyScore)
}
