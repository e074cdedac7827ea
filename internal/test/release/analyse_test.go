//go:build unix

package release

import (
	"bytes"
	"strings"
	"testing"
)

// pastPosition is the board of 2024-11-28 after B2 G5 A1.
const pastPosition = "...GPB.O.PPPOOO.OOPBPBBGGBPBOOGBBOOPBOOOOPGGPGBPOGPGGOPGBGGPPPO"

func TestFlagsOfAnalysePlayAndLeague(t *testing.T) {
	t.Parallel()
	in := install(t)
	in.wantFlags("analyse", "--json --image --threads --memory --timeout")
	in.wantFlags("analyze", "")
	in.wantFlags("review", "--at --image")
	in.wantFlags("play", "--listen")
	in.wantFlags("league", "--period --json --forget")
}

func TestAnalyseJSON(t *testing.T) {
	t.Parallel()
	in := install(t)
	line := in.run(0, "analyse --offline --json 2024-11-28 --image totals.png --threads 1 --memory 64MiB --timeout 1m")
	wantJSON(t, line, `{"date":"2024-11-28","board":`+pastRows+`,"optimum":13,"solutions":"803153","moves":[
		{"cell":"A6","x":0,"y":3,"colour":"orange","tiles":1,"total":14},
		{"cell":"A8","x":0,"y":1,"colour":"orange","tiles":4,"total":13}`+strings.Repeat(",{}", 32)+`]}`)
	in.wantPNG("totals.png")
}

func TestReviewAtJSON(t *testing.T) {
	t.Parallel()
	in := install(t)
	line := in.run(0, "review --offline --json 2024-11-28 --image finish.png --at "+pastPosition)
	wantJSON(t, line, `{"date":"2024-11-28","optimum":13,"reached_in":3,"remaining":12,"best_total":15}`)
	wantClearing(t, parseBoard(t, pastPosition), field(t, line, "finish"))
	in.wantPNG("finish.png")
}

func (in *installation) wantPNG(name string) {
	in.Helper()
	if !bytes.HasPrefix(read(in.T, in.path(name)), []byte("\x89PNG")) {
		in.Errorf("%s is no PNG", name)
	}
}
