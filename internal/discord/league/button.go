package league

import (
	"strconv"
	"strings"

	"former/internal/dates"
	"former/internal/discord/api"
	"former/internal/league"
	"former/puzzle"
)

// idPrefix starts the id of each of the league's buttons and forms. Ids stay in
// Discord's channels for good, so their formats must not change:
//
//	league:enter
//	league:correct:2025-01-27       and withdraw and tell
//	league:yesterday:2025-01-27:ID  the date that the try has now, and its source
//	league:late:2025-01-27:14       the date that refused a number of moves
//	league:page:month:2
//	league:forget
//	league:remove:ID                the player
//
// No id names a server or who may press the button, since Discord gives the server
// and the user with each press.
const idPrefix = "league:"

// An action is what one of the league's buttons or forms does.
type action string

const (
	enterScore      action = "enter"
	correctScore    action = "correct"
	withdrawScore   action = "withdraw"
	moveToYesterday action = "yesterday"
	enterYesterday  action = "late"
	tellChannel     action = "tell"
	turnPage        action = "page"
	forgetPlayer    action = "forget"
	removePlayer    action = "remove"
)

func (a action) prefix() string { return idPrefix + string(a) }

// A press is an action with its arguments, as a button's id holds them.
type press struct {
	Action action
	Date   puzzle.Date
	Source string
	Moves  int
	Player string
	Period league.Period
	Page   int
}

func (p press) id() string {
	parts := []string{string(p.Action)}
	switch p.Action {
	case correctScore, withdrawScore, tellChannel:
		parts = append(parts, p.Date.String())
	case moveToYesterday:
		parts = append(parts, p.Date.String(), p.Source)
	case enterYesterday:
		parts = append(parts, p.Date.String(), strconv.Itoa(p.Moves))
	case turnPage:
		parts = append(parts, string(p.Period), strconv.Itoa(p.Page))
	case removePlayer:
		parts = append(parts, p.Player)
	}
	return idPrefix + strings.Join(parts, ":")
}

func (p press) button(label string) api.Button { return api.Button{Label: label, ID: p.id()} }

// parsePress reads an id, and reports false if the id is not one of the league's.
func parsePress(id string) (p press, ok bool) {
	name, rest, _ := strings.Cut(strings.TrimPrefix(id, idPrefix), ":")
	first, second, _ := strings.Cut(rest, ":")
	switch p.Action = action(name); p.Action {
	case enterScore, forgetPlayer:
		ok = true
	case correctScore, withdrawScore, tellChannel, moveToYesterday:
		p.Date, p.Source = dates.ParseISO(first), second
		ok = p.Date != 0
	case enterYesterday:
		p.Date = dates.ParseISO(first)
		p.Moves, _ = strconv.Atoi(second)
		ok = p.Date != 0
	case turnPage:
		p.Page, _ = strconv.Atoi(second)
		p.Period = league.Period(first)
		ok = p.Period.Valid()
	case removePlayer:
		p.Player, ok = first, first != ""
	}
	return p, ok && p.id() == id
}
