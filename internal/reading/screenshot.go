package coach

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"former/board"
	"former/internal/reading/screenshot"
)

// ErrTransfer means that a picture did not arrive whole. It wraps the cause.
var ErrTransfer = errors.New("cannot get the picture")

// leastFileRoom spares an ordinary screenshot from a size that was stated wrongly.
const leastFileRoom = 2 * mib

// ReadScreenshot reads the board in a picture of at most size bytes; 0 means
// that the size is unknown. It takes nothing from file until there is room for
// it in the memory budget. Beside those of [screenshot.Read], its errors are
// [ErrBusy], [ErrTransfer], a [MemoryError] and a [MisreadError].
func (a Asker) ReadScreenshot(ctx context.Context, dates Dates, size int64, file io.Reader) (Reading, error) {
	b, err := a.decode(ctx, size, file)
	if columns, ok := errors.AsType[*screenshot.ColumnsError](err); ok {
		return a.settleColumns(ctx, dates, columns)
	} else if err != nil {
		return Reading{}, err
	}
	return a.service.checkPicture(ctx, dates, b)
}

func (a Asker) decode(ctx context.Context, size int64, file io.Reader) (b board.Board, err error) {
	s := a.service
	room, err := s.budget.fileRoom(size)
	if err != nil {
		return b, err
	}
	release, err := s.files.reserve(ctx, a.identity, room)
	if err != nil {
		return b, err
	}
	defer release()

	data, err := s.budget.readFile(file, room)
	if err != nil {
		return b, err
	}
	need, err := screenshot.Memory(data)
	if err != nil {
		return b, err
	} else if need > s.budget.decoding {
		return b, &MemoryError{Need: need, Budget: s.budget.total}
	}

	type result struct {
		board board.Board
		err   error
	}
	results := make(chan result, 2)
	go func() {
		// The next picture waits for these pixels to be freed, but the answer does not.
		results <- result{err: s.decodings.run(ctx, a.identity, a.limit, func(context.Context) error {
			b, err := screenshot.Read(data)
			results <- result{b, err}
			debug.FreeOSMemory()
			return nil
		})}
	}()
	first := <-results
	return first.board, first.err
}

// fileRoom returns the bytes to set aside for a file of some stated size.
func (b budget) fileRoom(size int64) (int64, error) {
	switch {
	case size > screenshot.MaxBytes:
		return 0, errFileTooLarge
	case size > b.files:
		return 0, &MemoryError{Need: size, Budget: b.total}
	case size <= 0:
		size = screenshot.MaxBytes
	}
	return min(max(size, leastFileRoom), b.files), nil
}

var errFileTooLarge = fmt.Errorf("%w: the limit is %d MiB", screenshot.ErrTooLarge, screenshot.MaxBytes/mib)

func (b budget) readFile(file io.Reader, room int64) ([]byte, error) {
	// With this much to spare, the buffer is never copied to a larger one.
	data := bytes.NewBuffer(make([]byte, 0, room+1+bytes.MinRead))
	switch n, err := data.ReadFrom(io.LimitReader(file, room+1)); {
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrTransfer, err)
	case n > b.files && b.files < screenshot.MaxBytes:
		return nil, &MemoryError{Need: n, Budget: b.total}
	case n > room:
		return nil, errFileTooLarge
	}
	return data.Bytes(), nil
}
