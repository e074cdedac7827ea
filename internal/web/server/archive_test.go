package server

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"former/config"
	"former/internal/dates"
	"former/internal/test/corpus"
	"former/internal/test/midnight"
	"former/puzzle"
)

func TestTheArchiveGivesEachDateItsParAndDifficulty(t *testing.T) {
	r := newRig(t, config.Web{})
	unproven := must(dates.Predicted(thursday.Date + 1))
	unproven.Moves, unproven.LowerBound = corpus.SmallestGroups(unproven.Board), 10
	must(r.store.SavePuzzle(t.Context(), unproven))
	release := r.holdSolver()
	waiting := r.get("/?month=2024-11", "Prefer", "wait=0").want(http.StatusOK, "#day-28 b", "…", "#live", "still being worked out")
	release()

	p := waiting.follow("#live .note a").want(http.StatusOK, "#month", "November 2024", "#day-29.level0 b", fmt.Sprint("≤", len(unproven.Moves)))
	r.get(p.href("#day-29")).want(http.StatusOK, "#par", "≤", ".caption", "There may be a shorter one")
	r.get(p.href("#day-29")+"?step=1").want(http.StatusOK, ".score", "The best game found")
	if p.Find("a.day").Length() != 8 || p.Find("a.level0:not(#day-29), [data-pending]").Length() > 0 || p.href("#day-23") != "/play/2024-11-23" {
		t.Errorf("want the rated dates from the 23rd on:\n%s", p.body)
	}
	for _, recorded := range corpus.Puzzles() {
		if recorded.Date.Format("2006-01") == "2024-11" && recorded.Date.Day() != 29 {
			p.want(http.StatusOK, fmt.Sprintf("#day-%d b", recorded.Date.Day()), fmt.Sprint(recorded.Optimum))
		}
	}
	const name = "Thursday 28 November 2024, par 13, medium: par is on after 13 of 34 first clicks"
	if got := p.Find("td:nth-child(4) #day-28.level2").AttrOr("aria-label", ""); got != name {
		t.Errorf("the 28th, in Thursday's column, is %q", got)
	}
	if p.href("#previous") != "" || p.href("#next") != "/?month=2024-12" || p.Find(".months").Last().Find("a").Length() != 2 {
		t.Errorf("the other months are wrong:\n%s", p.body)
	}
}

func TestTheArchiveEndsWithTheLatestDate(t *testing.T) {
	midnight.WaitOut()
	r, yesterday := newRig(t, config.Web{}), puzzle.Today()-1
	defer r.holdSolver()()
	p := r.get("/", "Prefer", "wait=0").want(http.StatusOK, "#month", yesterday.Midnight().Format("January 2006"))
	if last := p.Find("a.day").Last().AttrOr("href", ""); last != "/play/"+yesterday.String() || p.href("#next") != "" {
		t.Errorf("the last date is %s, and the next month %q", last, p.href("#next"))
	}
	year, month, _ := yesterday.Midnight().Date()
	r.get(time.Date(year, month+1, 1, 0, 0, 0, 0, time.UTC).Format("/?month=2006-01")).want(http.StatusNotFound)
}
