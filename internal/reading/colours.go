package reading

import (
	"context"
	"errors"
	"time"

	"former/board"
	"former/internal/coach"
	"former/internal/dates"
	"former/solve"
)

// ErrColours means that there is no telling which colours a position's digits stand for.
var ErrColours = errors.New("digits name no colour, and the position can be reached in several; write it with O, P, G and B")

// recolourLimit caps the searches for all of a position's colourings together.
const recolourLimit = 5 * time.Second

// InOnlyColours calls try with a position as written. If that gives [solve.ErrUnreachable],
// it tries each of the position's [board.Colourings], and returns the answer for the only
// reachable colouring. Several reachable colourings give [ErrColours].
func InOnlyColours[T any](written board.Board, colourings []board.Board, try func(board.Board) (T, error)) (T, error) {
	only, outcome := try(written)
	if !errors.Is(outcome, solve.ErrUnreachable) {
		return only, outcome
	}
	for _, b := range colourings {
		switch answer, err := try(b); {
		case errors.Is(err, solve.ErrUnreachable):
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

// Recolour gives a typed board the colours of the date that the board comes from. A whole
// board is recoloured however it was typed, and a position only to one of colourings. Any
// other board is returned unchanged, as is the board that comes with an error.
func (r *Reader) Recolour(ctx context.Context, asker coach.Asker, scope dates.Scope, typed Reading, colourings []board.Board) (Reading, error) {
	candidates, err := r.Calendar.Candidates(ctx, scope)
	if err != nil || typed.Date != 0 {
		return typed, err
	}
	for _, p := range candidates {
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
		i, err := asker.Origin(limited, candidates, b)
		if err != nil || b == typed.Board {
			return typed, err
		}
		return Reading{Board: b, Recoloured: candidates[i].Date}, nil
	})
	switch {
	case err == nil:
		return found, nil
	case errors.Is(err, solve.ErrUnreachable):
		return typed, nil
	case ctx.Err() == nil && limited.Err() != nil, errors.Is(err, solve.ErrUnfinished):
		return typed, ErrColours
	}
	return typed, err
}
