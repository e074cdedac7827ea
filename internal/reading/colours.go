package coach

import (
	"context"
	"errors"
	"time"

	"former/board"
	"former/solve"
)

// ErrColours means that there is no telling which colours a position's digits stand for.
var ErrColours = errors.New("digits name no colour, and the position can be reached in several; write it with O, P, G and B")

// recolourLimit caps the searches for all of a position's colourings together.
const recolourLimit = 5 * time.Second

// InOnlyColours returns try's answer for a position as written, or else for the
// only one of its [board.Colourings] for which try does not give [ErrUnreachable].
func InOnlyColours[T any](written board.Board, colourings []board.Board, try func(board.Board) (T, error)) (T, error) {
	only, outcome := try(written)
	if !errors.Is(outcome, ErrUnreachable) {
		return only, outcome
	}
	for _, b := range colourings {
		switch answer, err := try(b); {
		case errors.Is(err, ErrUnreachable):
		case err != nil:
			return answer, err
		case outcome == nil:
			return answer, ErrColours
		default:
			only, outcome = answer, nil
		}
	}
	return only, outcome
}

// Recolour gives a typed board the colours of the date that it comes from: a
// whole board however it was typed, and a position if it has other colourings.
// Any other board is returned as it is, and so it is with an error.
func (a Asker) Recolour(ctx context.Context, dates Dates, typed Reading, colourings []board.Board) (Reading, error) {
	meant, err := a.service.meant(ctx, dates)
	if err != nil || typed.Date != 0 {
		return typed, err
	}
	for _, p := range meant {
		if p.Board != typed.Board && (board.Reading{Board: typed.Board, Digits: true}).Matches(p.Board) {
			return Reading{Board: p.Board, Date: p.Date, Recoloured: p.Date}, nil
		}
	}
	if colourings == nil {
		return typed, nil
	}
	limited, cancel := context.WithTimeout(ctx, recolourLimit)
	defer cancel()
	found, err := InOnlyColours(typed.Board, colourings, func(b board.Board) (Reading, error) {
		i, err := a.origin(limited, meant, b)
		if err != nil || b == typed.Board {
			return typed, err
		}
		return Reading{Board: b, Recoloured: meant[i].Date}, nil
	})
	switch {
	case err == nil:
		return found, nil
	case errors.Is(err, ErrUnreachable):
		return typed, nil
	case ctx.Err() == nil && limited.Err() != nil, errors.Is(err, solve.ErrUnfinished):
		return typed, ErrColours
	}
	return typed, err
}
