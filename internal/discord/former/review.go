package message

import (
	"fmt"
	"slices"
	"strings"

	"former/internal/wording"
	"former/puzzle"
)

type outcomeWords struct{ Perfect, Cleared, Possible, Gone wording.Phrase }

var reviewWords = wording.Load[struct {
	Dated, Undated              outcomeWords
	Totals, Lost, Better, Brief wording.Phrase
	Verdict                     struct {
		Possible, Gone, Par, Also wording.Phrase
		More                      string
	}
}]("review")

// Review is the answer for a player's game: the subject's moves, played on its board.
func (l Language) Review(game Subject, r puzzle.Review, layout Layout) Draft {
	played := steps(game.Puzzle)
	rest := game
	rest.Puzzle = puzzle.Puzzle{Board: played[len(played)-1].After, Moves: r.Finish, LowerBound: len(r.Finish)}
	rest.Made += len(played)
	mistake := slices.IndexFunc(r.Moves, func(move puzzle.ReviewedMove) bool { return move.Lost > 0 })

	m := text(l.title(game.From), l.outcome(game, r))
	l.addMoves(&m, r, layout)
	if mistake >= 0 && !layout.Withheld {
		m.pictures = append(m.pictures, l.mistakePicture(played[mistake].Before, mistake+1, r.Moves[mistake], layout.adviceCover()))
		m.showsMoveOf = game.From
	}
	if !rest.Board.Cleared() {
		m.add(l.length(rest.Puzzle))
	}
	whole := Press{View: ReviewView, Number: slices.Index(Details, layout.Detail), Subject: game}
	whole.Subject.Consent = true
	switch {
	case layout.Withheld && mistake >= 0 && len(whole.id()) <= longestID:
		l.addQuestion(&m, whole)
	case rest.Board.Cleared():
		m.add(l.legend())
	default:
		l.addDetail(&m, rest, layout)
	}
	if layout.PlayURL != "" { // it spells out the moves
		m.add(Cover(layout.Public).over(in(l, solutionWords).Practise.With(layout.PlayURL)))
	}
	return m
}

// adviceCover hides better moves from a player who has not asked to see the solution openly.
func (layout Layout) adviceCover() Cover { return layout.Cover || layout.Detail != Solution }

func (l Language) outcome(game Subject, r puzzle.Review) string {
	w := in(l, reviewWords).Undated
	if game.From != 0 && game.Made == 0 {
		w = in(l, reviewWords).Dated
	}
	played, total := l.moves(len(r.Moves)), r.BestTotal()
	switch cleared := len(r.Finish) == 0; {
	case cleared && total == r.Optimum:
		return w.Perfect.With(played)
	case cleared:
		return w.Cleared.With(played, r.Optimum)
	case total == r.Optimum:
		return w.Possible.With(played, total)
	}
	return w.Gone.With(played, total, r.Optimum)
}

func (l Language) addMoves(m *Draft, r puzzle.Review, layout Layout) {
	// More than this could pass Discord's 2000 characters.
	const mostSentences, mostBrief = 5, 12
	w := in(l, reviewWords)
	var totals, sentences, brief []string
	for i, move := range r.Moves {
		total := fmt.Sprintf("%s %d", move.Cell, move.BestTotal)
		if move.Lost > 0 {
			total = bold(total)
			sentence := w.Lost.With(i+1, move.Lost)
			if !layout.Withheld {
				sentence += ": " + layout.adviceCover().over(w.Better.With(move.Better, move.Cell, move.BestTotal-move.Lost))
			}
			sentences, brief = append(sentences, sentence), append(brief, fmt.Sprintf("%d: %s", i+1, move.Better))
		}
		totals = append(totals, total)
	}
	// The player's own moves are a spoiler only to others.
	m.add(w.Totals.With(Cover(layout.Public).over(strings.Join(totals, ", "))))
	if len(sentences) <= mostSentences {
		m.add(sentences...)
	} else if !layout.Withheld {
		if len(brief) > mostBrief {
			brief = append(brief[:mostBrief], "…")
		}
		m.add(w.Brief.With(layout.adviceCover().over(strings.Join(brief, ", "))))
	}
}

// Verdict is the answer for a position that a date's board leads to.
func (l Language) Verdict(v puzzle.Judgement, layout Layout) Draft {
	w := in(l, reviewWords).Verdict
	rest := Subject{Puzzle: puzzle.Puzzle{Board: v.Position, Moves: v.Finish, LowerBound: len(v.Finish)}, From: v.Date, Made: v.ReachedIn}
	m := text(l.title(rest.From))
	if v.BestTotal() == v.Optimum {
		m.add(bold(w.Possible.With(v.Optimum, l.moves(v.ReachedIn))), small(w.More))
	} else {
		m.add(bold(w.Gone.With(v.BestTotal())), small(w.Par.With(v.Optimum, l.moves(v.ReachedIn))))
	}
	if len(v.Also) > 0 {
		var others []string
		for _, date := range v.Also {
			others = append(others, l.Date(date))
		}
		m.add(small(w.Also.With(strings.Join(others, ", "))))
	}
	m.add(l.length(rest.Puzzle))
	l.addDetail(&m, rest, layout)
	l.addLinks(&m, layout)
	return m
}
