package server

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"former/board"
	"former/config"
	"former/internal/picture"
	"former/internal/test/corpus"
)

// marked returns the cells of the tiles that a plan or a reason marks.
func (p page) marked(within string) (cells []board.Cell) {
	for _, tile := range p.Find(within + " .marked use").EachIter() {
		cells = append(cells, board.Cell{X: must(strconv.Atoi(tile.AttrOr("x", ""))) / side, Y: must(strconv.Atoi(tile.AttrOr("y", ""))) / side})
	}
	return cells
}

func TestThePlanMarksTilesThatTheHintsThenTakeInOneClick(t *testing.T) {
	t.Parallel()
	r := newRig(t, config.Web{})
	start := r.get(thursdayPage + "?moves=B2")
	p := start.follow("#coach-plan")
	tiles := p.marked(".board")
	p.want(http.StatusOK, ".caption", fmt.Sprintf("The %d marked %s tiles must go in one click.", len(tiles), p.board().At(tiles[0])))
	if p.Find(".chosen").Length() > 0 || strings.Index(p.body, `id="coach-plan"`) > strings.Index(p.body, `id="coach-hint"`) {
		t.Error("the plan names a click, or is offered after the hint")
	}

	var sizes []int
	steps := start.follow("#coach-hint").follow("#more").want(http.StatusOK, "#step", "2 / ")
	if steps.board() != start.board() || steps.href("#my-game") != start.address {
		t.Errorf("the steps after a hint start from %s", steps.board())
	}
	for ; steps.href("#next") != ""; steps = steps.follow("#next") {
		if taken := steps.Find(".chosen"); taken.HasClass(p.board().At(tiles[0]).String()) {
			sizes = append(sizes, taken.Find(".tile").Length())
		}
	}
	if slices.Max(sizes) < len(tiles) {
		t.Errorf("the plan has %d tiles, and the steps take %v of that colour", len(tiles), sizes)
	}
	r.get("/play/"+strings.Repeat(".", 56)+"O.P.G.B?coach=plan").want(http.StatusOK, ".caption", "There is no plan here")
}

func TestThePlanShowsHowFarItHasComeAndThenGoesOn(t *testing.T) {
	t.Parallel()
	var said []string
	for p := newRig(t, config.Web{}).get(thursdayPage); p.Find(".ending").Length() == 0; p = p.follow("#coach-hint").follow(".chosen") {
		said = append(said, p.follow("#coach-plan").text(".caption"))
	}
	progress := regexp.MustCompile(`^The 12 marked pink[^|]*now in 5 groups.*pink[^|]*now in 2 groups.*pink tiles are together. Click them now[^|]*\|(The \d+ marked|There is no plan)`)
	if !progress.MatchString(strings.Join(said, "|")) {
		t.Error(strings.Join(said, "\n"))
	}
}

func TestShowMeStepsFromBeforeTheMistakeUntilItsTilesAreTogether(t *testing.T) {
	t.Parallel()
	r := newRig(t, config.Web{})
	end := r.get(thursdayAfter(corpus.SmallestGroups(thursday.Board)))
	mistake := ".mistakes li:has(.show-me)"
	why, step := end.follow(mistake+" a"), end.follow(".show-me")
	tiles := len(why.marked(".board"))
	if why.href("#more") != step.address || step.board() != why.board() || step.Find(".chosen").AttrOr("aria-label", "") != why.Find(".chosen").AttrOr("aria-label", "?") {
		t.Errorf("Show me leads to %s and to %s", why.href("#more"), step.address)
	}
	for ; step.href("#next") != ""; step = step.follow("#next") {
		if len(step.marked(".board")) != tiles {
			t.Errorf("%s marks %v", step.address, step.marked(".board"))
		}
	}
	if marked := step.want(http.StatusOK, ".caption", "are together").marked(".board"); len(marked) != tiles || step.board().GroupsOf(board.TilesAt(marked...)) != 1 {
		t.Errorf("the last step marks %v on %s", marked, step.board())
	}
	step.follow("#more").want(http.StatusOK, "#to-review", "Review")
	r.get(thursdayPage + "?way=1").want(http.StatusBadRequest)
}

func TestAReviewLeadsWithItsCostliestMoveAndKeepsItsAdvice(t *testing.T) {
	t.Parallel()
	r := newRig(t, config.Web{})
	moves := corpus.SmallestGroups(thursday.Board)
	costliest := must(r.service.Coach.Web("test").Review(t.Context(), thursday.Board, moves)).Mistakes[0]
	end := r.get(thursdayAfter(moves)).want(http.StatusOK, ".mistakes li:first-child", fmt.Sprintf("Move %d cost %d extra", costliest.Number, costliest.Lost))

	last := ".mistakes li:last-child"
	retry := end.follow(last+" a").want(http.StatusOK, ".caption", end.text(last+" span span"))
	if retry.Find(".wrong").Length() != 1 || retry.Find(".chosen").Length() != 1 || !slices.Equal(retry.marked(".board"), end.marked(last)) {
		t.Errorf("the position lacks the review's marks:\n%s", retry.body)
	}
	if want := end.address + "#" + end.Find(last).AttrOr("id", ""); retry.href("#to-review") != want || retry.follow("a.group.wrong").href("#to-review") == "" {
		t.Errorf("the way back is %s, want %s, also after a move", retry.href("#to-review"), want)
	}

	end.follow("#another-day").want(http.StatusOK, "h1", "27 November 2024")
	end.follow("#drill").want(http.StatusOK, "h1", "A drill of 5 moves", "#par", "5")
	if end.href("#share") != thursdayPage || end.href("#home") != "/?month=2024-11" {
		t.Errorf("Share leads to %s, and Archive to %s", end.href("#share"), end.href("#home"))
	}
}

