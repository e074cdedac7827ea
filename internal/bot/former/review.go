package former

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"former/internal/coach"
	"former/internal/message"
	"former/internal/wording"
	"former/puzzle"
)

type outcomeWords struct{ Perfect, Cleared, Possible, Gone wording.Phrase }

var reviewWords = wording.Load[struct {
	Dated, Undated outcomeWords
	Drill          wording.Phrase
	Mistake        struct {
		Lost, Way, Others, Place wording.Phrase
		Next, Show               string
	}
	Verdict struct {
		Possible, Gone, Par, Also wording.Phrase
		More                      string
	}
}]("review")

// recentReviews holds the latest reviews by their games, so that paging through a game's mistakes needs no search.
type recentReviews = lru.Cache[string, coach.Review]

func newRecentReviews() *recentReviews {
	reviews, _ := lru.New[string, coach.Review](64)
	return reviews
}

func gameKey(game message.Subject) string { return fmt.Sprint(game.Board, game.Moves) }

// review returns the review of a player's game.
func (r *request) review(ctx context.Context, game message.Subject) (coach.Review, error) {
	if review, found := r.reviews.Get(gameKey(game)); found {
		return review, nil
	}
	review, err := r.askerAbout(game).Review(ctx, game.Board, game.Moves)
	if err == nil && !review.CutShort {
		r.reviews.Add(gameKey(game), review)
	}
	return review, err
}

// reviewReply is the answer for a player's game: the subject's moves, played on its board.
func (r *request) reviewReply(ctx context.Context, game message.Subject, review coach.Review, layout message.Layout) (m message.Draft, err error) {
	l, played := r.Language(), message.Steps(game.Puzzle)
	rest := game
	rest.Puzzle = puzzle.Puzzle{Board: played[len(played)-1].After, Moves: review.Finish, LowerBound: len(review.Finish)}
	rest.Made, rest.Played = game.Made+len(played), played

	m = message.Text(message.Title(l, game.From), outcome(l, game, review.Review))
	mistakeButtons := addCostliest(l, &m, game, review, layout)
	if !rest.Board.Cleared() {
		m.Add(message.Length(l, rest.Puzzle))
	}
	switch {
	case layout.Withheld && len(review.Mistakes) > 0 && fitsButton(game):
		addConfirmation(l, &m, message.Press{View: message.ReviewView, Number: slices.Index(message.Details, layout.Detail), Subject: game})
	case !rest.Board.Cleared():
		err = r.addDetail(ctx, &m, rest, layout)
	}
	m.Buttons = append(mistakeButtons, m.Buttons...)
	if layout.PlayURL != "" { // the address spells out the player's moves
		m.Add(message.Cover(layout.Public).Over(message.Practise(l, layout.PlayURL)))
	}
	return m, err
}

// adviceCover hides reasons and better moves from a player who has not asked to see the solution openly.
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

// drillOffer links to a drill of five moves. The game picks the drill, so that a player seldom gets the same drill twice.
func drillOffer(l wording.Language, site string, game message.Subject) string {
	number := 1 + crc32.ChecksumIEEE([]byte(gameKey(game)))%9999
	return reviewWords.In(l).Drill.With(fmt.Sprintf("%s/drill/5/%d", site, number))
}

// verdict is the answer for a position that a date's board leads to.
func (r *request) verdict(ctx context.Context, v puzzle.Judgement, layout message.Layout) (message.Draft, error) {
	l := r.Language()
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
	err := r.addDetail(ctx, &m, rest, layout)
	message.AddLinks(l, &m, layout)
	return m, err
}
