package league

import (
	"former/config"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/scores"
	"former/internal/wording"
	"former/puzzle"
)

var scoreWords = wording.Load[struct {
	AtPar      wording.Phrase `yaml:"at_par"`
	OverPar    wording.Phrase `yaml:"over_par"`
	Place      wording.Phrase
	PlaceThen  wording.Phrase `yaml:"place_then"`
	Streak     wording.Counted
	BestStands wording.Phrase `yaml:"best_stands"`
	Aside      wording.Phrase
	RuledOut   wording.Phrase `yaml:"ruled_out"`
	Helped     string
	Withdrawn  wording.Phrase
	Told       wording.Phrase
	ToldBefore string `yaml:"told_before"`
	NoPoints   struct {
		Day, Helped string
		Best        wording.Counted
	} `yaml:"no_points"`
	Game struct {
		Count  wording.Phrase
		Others string
	}

	HelpedTry wording.Phrase `yaml:"helped_try"`
	Week      struct {
		Leads          string
		Behind, Passed wording.Phrase
	}
	Move struct {
		Question      wording.Phrase
		Yes, No, Undo string
	}

	Buttons struct {
		Correct, Withdraw, Yesterday, Today, Tell, Plan, Replay string
		ForToday                                                string `yaml:"for_today"`
	}
	Form struct {
		Enter, Correct wording.Phrase
		Label, Example string
	}
}]("league-score")

// receipt is the private reply to a try, which need not be the day's best.
func receipt(l wording.Language, try scores.Report, r scores.Receipt, today puzzle.Date) []string {
	w, lines := scoreWords.In(l), standingLines(l, r.Standing, today)
	if r.Score.Moves == 0 {
		return lines
	}
	lines = append(lines, climbLines(l, r.Climb)...)
	if r.Streak > 0 {
		lines = append(lines, w.Streak.Of(r.Streak))
	}
	switch {
	case try.Moves > r.Score.Moves:
		lines = append(lines, w.BestStands.With(wording.Moves(l, try.Moves)))
	case try.Moves < r.Score.Moves && r.Par.Allows(try.Moves): // only help makes a shorter try the worse
		lines = append(lines, w.HelpedTry.With(wording.Moves(l, try.Moves)))
	}
	if r.Score.Helped && r.Rules.Helped {
		lines = append(lines, message.Small(w.Helped))
	}
	return lines
}

// climbLines say how far it is to the next place in the week's table, and whom a try passed.
func climbLines(l wording.Language, c league.Climb) (lines []string) {
	const few = 3
	w := scoreWords.In(l).Week
	if len(c.Next) > 0 {
		lines = append(lines, w.Behind.With(c.Own.Rank, message.Points(l, c.Next[0].Points-c.Own.Points), message.Players(l, c.Next, few)))
	} else if c.Of > 1 && c.Own.Points > 0 {
		lines = append(lines, w.Leads)
	}
	if len(c.Passed) > 0 {
		lines = append(lines, w.Passed.With(message.Players(l, c.Passed, few)))
	}
	return lines
}

// lessonButton leads from a receipt to its date's plan, and to a replay if the web pages offer the date.
func lessonButton(l wording.Language, web config.Web, today, date puzzle.Date) discord.Button {
	day, label := puzzle.Puzzle{Date: date}, scoreWords.In(l).Buttons.Plan
	if web.Links().To(today, day, nil) != "" {
		label = scoreWords.In(l).Buttons.Replay
	}
	return message.Press{View: message.LessonView, Subject: message.Subject{Puzzle: day}}.Button(label)
}

func changeButtons(date puzzle.Date, correct, withdraw string) []discord.Button {
	return []discord.Button{
		press{Action: correctScore, Date: date}.button(correct),
		press{Action: withdrawScore, Date: date}.button(withdraw),
	}
}

// standingLines gives a date, a player's score and place, and says why a better try does not count.
func standingLines(l wording.Language, s league.Standing, today puzzle.Date) []string {
	w := scoreWords.In(l)
	lines := []string{message.Bold(wording.RelativeDate(l, s.Date, today))}
	if s.Score.Moves > 0 {
		place := w.PlaceThen
		if s.Date == today {
			place = w.Place
		}
		lines = append(lines, describeScore(l, s), place.With(s.Rank, s.Of))
	}
	if s.Score.NoPoints {
		lines = append(lines, whyNoPoints(l, s))
	}
	switch {
	case s.Aside == 0:
	case s.Par.Confirmed:
		lines = append(lines, w.RuledOut.With(wording.Moves(l, s.Aside), s.Par.LowerBound))
	default:
		lines = append(lines, w.Aside.With(wording.Moves(l, s.Aside), s.Par.LowerBound))
	}
	return lines
}

func whyNoPoints(l wording.Language, s league.Standing) string {
	switch w := scoreWords.In(l).NoPoints; {
	case !s.Rules.PointsOn(s.Date):
		return w.Day
	case s.Score.Helped && !s.Rules.Helped:
		return w.Helped
	default:
		return w.Best.Of(s.Rules.Best)
	}
}

func describeScore(l wording.Language, s league.Standing) string {
	w := scoreWords.In(l)
	moves, points := wording.Moves(l, s.Score.Moves), message.Points(l, s.Score.Points())
	if s.Score.Over == 0 {
		return w.AtPar.With(moves, message.ShortPar(l, s.Par), points)
	}
	return w.OverPar.With(moves, s.Score.Over, message.ShortPar(l, s.Par), points)
}

// announcement is the message with which a player shows their score to the channel.
func announcement(l wording.Language, s league.Standing, name string) message.Draft {
	m := message.Text(scoreWords.In(l).Told.With(message.Player(s.Score.Player, name), wording.Date(l, s.Date)), describeScore(l, s))
	if s.Score.Helped {
		m.Add(message.HelpLegend(l))
	}
	m.Buttons = []discord.Button{message.MyScoreButton(l, s.Date), message.TableButton(l, s.Date)}
	return m
}

// orYesterday refuses a score below today's par, and adds a button that enters the score
// for yesterday. Just after midnight, the score is probably from yesterday's board.
func orYesterday(l wording.Language, refusal string, today puzzle.Date, moves int) message.Draft {
	m := message.Text(refusal)
	label := scoreWords.In(l).Buttons.Yesterday
	m.Buttons = []discord.Button{press{Action: enterYesterday, Date: today, Moves: moves}.button(label)}
	return m
}
