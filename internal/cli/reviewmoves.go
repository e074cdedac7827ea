package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"former/board"
	"former/internal/advice"
	"former/internal/cli/terminal"
	"former/internal/coach"
	"former/internal/coach/lesson"
	"former/internal/picture"
	"former/internal/reading"
	"former/internal/wording"
)

// review prints the review of moves. One of start and at may be nil.
func (r reviewer) review(start, at *input, moves string) error {
	in, game, err := r.readGame(*cmp.Or(start, at), moves)
	if err != nil {
		return err
	}
	if at != nil && !game.Passes(at.board) {
		return usagef("the moves do not lead to that position; leave them out to judge the position alone")
	}
	if at != nil && start != nil {
		in.notices = append(in.notices, at.notices...)
	}
	if err := r.image.check([]input{in}, ".png"); err != nil {
		return err
	}

	review, err := search(r, "Reviewing "+countMoves(len(game.Moves)), func(ctx context.Context) (coach.Review, error) {
		return r.asker.Review(ctx, game.Start, game.Moves)
	})
	if err != nil {
		return err
	}
	steps, err := game.Start.Replay(slices.Concat(game.Moves, review.Finish))
	if err != nil {
		return err
	}
	if review.CutShort {
		in.notef("The search was stopped early, so some mistakes lack their reasons.")
	}
	result := reviewed{in, review, steps, game.LedTo}
	if err := r.print(result, r.asJSON); err != nil || r.image == "" {
		return err
	}
	if len(review.Mistakes) == 0 {
		r.warn(fmt.Sprintf("no move lost ground, so %s was not written", r.image))
		return nil
	}
	return r.image.save(picture.Mistake(review.Mistakes[0]))
}

// readGame reads moves against the shown board, and returns the game and its first board as an input.
func (r reviewer) readGame(shown input, moves string) (input, reading.Game, error) {
	if shown.board.Cleared() {
		return input{}, reading.Game{}, usagef("the board is already cleared; give the date that the moves were made on")
	}
	game, err := r.reader.Game(r.Context, r.scope, shown.board, moves)
	if _, ok := errors.AsType[*reading.WrongDateError](err); ok {
		err = fmt.Errorf("%w\nto review them there, give yesterday as the board", err)
	}
	if err != nil && game.Pairs != nil {
		err = fmt.Errorf("%w\n%s", err, pairsNotice(*game.Pairs))
	}
	if err != nil {
		return input{}, game, usageError{err}
	}

	if game.LedTo {
		shown.board, shown.date, shown.title = game.Start, game.Date, game.Date.String()
		shown.notef("The moves lead from the board of %s to the position that you gave, so they are reviewed from that board.", game.Date)
	}
	if game.Pairs != nil {
		shown.notef("%s", pairsNotice(*game.Pairs))
	}
	return shown, game, nil
}

// reviewed is the result of former review with moves.
type reviewed struct {
	input
	review coach.Review
	steps  []board.Step // the player's moves, then the best finish
	ledTo  bool         // the player gave the last position, and not the first
}

func (r reviewed) finish() []board.Step { return r.steps[len(r.review.Moves):] }

func (r reviewed) text(style terminal.Style) string {
	var text strings.Builder
	text.WriteString(r.heading(r.outcome()))
	for i, m := range r.review.Mistakes {
		text.WriteString(r.explain(style, m) + "\n")
		if i == 0 {
			text.WriteString(style.Marked(m.Before, m.Tiles.Cells(), m.Group()) + "\n")
		}
	}
	if finish := r.finish(); len(finish) > 0 {
		fmt.Fprintf(&text, "The best finish takes %s:\n%s\n\n", countMoves(len(finish)), style.Moves(finish...))
	}

	text.WriteString("Move  Click  Best total\n")
	for i, move := range r.review.Moves {
		fmt.Fprintf(&text, "%4d  %s     %d", i+1, style.Moves(r.steps[i]), move.BestTotal)
		if move.Lost > 0 {
			fmt.Fprintf(&text, "  lost %d", move.Lost)
		}
		text.WriteString("\n")
	}
	return text.String() + "\nThe board before move 1:\n\n" + style.Board(r.board)
}

func (r reviewed) outcome() string {
	verdict := ", the fewest possible"
	if len(r.review.Mistakes) > 0 {
		verdict = fmt.Sprint(". The fewest possible is ", r.review.Optimum)
	}
	if len(r.finish()) == 0 {
		return fmt.Sprintf("Cleared in %s%s.\n", countMoves(len(r.steps)), verdict)
	}
	return fmt.Sprintf("After %s, the best total left is %d%s.\n", countMoves(len(r.review.Moves)), len(r.steps), verdict)
}

// explain gives what a move lost and why. Each list of cells is in the brackets that mark its tiles on a board.
func (r reviewed) explain(style terminal.Style, m lesson.Mistake) string {
	text := fmt.Sprintf("Move %d lost %d. %s\n", m.Number, m.Lost, advice.Why(wording.English, m)) +
		fmt.Sprintf("  Taken by %s: (%s)\n", style.Moves(m.Step), strings.Join(cellNames(m.Group()), " "))
	if m.Reason != lesson.OnlyCost {
		text += fmt.Sprintf("  Marked: [%s]\n", strings.Join(cellNames(m.Tiles.Cells()), " "))
	}
	text += fmt.Sprintf("  %s would have kept %d.", style.Moves(board.Step{Before: m.Before, Cell: m.Better}), r.review.Moves[m.Number-1].BestTotal-m.Lost)
	if way, _ := m.Before.Replay(m.Way); len(way) > 0 {
		text += " The quickest way to bring the tiles together: " + style.Moves(way...)
	}
	return text + "\n"
}

type reviewedJSON struct {
	Date      string             `json:"date,omitempty"`
	Optimum   int                `json:"optimum"`
	BestTotal int                `json:"best_total"`
	Cleared   bool               `json:"cleared"`
	Moves     []reviewedMoveJSON `json:"moves"`
	Finish    []stepJSON         `json:"finish"`
}

type reviewedMoveJSON struct {
	Cell      string   `json:"cell"`
	BestTotal int      `json:"best_total"`
	Lost      int      `json:"lost,omitempty"`
	Better    string   `json:"better,omitempty"`
	Reason    string   `json:"reason,omitempty"`
	Join      []string `json:"join,omitempty"`
	Way       []string `json:"way,omitempty"`
}

func (r reviewed) json() any {
	out := reviewedJSON{
		Optimum: r.review.Optimum, BestTotal: r.review.BestTotal(), Cleared: len(r.review.Finish) == 0,
		Moves: make([]reviewedMoveJSON, len(r.review.Moves)), Finish: stepsJSON(r.finish()),
	}
	if r.ledTo {
		out.Date = dateJSON(r.date)
	}
	for i, move := range r.review.Moves {
		out.Moves[i] = reviewedMoveJSON{Cell: move.Cell.String(), BestTotal: move.BestTotal, Lost: move.Lost}
	}
	for _, m := range r.review.Mistakes {
		move := &out.Moves[m.Number-1]
		move.Better, move.Reason = m.Better.String(), advice.Why(wording.English, m)
		if m.Reason == lesson.BreaksJoin {
			move.Join, move.Way = cellNames(m.Tiles.Cells()), cellNames(m.Way)
		}
	}
	return out
}
