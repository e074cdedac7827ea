package server

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"former/config"
	"former/internal/link"
	"former/internal/test/midnight"
	"former/puzzle"
)

func TestEachGroupIsALinkToOneMoreMove(t *testing.T) {
	r := newRig(t, config.Web{})
	p := r.get(thursdayPage).want(http.StatusOK, "#moves", "0", "#par", "13", "footer", "not NRK's")
	if p.href("#undo-move") != "" || p.Find(".cost, .chosen, [data-pending]").Length() > 0 {
		t.Errorf("the first page has Undo, a coach or something pending:\n%s", p.body)
	}
	at, moves := thursday.Board, r.shortest(thursday.Date)
	for i, move := range moves {
		if p.board() != at || p.Find("a.group").Length() != len(at.Clicks()) {
			t.Fatalf("%s shows %s in %d groups, want %s", p.address, p.board(), p.Find("a.group").Length(), at)
		}
		for _, click := range at.Clicks() {
			group := p.Find(`a.group[href="` + thursdayAfter(append(moves[:i:i], click)) + `"]`)
			name := fmt.Sprintf("%s (%s, %d tile", click, at.At(click), len(at.Group(click)))
			if !strings.HasPrefix(group.AttrOr("aria-label", ""), name) {
				t.Fatalf("%s has no link named %s)", p.address, name)
			}
		}
		at, p = at.Click(move), r.get(thursdayAfter(moves[:i+1])).want(http.StatusOK, "#moves", strconv.Itoa(i+1))
		if p.href("#undo-move") != thursdayAfter(moves[:i]) || p.href("#start-again") != thursdayPage {
			t.Errorf("%s: Undo goes to %s, and Start again to %s", p.address, p.href("#undo-move"), p.href("#start-again"))
		}
	}
	p.want(http.StatusOK, "#verdict", "Par!")
}

func TestAnyPositionCanBePlayed(t *testing.T) {
	r := newRig(t, config.Web{})
	address := "/play/" + strings.Repeat(".", 49) + "P......" + "OPP...B"
	r.get(address).want(http.StatusOK, "h1", "Your own board", "#par", "3")
	r.get(address+"?moves=a2,A1&coach=par").want(http.StatusOK, ".caption", "The best you can now get is 4")
	r.get(address+"?moves=A2,A1,B1,G1").want(http.StatusOK, "#verdict", "1 too many", ".mistakes", "The 3 marked pink tiles must go in one click, and A2 took 1 of them.")
}

func TestTheCoach(t *testing.T) {
	r := newRig(t, config.Web{})
	moves := r.slipping()
	onPar, behind := r.get(thursdayAfter(moves[:2])), r.get(thursdayAfter(moves[:4]))

	onPar.follow("#coach-par").want(http.StatusOK, ".caption", "Par is still on, with 11 moves to go.")
	gone := behind.follow("#coach-par").want(http.StatusOK, ".caption", "Par is gone. The best you can now get is 14 moves in all.")
	if gone.follow("#more").board() != onPar.board() || gone.href("#coach-par") != behind.address {
		t.Errorf("the way back is %s, and the switch leads to %s", gone.href("#more"), gone.href("#coach-par"))
	}

	p := behind
	for range 10 {
		p = p.follow("#coach-hint").want(http.StatusOK, ".caption", "you can finish in 14").follow(".chosen")
	}
	p.want(http.StatusOK, "#moves", "14", "#verdict", "1 over par")

	costs, seen := onPar.follow("#coach-costs"), map[string]bool{}
	for _, group := range costs.Find("a.group").EachIter() {
		text, address := group.Find(".cost").Text(), group.AttrOr("href", "")
		if strings.Contains(address, "coach") || group.HasClass("costless") != (text == "0") {
			t.Errorf("%s costs %s, and has %v", address, text, group.Nodes[0].Attr)
		}
		if !seen[text] {
			r.get(address+"&coach=hint").want(http.StatusOK, ".caption", fmt.Sprint("finish in ", 13+must(strconv.Atoi(text))))
		}
		seen[text] = true
	}
	if !seen["0"] || !seen["+1"] {
		t.Errorf("the costs are %v", seen)
	}
}

