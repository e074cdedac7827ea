package league

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/wording"
)

var profileWords = wording.Load[struct {
	Title, Empty, Reminder, Pick string
	NoHandicap                   string `yaml:"no_handicap"`

	Played, Mean, Handicap, Streak, Helped, Caption, Alt wording.Phrase

	Rival struct{ Title, Empty, Record, Caption, Alt wording.Phrase }
	Won   struct {
		Points, Net          wording.Phrase
		Weeks, Months, Years wording.Counted
	}

	ByManager         wording.Phrase `yaml:"by_manager"`
	AtPar             wording.Phrase `yaml:"at_par"`
	CorrectYesterday  string         `yaml:"correct_yesterday"`
	WithdrawYesterday string         `yaml:"withdraw_yesterday"`
}]("league-profile")

var playerWords = wording.Load[struct {
	Reminder struct {
		On           wording.Phrase
		Off, Nowhere string
		TurnOn       string `yaml:"turn_on"`
		TurnOff      string `yaml:"turn_off"`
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
		Button, Whom       string
	}
	Merge struct {
		Ask, Done wording.Phrase
		Button    string
	}
}]("league-player")

// me shows the asker's own page, or the page of the player who is named or picked.
func (r *request) me(ctx context.Context) (message.Draft, error) {
	r.seeAsker(ctx)
	named, _ := r.Option("player")
	picked, _ := r.Option(discord.Picked)
	l, player := r.Language(), cmp.Or(named.Text, picked.Text, r.User)
	view, err := r.scores.View(ctx, r.Server, player, r.User, r.Today)

	var m message.Draft
	name, w := message.Player(player, cmp.Or(named.UserName, picked.UserName, view.Name)), profileWords.In(l)
	onward := []discord.Button{message.TableButton(l, 0), press{Action: toggleReminder}.button(w.Reminder)}
	if player == r.User {
		m = ownPage(l, view)
	} else {
		m, onward[1] = rivalsPage(l, view, name), press{Action: showOwnPage}.button(tableWords.In(l).Me)
	}
	if view.Played > 0 {
		addChart(l, &m, view, name)
	}
	pick := press{Action: showRival}.button(w.Pick)
	onward[0].NewRow, pick.PicksMember = true, true
	m.Buttons = append(append(m.Buttons, onward...), pick)
	return m, err
}

func rivalsPage(l wording.Language, v league.View, name string) message.Draft {
	w := profileWords.In(l).Rival
	if v.Played == 0 {
		return message.Text(w.Empty.With(name))
	}
	m := message.Text(w.Record.With(name, v.Record.Won, v.Record.Drawn, v.Record.Lost), "", w.Title.With(name))
	m.Add(figures(l, v)...)
	return m
}

// ownPage shows a player's figures, and the player's standing today and
// yesterday, the two dates whose scores can still be changed.
func ownPage(l wording.Language, v league.View) message.Draft {
	w, today, yesterday := profileWords.In(l), v.Today, v.Yesterday
	m := message.Text(w.Title)
	m.Add(figures(l, v)...)
	if today.Tried() {
		labels := scoreWords.In(l).Buttons
		m.Buttons = changeButtons(today.Date, labels.Correct, labels.Withdraw)
	} else {
		m.Buttons = []discord.Button{message.MyScoreButton(l, today.Date)}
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
	return m
}

func figures(l wording.Language, v league.View) []string {
	w := profileWords.In(l)
	if v.Played == 0 {
		return []string{w.Empty}
	}
	handicap := w.NoHandicap
	if v.Handicap.Known {
		handicap = w.Handicap.With(message.OneDecimal(l, v.Handicap.Moves()))
	}
	lines := slices.Concat(winLine(l, w.Won.Points, v.Wins), winLine(l, w.Won.Net, v.NetWins), []string{
		handicap, w.Played.With(v.Played), w.AtPar.With(v.AtPar), w.Mean.With(message.OneDecimal(l, v.MeanOver())), w.Streak.With(v.Streak.Current, v.Streak.Best),
	})
	if v.Helped > 0 {
		lines = append(lines, w.Helped.With(v.Helped))
	}
	if len(v.ByManager) > 0 {
		lines = append(lines, w.ByManager.With(latestScores(l, v.ByManager)))
	}
	return lines
}

// winLine counts the weeks, months and years won, or returns no line if there are none.
func winLine(l wording.Language, line wording.Phrase, wins league.Wins) []string {
	w := profileWords.In(l).Won
	var counts []string
	for _, won := range []struct {
		periods wording.Counted
		n       int
	}{{w.Weeks, wins.Weeks}, {w.Months, wins.Months}, {w.Years, wins.Years}} {
		if won.n > 0 {
			counts = append(counts, won.periods.Of(won.n))
		}
	}
	if len(counts) == 0 {
		return nil
	}
	return []string{line.With(strings.Join(counts, ", "))}
}

// latestScores lists the dates and moves of the latest of scores, which are oldest first.
func latestScores(l wording.Language, scores []league.Score) string {
	var list []string
	for _, score := range slices.Backward(scores) {
		list = append(list, fmt.Sprintf("%s (%s)", wording.Date(l, score.Date), wording.Moves(l, score.Moves)))
	}
	return message.FirstFew(l, list, message.Few)
}
