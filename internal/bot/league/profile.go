package league

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/picture"
	"former/internal/wording"
)

var profileWords = wording.Load[struct {
	Title, Empty string
	NoHandicap   string `yaml:"no_handicap"`

	Played, Mean, Handicap, Streak, Helped, Caption, Alt wording.Phrase

	ByManager         wording.Phrase `yaml:"by_manager"`
	AtPar             wording.Phrase `yaml:"at_par"`
	CorrectYesterday  string         `yaml:"correct_yesterday"`
	WithdrawYesterday string         `yaml:"withdraw_yesterday"`
}]("league-profile")

var playerWords = wording.Load[struct {
	Reminder struct {
		On           wording.Phrase
		Off, Nowhere string
	}
	Set struct {
		Done   wording.Phrase
		Future string
	}
	Forget struct {
		Ask, Button, Done string
		InBackup          string `yaml:"in_backup"`
	}
	Remove struct {
		Ask, Player, Score wording.Phrase
		Button             string
	}
}]("league-player")

func (r *request) me(ctx context.Context) (message.Draft, error) {
	r.seeAsker(ctx)
	view, err := r.scores.View(ctx, r.Server, r.User, r.Today)
	return profile(r.Language(), view), err
}

// remind turns the player's reminder on or off, and warns if the server has no channel to send the reminder to.
func (r *request) remind(ctx context.Context) (message.Draft, error) {
	channel := r.Channel.ID
	if to, found := r.Channels.In(channel, r.Channel.Parent); found {
		channel = to.Channel
	}
	rules, err := r.scores.Rules(ctx, r.Server)
	if err != nil {
		return message.Draft{}, err
	}
	w := playerWords.In(r.Language()).Reminder
	switch on, err := r.scores.ToggleReminder(ctx, r.change(), channel); {
	case !on:
		return message.Text(w.Off), err
	case len(r.Channels.InServer(r.Server)) == 0:
		return message.Text(w.On.With(rules.Reminder), w.Nowhere), err
	default:
		return message.Text(w.On.With(rules.Reminder)), err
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
		handicap := w.NoHandicap
		if p.Handicap.Known {
			handicap = w.Handicap.With(message.OneDecimal(l, p.Handicap.Moves()))
		}
		m.Add(handicap, w.Played.With(p.Played), w.AtPar.With(p.AtPar), w.Mean.With(message.OneDecimal(l, p.MeanOver())), w.Streak.With(p.Streak.Current, p.Streak.Best))
	}
	if p.Helped > 0 {
		m.Add(w.Helped.With(p.Helped))
	}
	if len(p.ByManager) > 0 {
		m.Add(w.ByManager.With(latestScores(l, p.ByManager)))
	}

	if today.Tried() {
		labels := scoreWords.In(l).Buttons
		m.Buttons = changeButtons(today.Date, labels.Correct, labels.Withdraw)
	} else {
		m.Buttons = []discord.Button{message.MyScoreButton(l)}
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

// latestScores lists the dates and moves of the latest of scores, which are oldest first.
func latestScores(l wording.Language, scores []league.Score) string {
	var list []string
	for _, score := range slices.Backward(scores) {
		list = append(list, fmt.Sprintf("%s (%s)", wording.Date(l, score.Date), wording.Moves(l, score.Moves)))
	}
	return message.FirstFew(l, list)
}

func chart(l wording.Language, scores []league.Score) message.Picture {
	bars, distances := make([]picture.Bar, len(scores)), make([]string, len(scores))
	for i, score := range scores {
		bars[i], distances[i] = picture.Bar{Date: score.Date, Over: score.Over}, fmt.Sprint(score.Over)
	}
	return message.Picture{
		File:    discord.File{Name: "chart.png", Alt: profileWords.In(l).Alt.With(strings.Join(distances, ", "))},
		Subject: fmt.Sprint("chart", bars),
		Draw:    func() ([]byte, error) { return picture.Chart(bars) },
	}
}
