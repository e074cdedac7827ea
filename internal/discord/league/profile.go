package message

import (
	"fmt"
	"strings"

	"former/internal/league"
	"former/internal/picture"
	"former/internal/wording"
	"former/puzzle"
)

var profileWords = wording.Load[struct {
	Title, Empty, Decimal string

	Played, Mean, Streak, Helped, Caption, Alt wording.Phrase

	AtPar             wording.Phrase `yaml:"at_par"`
	CorrectYesterday  string         `yaml:"correct_yesterday"`
	WithdrawYesterday string         `yaml:"withdraw_yesterday"`
}]("league-profile")

// Profile is a player's own figures and chart, and where they stand on the two
// dates that they can still change.
func (l Language) Profile(p league.View) Draft {
	w, today, yesterday := in(l, profileWords), p.Today, p.Yesterday
	m := text(w.Title)
	if p.Played == 0 {
		m.add(w.Empty)
	} else {
		mean := strings.Replace(fmt.Sprintf("%.1f", p.MeanOver()), ".", w.Decimal, 1)
		m.add(w.Played.With(p.Played), w.AtPar.With(p.AtPar), w.Mean.With(mean), w.Streak.With(p.Streak.Current, p.Streak.Best))
	}
	if p.Helped > 0 {
		m.add(w.Helped.With(p.Helped))
	}

	if today.Tried() {
		labels := in(l, scoreWords).Buttons
		m.buttons = changeButtons(today.Date, labels.Correct, labels.Withdraw)
	} else {
		m.buttons = []Button{l.myScore()}
	}
	if yesterday.Tried() {
		row := changeButtons(yesterday.Date, w.CorrectYesterday, w.WithdrawYesterday)
		row[0].NewRow = true
		m.buttons = append(m.buttons, row...)
	}
	for _, s := range []league.Standing{today, yesterday} {
		if s.Tried() {
			m.add("")
			m.add(l.standing(s, today.Date)...)
		}
	}

	if p.Played > 0 {
		latest := p.Scores[max(len(p.Scores)-picture.MostBars, 0):]
		m.add("", small(w.Caption.With(l.Date(latest[0].Date))))
		m.pictures = []drawing{l.chart(latest)}
	}
	return m
}

func (l Language) chart(scores []league.Score) drawing {
	bars, distances := make([]picture.Bar, len(scores)), make([]string, len(scores))
	for i, score := range scores {
		bars[i], distances[i] = picture.Bar{Date: score.Date, Over: score.Over}, fmt.Sprint(score.Over)
	}
	return drawing{
		file:    File{Name: "chart.png", Alt: in(l, profileWords).Alt.With(strings.Join(distances, ", "))},
		subject: fmt.Sprint("chart", bars),
		draw:    func() ([]byte, error) { return picture.Chart(bars) },
	}
}

var playerWords = wording.Load[struct {
	Reminder struct {
		On, Off, Nowhere string
	}
	Forget struct{ Ask, Button, Done string }
	Remove struct {
		Ask, Player, Score wording.Phrase
		Button             string
	}
}]("league-player")

// ReminderSet says whether a player's reminder is now on, and warns if the
// server has no channel to send it to.
func (l Language) ReminderSet(on, hasChannel bool) Draft {
	switch w := in(l, playerWords).Reminder; {
	case !on:
		return text(w.Off)
	case !hasChannel:
		return text(w.On, w.Nowhere)
	default:
		return text(w.On)
	}
}

// AskToForget asks a player to confirm that all about them is to be deleted.
func (l Language) AskToForget() Draft {
	w := in(l, playerWords).Forget
	m := text(w.Ask)
	m.buttons = []Button{LeaguePress{Action: ForgetPlayer}.button(w.Button)}
	return m
}

// Forgotten confirms that it has been.
func (l Language) Forgotten() Draft { return text(in(l, playerWords).Forget.Done) }

// AskToRemove asks a manager to confirm that all a player's scores in the server are to be deleted.
func (l Language) AskToRemove(player string) Draft {
	w := in(l, playerWords).Remove
	m := text(w.Ask.With(mention(player)))
	m.buttons = []Button{LeaguePress{Action: RemovePlayer, Player: player}.button(w.Button)}
	return m
}

// PlayerRemoved confirms that they have been.
func (l Language) PlayerRemoved(player string) Draft {
	return text(in(l, playerWords).Remove.Player.With(mention(player)))
}

// ScoreRemoved confirms a manager's removal of one score.
func (l Language) ScoreRemoved(player string, date puzzle.Date) Draft {
	return text(in(l, playerWords).Remove.Score.With(mention(player), l.Date(date)))
}
