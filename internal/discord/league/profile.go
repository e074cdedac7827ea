package league

import (
	"context"
	"fmt"
	"strings"

	"former/internal/discord/api"
	"former/internal/discord/message"
	"former/internal/league"
	"former/internal/picture"
	"former/internal/wording"
)

var profileWords = wording.Load[struct {
	Title, Empty, Decimal string

	Played, Mean, Streak, Helped, Caption, Alt wording.Phrase

	AtPar             wording.Phrase `yaml:"at_par"`
	CorrectYesterday  string         `yaml:"correct_yesterday"`
	WithdrawYesterday string         `yaml:"withdraw_yesterday"`
}]("league-profile")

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

func (r *request) me(ctx context.Context) (message.Draft, error) {
	view, err := r.scores.View(ctx, r.Server, r.User, r.Today)
	return profile(r.Language(), view), err
}

// remind turns the player's reminder on or off, and warns if the server has no channel to send the reminder to.
func (r *request) remind(ctx context.Context) (message.Draft, error) {
	channel := r.Channel.ID
	if to, found := r.Channels.In(channel, r.Channel.Parent); found {
		channel = to.Channel
	}
	w := playerWords.In(r.Language()).Reminder
	switch on, err := r.scores.ToggleReminder(ctx, r.change(), channel); {
	case !on:
		return message.Text(w.Off), err
	case len(r.Channels.InServer(r.Server)) == 0:
		return message.Text(w.On, w.Nowhere), err
	default:
		return message.Text(w.On), err
	}
}

// profile shows a player's figures and chart, and the player's standing today and
// yesterday, the two dates whose scores can still be changed.
func profile(l wording.Language, p league.View) message.Draft {
	w, today, yesterday := profileWords.In(l), p.Today, p.Yesterday
	m := message.Text(w.Title)
	if p.Played == 0 {
		m.Add(w.Empty)
	} else {
		mean := strings.Replace(fmt.Sprintf("%.1f", p.MeanOver()), ".", w.Decimal, 1)
		m.Add(w.Played.With(p.Played), w.AtPar.With(p.AtPar), w.Mean.With(mean), w.Streak.With(p.Streak.Current, p.Streak.Best))
	}
	if p.Helped > 0 {
		m.Add(w.Helped.With(p.Helped))
	}

	if today.Tried() {
		labels := scoreWords.In(l).Buttons
		m.Buttons = changeButtons(today.Date, labels.Correct, labels.Withdraw)
	} else {
		m.Buttons = []api.Button{myScoreButton(l)}
	}
	if yesterday.Tried() {
		row := changeButtons(yesterday.Date, w.CorrectYesterday, w.WithdrawYesterday)
		row[0].NewRow = true
		m.Buttons = append(m.Buttons, row...)
	}
	for _, s := range []league.Standing{today, yesterday} {
		if s.Tried() {
			m.Add("")
			m.Add(standingLines(l, s, today.Date)...)
		}
	}

	if p.Played > 0 {
		latest := p.Scores[max(len(p.Scores)-picture.MostBars, 0):]
		m.Add("", message.Small(w.Caption.With(wording.Date(l, latest[0].Date))))
		m.Pictures = []message.Picture{chart(l, latest)}
	}
	return m
}

func chart(l wording.Language, scores []league.Score) message.Picture {
	bars, distances := make([]picture.Bar, len(scores)), make([]string, len(scores))
	for i, score := range scores {
		bars[i], distances[i] = picture.Bar{Date: score.Date, Over: score.Over}, fmt.Sprint(score.Over)
	}
	return message.Picture{
		File:    api.File{Name: "chart.png", Alt: profileWords.In(l).Alt.With(strings.Join(distances, ", "))},
		Subject: fmt.Sprint("chart", bars),
		Draw:    func() ([]byte, error) { return picture.Chart(bars) },
	}
}
