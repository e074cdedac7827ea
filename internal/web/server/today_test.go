package server

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"former/config"
	"former/internal/picture"
	"former/internal/test/corpus"
	"former/internal/test/midnight"
	"former/internal/wording"
	"former/puzzle"
)

func TestAPositionOfAWithheldTodayIsJudgedAgainstTodaysPar(t *testing.T) {
	t.Parallel()
	midnight.WaitOut()
	r := newRig(t, config.Web{}, unlimited)
	today := must(r.service.Solved(t.Context(), r.service.Coach.Web("test"), puzzle.Today()))
	yesterday := wording.Date(wording.English, today.Date-1)
	for made := range len(today.Moves) {
		position := corpus.Play(today.Board, today.Moves[:made])
		p := r.get("/play/" + position.String() + "?coach=par")
		if made <= 3 {
			p = r.upload(must(picture.Board(position))).follow("#coach-par")
			p.want(http.StatusOK, "h1", wording.Date(wording.English, today.Date), "#par", strconv.Itoa(len(today.Moves)), "#moves", strconv.Itoa(made), ".caption", "Par is still on")
			p.follow("#home").want(http.StatusOK)
		}
		if strings.Contains(p.body, yesterday) || strings.Contains(p.body, "/play/"+today.Date.String()) || made > 0 && strings.Contains(p.body, today.Board.String()) {
			t.Errorf("after %d moves, the page names yesterday or leads to today's board:\n%s", made, p.text("h1, .caption"))
		}
	}
	r.get("/play/" + today.Date.String()).want(http.StatusNotFound)
	r.get("/play/" + endgame.String() + "?from=" + (today.Date + 1).String()).want(http.StatusNotFound)
}

func TestAPositionOfNoKnownDayNeverSpeaksOfPar(t *testing.T) {
	t.Parallel()
	r, par := newRig(t, config.Web{}, unlimited), regexp.MustCompile(`(?i)\bpar\b`)
	position := "/play/" + strings.Repeat(".", 49) + "P......OO....."
	for _, language := range []string{"en", "no"} {
		for _, query := range []string{"", "coach=par", "coach=par,plan,costs", "moves=B1,A1", "moves=A2,A1", "moves=A2&coach=hint", "step=1"} {
			if text := r.get(position + "?lang=" + language + "&" + query).want(http.StatusOK).text(".screen"); par.MatchString(text) {
				t.Errorf("%s: %s", query, text)
			}
		}
		slip := "/play/" + strings.Repeat(".", 42) + "O......P......O......?lang=" + language
		for _, query := range []string{"&moves=A1&coach=par", "&moves=A1&coach=par,costs", "&moves=A1,A1,A1"} {
			if text := r.get(slip + query).want(http.StatusOK).text(".screen"); par.MatchString(text) {
				t.Errorf("%s: %s", query, text)
			}
		}
	}
}
