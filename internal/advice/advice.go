// Package advice words the coach's plans, hints and reasons, as plain sentences that every front shares.
package advice

import (
	"former/board"
	"former/internal/coach/lesson"
	"former/internal/wording"
)

var words = wording.Load[struct {
	Colours []string
	Marked  wording.Counted
	Plan    struct {
		Apart, Ready, Early wording.Phrase
		None, Unproven      string
	}
	Hint struct {
		Way   wording.Counted
		Takes wording.Phrase
	}
	Reason struct {
		Join, Early wording.Phrase
		Others      wording.Counted
		Cost        string
	}
	Better struct {
		Way  wording.Counted
		Move wording.Phrase
	}
	Together wording.Phrase
}]("advice")

// Plan says what a plan's marked tiles need, and how far they have come.
func Plan(l wording.Language, p lesson.Plan) string {
	w := words.In(l).Plan
	switch {
	case p.Unproven:
		return w.Unproven
	case p.Tiles == 0:
		return w.None
	}
	tiles := marked(l, p.Position, p.Tiles)
	switch {
	case p.Ready:
		return wording.Capital(w.Ready.With(tiles))
	case p.Groups() == 1:
		return wording.Capital(w.Early.With(tiles))
	}
	return wording.Capital(w.Apart.With(tiles, p.Groups()))
}

// Purpose says what a hint's move is for, or nothing.
func Purpose(l wording.Language, h lesson.Hint) string {
	if h.Plan.Tiles == 0 {
		return ""
	}
	w, tiles := words.In(l), h.Plan.Tiles.Len()
	if h.Way == 0 {
		return w.Hint.Takes.With(tiles, w.Colours[h.Plan.Colour()])
	}
	return w.Hint.Way.For(h.Way).With(tiles, w.Colours[h.Plan.Colour()], h.Way)
}

// Why says what every shortest game does with a mistake's marked tiles.
func Why(l wording.Language, m lesson.Mistake) string {
	w, tiles := words.In(l).Reason, marked(l, m.Before, m.Tiles)
	switch m.Reason {
	case lesson.BreaksJoin:
		return wording.Capital(w.Join.With(tiles, m.Cell, (m.Tiles & m.Taken()).Len()))
	case lesson.GoesWithOthers:
		return w.Others.For(m.Tiles.Len()).With(tiles)
	case lesson.TooEarly:
		return w.Early.With(tiles)
	}
	return w.Cost
}

// Mistake gives a mistake's reason, and then a better click.
func Mistake(l wording.Language, m lesson.Mistake) string { return Why(l, m) + " " + better(l, m) }

// better names a click that would have lost nothing, and says what that click has to do with the reason.
func better(l wording.Language, m lesson.Mistake) string {
	w := words.In(l).Better
	if m.Way == nil {
		return w.Move.With(m.Better, m.Cell)
	}
	return w.Way.For(len(m.Way)).With(m.Better, len(m.Way))
}

// Together says that the way after a mistake has brought the needed join together.
func Together(l wording.Language, m lesson.Mistake) string {
	return words.In(l).Together.With(wording.Moves(l, len(m.Way)), marked(l, m.Before, m.Tiles))
}

// marked names some tiles of one colour, as in "the 9 marked pink tiles".
func marked(l wording.Language, b board.Board, tiles board.Tiles) string {
	w := words.In(l)
	return w.Marked.For(tiles.Len()).With(w.Colours[b.At(tiles.First())], tiles.Len())
}
