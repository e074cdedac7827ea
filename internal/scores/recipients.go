package scores

import (
	"cmp"
	"context"

	"former/internal/league"
	"former/internal/league/sheet"
)

// A Player is a member or a guest. Name is "" if it is not known.
type Player struct{ ID, Name string }

// Choices say who gets the scores of a file's names that the league does not know.
type Choices struct {
	Picked map[int]Player // by the name's index in [Import.Recipients]
	Guests bool           // a name that is unknown and not picked becomes a guest, and otherwise refuses the file

	// AmbiguousGuests extends Guests to a name that several players have. It is for a caller who shows the plan before importing.
	AmbiguousGuests bool
}

// A Recipient is who gets the scores of one of a file's names.
type Recipient struct {
	Player
	Written string
	Scores  int
	Unknown bool   // the name is not that of exactly one player, so the player is picked or is a guest
	Likely  Player // a known player whom an unknown name plainly fits, or zero; never taken unasked
}

// assign gives each of a sheet's names a player, or else adds a problem to the sheet. names has the known players' names, by id.
func (c Choices) assign(read *sheet.Sheet, roster *sheet.Roster, names map[string]string) []Recipient {
	recipients, claims := make([]Recipient, len(read.Names)), map[string]int{}
	for i, name := range read.Names {
		r := Recipient{Written: name.Written, Scores: name.Scores, Unknown: name.Player == ""}
		switch picked, isPicked := c.Picked[i]; {
		case !r.Unknown:
		case isPicked:
			name.Player, name.Label = picked.ID, cmp.Or(picked.Name, name.Label)
		case c.Guests && (name.Fault == sheet.UnknownName || c.AmbiguousGuests):
			name.Player, r.Likely.ID = cmp.Or(roster.Guest(name.Label), league.NewGuest()), roster.Likely(name.Written)
			claims[r.Likely.ID]++
		default:
			read.Problems = append(read.Problems, sheet.Problem{Fault: name.Fault, Place: name.Place, Cell: name.Written})
		}
		claims[name.Player]++
		r.Player, r.Likely.Name = Player{name.Player, cmp.Or(names[name.Player], name.Label)}, names[r.Likely.ID]
		recipients[i] = r
	}
	for i, r := range recipients {
		if claims[r.Likely.ID] > 1 { // another of the file's names has the player, or fits as well
			recipients[i].Likely = Player{}
		}
	}
	return recipients
}

// names returns the name of each of a server's players, or "", by id.
func (s *Service) names(ctx context.Context, server string) (map[string]string, error) {
	players, err := s.store.Players(ctx, server)
	names := make(map[string]string, len(players))
	for _, p := range players {
		names[p.ID] = p.Name
	}
	return names, err
}
