package league

import (
	"slices"
	"strconv"
	"strings"

	"former/internal/dates"
	"former/internal/discord"
	"former/internal/league"
	"former/puzzle"
)

// idPrefix starts the id of each of the league's buttons and forms. Ids stay in
// Discord's channels for good, so their formats must not change:
//
//	league:enter:2025-01-27                  the button and the form, which score that date
//	league:enter                             under a post from an earlier release; the date comes from the post's other buttons
//	league:picture:TIME                      the form for a picture that was sent then
//	league:correct:2025-01-27                and withdraw and tell
//	league:yesterday:2025-01-27:ID           also league:today; the try's present date, and its source
//	league:move:2025-01-27:ID                the date that the try is to have, and its source
//	league:late:2025-01-27:14                the date that refused a number of moves
//	league:count:2025-01-27:14:ID:TIME:ID    a reviewed game, its source, its time and its player
//	league:page:month:2                      of the present period, by points
//	league:page:month:2:2025-01-27:handicap  of the period that holds the date
//	league:forget                            and me, rival and remind
//	league:remove:ID                         the player
//	league:import:ID                         the command that offered the import
//	league:pick:ID:3                         the same, and the index of the file's name that gets a member
//	league:names:ID:2                        also league:suggestions; the same, and a page of the unknown names
//	league:unimport:ID                       the import to undo
//	league:merge:ID:ID                       the player whose scores are given, and the member who gets them
//
// A TIME is in Unix milliseconds. No id names a server, since Discord gives the server and the user with each press.
const idPrefix = "league:"

// An action is what one of the league's buttons or forms does.
type action string

const (
	enterScore      action = "enter"
	enterPicture    action = "picture"
	correctScore    action = "correct"
	withdrawScore   action = "withdraw"
	askForYesterday action = "yesterday"
	askForToday     action = "today"
	moveTry         action = "move"
	enterYesterday  action = "late"
	countGame       action = "count"
	tellChannel     action = "tell"
	turnPage        action = "page"
	showOwnPage     action = "me"
	showRival       action = "rival"
	toggleReminder  action = "remind"
	forgetPlayer    action = "forget"
	removePlayer    action = "remove"
	confirmImport   action = "import"
	pickMember      action = "pick"
	showNames       action = "names"
	takeSuggestions action = "suggestions"
	undoImport      action = "unimport"
	mergePlayers    action = "merge"
)

func (a action) prefix() string { return idPrefix + string(a) }

// A press is an action with its arguments, as a button's id holds them.
type press struct {
	Action  action
	Date    puzzle.Date
	Source  string
	Moves   int
	Player  string
	Period  league.Period
	Page    int
	By      ranking
	Written int64 // in Unix milliseconds
}

func (p press) id() string {
	parts := []string{string(p.Action)}
	switch p.Action {
	case enterScore:
		if p.Date != 0 {
			parts = append(parts, p.Date.String())
		}
	case enterPicture:
		parts = append(parts, strconv.FormatInt(p.Written, 10))
	case confirmImport, undoImport:
		parts = append(parts, p.Source)
	case pickMember, showNames, takeSuggestions:
		parts = append(parts, p.Source, strconv.Itoa(p.Page))
	case mergePlayers:
		parts = append(parts, p.Source, p.Player)
	case countGame:
		parts = append(parts, p.Date.String(), strconv.Itoa(p.Moves), p.Source, strconv.FormatInt(p.Written, 10), p.Player)
	case correctScore, withdrawScore, tellChannel:
		parts = append(parts, p.Date.String())
	case askForYesterday, askForToday, moveTry:
		parts = append(parts, p.Date.String(), p.Source)
	case enterYesterday:
		parts = append(parts, p.Date.String(), strconv.Itoa(p.Moves))
	case turnPage:
		parts = append(parts, string(p.Period), strconv.Itoa(p.Page))
		if p.Date != 0 {
			parts = append(parts, p.Date.String(), string(p.By))
		}
	case removePlayer:
		parts = append(parts, p.Player)
	}
	return idPrefix + strings.Join(parts, ":")
}

func (p press) button(label string) discord.Button { return discord.Button{Label: label, ID: p.id()} }

// parsePress reads an id, and reports false if the id is not one of the league's.
func parsePress(id string) (p press, ok bool) {
	var parts [6]string // those that the id lacks are ""
	copy(parts[:], strings.Split(strings.TrimPrefix(id, idPrefix), ":"))
	switch p.Action = action(parts[0]); p.Action {
	case showOwnPage, showRival, toggleReminder, forgetPlayer:
		ok = true
	case enterScore:
		p.Date, ok = dates.ParseISO(parts[1]), true
	case enterPicture:
		p.Written, _ = strconv.ParseInt(parts[1], 10, 64)
		ok = p.Written != 0
	case confirmImport, undoImport, pickMember, showNames, takeSuggestions:
		p.Page, _ = strconv.Atoi(parts[2])
		p.Source, ok = parts[1], p.Page >= 0
	case mergePlayers:
		p.Source, p.Player, ok = parts[1], parts[2], parts[2] != ""
	case correctScore, withdrawScore, tellChannel, askForYesterday, askForToday, moveTry:
		p.Date, p.Source = dates.ParseISO(parts[1]), parts[2]
		ok = p.Date != 0
	case enterYesterday, countGame:
		p.Date, p.Source, p.Player = dates.ParseISO(parts[1]), parts[3], parts[5]
		p.Moves, _ = strconv.Atoi(parts[2])
		p.Written, _ = strconv.ParseInt(parts[4], 10, 64)
		ok = p.Date != 0
	case turnPage:
		p.Period, p.Date, p.By = league.Period(parts[1]), dates.ParseISO(parts[3]), ranking(parts[4])
		p.Page, _ = strconv.Atoi(parts[2])
		ok = slices.Contains(league.Periods, p.Period) && (p.Date == 0 || slices.Contains(rankings, p.By))
	case removePlayer:
		p.Player, ok = parts[1], parts[1] != ""
	}
	return p, ok && p.id() == id
}
