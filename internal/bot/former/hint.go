package former

import (
	"context"
	"slices"
	"strings"
	"time"

	"former/board"
	"former/internal/advice"
	"former/internal/coach/lesson"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/wording"
)

const hintPatience = 5 * time.Second

// result gives a subject's length, and as much of its solution as the layout asks for.
func (r *request) result(ctx context.Context, s message.Subject, layout message.Layout) (message.Draft, error) {
	m := message.Summary(r.Language(), s, layout)
	err := r.addDetail(ctx, &m, s, layout)
	message.AddLinks(r.Language(), &m, layout)
	return m, err
}

// addDetail adds as much of the solution as the layout asks for, and buttons for the rest.
func (r *request) addDetail(ctx context.Context, m *message.Draft, s message.Subject, layout message.Layout) error {
	l := r.Language()
	m.Buttons = append(message.GuideButtons(l, s, 1), totalsButton(l, s, 1))
	switch {
	case layout.Withheld && layout.Detail == message.Plan:
		addConfirmation(l, m, message.Press{View: message.PlanView, Subject: s})
	case layout.Withheld && layout.Detail == message.Hint:
		addConfirmation(l, m, message.Press{View: message.HintView, Number: 1, Subject: s})
	case layout.Withheld && layout.Detail == message.Solution:
		addConfirmation(l, m, message.Press{View: message.SolutionView, Subject: s})
	case layout.Detail == message.Plan:
		return r.addPlan(ctx, m, s, layout.Cover)
	case layout.Detail == message.Hint:
		r.addHint(ctx, m, message.Press{Number: 1, Subject: s}, layout.Cover)
	default:
		message.AddSolution(l, m, s, layout)
	}
	return nil
}

// addHint adds the hint that press numbers. The first hint points to the first move
// without naming its cell, and each further hint names a move. The subject's solution already holds
// a good move, so a hint costs no allowance, and goes without a purpose if the coach has no answer in time.
func (r *request) addHint(ctx context.Context, m *message.Draft, press message.Press, cover message.Cover) {
	var hint lesson.Hint
	if s, made := &press.Subject, max(press.Number-2, 0); s.Optimal() {
		ctx, cancel := context.WithTimeout(ctx, hintPatience)
		defer cancel()
		asker := r.askerAbout(*s)
		asker.Pay = nil
		start, moves := s.Game(made)
		if found, err := asker.Hint(ctx, start, moves); err == nil {
			hint, *s = found, s.WithMoves(slices.Concat(s.Moves[:made], found.Finish))
		}
	}
	addHintedMove(r.Language(), m, press, hint, cover)
}

// addHintedMove adds the subject's move that press hints at, with the hint's purpose, and sets the
// buttons to continue from that move. The next hint replaces the message only if press is InPlace.
func addHintedMove(l wording.Language, m *message.Draft, press message.Press, hint lesson.Hint, cover message.Cover) {
	s, n := press.Subject, press.Number
	w, move := guideWords.In(l), max(n-1, 1)
	step := message.Steps(s.Puzzle)[move-1]
	sentence, pointed := describeGroup(l, step)
	if !pointed || n > 1 {
		n, sentence = move+1, w.Hint.Move.With(move, describeClick(l, step))
		addMade(l, m, s, move)
		m.Pictures = append(m.Pictures, stepPicture(l, s.Puzzle, move, hint.Plan.Tiles&^step.Taken(), cover))
	}
	m.Add(cover.Over(strings.TrimSpace(sentence + " " + advice.Purpose(l, hint))))
	if n > len(s.Moves) {
		m.Add(w.Cleared)
	}
	m.Add(message.Legend(l))
	m.ShowsMoveOf = s.Day()
	m.Buttons = buttonsFromHint(l, s, move)
	m.Buttons[0] = message.Press{View: message.HintView, Number: n + 1, InPlace: press.InPlace, Subject: s}.Button(w.Button.More)
}

// buttonsFromHint returns a solution's buttons without the plan's, so that the hint's is first.
func buttonsFromHint(l wording.Language, s message.Subject, move int) []discord.Button {
	return append(message.GuideButtons(l, s, move)[1:], totalsButton(l, s, move))
}

// describeGroup describes a step's group in words that fit no other group, since clicking another
// group might cost a move. It reports false if no such words exist, and the hint must name a cell.
func describeGroup(l wording.Language, step board.Step) (string, bool) {
	w, group := guideWords.In(l).Hint, step.Group()
	inGroup := func(c board.Cell) bool { return slices.Contains(group, c) }
	elsewhere := func(c board.Cell) bool { return !inGroup(c) }
	// alike returns the tiles of the group's colour in a row or column, from the top.
	alike := func(inLine func(board.Cell) bool) (tiles []board.Cell) {
		for i := range board.Rows * board.Columns {
			if c := (board.Cell{X: i % board.Columns, Y: i / board.Columns}); inLine(c) && step.Before.At(c) == step.Colour() {
				tiles = append(tiles, c)
			}
		}
		return tiles
	}
	column := func(x int) []board.Cell { return alike(func(c board.Cell) bool { return c.X == x }) }
	row := func(y int) []board.Cell { return alike(func(c board.Cell) bool { return c.Y == y }) }

	for _, c := range group {
		if !slices.ContainsFunc(column(c.X), elsewhere) {
			return w.Column.With(wording.Colour(l, step.Colour()), 'A'+c.X), true
		}
	}
	for _, c := range group {
		switch tiles := column(c.X); c {
		case tiles[0]:
			return w.Highest.With(w.Colours[step.Colour()], 'A'+c.X), true
		case tiles[len(tiles)-1]:
			return w.Lowest.With(w.Colours[step.Colour()], 'A'+c.X), true
		}
	}
	for _, c := range group {
		if !slices.ContainsFunc(row(c.Y), elsewhere) {
			return w.Row.With(wording.Colour(l, step.Colour()), board.Rows-c.Y), true
		}
	}
	return "", false
}
