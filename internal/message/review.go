package message

import (
	"fmt"
	"strings"

	"former/board"
	"former/puzzle"
)

// Review is the answer for a player's moves, which leave the board after. The
// date is zero for a board of the player's own.
func (l Language) Review(date puzzle.Date, after board.Board, r puzzle.Review, layout Layout) Draft {
	m := text(l.title(date), l.verdict(r))
	l.addMoves(&m, r, layout)
	if after.Cleared() {
		m.add(l.legend())
		return m
	}
	rest := puzzle.Puzzle{Board: after, Moves: r.Finish, LowerBound: len(r.Finish)}
	m.add(l.length(rest))
	l.addDetail(&m, rest, layout)
	return m
}

func (l Language) verdict(r puzzle.Review) string {
	played, total := l.moves(len(r.Moves)), r.BestTotal()
	switch cleared := len(r.Finish) == 0; {
	case cleared && total == r.Optimum:
		return l.say("You cleared the board in **%s**, the fewest possible. 🎉", "Du tømte brettet på **%s**, færrest mulig. 🎉", played)
	case cleared:
		return l.say("You cleared the board in **%s**. The fewest possible is **%d**.",
			"Du tømte brettet på **%s**. Færrest mulig er **%d**.", played, r.Optimum)
	case total == r.Optimum:
		return l.say("After %s, the best score of **%d** is still possible.", "Etter %s er den beste summen, **%d**, fortsatt mulig.", played, total)
	}
	return l.say("After %s, the best total left is **%d**. From the start it was **%d**.",
		"Etter %s er beste mulige sum **%d**. Fra starten var den **%d**.", played, total, r.Optimum)
}

func (l Language) addMoves(m *Draft, r puzzle.Review, layout Layout) {
	// More sentences than this could pass Discord's 2000 characters.
	const mostSentences = 12
	advice := layout.Cover || layout.Detail != Solution
	var totals, sentences, brief []string
	for i, move := range r.Moves {
		total := fmt.Sprintf("%s %d", move.Cell, move.BestTotal)
		if move.Lost > 0 {
			total = "**" + total + "**"
			sentences = append(sentences, l.say("- Move %d lost %d: %s", "- Trekk %d tapte %d: %s", i+1, move.Lost,
				advice.over(l.say("%s instead of %s would have kept %d.", "%s i stedet for %s ville holdt %d.",
					move.Better, move.Cell, move.BestTotal-move.Lost))))
			brief = append(brief, fmt.Sprintf("%d: %s", i+1, move.Better))
		}
		totals = append(totals, total)
	}
	// The player's own moves are a spoiler only to others.
	m.add(l.say("Best total after each move: %s", "Beste sum etter hvert trekk: %s", Cover(layout.Public).over(strings.Join(totals, ", "))))
	if len(sentences) <= mostSentences {
		m.add(sentences...)
		return
	}
	m.add(l.say("Moves that lost ground, each with a better click: %s", "Trekk som tapte terreng, hvert med et bedre klikk: %s",
		advice.over(strings.Join(brief, ", "))))
}
