package notify

import (
	"fmt"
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

var leagueWords = wording.Load[struct {
	Heading, Winner, Winners, Improved wording.Phrase

	NoScores   string `yaml:"no_scores"`
	EmptyTable string `yaml:"empty_table"`
	Streak     wording.Counted
	Earlier    string
}]("league-post")

const (
	// mostMentions is the most users that Discord pings in one message, and more than a message has room for.
	mostMentions = 100
	// mostRows is how many players the week's table lists.
	mostRows = 30
)

// Table words a finished week's table, with its winners and its most improved. The message is dated the Monday after.
func (n Notifier) Table(t league.Table) Message {
	l, m := n.Settings.Language, n.begin(delivery.Table, t.Date+1)
	w := leagueWords.In(l)
	var winners, improved []string
	for _, row := range t.Rows {
		if row.Rank == 1 && row.Points > 0 {
			winners = append(winners, message.Player(row.Player, row.Name))
		}
	}
	switch {
	case len(t.Rows) == 0: // a table that has been sent may lose all its rows
		m.Add(w.EmptyTable)
	case len(winners) == 1:
		m.Add(w.Winner.With(winners[0], message.Points(l, t.Rows[0].Points)))
	case len(winners) > 1:
		m.Add(w.Winners.With(message.FirstFew(l, winners), message.Points(l, t.Rows[0].Points)))
	}
	for _, row := range t.MostImproved() {
		before, after := message.OneDecimal(l, row.HandicapBefore.Moves()), message.OneDecimal(l, row.Handicap.Moves())
		improved = append(improved, fmt.Sprintf("%s (%s → %s)", message.Player(row.Player, row.Name), before, after))
	}
	if len(improved) > 0 {
		m.Add(w.Improved.With(message.FirstFew(l, improved)))
	}
	m.Draft = longest(min(len(t.Rows), mostRows), func(rows int) message.Draft {
		table := message.Text(slices.Clone(m.Lines)...)
		for _, row := range t.Rows[:rows] {
			table.Add(message.PointsRow(l, row))
		}
		if rows < len(t.Rows) {
			table.Add("… " + message.AndMore(l, len(t.Rows)-rows))
		}
		return table
	})
	return m
}

// Reminder pings the players who have not played a date. The list starts with a
// different player each day, since a message may not have room for everyone.
func (n Notifier) Reminder(date puzzle.Date, players []string) Message {
	l, m := n.Settings.Language, n.begin(delivery.Reminder, date)
	start := int(date) * (mostMentions / 2) % max(len(players), 1)
	players = slices.Concat(players[start:], players[:start])
	m.Draft = longest(min(len(players), mostMentions), func(pinged int) message.Draft {
		var names []string
		for _, player := range players[:pinged] {
			names = append(names, message.Mention(player))
		}
		if pinged < len(players) {
			names = append(names, message.AndMore(l, len(players)-pinged))
		}
		return message.Draft{
			Lines:  append(slices.Clone(m.Lines), strings.Join(names, " ")),
			Pinged: players[:pinged], Buttons: []discord.Button{message.MyScoreButton(l)},
		}
	})
	return m
}

// longest returns draft(n) for the largest n up to most whose draft fits in a message, or else draft(0).
func longest(most int, draft func(n int) message.Draft) message.Draft {
	if m := draft(most); m.Fits() {
		return m
	}
	return draft(sort.Search(most, func(n int) bool { return !draft(n + 1).Fits() }))
}
