package notify

import (
	"slices"
	"strings"

	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/wording"
	"former/puzzle"
)

var leagueWords = wording.Load[struct {
	Heading, Earlier wording.Phrase
	Won              wording.Counted

	NetWon     wording.Counted `yaml:"net_won"`
	PeriodWon  wording.Phrase  `yaml:"period_won"`
	NoScores   string          `yaml:"no_scores"`
	EmptyTable string          `yaml:"empty_table"`
	Streak     wording.Counted
}]("league-post")

const (
	// mostMentions is the most users that Discord pings in one message, and more than a message has room for.
	mostMentions = 100
	// mostRows is how many players the week's table lists.
	mostRows = 30
)

// Table words a finished week's table, with its winners by points and by net points. The message is dated the Monday after.
func (n Notifier) Table(t league.Table) Message {
	l, m := n.Settings.Language, n.begin(delivery.Table, t.Date+1)
	w, won := leagueWords.In(l), t.Winners()
	if len(t.Rows) == 0 { // a table that has been sent may lose all its rows
		m.Add(w.EmptyTable)
	}
	if rows := won.Points; len(rows) > 0 {
		m.Add(w.Won.For(len(rows)).With(message.Players(l, rows, message.Few), message.Points(l, rows[0].Points)))
	}
	if rows := won.Net; len(rows) > 0 {
		m.Add(w.NetWon.For(len(rows)).With(message.Players(l, rows, message.Few), rows[0].Net))
	}
	m.Draft = message.Longest(min(len(t.Rows), mostRows), func(rows int) message.Draft {
		table := message.Draft{Lines: slices.Clone(m.Lines), Buttons: []discord.Button{message.TableButton(l, t.Date)}}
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
	m.Draft = message.Longest(min(len(players), mostMentions), func(pinged int) message.Draft {
		var names []string
		for _, player := range players[:pinged] {
			names = append(names, message.Mention(player))
		}
		if pinged < len(players) {
			names = append(names, message.AndMore(l, len(players)-pinged))
		}
		return message.Draft{
			Lines:  append(slices.Clone(m.Lines), strings.Join(names, " ")),
			Pinged: players[:pinged], Buttons: []discord.Button{message.MyScoreButton(l, date)},
		}
	})
	return m
}