func TestTheEndingLeadsBackToEachMistakeAndThroughAShortestGame(t *testing.T) {
	r := newRig(t, config.Web{})
	moves := r.slipping()
	end := r.get(thursdayAfter(moves)).want(http.StatusOK, "#verdict", "1 over par", ".mistakes", "Move 3 cost 1 extra", "#move-3", "+1")
	if end.Find(".mistakes a").Length() != 1 || !strings.HasPrefix(end.href(".mistakes a"), thursdayAfter(moves[:2])+"&") {
		t.Errorf("the mistakes are %q, and lead to %s", end.text(".mistakes"), end.href(".mistakes a"))
	}

	p, at := end.follow("#shortest"), thursday.Board
	for i, move := range r.shortest(thursday.Date) {
		p.want(http.StatusOK, "#step", fmt.Sprint(i+1, " / 13"), ".caption", move.String())
		if p.board() != at || p.follow("#more").board() != at || p.Find(".chosen .tile").Length() != len(at.Group(move)) || p.href("#my-game") != end.address {
			t.Fatalf("step %d is wrong:\n%s", i+1, p.body)
		}
		p, at = p.follow("#next"), at.Click(move)
	}
	if p.want(http.StatusOK, ".caption", "Cleared in 13 moves"); !p.board().Cleared() || p.href("#next") != "" {
		t.Errorf("the last step is wrong:\n%s", p.body)
	}
}

func TestNoMoveWaitsForTheSolver(t *testing.T) {
	moves := newRig(t, config.Web{}).slipping()
	r := newRig(t, config.Web{})
	release := r.holdSolver()
	for i := range moves {
		var headers []string
		if i == len(moves)-1 { // the ending alone would wait a moment for its review
			headers = []string{"Prefer", "wait=0"}
		}
		r.get(thursdayAfter(moves[:i+1]), headers...).want(http.StatusOK, "#par", "not yet known")
	}
	start, end := r.get(thursdayPage, "Prefer", "wait=0"), r.get(thursdayAfter(moves), "Prefer", "wait=0")
	end.want(http.StatusOK, "#verdict", "Cleared!")
	release()
	r.get(start.Find("#live").AttrOr("data-pending", "")).want(http.StatusOK, "#par", "13")
	end.follow("#review").want(http.StatusOK, "#verdict", "1 over par", ".mistakes", "Move 3")
}

func TestDatesThatAreNotOfferedLeakNothing(t *testing.T) {
	midnight.WaitOut()
	r, today := newRig(t, config.Web{}), puzzle.Today()
	defer r.holdSolver()()
	early := r.get("/play/2024-11-22").want(http.StatusNotFound, "[role=alert]", "not offered")
	for _, date := range []puzzle.Date{today, today + 1, today + 400} {
		for _, query := range []string{"", "?moves=A1", "?moves=A9,A9", "?coach=hint", "?step=1"} {
			if p := r.get("/play/" + date.String() + query); p.status != early.status || p.body != early.body {
				t.Errorf("%s: status %d, and the page is not that of any other date:\n%s", p.address, p.status, p.body)
			}
		}
	}
	todays := must(r.service.Known(t.Context(), today))
	r.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	if got := r.typeBoard(todays.Board.String()).header.Get("Location"); got != "/play/"+todays.Board.String() {
		t.Errorf("today's board, typed, leads to %s", got)
	}
	if home := r.get("/", "Prefer", "wait=0"); strings.Contains(home.body, today.String()) || home.href("#latest") != "/play/"+(today-1).String() {
		t.Errorf("the archive names today, or not yesterday:\n%s", home.body)
	}

	r.site.Configure(config.Web{Today: true})
	if p := r.get(link.Path(todays, nil), "Prefer", "wait=0").want(http.StatusOK); p.board() != todays.Board {
		t.Errorf("today's board is shown as %s", p.board())
	}
	r.get("/play/" + (today + 1).String()).want(http.StatusNotFound)
}

func TestTheLanguageFollowsTheBrowserUntilItIsSwitched(t *testing.T) {
	r := newRig(t, config.Web{})
	for accepted, want := range map[string]string{
		"": "en", "nb-NO,nb;q=0.9,en;q=0.8": "no", "nn": "no", "no": "no", "en-GB,nb;q=0.5": "en", "en;q=0.3,de,nb;q=0.5": "no", "de": "en", "??": "en",
	} {
		p := r.get(thursdayPage, "Accept-Language", accepted)
		if got := p.Find("html").AttrOr("lang", ""); got != want || !strings.Contains(fmt.Sprint(p.header["Vary"]), "Accept-Language") {
			t.Errorf("%q gives %s, varying with %s", accepted, got, p.header["Vary"])
		}
	}
	p := r.get(thursdayPage+"?moves=B2&coach=hint").follow("#language").want(http.StatusOK, "h1", "torsdag 28. november 2024", ".caption", "Trykk på")
	for _, a := range p.Find("a[href]:not(#language)").EachIter() {
		if !strings.HasSuffix(a.AttrOr("href", ""), "lang=no") {
			t.Errorf("%s loses the language", a.AttrOr("href", ""))
		}
	}
	r.get(p.href("#language"), "Accept-Language", "nb").want(http.StatusOK, "#moves", "1", ".caption", "Play ")
	r.get("/play/2024-11-22?lang=no").want(http.StatusNotFound, "[role=alert]", "Den datoen")
}
