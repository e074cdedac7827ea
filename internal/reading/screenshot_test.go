package reading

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
	"former/internal/coach"
	"former/internal/coach/queue"
	"former/internal/dates"
	"former/internal/picture"
	"former/internal/reading/screenshot"
)

func send(ctx context.Context, r *Reader, a coach.Asker, scope dates.Scope, file []byte) (Reading, error) {
	return r.Screenshot(ctx, a, scope, int64(len(file)), bytes.NewReader(file))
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
		r := newReader(0)
		got, err := send(t.Context(), r, r.Calendar.Coach.Discord("1"), dates.Scope{Today: easy + 2}, must(picture.Board(c.shown)))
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

	r := newReader(0)
	a := r.Calendar.Coach.Discord("1")
	if got, err := r.settleColumns(t.Context(), a, dates.Scope{Today: easy + 1}, refusal); err != nil || got != (Reading{Board: at, Cropped: easy}) {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := r.settleColumns(t.Context(), a, dates.Scope{Today: easy + 50}, refusal); !errors.Is(err, screenshot.ErrColumns) {
		t.Errorf("with no date that fits, got %v", err)
	}
	refusal.Boards = []board.Board{at.Click(board.Cell{X: 6, Y: 8}), at}
	if _, err := r.settleColumns(t.Context(), a, dates.Scope{Today: easy}, refusal); !errors.Is(err, screenshot.ErrColumns) {
		t.Errorf("with two boards that fit, got %v", err)
	}
}

func TestFilesThatCannotBeTaken(t *testing.T) {
	small := newReader(64 * mib)
	unread := iotest.ErrReader(errors.New("the line broke"))
	zeros := func(n int) io.Reader { return bytes.NewReader(make([]byte, n)) }
	isMemoryError := func(err error) bool { _, ok := errors.AsType[*MemoryError](err); return ok }
	is := func(target error) func(error) bool { return func(err error) bool { return errors.Is(err, target) } }
	crowded := newReader(0)
	crowded.pixelCap = mib

	for name, c := range map[string]struct {
		reader *Reader
		size   int64
		file   io.Reader
		want   func(error) bool
	}{
		"stated over the limit":  {newReader(0), screenshot.MaxBytes + 1, unread, is(screenshot.ErrTooLarge)},
		"stated over the budget": {small, 10 * mib, unread, isMemoryError},
		"unstated":               {small, 0, zeros(10 * mib), isMemoryError},
		"larger than stated":     {newReader(0), 1, zeros(3 * mib), is(screenshot.ErrTooLarge)},
		"too many pixels":        {crowded, 0, bytes.NewReader(must(picture.Board(boardOf(easy)))), isMemoryError},
		"broken off":             {small, 1, unread, is(ErrTransfer)},
		"no picture":             {small, 1, strings.NewReader("text"), is(screenshot.ErrFormat)},
	} {
		if _, err := c.reader.Screenshot(t.Context(), c.reader.Calendar.Coach.Web("1"), dates.Scope{Today: easy}, c.size, c.file); !c.want(err) {
			t.Errorf("%s: got %v", name, err)
		}
		if !c.reader.uploads.TryAcquire(c.reader.fileCap) {
			t.Fatalf("%s: its room was not given back", name)
		}
		c.reader.uploads.Release(c.reader.fileCap)
	}
}

func TestSlowUploadsHoldUpOnlyTheirOwnKind(t *testing.T) {
	file := must(picture.Board(boardOf(easy)))
	synctest.Test(t, func(t *testing.T) {
		s, scope := newReader(0), dates.Scope{Today: easy}
		silent, line := io.Pipe()
		defer line.Close()
		stall := func(visitor string) {
			go func() { _, _ = s.Screenshot(t.Context(), s.Calendar.Coach.Web(visitor), scope, 0, silent) }()
			synctest.Wait()
		}
		wantWait := func(who string, a coach.Asker, want time.Duration) {
			began := time.Now()
			if _, err := send(t.Context(), s, a, scope, file); time.Since(began) != want || errors.Is(err, queue.ErrBusy) != (want == queue.MaxWait) {
				t.Errorf("%s got %v after %s", who, err, time.Since(began))
			}
		}

		stall("slow")
		stall("slow")
		wantWait("another visitor", s.Calendar.Coach.Web("other"), 0)
		stall("also slow")
		wantWait("a Discord user", s.Calendar.Coach.Discord("1"), 0)
		wantWait("the slow visitor", s.Calendar.Coach.Web("slow"), queue.MaxWait)
	})
}

func TestOnePictureIsReadAtATime(t *testing.T) {
	file := must(picture.Board(boardOf(easy)))
	synctest.Test(t, func(t *testing.T) {
		r, scope := newReader(0), dates.Scope{Today: easy}
		download, line := io.Pipe()
		go func() { _, _ = r.Screenshot(t.Context(), r.Calendar.Coach.Discord("1"), scope, 0, download) }()
		synctest.Wait()
		time.AfterFunc(time.Second, func() { line.Close() })

		began := time.Now()
		if got, err := send(t.Context(), r, r.Calendar.Coach.Discord("2"), scope, file); err != nil || got.Date != easy || time.Since(began) != time.Second {
			t.Errorf("the second picture gave %+v, %v after %s", got, err, time.Since(began))
		}
	})
}
