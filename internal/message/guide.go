package message

import "former/puzzle"

// Pressed is the answer to a button of p's solution. A hint or step that the
// solution does not have is [ErrButton].
func (l Language) Pressed(press Press, p puzzle.Puzzle) (Draft, error) {
	switch n := press.number; {
	case press.view == hintView && n >= 1 && n <= hints(p):
		return l.hint(p, n), nil
	case press.view == stepView && n >= 1 && n <= len(p.Moves):
		return l.step(p, n), nil
	case press.view == solutionView:
		return l.Result(p, Layout{Detail: Solution}), nil
	}
	return Draft{}, ErrButton
}

// Outdated is the answer to a button whose solution p has replaced.
func (l Language) Outdated(press Press, p puzzle.Puzzle) Draft {
	why := l.say("The solution has changed since that button was made. These buttons follow the new one, from the start.",
		"Løsningen er endret siden den knappen ble laget. Disse knappene følger den nye, fra starten.")
	if p.Confirmed && press.board != fingerprint(p.Board.String()) {
		why = l.say("That button was for a predicted board, which NRK's own has replaced. These buttons are for NRK's.",
			"Den knappen gjaldt et brett som var regnet ut på forhånd, og som er erstattet av NRKs eget. Disse knappene gjelder NRKs.")
	}
	return Draft{lines: []string{l.title(p.Date), why, l.length(p)}, buttons: l.buttons(p)}
}

// buttons returns the hint, step and solution buttons, in that order.
func (l Language) buttons(p puzzle.Puzzle) []Button {
	return []Button{
		{Label: l.say("Hint", "Hint"), ID: buttonID(p, hintView, 1, false)},
		{Label: l.say("Step by step", "Steg for steg"), ID: buttonID(p, stepView, 1, false)},
		{Label: l.say("Solution", "Løsning"), ID: buttonID(p, solutionView, 0, false)},
	}
}

// hints counts a solution's hints: the first gives half a move, and each
// further one a whole move more.
func hints(p puzzle.Puzzle) int { return len(p.Moves) + 1 }

func (l Language) firstHint(p puzzle.Puzzle) string {
	first := steps(p)[0]
	return l.say("The next click is **%s**, in column **%c**.", "Neste klikk er på en **%s** brikke i kolonne **%c**.",
		l.colour(first.Colour()), 'A'+first.Cell.X)
}

func (l Language) nextHint(p puzzle.Puzzle, shown int, inPlace bool) Button {
	return Button{Label: l.say("Next hint", "Neste hint"), ID: buttonID(p, hintView, shown+1, inPlace), Disabled: shown == hints(p)}
}

func (l Language) hint(p puzzle.Puzzle, n int) Draft {
	m := Draft{lines: []string{l.title(p.Date)}, buttons: l.buttons(p)}
	m.buttons[0] = l.nextHint(p, n, true)
	if n == 1 {
		m.add(l.firstHint(p))
	} else {
		if n > 2 {
			m.add(l.say("So far: %s", "Så langt: %s", names(p.Moves[:n-2])))
		}
		m.add(l.say("Move %d: click %s.", "Trekk %d: klikk på %s.", n-1, l.click(steps(p)[n-2])))
	}
	if n == hints(p) {
		m.add(l.cleared())
	}
	m.add(l.legend())
	return m
}

func (l Language) step(p puzzle.Puzzle, n int) Draft {
	m := text(l.title(p.Date), l.say("Move %d of %d: click %s.", "Trekk %d av %d: klikk på %s.", n, len(p.Moves), l.click(steps(p)[n-1])))
	if n == len(p.Moves) {
		m.add(l.cleared())
	}
	m.pictures = []drawing{l.stepPicture(p, n)}
	m.buttons = []Button{
		{Label: l.say("Back", "Tilbake"), ID: buttonID(p, stepView, n-1, true), Disabled: n == 1},
		{Label: l.say("Next", "Neste"), ID: buttonID(p, stepView, n+1, true), Disabled: n == len(p.Moves)},
	}
	return m
}

func (l Language) cleared() string { return l.say("That clears the board.", "Da er brettet tomt.") }
