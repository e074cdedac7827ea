package message

import "former/internal/wording"

// LeagueRefusals are the reasons for which the league turns a request down.
type LeagueRefusals struct {
	Place struct{ Direct, Off string }
	Moves struct {
		None, Several, Few string
		Many, Tries, Below wording.Phrase
	}
	Date struct {
		Closed, Future string
		Yesterday      wording.Phrase
	}
	Message struct{ Others, Forwarded string }
	Change  struct {
		Unsaved, Missing, Unknown, Manager, Mixed string
	}
}

var leagueRefusalWords = wording.Load[LeagueRefusals]("league-refusal")

// LeagueRefusals returns the language's refusals for the league.
func (l Language) LeagueRefusals() *LeagueRefusals { return in(l, leagueRefusalWords) }
