package message

import (
	"former/internal/league"
	"former/internal/wording"
	"former/puzzle"
)

var scoreWords = wording.Load[struct {
	AtPar      wording.Phrase `yaml:"at_par"`
	OverPar    wording.Phrase `yaml:"over_par"`
	Place      wording.Phrase
	PlaceThen  wording.Phrase `yaml:"place_then"`
	Streak     counted
	BestStands wording.Phrase `yaml:"best_stands"`
	Aside      wording.Phrase
	RuledOut   wording.Phrase `yaml:"ruled_out"`
	Helped     string
	Withdrawn  wording.Phrase
	Told       wording.Phrase

	Buttons struct{ Correct, Withdraw, Yesterday, Tell string }
	Form    struct {
		Correct, Label, Example string
	}
}]("league-score")

// A Receipt is what a player is told on entering a try.
type Receipt struct {
	league.Standing
	Streak int
	Today  puzzle.Date

	Moves  int    // of the try, which need not be the day's best
	Source string // of the try
}

// Receipt is the private reply to a score.
func (l Language) Receipt(r Receipt) Draft {
	w := in(l, scoreWords)
	m := text(l.standing(r.Standing, r.Today)...)
	counts := r.Score.Moves > 0
	if counts && r.Streak > 0 {
		m.add(w.Streak.of(r.Streak))
	}
	if counts && r.Moves > r.Score.Moves {
		m.add(w.BestStands.With(l.moves(r.Moves)))
	}
	if r.Score.Helped {
		m.add(small(w.Helped))
	}

	m.buttons = changeButtons(r.Date, w.Buttons.Correct, w.Buttons.Withdraw)
	if r.Date == r.Today {
		m.buttons = append(m.buttons, LeaguePress{Action: MoveToYesterday, Date: r.Date, Source: r.Source}.button(w.Buttons.Yesterday))
	}
	if counts {
		m.buttons = append(m.buttons, LeaguePress{Action: TellChannel, Date: r.Date}.button(w.Buttons.Tell))
	}
	return m
}

func changeButtons(date puzzle.Date, correct, withdraw string) []Button {
	return []Button{
		LeaguePress{Action: CorrectScore, Date: date}.button(correct),
		LeaguePress{Action: WithdrawScore, Date: date}.button(withdraw),
	}
}

// standing gives a date, a player's score and place, and says why a better try does not count.
func (l Language) standing(s league.Standing, today puzzle.Date) []string {
	w := in(l, scoreWords)
	lines := []string{"**" + l.Suggestion(s.Date, today) + "**"}
	if s.Score.Moves > 0 {
		place := w.PlaceThen
		if s.Date == today {
			place = w.Place
		}
		lines = append(lines, l.score(s), place.With(s.Rank, s.Of))
	}
	switch {
	case s.Aside == 0:
	case s.Par.Confirmed:
		lines = append(lines, w.RuledOut.With(l.moves(s.Aside), s.Par.LowerBound))
	default:
		lines = append(lines, w.Aside.With(l.moves(s.Aside), s.Par.LowerBound))
	}
	return lines
}

func (l Language) score(s league.Standing) string {
	w := in(l, scoreWords)
	moves, points := l.moves(s.Score.Moves), in(l, tableWords).Points.of(s.Score.Points())
	if s.Score.Over == 0 {
		return w.AtPar.With(moves, l.par(s.Par), points)
	}
	return w.OverPar.With(moves, s.Score.Over, l.par(s.Par), points)
}

// Told is a player's score, as they show it to the channel.
func (l Language) Told(s league.Standing) Draft {
	m := text(in(l, scoreWords).Told.With(mention(s.Score.Player), l.Date(s.Date)), l.score(s))
	if s.Score.Helped {
		m.add(small(in(l, resultWords).Helped))
	}
	m.buttons = []Button{l.myScore()}
	return m
}

// Withdrawn confirms that a player has no score for a date any more.
func (l Language) Withdrawn(date puzzle.Date) Draft {
	return text(in(l, scoreWords).Withdrawn.With(l.Date(date)))
}

// OrYesterday is the refusal of today's score, with a button that enters it for
// yesterday: just after midnight, that is the likely cause.
func (l Language) OrYesterday(refusal string, today puzzle.Date, moves int) Draft {
	m := text(refusal)
	label := in(l, scoreWords).Buttons.Yesterday
	m.buttons = []Button{LeaguePress{Action: EnterYesterday, Date: today, Moves: moves}.button(label)}
	return m
}

// A Form asks for a number of moves.
type Form struct{ ID, Title, Label, Example string }

// ScoreForm is what a press of My score or Correct opens. Its id is the button's.
func (l Language) ScoreForm(press LeaguePress) Form {
	w := in(l, scoreWords).Form
	form := Form{ID: press.id(), Title: l.myScore().Label, Label: w.Label, Example: w.Example}
	if press.Action == CorrectScore {
		form.Title = w.Correct
	}
	return form
}
