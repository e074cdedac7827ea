package coach

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"former/board"
	"former/internal/coach/lesson"
	"former/solve"
)

// hintPlanLimit caps the time that a hint spends on finding its purpose, since a hint is useful without a purpose.
const hintPlanLimit = 5 * time.Second

// atLimit reports whether a question failed for want of time or memory. The coach then says less.
func atLimit(err error) bool {
	return errors.Is(err, solve.ErrUnfinished) || errors.Is(err, solve.ErrTooMany) || errors.Is(err, context.DeadlineExceeded)
}

// Plan returns the plan after some moves on start. A plan starts as the needed join of the most groups. It
// keeps to those tiles, and to the tiles that come to belong with them, until they go or a move loses ground.
func (a Asker) Plan(ctx context.Context, start board.Board, moves []board.Cell) (lesson.Plan, error) {
	ctx, cancel := context.WithTimeout(ctx, a.Limit)
	defer cancel()
	plan, err := a.plan(ctx, start, moves)
	if atLimit(err) {
		return lesson.Plan{Unproven: true}, nil
	}
	return plan, err
}

func (a Asker) plan(ctx context.Context, start board.Board, moves []board.Cell) (p lesson.Plan, err error) {
	p.Position = after(start, moves)
	steps, err := a.sinceLastMistake(ctx, start, moves)
	if err != nil {
		return p, err
	}
	for _, step := range steps {
		if p.Tiles == 0 {
			if p.Tiles, err = a.largestJoin(ctx, start, step.Before); err != nil {
				return p, err
			}
		}
		p.Tiles = p.Tiles.After(step.Taken())
	}
	if p.Tiles == 0 {
		p.Tiles, err = a.largestJoin(ctx, start, p.Position)
		return p, err
	}

	clicks, err := a.clicks(ctx, start, p.Position, p.Tiles)
	if err != nil {
		return p, err
	}
	p.Tiles = clicks[0]
	for _, click := range clicks {
		p.Tiles &= click
	}
	if p.Groups() == 1 {
		rated, err := a.Rate(ctx, start, append(slices.Clone(moves), p.Tiles.First()))
		p.Ready = err == nil && rated.Moves[len(moves)].Lost == 0
		return p, err
	}
	return p, nil
}

// after returns the position that some moves lead to.
func after(b board.Board, moves []board.Cell) board.Board {
	for _, cell := range moves {
		b = b.Click(cell)
	}
	return b
}

// sinceLastMistake returns the steps after the last move that lost ground.
func (a Asker) sinceLastMistake(ctx context.Context, start board.Board, moves []board.Cell) ([]board.Step, error) {
	steps, err := start.Replay(moves)
	if err != nil || len(moves) == 0 {
		return nil, err
	}
	rated, err := a.Rate(ctx, start, moves)
	for i, move := range slices.Backward(rated.Moves) {
		if move.Lost > 0 {
			return steps[i+1:], nil
		}
	}
	return steps, err
}

// largestJoin returns a position's needed join of the most groups, or no tiles.
func (a Asker) largestJoin(ctx context.Context, start, at board.Board) (board.Tiles, error) {
	joins, err := a.Joins(ctx, start, at)
	if len(joins) == 0 {
		return 0, err
	}
	return joins[0], nil
}

// Hint returns a best move after some moves on start, or nothing on a cleared board. The move is
// on the way to the plan's tiles, or takes those tiles, where there is a plan. For a while the hint stays the same.
func (a Asker) Hint(ctx context.Context, start board.Board, moves []board.Cell) (lesson.Hint, error) {
	game := fmt.Sprint(start, moves)
	if hint, found := a.coach.hints.Get(game); found {
		return hint, nil
	}
	at := after(start, moves)
	finish, err := a.Finish(ctx, start, at)
	if err != nil || at.Cleared() {
		return lesson.Hint{}, err
	}
	hint, err := a.hintByPlan(ctx, start, moves)
	if err != nil && !atLimit(err) {
		return lesson.Hint{}, err
	} else if hint.Finish == nil {
		hint.Finish = finish
	}
	a.coach.hints.Add(game, hint)
	return hint, nil
}

// hintByPlan returns the zero Hint if there is no plan, or if the plan's tiles are together but must wait.
func (a Asker) hintByPlan(ctx context.Context, start board.Board, moves []board.Cell) (lesson.Hint, error) {
	ctx, cancel := context.WithTimeout(ctx, min(a.Limit, hintPlanLimit))
	defer cancel()
	plan, err := a.plan(ctx, start, moves)
	if err != nil || plan.Groups() < 2 && !plan.Ready {
		return lesson.Hint{}, err
	}
	hint := lesson.Hint{Plan: plan, Finish: []board.Cell{plan.Position.Taken(plan.Tiles.First()).First()}}
	if !plan.Ready {
		if hint.Finish, err = a.way(ctx, start, plan.Position, plan.Tiles); err != nil {
			return lesson.Hint{}, err
		}
		hint.Way = len(hint.Finish)
	}
	rest, err := ask(ctx, a, start, after(plan.Position, hint.Finish), prove)
	if err != nil {
		return lesson.Hint{}, err
	}
	hint.Finish = append(hint.Finish, rest.Moves...)
	return hint, nil
}

func (a Asker) clicks(ctx context.Context, start, at board.Board, tiles board.Tiles) ([]board.Tiles, error) {
	return askAbout(ctx, a, start, at, tiles, (*solve.Analysis).Clicks)
}

func (a Asker) way(ctx context.Context, start, at board.Board, tiles board.Tiles) ([]board.Cell, error) {
	return askAbout(ctx, a, start, at, tiles, (*solve.Analysis).Way)
}

// askAbout is ask for a question about some tiles of a position.
func askAbout[Answer any](ctx context.Context, a Asker, start, at board.Board, tiles board.Tiles,
	method func(*solve.Analysis, context.Context, board.Board, board.Tiles) (Answer, error),
) (Answer, error) {
	return ask(ctx, a, start, at, func(analysis *solve.Analysis, ctx context.Context, at board.Board) (Answer, error) { //nolint:revive // shaped as a method of the analysis
		return method(analysis, ctx, at, tiles)
	})
}
