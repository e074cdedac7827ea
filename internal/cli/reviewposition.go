package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"former/board"
	"former/internal/cli/terminal"
	"former/internal/dates"
	"former/internal/reading"
	"former/puzzle"
	"former/solve"
)

// judge prints whether par can still be reached from a position. With a nil start, judge
// looks for the position among the recent dates.
func (r reviewer) judge(start *input, at input) error {
	if err := r.image.check([]input{at}, ".png", ".gif"); err != nil {
		return err
	}
	judgement, err := search(r, "Judging the position", func(ctx context.Context) (puzzle.Judgement, error) {
		return r.judgement(ctx, start, at)
	})
	if err != nil {
		return err
	}
	if judgement.Position != at.board {
		at.board = judgement.Position
		at.notef("Digits name no colour, so they were given the only ones that %s can lead to.", boardName(judgement.Date))
	}
	finish, err := at.board.Replay(judgement.Finish)
	if err != nil {
		return err
	}

	if start != nil {
		at.notices = slices.Concat(start.notices, at.notices)
	}
	if len(judgement.Also) > 0 {
		at.notef("The position can also come from %s. To judge it against another date, give that before --at.", listDates(judgement.Also))
	}
	if err := r.print(judged{at, judgement, finish}, r.asJSON); err != nil || r.image == "" {
		return err
	}
	return r.image.saveSteps(finish)
}

// judgement judges a position. NRK is asked only if start is nil and no predicted board leads to the position.
func (r reviewer) judgement(ctx context.Context, start *input, at input) (puzzle.Judgement, error) {
	judgement, err := r.judgeInAnyColours(ctx, start, at)
	if errors.Is(err, solve.ErrUnreachable) && start == nil {
		if today, tooEarly := r.dated(r.scope.Today); tooEarly == nil && r.confirm(today).board != today.board {
			judgement, err = r.judgeInAnyColours(ctx, start, at)
		}
	}
	switch {
	case !errors.Is(err, solve.ErrUnreachable):
		return judgement, err
	case start == nil:
		return judgement, usagef("no board from %s to %s can lead to that position\n"+
			"give its date or its first board before --at, or use former solve to finish it", r.scope.Today-dates.RecentDays, r.scope.Today)
	}
	refusal := boardName(start.boardOf) + " cannot lead to that position"
	if other, err := r.reader.Calendar.Judge(ctx, r.asker, dates.Scope{Today: r.scope.Today}, at.board); err == nil {
		refusal += ", but " + boardName(other.Date) + " can"
	}
	return judgement, usageError{errors.New(refusal)}
}

func (r reviewer) judgeInAnyColours(ctx context.Context, start *input, at input) (puzzle.Judgement, error) {
	judgement, err := reading.InOnlyColours(at.board, at.colourings, func(b board.Board) (puzzle.Judgement, error) {
		return r.judgeBoard(ctx, start, b)
	})
	if errors.Is(err, reading.ErrColours) {
		err = usageError{err}
	}
	return judgement, err
}

func (r reviewer) judgeBoard(ctx context.Context, start *input, at board.Board) (puzzle.Judgement, error) {
	if start == nil {
		return r.reader.Calendar.Judge(ctx, r.asker, r.scope, at)
	}
	judgement, err := r.asker.JudgeFrom(ctx, start.board, at)
	judgement.Date = start.boardOf
	return judgement, err
}

func boardName(date puzzle.Date) string {
	if date == 0 {
		return "the first board"
	}
	return "the board of " + date.String()
}

// judged is the result of former review with no moves.
type judged struct {
	input
	judgement puzzle.Judgement
	finish    []board.Step
}

func (r judged) text(style terminal.Style) string {
	j := r.judgement
	text := r.heading(style.Board(r.board))
	switch {
	case j.Remaining() == 0:
		return text + fmt.Sprintf("The board is cleared. Par for %s is %d.\n", boardName(j.Date), j.Optimum)
	case j.ReachedIn == 0:
		text += fmt.Sprintf("Par (%d) is still on: this is %s, with no move made.\n", j.Optimum, boardName(j.Date))
	case j.BestTotal() == j.Optimum:
		text += fmt.Sprintf("Par (%d) is still on if you have made %s.\n", j.Optimum, countMoves(j.ReachedIn))
	default:
		text += fmt.Sprintf("Par is gone: the best left is %d.\n", j.BestTotal())
	}
	if j.ReachedIn > 0 {
		text += fmt.Sprintf("It takes at least %s to get here from %s, whose par is %d.\n", countMoves(j.ReachedIn), boardName(j.Date), j.Optimum)
	}
	return text + fmt.Sprintf("\nThe best finish takes %s:\n%s\n", countMoves(j.Remaining()), style.Moves(r.finish...))
}

type judgedJSON struct {
	Date      string     `json:"date,omitempty"`
	Optimum   int        `json:"optimum"`
	ReachedIn int        `json:"reached_in"`
	Remaining int        `json:"remaining"`
	BestTotal int        `json:"best_total"`
	Finish    []stepJSON `json:"finish"`
}

func (r judged) json() any {
	j := r.judgement
	return judgedJSON{dateJSON(j.Date), j.Optimum, j.ReachedIn, j.Remaining(), j.BestTotal(), stepsJSON(r.finish)}
}
