package former

import (
	"fmt"
	"slices"
	"strings"

	"former/internal/coach"
	"former/internal/discord/api"
	"former/internal/discord/message"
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

// reviewReply is the answer for a player's game: the subject's moves, played on its board.
func reviewReply(l wording.Language, game message.Subject, r coach.Review, layout message.Layout) message.Draft {
	played := message.Steps(game.Puzzle)
	rest := game
	rest.Puzzle = puzzle.Puzzle{Board: played[len(played)-1].After, Moves: r.Finish, LowerBound: len(r.Finish)}
	rest.Made += len(played)
	mistake := slices.IndexFunc(r.Moves, func(move puzzle.ReviewedMove) bool { return move.Lost > 0 })

	m := message.Text(message.Title(l, game.From), outcome(l, game, r.Review))
	addMoves(l, &m, r.Review, layout)
	if mistake >= 0 && !layout.Withheld {
		m.Pictures = append(m.Pictures, mistakePicture(l, r.Mistakes[0], adviceCover(layout)))
		m.ShowsMoveOf = game.From
	}
	if !rest.Board.Cleared() {
		m.Add(message.Length(l, rest.Puzzle))
	}
	whole := message.Press{View: message.ReviewView, Number: slices.Index(message.Details, layout.Detail), Subject: game}
	whole.Subject.Consent = true
	switch {
	case layout.Withheld && mistake >= 0 && len(whole.ID()) <= api.LongestButtonID:
		addConfirmation(l, &m, whole)
	case rest.Board.Cleared():
		m.Add(message.Legend(l))
	default:
		addDetail(l, &m, rest, layout)
	}
	if layout.PlayURL != "" { // the address spells out the player's moves
		m.Add(message.Cover(layout.Public).Over(message.Practise(l, layout.PlayURL)))
	}
	return m
}

// adviceCover hides better moves from a player who has not asked to see the solution openly.
func adviceCover(layout message.Layout) message.Cover {
	return layout.Cover || layout.Detail != message.Solution
}

func outcome(l wording.Language, game message.Subject, r puzzle.Review) string {
	w := reviewWords.In(l).Undated
	if game.From != 0 && game.Made == 0 {
		w = reviewWords.In(l).Dated
	}
	played, total := wording.Moves(l, len(r.Moves)), r.BestTotal()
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

func addMoves(l wording.Language, m *message.Draft, r puzzle.Review, layout message.Layout) {
	// More sentences or brief notes than this could exceed Discord's 2000 characters.
	const mostSentences, mostBrief = 5, 12
	w := reviewWords.In(l)
	var totals, sentences, brief []string
	for i, move := range r.Moves {
		total := fmt.Sprintf("%s %d", move.Cell, move.BestTotal)
		if move.Lost > 0 {
			total = message.Bold(total)
			sentence := w.Lost.With(i+1, move.Lost)
			if !layout.Withheld {
				sentence += ": " + adviceCover(layout).Over(w.Better.With(move.Better, move.Cell, move.BestTotal-move.Lost))
			}
			sentences, brief = append(sentences, sentence), append(brief, fmt.Sprintf("%d: %s", i+1, move.Better))
		}
		totals = append(totals, total)
	}
	// The player's own moves are a spoiler only to others.
	m.Add(w.Totals.With(message.Cover(layout.Public).Over(strings.Join(totals, ", "))))
	if len(sentences) <= mostSentences {
		m.Add(sentences...)
	} else if !layout.Withheld {
		if len(brief) > mostBrief {
			brief = append(brief[:mostBrief], "…")
		}
		m.Add(w.Brief.With(adviceCover(layout).Over(strings.Join(brief, ", "))))
	}
}

// verdict is the answer for a position that a date's board leads to.
func verdict(l wording.Language, v puzzle.Judgement, layout message.Layout) message.Draft {
	w := reviewWords.In(l).Verdict
	rest := message.Subject{Puzzle: puzzle.Puzzle{Board: v.Position, Moves: v.Finish, LowerBound: len(v.Finish)}, From: v.Date, Made: v.ReachedIn}
	m := message.Text(message.Title(l, rest.From))
	if v.BestTotal() == v.Optimum {
		m.Add(message.Bold(w.Possible.With(v.Optimum, wording.Moves(l, v.ReachedIn))), message.Small(w.More))
	} else {
		m.Add(message.Bold(w.Gone.With(v.BestTotal())), message.Small(w.Par.With(v.Optimum, wording.Moves(l, v.ReachedIn))))
	}
	if len(v.Also) > 0 {
		var others []string
		for _, date := range v.Also {
			others = append(others, wording.Date(l, date))
		}
		m.Add(message.Small(w.Also.With(strings.Join(others, ", "))))
	}
	m.Add(message.Length(l, rest.Puzzle))
	addDetail(l, &m, rest, layout)
	message.AddLinks(l, &m, layout)
	return m
}
