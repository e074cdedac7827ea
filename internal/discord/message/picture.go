package message

import (
	"fmt"
	"strings"

	"former/board"
	"former/internal/picture"
	"former/internal/wording"
	"former/puzzle"
)

// pictureWords are alt texts. They name no move, since a spoiler does not hide them.
var pictureWords = wording.Load[struct {
	Solution, Step, Page, Mistake, Totals, Reading, Rows wording.Phrase
}]("picture")

// A drawing is a picture to be made.
type drawing struct {
	file    File
	subject string // equal for equal pictures
	draw    func() ([]byte, error)
}

func (l Language) solutionPicture(p puzzle.Puzzle, cover Cover) drawing {
	name := "former.png"
	if p.Date != 0 {
		name = "former-" + p.Date.String() + ".png"
	}
	return drawing{
		file:    File{Name: name, Alt: in(l, pictureWords).Solution.With(l.moves(len(p.Moves))), Spoiler: bool(cover)},
		subject: fmt.Sprint("solution", p.Board, p.Moves),
		draw:    func() ([]byte, error) { return picture.Solution(steps(p)) },
	}
}

func (l Language) stepPicture(p puzzle.Puzzle, n int, cover Cover) drawing {
	alt := in(l, pictureWords).Step.With(n, l.spell(steps(p)[n-1].Before))
	return drawing{
		file:    File{Name: fmt.Sprintf("step-%d.png", n), Alt: alt, Spoiler: bool(cover)},
		subject: fmt.Sprint("step", p.Board, p.Moves, n),
		draw:    func() ([]byte, error) { return picture.Step(steps(p), n-1) },
	}
}

func (l Language) pagePicture(p puzzle.Puzzle, first, last int) drawing {
	return drawing{
		file:    File{Name: fmt.Sprintf("steps-%d-%d.png", first, last), Alt: in(l, pictureWords).Page.With(first, last)},
		subject: fmt.Sprint("page", p.Board, p.Moves, first, last),
		draw:    func() ([]byte, error) { return picture.Page(steps(p)[first-1:last], first) },
	}
}

func (l Language) mistakePicture(before board.Board, n int, move puzzle.ReviewedMove, cover Cover) drawing {
	return drawing{
		file:    File{Name: fmt.Sprintf("move-%d.png", n), Alt: in(l, pictureWords).Mistake.With(n), Spoiler: bool(cover)},
		subject: fmt.Sprint("mistake", before, n, move.Cell, move.Better),
		draw:    func() ([]byte, error) { return picture.Mistake(before, n, move.Cell, move.Better) },
	}
}

func (l Language) totalsPicture(b board.Board, totals map[board.Cell]int) drawing {
	return drawing{
		file:    File{Name: "totals.png", Alt: in(l, pictureWords).Totals.With(l.spell(b))},
		subject: fmt.Sprint("totals", b, totals),
		draw:    func() ([]byte, error) { return picture.Totals(b, totals) },
	}
}

func (l Language) readingPicture(b board.Board) drawing {
	return drawing{
		file:    File{Name: "board.png", Alt: in(l, pictureWords).Reading.With(l.spell(b))},
		subject: fmt.Sprint("board", b),
		draw:    func() ([]byte, error) { return picture.Board(b) },
	}
}

func (l Language) spell(b board.Board) string { return in(l, pictureWords).Rows.With(rows(b)) }

func rows(b board.Board) string { return strings.Join(b.Lines(), " ") }

// steps cannot fail: solutions are replayed when they are found, loaded or read from a button.
func steps(p puzzle.Puzzle) []board.Step {
	steps, _ := p.Board.Replay(p.Moves)
	return steps
}
