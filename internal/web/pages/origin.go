package pages

import (
	"context"
	"errors"

	"former/board"
	"former/internal/dates"
	"former/internal/wording"
	"former/puzzle"
	"former/solve"
)

// rememberedOrigins is how many positions' origins a [Site] keeps, so that no move repeats the search.
const rememberedOrigins = 1024

// An origin is the date whose game a position comes from.
type origin struct {
	date    puzzle.Date // zero if no date up to today leads to the position
	made    int         // the fewest moves that lead from the date's board to the position
	par     int         // the date's
	pending bool        // the search has yet to be made; date is then the date that the address names, or zero
}

type originKey struct {
	position board.Board
	scope    dates.Scope
}

// scope holds today even if today is withheld, since most screenshots are of today's game. A
// position from that game is judged against today's par, but no page links to today's board.
func (v *visit) scope(given puzzle.Date) dates.Scope {
	return dates.Scope{Today: v.today, Given: given}
}

// withOrigin adds what is known of a position's origin without a search. A whole board of an offered date becomes that date.
func (v *visit) withOrigin(g game, named puzzle.Date) (game, error) {
	if g.puzzle.Date != 0 || g.isExercise() {
		return g, nil
	}
	if named != 0 && (named > v.today || !dates.HasBoard(named)) {
		return g, errNoDate
	}
	key := originKey{g.puzzle.Board, v.scope(named)}
	found, searched := v.site.origins.Get(key)
	if !searched && dates.IsWhole(key.position) {
		// A withheld date's board stays a position, whose search finds the date's par.
		if date := v.site.calendar.DateOf(v.ctx, key.scope, key.position); date == 0 || v.offered(date) {
			found, searched = origin{date: date}, true
			v.site.origins.Add(key, found)
		}
	}
	switch {
	case !searched:
		g.origin = origin{date: named, pending: true}
	case v.offered(found.date) && found.made == 0:
		g.puzzle = v.known(puzzle.Puzzle{Date: found.date})
	default:
		g.origin = found
	}
	return g, nil
}

// findOrigin makes a pending search, and tries any named date first. A position whose origin is too hard to prove counts as having none.
func (v *visit) findOrigin(ctx context.Context, g game) (origin, error) {
	at, calendar := g.puzzle.Board, v.site.calendar
	sources := calendar.Sources(ctx, v.scope(0), at)
	if g.origin.date != 0 {
		sources = append(calendar.Sources(ctx, v.scope(g.origin.date), at), sources...)
	}
	var found origin
	switch judged, err := v.asker(g.puzzle).Judge(ctx, sources, at); {
	case err == nil:
		found = origin{date: judged.Date, made: judged.ReachedIn, par: judged.Optimum}
		v.site.origins.Add(originKey{at, v.scope(found.date)}, found) // as the game's links will ask
	case ctx.Err() != nil || !errors.Is(err, solve.ErrUnreachable) && !errors.Is(err, solve.ErrUnfinished):
		return g.origin, err
	}
	v.site.origins.Add(originKey{at, v.scope(g.origin.date)}, found)
	return found, nil
}

// describeOrigin says where the count of a position's moves starts. It returns nothing for a whole board or an exercise.
func (v *visit) describeOrigin(g game) caption {
	w, o := v.words.Origin, g.origin
	switch {
	case o.pending || g.isExercise() || dates.IsWhole(g.puzzle.Board):
		return caption{}
	case o.date == 0:
		return caption{Text: w.None}
	}
	text := w.Found.With(wording.Date(v.language, o.date), wording.Moves(v.language, o.made))
	switch best := o.made + len(g.puzzle.Moves); {
	case !g.puzzle.Solved() || !g.puzzle.Optimal():
		return caption{Text: text}
	case best > o.par:
		return caption{Text: text + " " + v.words.Coach.Gone.With(best), Tone: bad}
	}
	return caption{Text: text + " " + w.On, Tone: good}
}
