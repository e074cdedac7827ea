// Package advice words the coach's plans and reasons, as plain sentences that every front shares.
package advice

import (
	"former/board"
	"former/internal/coach/lesson"
	"former/internal/wording"
)

var words = wording.Load[struct {
	Colours                      []string
	This, These, Plan            wording.Phrase
	Joins, Part, Supports, Waits wording.Phrase
	Others                       wording.Counted
	NoPlan                       string `yaml:"no_plan"`
}]("advice")

// Plan says what a plan's marked tiles can do, and names no click.
func Plan(l wording.Language, p lesson.Plan) string {
	if !p.Exists() {
		return words.In(l).NoPlan
	}
	return words.In(l).Plan.With(these(l, len(p.Cells), p.Colour))
}

// Why says what a shortest game does with the tiles that a mistake took.
func Why(l wording.Language, m lesson.Mistake) string {
	w, taken := words.In(l), len(m.Group())
	subject := these(l, taken, m.Colour())
	switch {
	case m.Reason == lesson.Supports:
		return w.Supports.With(subject, len(m.Others), w.Colours[m.Before.At(m.Others[0])])
	case m.Reason == lesson.Waits:
		return w.Waits.With(subject, wording.Moves(l, m.Move-1))
	case m.Own < taken:
		return w.Part.With(m.Own, taken, w.Colours[m.Colour()], w.Others.Of(len(m.Others)))
	}
	return w.Joins.With(subject, w.Others.Of(len(m.Others)))
}

func these(l wording.Language, tiles int, colour board.Colour) string {
	w := words.In(l)
	if tiles == 1 {
		return w.This.With(w.Colours[colour])
	}
	return w.These.With(tiles, w.Colours[colour])
}
