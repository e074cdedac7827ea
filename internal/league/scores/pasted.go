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
	Edited time.Time // zero if never edited
}

// A Fate is what became of a message's try.
type Fate int

const (
	Unchanged Fate = iota // includes ordinary chat, and a message that Discord repeats
	Counted
	KeptAside
	Refused // any earlier try from the message is removed
	Removed // the message no longer holds a result
)

// Pasted counts a new message that holds NRK's share text. If the fate is Refused,
// the error is the reason. Any other error is the store's failure.
func (s *Service) Pasted(ctx context.Context, p Paste) (Fate, error) {
	moves, err := league.ReadShared(p.Text)
	if errors.Is(err, league.ErrNoResult) {
		return Unchanged, nil
	}
	if err != nil {
		return s.refuse(ctx, p, moves, err)
	}
	// A repeated message must get no new reaction, since its try may have been withdrawn.
	if handled, err := s.store.Handled(ctx, p.ID); handled || err != nil {
		return Unchanged, notStored(err)
	}
	counts, err := s.Enter(ctx, p.Request, Report{Date: puzzle.DateAt(p.Sent), Moves: moves, Source: p.ID, Written: p.written()})
	if err != nil {
		return s.refuse(ctx, p, moves, err)
	}
	return fateOf(counts), nil
}

// refuse returns Refused only once for each message and number of moves, since
// Discord sends a message again whenever it adds a link's preview.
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

// Edited updates a message's try to match the new text. An edit that is refused removes the try,
// since the message no longer says what was counted. A failure of the store removes nothing.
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
	// A message recorded from its menu may hold any number, while a paste must hold NRK's share text.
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
