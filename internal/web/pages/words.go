package pages

import (
	"net/http"

	"former/board"
	"former/internal/discord/message"
	"former/internal/wording"
	"former/puzzle"
)

var siteWords = wording.Load[words]("web")

type words struct {
	Site  struct{ Name, Tagline, Disclaimer, Archive, Back, Other string }
	Count struct {
		Move, Tile   string
		Moves, Tiles wording.Phrase
	}
	Game struct {
		Own, Board, Moves, Par, Unknown, Undo, Restart, Rules, Keys, Back string
		Colours                                                           [4]string
		Group, Played, Unproven                                           wording.Phrase
	}
	Coach struct {
		Name, Thinking                             string
		Ask                                        struct{ Par, Hint, Costs string }
		On, Gone, Retry, Hint, Costs, Costly, Free wording.Phrase
	}
	Ending struct {
		Cleared, Par, Perfect, Review, Retry string
		Over, Lost, Better                   wording.Phrase
	}
	Steps struct {
		Show, Shortest, Unproven, Previous, Next, Play, Pause, Close, Branch string
		Done                                                                 wording.Phrase
	}
	Archive struct {
		Latest, Previous, Next, Choose, Legend, Pending, Reload string
		Months                                                  [12]string
		Weekdays                                                [7]string
		Difficulties                                            [3]string
		Solved, Rated                                           wording.Phrase
	}
	Form struct {
		Title, Picture, Privacy, Large, Typed, Letters, Read, Open string
		Orders                                                     [4]string
		Reordered, Cropped, Like                                   wording.Phrase
	}
	Refused refusalTitles
}

type refusalTitles struct{ Missing, Wait, Fault, Other string }

func (t refusalTitles) title(status int) string {
	switch status {
	case http.StatusNotFound:
		return t.Missing
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		return t.Wait
	case http.StatusInternalServerError:
		return t.Fault
	}
	return t.Other
}

func (w *words) moves(n int) string {
	if n == 1 {
		return w.Count.Move
	}
	return w.Count.Moves.With(n)
}

func (w *words) tiles(n int) string {
	if n == 1 {
		return w.Count.Tile
	}
	return w.Count.Tiles.With(n)
}

// group names the group of a tile, as in "B2 (orange, 3 tiles)".
func (w *words) group(b board.Board, tile board.Cell) string {
	return w.Game.Group.With(tile, w.Game.Colours[b.At(tile)-board.Orange], w.tiles(len(b.Group(tile))))
}

// date words a date as the posts do.
func (v *visit) date(d puzzle.Date) string { return message.Language(v.language).Date(d) }
