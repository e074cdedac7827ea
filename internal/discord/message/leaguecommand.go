package message

import (
	"former/internal/league"
	"former/internal/wording"
)

// LeagueCommandWords name and describe the league's commands, as Discord lists them.
type LeagueCommandWords struct {
	League, Table, Me, Remind, Forget, Remove OptionWords
	Score, Period, Public, Player, Date       OptionWords

	Periods map[league.Period]string
	Record  string // the message command
}

var leagueCommandWords = wording.Load[LeagueCommandWords]("league-command")

// LeagueCommand returns the language's words for the league's commands.
func (l Language) LeagueCommand() *LeagueCommandWords { return in(l, leagueCommandWords) }
