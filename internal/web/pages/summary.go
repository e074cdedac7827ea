package pages

import (
	"encoding/json"

	"former/internal/coach"
	"former/internal/dates"
	"former/internal/link"
)

// A summary is what a page tells the scripts that keep the player's record. The record
// never leaves the browser, so every judgement of a game must reach the scripts here.
// static/summary.js repeats these types.
type summary struct {
	Base      string // what every link starts with
	FirstDate string // that has a board
	Rules     rules
	Game      *gameSummary    `json:",omitempty"`
	Archive   *archiveSummary `json:",omitempty"`
}

func (s summary) JSON() (string, error) {
	text, err := json.Marshal(s)
	return string(text), err
}

// rules say when a mistake returns, and which length of drill suits a player.
type rules struct {
	DaysAfterMiss   int
	DaysAfterSolves []int // after the first solve in a row, the second, and so on; one more solve ends the training

	EasiestDrill, HardestDrill int
	SolvesToGoUp               int // in a row, each at the first try
	MissesToGoDown             int
}

var recordRules = rules{
	DaysAfterMiss: 1, DaysAfterSolves: []int{3, 7, 21},
	EasiestDrill: coach.EasiestDrill, HardestDrill: coach.HardestDrill, SolvesToGoUp: 3, MissesToGoDown: 2,
}

type archiveSummary struct {
	Latest        string // of the offered dates
	UntilMidnight int64  // in milliseconds, after which the latest date is another
}

type gameSummary struct {
	Page   string // the game's address, after Base
	Date   string // "" unless the game starts from a date's whole board
	Origin string // the date whose game leads to the game's board, or ""
	Moves  string
	Before string // the moves before the last
	Made   int
	Helped bool // the page shows the coach's answer, or a step of a shortest game

	Drill    string // the drill's name, or ""
	Training string // the cells of the mistake's position, or ""

	Ended    bool     // the board is cleared, or the exercise has its verdict
	Solved   bool     // no move lost ground
	Par      int      // of an ended game; zero until par is proven
	Reviewed bool     // the review has ended, so no more Mistakes will come
	Mistakes []string // the cells of the position before each move that lost ground
}

// summarise takes the page's ending, or nil while the game goes on.
func summarise(g game, helped bool, e *ending) *gameSummary {
	s := &gameSummary{
		Page: g.alone().page(), Moves: link.Moves(g.moves), Before: link.Moves(g.moves[:max(len(g.moves)-1, 0)]), Made: g.made(), Helped: helped,
		Mistakes: []string{},
	}
	switch {
	case g.date() != 0 && dates.IsWhole(g.puzzle.Board):
		s.Date = g.date().String()
	case g.date() != 0:
		s.Origin = g.date().String()
	case g.drill.Valid():
		s.Drill = drillName(g.drill)
	case g.training:
		s.Training = g.puzzle.Board.String()
	}
	if e != nil {
		s.Ended, s.Solved, s.Par, s.Reviewed = !g.isExercise() || e.AtPar || e.Mistakes != nil, e.AtPar, e.par, e.reviewed
		for _, m := range e.Mistakes {
			s.Mistakes = append(s.Mistakes, m.before.String())
		}
	}
	return s
}
