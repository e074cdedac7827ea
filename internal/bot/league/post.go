package league

import (
	"slices"
	"sort"
	"strings"

	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/wording"
	"former/puzzle"
)

var resultWords = wording.Load[struct {
	MyScore         string `yaml:"my_score"`
	Heading, Par    wording.Phrase
	BestFound       wording.Phrase `yaml:"best_found"`
	NoScores        string         `yaml:"no_scores"`
	EmptyTable      string         `yaml:"empty_table"`
	Streak          wording.Counted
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

// RevisedTable is [WeeklyTable] for a table that has been sent, and may since have lost all its rows.
func RevisedTable(l wording.Language, t league.Table) message.Draft {
	if len(t.Rows) == 0 {
		return message.Text(message.Opening(l, delivery.Table, t.Date+1), resultWords.In(l).EmptyTable)
	}
	return WeeklyTable(l, t)
}

func describePar(l wording.Language, par league.Par) string {
	w := resultWords.In(l)
	if par.Proven() {
		return w.Par.With(par.Moves)
	}
	return w.BestFound.With(par.Moves)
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
		m.Pinged, m.Buttons = players[:n], []discord.Button{myScoreButton(l)}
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

func myScoreButton(l wording.Language) discord.Button {
	return press{Action: enterScore}.button(resultWords.In(l).MyScore)
}