func TestEverySwitchCanBeOnAndIsExplained(t *testing.T) {
	t.Parallel()
	all := newRig(t, config.Web{}).get(thursdayPage).follow("#coach-costs").follow("#coach-par").follow("#coach-plan")
	all.want(http.StatusOK, ".caption", "Par is still on. The 12 marked pink", ".caption", "The numbers are extra moves.", ".costless .cost", "0")
	if all.href("#coach-par") != thursdayPage+"?coach=plan,costs" || len(all.marked(".board")) != 12 {
		t.Errorf("turning one switch off leads to %s", all.href("#coach-par"))
	}
}

func TestADrillJudgesEachMove(t *testing.T) {
	t.Parallel()
	r := newRig(t, config.Web{}, hurried)
	r.get("/").follow("#drill-8").want(http.StatusOK, ".caption", "in 8 moves")
	start := r.get("/drill/5/412?lang=en").want(http.StatusOK, "h1", "A drill of 5 moves", ".caption", "in 5 moves")
	const position = "......................B......PPPP...OPPP...BPBP...BBBP...OPOB.."
	if !strings.HasPrefix(start.address, "/play/"+position+"?") || start.href("#more") != "/drill/5/413?lang=en" {
		t.Fatalf("the drill is at %s, and the next at %s", start.address, start.href("#more"))
	}

	missed := start.follow("#coach-costs").follow("a.group:not(.costless)").want(http.StatusOK, "#verdict", "Not that one", ".mistakes", "marked")
	missed.follow("#again").want(http.StatusOK, "#moves", "0", "h1", "A drill of 5 moves")
	missed.follow(".mistakes a").want(http.StatusOK, ".caption", "marked")
	p := start
	for left := 4; left > 0; left-- {
		p = p.follow("#coach-hint").follow(".chosen").want(http.StatusOK, ".caption", fmt.Sprint("still on, with ", left))
	}
	p.follow("a.group").want(http.StatusOK, "#verdict", "Par!").follow("#next-drill").want(http.StatusOK, "h1", "A drill of 5 moves")
}

func TestAPositionIsJudgedAgainstItsDaysPar(t *testing.T) {
	t.Parallel()
	r := newRig(t, config.Web{})
	moves := r.slipping()
	behind := corpus.Play(thursday.Board, moves[:4])
	r.get("/play/"+behind.String()+"?from=2024-11-29").want(http.StatusOK, "h1", "28 November 2024")
	p := r.upload(must(picture.Board(behind))).want(http.StatusOK, "h1", "28 November 2024", "#par", "13", "#moves", "4", ".caption", "Par is gone")
	p.follow("#coach-par").want(http.StatusOK, ".caption", "The best you can now get is 14 moves in all")
	for range 10 {
		p = p.follow("#coach-hint").want(http.StatusOK, ".caption", "finish in 14").follow(".chosen")
	}
	p.want(http.StatusOK, "#verdict", "1 over par", ".verdict", "1 came before this position")
	r.get("/play/"+corpus.Play(thursday.Board, moves[:2]).String()).want(http.StatusOK, ".caption", "after at least 2 moves. If you made no more, par is still on.")
	r.get("/play/"+thursday.Board.String()+"?moves=B2").want(http.StatusOK, "h1", "28 November 2024", "#undo-move", "Undo", "#moves", "1")

	// A few tiles fit any date, and count as a date's only if the address names that date.
	late := "/play/" + corpus.Play(thursday.Board, r.shortest(thursday.Date)[:12]).String()
	r.get(late+"?from=2024-11-28").want(http.StatusOK, "#par", "13", "#moves", "12")
	few := r.get("/play/"+strings.Repeat(".", 56)+"O.P....").want(http.StatusOK, "h1", "Your own board", ".caption", "its count starts here", "#par", "2")
	few.follow("#coach-par").want(http.StatusOK, ".caption", "its count starts here")
}

func TestAnAddressThatWasCutOrRetypedStillOpens(t *testing.T) {
	t.Parallel()
	r := newRig(t, config.Web{}, hurried)
	for _, moves := range []string{"B2,G5,A", "B2,G5,", "B2%2CG5%2", "B2%2CG5%", "B2%2CG5%2Cf"} {
		r.get(thursdayPage+"?moves="+moves).want(http.StatusOK, "#moves", "2")
	}
	r.get(thursdayPage+"?moves=B2,G").want(http.StatusOK, ".caption", "cut off")
	r.get(thursdayPage+"/?moves=B2").want(http.StatusOK, "#moves", "1")
	for _, address := range []string{"/board/?lang=nb", "/privacy/?lang=NN", "/drill/3/1/?lang=nb-NO"} {
		r.get(address).want(http.StatusOK, "#home", "Arkiv")
	}
}

func TestADatesFirstCostsNeedTheSolverOnlyOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t, config.Web{}, hurried)
	r.get(thursdayPage + "?coach=costs").want(http.StatusOK)
	r.site.answerTimeout = time.Millisecond
	defer r.holdSolver()()
	r.get(thursdayPage+"?coach=costs").want(http.StatusOK, ".costless .cost", "0")
}
