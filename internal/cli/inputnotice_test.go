package cli

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"strings"
	"testing"

	"former/board"
	"former/internal/test/midnight"
	"former/puzzle"
)

// wantNotice checks that a notice is in the text, and beside the JSON.
func wantNotice(t *testing.T, notice string, args ...string) (json string) {
	t.Helper()
	if got := succeed(t, args...); !strings.Contains(got, notice) {
		t.Errorf("got\n%swithout %q", got, notice)
	}
	out := formerWith(t.Context(), "", append(args, "--json", "--offline")...)
	if out.status != 0 || !strings.Contains(out.stderr, notice) {
		t.Fatalf("with --json: %+v", out)
	}
	return out.stdout
}

func TestABoardInColumnOrder(t *testing.T) {
	const run = "gbggbooobpobggbpbgogpboogggpgogpogoppoopbpobggggbboogpbopoobbog"
	out := wantNotice(t, "column by column, each from the top, since that gives the board of 2025-06-03", "solve", run, "--timeout=1ms")
	wantSolution(t, decodeLines[solvedJSON](t, out)[0], dated(t, puzzle.NewDate(2025, 6, 3)))
}

func TestNearlyARecentBoard(t *testing.T) {
	midnight.WaitOut()
	date := puzzle.Today() - 2
	cells := dated(t, date).String()
	slip, err := board.Parse(strings.Trim("OP", cells[:1])[:1] + cells[1:])
	if err != nil {
		t.Fatal(err)
	}
	difference := fmt.Sprintf("the board of %s but for one cell", date)
	out := wantNotice(t, difference, "solve", slip.String(), "--timeout=1ms")
	wantSolution(t, decodeLines[solvedJSON](t, out)[0], slip)

	refused := formerWith(t.Context(), "", "solve", "--offline", tempFile(t, "shot.png", pictureOf(t, slip)))
	if refused.status != 2 || !strings.Contains(refused.stderr, difference+", so it was misread") {
		t.Errorf("its picture gives %+v", refused)
	}
}

func TestADateSettlesTheColumnsOfACroppedPicture(t *testing.T) {
	at := after(t, dated(t, puzzle.NewDate(2024, 11, 28)), strings.Repeat("A1 ", 9))
	whole, err := png.Decode(strings.NewReader(pictureOf(t, at)))
	if err != nil {
		t.Fatal(err)
	}
	// Without the labels, and with a column's room on either side of the tiles.
	cropped := image.NewRGBA(image.Rect(0, 0, 1000, 1000))
	draw.Draw(cropped, cropped.Bounds(), image.NewUniform(whole.At(0, 0)), image.Point{}, draw.Src)
	draw.Draw(cropped, image.Rect(110, 100, 110+500, 100+730), whole, image.Pt(150, 65), draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, cropped); err != nil {
		t.Fatal(err)
	}
	shot := tempFile(t, "cropped.png", file.String())

	if out := formerWith(t.Context(), "", "solve", shot, "--offline"); out.status != 2 || !strings.Contains(out.stderr, "which columns") {
		t.Fatalf("with no date: %+v", out)
	}
	out := wantNotice(t, "placed where the board of 2024-11-28 can lead", "review", "2024-11-28", "--at", shot)
	finish := decodeLines[judgedJSON](t, out)[0].Finish
	wantSolution(t, solvedJSON{Board: at.Lines(), Length: len(finish), Moves: finish}, at)
}

func TestHowPairsWereRead(t *testing.T) {
	for moves, want := range map[string]string{
		"(0, 7)":                     "(column, row), from 0 at the top left",
		"(1, 2) -> (1, 1) -> (7, 1)": "(column, row), from 1 at the bottom left",
		"Row: 7, Col: 0":             "labelled",
	} {
		out := wantNotice(t, "Pairs of numbers were read as "+want, "review", endgame, moves)
		if got := decodeLines[reviewedJSON](t, out)[0]; got.Moves[0].Cell != "A2" {
			t.Errorf("%s gives %+v", moves, got)
		}
	}
}

func TestYesterdaysMovesOnTodaysBoard(t *testing.T) {
	midnight.WaitOut()
	today := puzzle.Today()
	var moves []board.Cell
	for b := dated(t, today-1); !b.Cleared(); b = b.Click(moves[len(moves)-1]) {
		moves = append(moves, b.Clicks()[0])
	}
	out := formerWith(t.Context(), "", "review", "today", fmt.Sprint(moves), "--offline")
	if out.status != 2 || !strings.Contains(out.stderr, today.String()) || !strings.Contains(out.stderr, (today-1).String()) {
		t.Errorf("%+v", out)
	}
}

func TestAPositionInDigitsGetsTheColoursThatCanBeReached(t *testing.T) {
	at := after(t, endgameBoard(t), "G1")
	digits := strings.NewReplacer("O", "3", "P", "1").Replace(at.String())
	out := wantNotice(t, "Digits name no colour", "review", endgame, "--at", digits)
	wantSolution(t, solvedJSON{Board: at.Lines(), Length: 2, Moves: decodeLines[judgedJSON](t, out)[0].Finish}, at)
}

func TestTypedBoardsAreNotImages(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"", "OBPGPBO", "BMBMBMB", "GIF", "\xff\xfeO\x00", "[[1,2]]"} {
		if isImage([]byte(text)) {
			t.Errorf("%q is taken for a picture", text)
		}
	}
}
