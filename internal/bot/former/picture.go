package former

import (
	"fmt"
	"strings"

	"former/board"
	"former/internal/coach/lesson"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/picture"
	"former/internal/wording"
	"former/puzzle"
)

// pictureWords are alt texts.
var pictureWords = wording.Load[struct {
	Step, Page, Mistake, Way, Totals, Reading, Rows wording.Phrase
	Plan                                            string
}]("picture")

func planPicture(l wording.Language, plan lesson.Plan, cover message.Cover) message.Picture {
	return message.Picture{
		File:    discord.File{Name: "plan.png", Alt: pictureWords.In(l).Plan, Spoiler: bool(cover)},
		Subject: fmt.Sprint("plan", plan),
		Draw:    func() ([]byte, error) { return picture.Plan(plan) },
	}
}

func stepPicture(l wording.Language, p puzzle.Puzzle, n int, marked board.Tiles, cover message.Cover) message.Picture {
	alt := pictureWords.In(l).Step.With(n, spell(l, message.Steps(p)[n-1].Before))
	return message.Picture{
		File:    discord.File{Name: fmt.Sprintf("step-%d.png", n), Alt: alt, Spoiler: bool(cover)},
		Subject: fmt.Sprint("step", p.Board, p.Moves, n, marked),
		Draw:    func() ([]byte, error) { return picture.Step(message.Steps(p), n-1, marked) },
	}
}

func pagePicture(l wording.Language, p puzzle.Puzzle, first, last int) message.Picture {
	return message.Picture{
		File:    discord.File{Name: fmt.Sprintf("steps-%d-%d.png", first, last), Alt: pictureWords.In(l).Page.With(first, last)},
		Subject: fmt.Sprint("page", p.Board, p.Moves, first, last),
		Draw:    func() ([]byte, error) { return picture.Page(message.Steps(p)[first-1:last], first) },
	}
}

func mistakePicture(l wording.Language, m lesson.Mistake, cover message.Cover) message.Picture {
	return message.Picture{
		File:    discord.File{Name: fmt.Sprintf("move-%d.png", m.Number), Alt: pictureWords.In(l).Mistake.With(m.Number), Spoiler: bool(cover)},
		Subject: fmt.Sprint("mistake", m.Before, m.Number, m.Cell, m.Better, m.Tiles),
		Draw:    func() ([]byte, error) { return picture.Mistake(m) },
	}
}

func wayPicture(l wording.Language, m lesson.Mistake) message.Picture {
	return message.Picture{
		File:    discord.File{Name: fmt.Sprintf("way-%d.gif", m.Number), Alt: pictureWords.In(l).Way.With(m.Number)},
		Subject: fmt.Sprint("way", m.Before, m.Way, m.Tiles),
		Draw: func() ([]byte, error) {
			return picture.Way(message.Steps(puzzle.Puzzle{Board: m.Before, Moves: m.Way}), m.Tiles)
		},
	}
}

func totalsPicture(l wording.Language, b board.Board, totals map[board.Cell]int) message.Picture {
	return message.Picture{
		File:    discord.File{Name: "totals.png", Alt: pictureWords.In(l).Totals.With(spell(l, b))},
		Subject: fmt.Sprint("totals", b, totals),
		Draw:    func() ([]byte, error) { return picture.Totals(b, totals) },
	}
}

func readingPicture(l wording.Language, b board.Board) message.Picture {
	return message.Picture{
		File:    discord.File{Name: "board.png", Alt: pictureWords.In(l).Reading.With(spell(l, b))},
		Subject: fmt.Sprint("board", b),
		Draw:    func() ([]byte, error) { return picture.Board(b) },
	}
}

func spell(l wording.Language, b board.Board) string { return pictureWords.In(l).Rows.With(rows(b)) }

func rows(b board.Board) string { return strings.Join(b.Lines(), " ") }
