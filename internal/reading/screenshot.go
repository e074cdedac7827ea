package reading

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"golang.org/x/sync/semaphore"

	"former/board"
	"former/internal/coach"
	"former/internal/coach/queue"
	"former/internal/dates"
	"former/internal/reading/screenshot"
)

const mib = 1 << 20

// ErrTransfer means that a picture did not arrive whole. It wraps the cause.
var ErrTransfer = errors.New("cannot get the picture")

// A MemoryError means that a picture is too large for the memory budget.
type MemoryError struct {
	Need   int64 // the bytes of the file or of its pixels
	Budget int64 // solver.memory, of which pictures have a share
}

func (e *MemoryError) Error() string {
	return fmt.Sprintf("the picture needs %d MiB, more than a memory budget of %d MiB leaves for it; crop it, or raise solver.memory",
		(e.Need+mib-1)/mib, e.Budget/mib)
}

// leastFileRoom is set aside for any file, so that an ordinary screenshot fits even if its size is understated.
const leastFileRoom = 2 * mib

// Screenshot reads the board in a picture of at most size bytes; 0 means that the size is
// unknown. Nothing is read from file until the memory budget has room. The errors are those of
// [screenshot.Read], and [queue.ErrBusy], [ErrTransfer], a [MemoryError] and a [MisreadError].
func (r *Reader) Screenshot(ctx context.Context, asker coach.Asker, scope dates.Scope, size int64, file io.Reader) (Reading, error) {
	b, err := r.decode(ctx, asker, size, file)
	if columns, ok := errors.AsType[*screenshot.ColumnsError](err); ok {
		return r.settleColumns(ctx, asker, scope, columns)
	} else if err != nil {
		return Reading{}, err
	}
	return r.checkPicture(ctx, scope, b)
}

func (r *Reader) decode(ctx context.Context, asker coach.Asker, size int64, file io.Reader) (b board.Board, err error) {
	room, err := r.roomFor(size)
	if err != nil {
		return b, err
	}
	release, err := r.reserve(ctx, asker.Asker, room)
	if err != nil {
		return b, err
	}
	defer release()

	data, err := r.readFile(file, room)
	if err != nil {
		return b, err
	}
	need, err := screenshot.Memory(data)
	if err != nil {
		return b, err
	} else if need > r.budget.Decoding {
		return b, &MemoryError{Need: need, Budget: r.budget.Total}
	}

	type result struct {
		board board.Board
		err   error
	}
	results := make(chan result, 2)
	go func() {
		// The next picture waits for these pixels to be freed, but the answer does not.
		results <- result{err: r.decodings.Run(ctx, asker.Asker, asker.Limit, func(context.Context) error {
			b, err := screenshot.Read(data)
			results <- result{b, err}
			debug.FreeOSMemory()
			return nil
		})}
	}()
	first := <-results
	return first.board, first.err
}

// roomFor returns the bytes to set aside for a file of some stated size.
func (r *Reader) roomFor(size int64) (int64, error) {
	switch {
	case size > screenshot.MaxBytes:
		return 0, errFileTooLarge
	case size > r.budget.Files:
		return 0, &MemoryError{Need: size, Budget: r.budget.Total}
	case size <= 0:
		size = screenshot.MaxBytes
	}
	return min(max(size, leastFileRoom), r.budget.Files), nil
}

var errFileTooLarge = fmt.Errorf("%w: the limit is %d MiB", screenshot.ErrTooLarge, screenshot.MaxBytes/mib)

func (r *Reader) readFile(file io.Reader, room int64) ([]byte, error) {
	// The spare capacity keeps ReadFrom from growing the buffer.
	data := bytes.NewBuffer(make([]byte, 0, room+1+bytes.MinRead))
	switch n, err := data.ReadFrom(io.LimitReader(file, room+1)); {
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrTransfer, err)
	case n > r.budget.Files && r.budget.Files < screenshot.MaxBytes:
		return nil, &MemoryError{Need: n, Budget: r.budget.Total}
	case n > room:
		return nil, errFileTooLarge
	}
	return data.Bytes(), nil
}

// reserve waits for the asker's earlier picture and then for room, or fails with [queue.ErrBusy].
func (r *Reader) reserve(ctx context.Context, asker queue.Asker, room int64) (release func(), err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, queue.MaxWait, queue.ErrBusy)
	defer cancel()
	turn := semaphore.NewWeighted(1)
	if earlier, found, _ := r.sending.PeekOrAdd(asker, turn); found {
		turn = earlier
	}
	if turn.Acquire(ctx, 1) != nil {
		return nil, context.Cause(ctx)
	}
	if r.fileRoom[asker.Rank].Acquire(ctx, room) != nil {
		turn.Release(1)
		return nil, context.Cause(ctx)
	}
	return func() {
		r.fileRoom[asker.Rank].Release(room)
		turn.Release(1)
	}, nil
}
