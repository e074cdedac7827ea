package message

import (
	"strconv"
	"strings"

	"former/internal/league"
	"former/puzzle"
)

// LeaguePrefix starts the id of each of the league's buttons and forms. Ids are
// in Discord's channels for good, so their form must not change:
//
//	league:enter
//	league:correct:2025-01-27       and withdraw and tell
//	league:yesterday:2025-01-27:ID  the date that the try has now, and its source
//	league:late:2025-01-27:14       the date that refused a number of moves
//	league:page:month:2
//	league:forget
//	league:remove:ID                the player
//
// None names a server, or who may press it: Discord says both of each press.
const LeaguePrefix = "league:"

// A LeagueAction is what one of the league's buttons or forms does.
type LeagueAction string

// The actions.
const (
	EnterScore      LeagueAction = "enter"
	CorrectScore    LeagueAction = "correct"
	WithdrawScore   LeagueAction = "withdraw"
	MoveToYesterday LeagueAction = "yesterday"
	EnterYesterday  LeagueAction = "late"
	TellChannel     LeagueAction = "tell"
	TurnPage        LeagueAction = "page"
	ForgetPlayer    LeagueAction = "forget"
	RemovePlayer    LeagueAction = "remove"
)

// A LeaguePress is an action and what it is done to.
type LeaguePress struct {
	Action LeagueAction
	Date   puzzle.Date
	Source string
	Moves  int
	Player string
	Period league.Period
	Page   int
}

func (p LeaguePress) id() string {
	parts := []string{string(p.Action)}
	switch p.Action {
	case CorrectScore, WithdrawScore, TellChannel:
		parts = append(parts, p.Date.String())
	case MoveToYesterday:
		parts = append(parts, p.Date.String(), p.Source)
	case EnterYesterday:
		parts = append(parts, p.Date.String(), strconv.Itoa(p.Moves))
	case TurnPage:
		parts = append(parts, string(p.Period), strconv.Itoa(p.Page))
	case RemovePlayer:
		parts = append(parts, p.Player)
	}
	return LeaguePrefix + strings.Join(parts, ":")
}

func (p LeaguePress) button(label string) Button { return Button{Label: label, ID: p.id()} }

// ParseLeaguePress reads an id, and reports false if it is none of the league's.
func ParseLeaguePress(id string) (p LeaguePress, ok bool) {
	action, rest, _ := strings.Cut(strings.TrimPrefix(id, LeaguePrefix), ":")
	first, second, _ := strings.Cut(rest, ":")
	switch p.Action = LeagueAction(action); p.Action {
	case EnterScore, ForgetPlayer:
		ok = true
	case CorrectScore, WithdrawScore, TellChannel, MoveToYesterday:
		p.Date, p.Source = parseDate(first), second
		ok = p.Date != 0
	case EnterYesterday:
		p.Date = parseDate(first)
		p.Moves, _ = strconv.Atoi(second)
		ok = p.Date != 0
	case TurnPage:
		p.Page, _ = strconv.Atoi(second)
		p.Period = league.Period(first)
		ok = p.Period.Valid()
	case RemovePlayer:
		p.Player, ok = first, first != ""
	}
	return p, ok && p.id() == id
}
