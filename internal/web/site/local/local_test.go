package local

import (
	"net/http"
	"strings"
	"testing"

	"former/board"
	"former/internal/dates"
	"former/internal/test/corpus"
	"former/internal/test/midnight"
	"former/puzzle"
	"former/solve"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func want(t *testing.T, a Answer, status int, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if text, absent := strings.CutPrefix(part, "!"); a.Status != status || strings.Contains(a.HTML, text) == absent {
			t.Errorf("want status %d and %q, got %d:\n%s", status, part, a.Status, a.HTML)
		}
	}
}

func TestADateThatWasBuiltInNeedsNoSearch(t *testing.T) {
	t.Parallel()
	midnight.WaitOut()
	p := must(dates.Predicted(puzzle.NewDate(2024, 11, 28)))
	analysis := must(solve.NewAnalysis(p.Board, solve.Options{}))
	defer analysis.Close()
	p.Moves, p.LowerBound = must(analysis.Solve(t.Context(), p.Board)).Moves, 13
	first := puzzle.First{Totals: must(analysis.Totals(t.Context(), p.Board)), Joins: must(analysis.Joins(t.Context(), p.Board)), HasJoins: true}
	built := Fact{Dates: Line(p, first) + "2024-11-27 A1 13 0\n2024-11-26\n"}
	drawing := New(Settings{}, nil)

	costs := drawing.Answer(t.Context(), Request{Path: "/play/2024-11-28", Query: "coach=costs", Facts: []Fact{built}})
	want(t, costs, http.StatusOK, `id="par">13`, `href="#/play/2024-11-28?moves=A1"`, "formula", "!data-pending")
	if best := strings.Count(costs.HTML, " costless"); best != 13 {
		t.Errorf("%d first clicks cost nothing, want 13", best)
	}
	want(t, drawing.Answer(t.Context(), Request{Path: "/play/2024-11-28", Query: "coach=plan"}), http.StatusOK, "must go in one click")
	want(t, drawing.Answer(t.Context(), Request{Path: "/play/2024-11-27"}), http.StatusOK, `data-pending="#/play/2024-11-27"`)
	want(t, drawing.Answer(t.Context(), Request{Path: "/play/2024-11-28", Query: "coach=hint"}), http.StatusServiceUnavailable, `class="group`)
	want(t, drawing.Answer(t.Context(), Request{Path: "/play/" + puzzle.Today().String()}), http.StatusNotFound, "not offered")
	if a := New(Settings{Today: true}, nil).Answer(t.Context(), Request{Path: "/play/today"}); a.Location != "#/play/"+puzzle.Today().String() {
		t.Errorf("today is at %q", a.Location)
	}
}

func TestTheDrawingWorkerLearnsWhatTheSearchingWorkerFound(t *testing.T) {
	t.Parallel()
	var facts []Fact
	drawing, searching := New(Settings{}, func(Fact) {}), New(Settings{Searches: true}, func(f Fact) { facts = append(facts, f) })
	position := corpus.Play(corpus.On("2024-11-28").Board, must(board.ParseMoves("B2 G5")))
	for path, parts := range map[string][]string{
		"/play/2024-11-28":                             {`id="par">13`},
		"/play/" + position.String():                   {`id="par">13`, `id="moves">3`, "28 November"},
		"/play/" + strings.Repeat(".", 56) + "O.P.G..": {`id="par">3`},
	} {
		move := Request{Path: path, Query: "moves=A1"}
		pending := drawing.Answer(t.Context(), move)
		want(t, pending, http.StatusOK, "data-pending")
		searching.Answer(t.Context(), Request{Path: pending.Awaited})
		move.Facts, facts = facts, nil
		want(t, drawing.Answer(t.Context(), move), http.StatusOK, append(parts, "!data-pending")...)
	}
}
