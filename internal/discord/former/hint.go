package message

import (
	"slices"

	"former/board"
)

// hints counts a solution's hints: the first points to the first move without
// naming its cell, and each further one names a move.
func hints(s Subject) int { return len(s.Moves) + 1 }

// Hint is the numbered hint.
func (l Language) Hint(s Subject, n int) Draft {
	m := text(l.title(s.Day()))
	l.addHint(&m, Press{Number: n, InPlace: true, Subject: s}, Open)
	return m
}

// addHint also sets the buttons, which all go on from the hint's move.
// The next hint replaces the message only if this one is InPlace.
func (l Language) addHint(m *Draft, hint Press, cover Cover) {
	s, n := hint.Subject, hint.Number
	w, move := in(l, guideWords), max(n-1, 1)
	step := steps(s.Puzzle)[move-1]
	if pointer, ok := l.point(step); ok && n == 1 {
		m.add(cover.over(pointer))
	} else {
		n = move + 1
		l.addMade(m, s, move)
		m.add(cover.over(w.Hint.Move.With(move, l.click(step))))
		m.pictures = append(m.pictures, l.stepPicture(s.Puzzle, move, cover))
	}
	if n == hints(s) {
		m.add(w.Cleared)
	}
	m.add(l.legend())
	m.showsMoveOf = s.Day()
	m.buttons = append(l.guideButtons(s), l.totalsButton(s, move))
	m.buttons[0] = Press{View: HintView, Number: n + 1, InPlace: hint.InPlace, Subject: s}.button(w.Button.More)
	m.buttons[1] = Press{View: StepsView, Number: move, Subject: s}.button(w.Button.Steps)
}

// point describes a step's group in words that fit no other, since another
// might cost a move. It reports false if only the name of a cell will do.
func (l Language) point(step board.Step) (string, bool) {
	w, group := in(l, guideWords).Hint, step.Group()
	inGroup := func(c board.Cell) bool { return slices.Contains(group, c) }
	elsewhere := func(c board.Cell) bool { return !inGroup(c) }
	// alike returns the tiles of the group's colour in a line, from the top.
	alike := func(inLine func(board.Cell) bool) (tiles []board.Cell) {
		for i := range cells {
			if c := cellAt(i); inLine(c) && step.Before.At(c) == step.Colour() {
				tiles = append(tiles, c)
			}
		}
		return tiles
	}
	column := func(x int) []board.Cell { return alike(func(c board.Cell) bool { return c.X == x }) }
	row := func(y int) []board.Cell { return alike(func(c board.Cell) bool { return c.Y == y }) }

	for _, c := range group {
		if !slices.ContainsFunc(column(c.X), elsewhere) {
			return w.Column.With(l.colour(step.Colour()), 'A'+c.X), true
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
			return w.Row.With(l.colour(step.Colour()), board.Rows-c.Y), true
		}
	}
	return "", false
}
