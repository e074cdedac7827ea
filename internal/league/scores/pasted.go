package scores

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"former/internal/league"
	"former/puzzle"
)

// A Paste is a message in a league's channel, as it reads now. Its Request has
// the message's id, author and time.
type Paste struct {
	Request
	Text   string
	Edited time.Time // zero if it has not been
}

// A Fate is what became of a message's try.
type Fate int

// The fates.
const (
	Unchanged Fate = iota // which includes chat, and a message that comes again
	Counted
	KeptAside
	Refused // and any try that it had is removed
	Removed // since it no longer holds a result
)

// Pasted counts a new message that holds NRK's share text. The error is the
// reason if it is Refused, and otherwise the store's failure.
func (s *Service) Pasted(ctx context.Context, p Paste) (Fate, error) {
	moves, err := league.ReadShared(p.Text)
	if errors.Is(err, league.ErrNoResult) {
		return Unchanged, nil
	}
	if err != nil {
		return s.refuse(ctx, p, moves, err)
	}
	// Its try may have been withdrawn since, and must then get no new reaction.
	if handled, err := s.store.Handled(ctx, p.ID); handled || err != nil {
		return Unchanged, notStored(err)
	}
	counts, err := s.Enter(ctx, p.Request, Report{Date: puzzle.DateAt(p.Sent), Moves: moves, Source: p.ID, Written: p.written()})
	if err != nil {
		return s.refuse(ctx, p, moves, err)
	}
	return fateOf(counts), nil
}

// refuse gives a message's number its reason once, though Discord sends the
// message again whenever it adds a link's preview.
func (s *Service) refuse(ctx context.Context, p Paste, moves int, reason error) (Fate, error) {
	if errors.Is(reason, ErrNotStored) {
		return Unchanged, reason
	}
	if first, err := s.store.Handle(ctx, p.refusalOf(moves)); !first && err == nil {
		return Unchanged, nil
	}
	return Refused, reason
}

func (p Paste) refusalOf(moves int) Request {
	return Request{ID: fmt.Sprint(p.ID, " ", moves), Sent: p.Sent}
}

// Edited makes a message's try follow its text. An edit that is refused removes
// the try, since the message no longer says what was counted. A failure removes nothing.
func (s *Service) Edited(ctx context.Context, p Paste) (Fate, error) {
	if puzzle.DateAt(p.Sent) < firstOpen(p.Request) {
		return Unchanged, nil
	}
	moves, refusal := league.ReadShared(p.Text)
	old, err := s.openEntry(ctx, p.Request, p.ID)
	switch {
	case err != nil:
		return Unchanged, err
	case old.Source == "":
		return s.Pasted(ctx, p)
	}
	// The message command takes any number, and a paste only NRK's share text.
	switch recorded, err := s.store.Recorded(ctx, p.ID); {
	case err != nil:
		return Unchanged, notStored(err)
	case recorded:
		moves, refusal = league.ReadNumber(p.Text)
	}
	if refusal == nil && moves == old.Moves {
		return Unchanged, nil
	}

	edited := Report{Date: old.Date, Moves: moves, Source: p.ID, Written: p.written()}.by(old.Player)
	par, err := s.par(ctx, edited.Try)
	if err != nil {
		return Unchanged, notStored(err)
	}
	if refusal = cmp.Or(refusal, league.CheckMoves(moves), league.CheckPar(edited.Try, par)); refusal != nil {
		return s.removeEdited(ctx, p, moves, refusal)
	}
	if found, err := s.store.ChangeTry(ctx, p.Server, edited); err != nil || !found {
		return Unchanged, notStored(err)
	}
	return fateOf(par.Allows(moves)), nil
}

func (s *Service) removeEdited(ctx context.Context, p Paste, moves int, refusal error) (Fate, error) {
	if err := s.store.RemovePasted(ctx, p.Server, p.ID, firstOpen(p.Request), true); err != nil {
		return Unchanged, notStored(err)
	}
	if errors.Is(refusal, league.ErrNoResult) {
		return Removed, nil
	}
	_, _ = s.store.Handle(ctx, p.refusalOf(moves)) // at worst the reason is given twice
	return Refused, refusal
}

// Deleted removes a message's try, if its date is still open.
func (s *Service) Deleted(ctx context.Context, server, message string) error {
	return notStored(s.store.RemovePasted(ctx, server, message, firstOpen(Request{Sent: time.Now()}), false))
}

func (p Paste) written() time.Time {
	if p.Edited.IsZero() {
		return p.Sent
	}
	return p.Edited
}

func fateOf(counts bool) Fate {
	if counts {
		return Counted
	}
	return KeptAside
}
