package coach

import (
	"bytes"
	"context"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"former/board"
	"former/internal/picture"
	"former/internal/reading/screenshot"
	"former/solve"
)

func send(ctx context.Context, a Asker, dates Dates, file []byte) (Reading, error) {
	return a.ReadScreenshot(ctx, dates, int64(len(file)), bytes.NewReader(file))
}

func TestAPictureOfNearlyADatesBoardIsAMisreading(t *testing.T) {
	b := boardOf(easy)
	oneClick := b.Click(board.Cell{X: 0, Y: 0})
	for name, c := range map[string]struct {
		shown board.Board
		want  Reading
		err   error
	}{
		"the date's board": {b, Reading{Board: b, Date: easy}, nil},
		"after one click":  {oneClick, Reading{Board: oneClick}, nil},
		"two cells":        {changed(b, 2), Reading{}, &MisreadError{Date: easy, Cells: 2}},
		"no top row":       {withoutRow(b, 0), Reading{}, &MisreadError{Date: easy, RowMissing: true}},
		"no bottom row":    {withoutRow(b, 8), Reading{}, &MisreadError{Date: easy, RowMissing: true}},
	} {
		got, err := send(t.Context(), newUnstored().Discord("1"), Dates{Today: easy + 2}, must(picture.Board(c.shown)))
		if got != c.want || !reflect.DeepEqual(err, c.err) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestADateSettlesWhichColumnsAPictureShows(t *testing.T) {
	at := boardOf(easy)
	for at.At(board.Cell{X: 0, Y: 8}) != board.Empty {
		at = at.Click(board.Cell{X: 0, Y: 8})
	}
	shifted := at.String()[1:] + "." // one column to the left
	refusal := &screenshot.ColumnsError{Boards: []board.Board{must(board.Parse(shifted)), at}}

	a := newUnstored().Discord("1")
	if got, err := a.settleColumns(t.Context(), Dates{Today: easy + 1}, refusal); err != nil || got != (Reading{Board: at, Cropped: easy}) {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := a.settleColumns(t.Context(), Dates{Today: easy + 50}, refusal); !errors.Is(err, screenshot.ErrColumns) {
		t.Errorf("with no date that fits, got %v", err)
	}
	refusal.Boards = []board.Board{at.Click(board.Cell{X: 6, Y: 8}), at}
	if _, err := a.settleColumns(t.Context(), Dates{Today: easy}, refusal); !errors.Is(err, screenshot.ErrColumns) {
		t.Errorf("with two boards that fit, got %v", err)
	}
}

func TestFilesThatCannotBeTaken(t *testing.T) {
	small := New(nil, solve.Options{Memory: 64 * mib}, time.Minute, discard)
	unread := iotest.ErrReader(errors.New("the line broke"))
	zeros := func(n int) io.Reader { return bytes.NewReader(make([]byte, n)) }
	isMemoryError := func(err error) bool { _, ok := errors.AsType[*MemoryError](err); return ok }
	is := func(target error) func(error) bool { return func(err error) bool { return errors.Is(err, target) } }
	crowded := New(nil, solve.Options{}, time.Minute, discard)
	crowded.budget.decoding = mib

	for name, c := range map[string]struct {
		service *Service
		size    int64
		file    io.Reader
		want    func(error) bool
	}{
		"stated over the limit":  {newUnstored(), screenshot.MaxBytes + 1, unread, is(screenshot.ErrTooLarge)},
		"stated over the budget": {small, 10 * mib, unread, isMemoryError},
		"unstated":               {small, 0, zeros(10 * mib), isMemoryError},
		"larger than stated":     {newUnstored(), 1, zeros(3 * mib), is(screenshot.ErrTooLarge)},
		"too many pixels":        {crowded, 0, bytes.NewReader(must(picture.Board(boardOf(easy)))), isMemoryError},
		"broken off":             {small, 1, unread, is(ErrTransfer)},
		"no picture":             {small, 1, strings.NewReader("text"), is(screenshot.ErrFormat)},
	} {
		if _, err := c.service.Web("1").ReadScreenshot(t.Context(), Dates{Today: easy}, c.size, c.file); !c.want(err) {
			t.Errorf("%s: got %v", name, err)
		}
		if !c.service.files.bytes[webVisitor].TryAcquire(c.service.budget.files) || len(c.service.files.sending) > 0 {
			t.Fatalf("%s: its room was not given back", name)
		}
		c.service.files.bytes[webVisitor].Release(c.service.budget.files)
	}
}

func TestSlowUploadsHoldUpOnlyTheirOwnKind(t *testing.T) {
	file := must(picture.Board(boardOf(easy)))
	synctest.Test(t, func(t *testing.T) {
		s, dates := newUnstored(), Dates{Today: easy}
		silent, line := io.Pipe()
		defer line.Close()
		stall := func(visitor string) {
			go func() { _, _ = s.Web(visitor).ReadScreenshot(t.Context(), dates, 0, silent) }()
			synctest.Wait()
		}
		wantWait := func(who string, a Asker, want time.Duration) {
			began := time.Now()
			if _, err := send(t.Context(), a, dates, file); time.Since(began) != want || errors.Is(err, ErrBusy) != (want == maxWait) {
				t.Errorf("%s got %v after %s", who, err, time.Since(began))
			}
		}

		stall("slow")
		stall("slow")
		wantWait("another visitor", s.Web("other"), 0)
		stall("also slow")
		wantWait("a Discord user", s.Discord("1"), 0)
		wantWait("the slow visitor", s.Web("slow"), maxWait)
	})
}
