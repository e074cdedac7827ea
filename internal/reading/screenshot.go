package reading

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"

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
	Budget int64 // solver.memory, which sets the cap on pictures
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

// decode waits in the queue of pictures, and then reads the board. A web upload is received
// before it joins the queue, so that a slow sender holds up no other picture.
func (r *Reader) decode(ctx context.Context, asker coach.Asker, size int64, file io.Reader) (b board.Board, err error) {
	room, err := r.roomFor(size)
	if err != nil {
		return b, err
	}
	receive := sync.OnceValues(func() ([]byte, error) { return r.readFile(file, room) })
	if asker.Rank == queue.WebVisitor {
		release, err := r.admitUpload(ctx, asker.Asker, room)
		if err != nil {
			return b, err
		}
		defer release()
		if _, err := receive(); err != nil {
			return b, err
		}
	}
	queueErr := r.pictures.Run(ctx, asker.Asker, asker.Limit, func(context.Context) error {
		var data []byte
		if data, err = receive(); err == nil {
			b, err = r.readPixels(data)
		}
		return nil // returning err could make the queue run this function again
	})
	return b, cmp.Or(queueErr, err)
}

// admitUpload waits for the visitor's earlier upload, so that one visitor cannot take all the room, and then for room.
func (r *Reader) admitUpload(ctx context.Context, visitor queue.Asker, room int64) (release func(), err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, queue.MaxWait, queue.ErrBusy)
	defer cancel()
	ended := make(chan struct{})
	for earlier, busy := r.senders.LoadOrStore(visitor, ended); busy; earlier, busy = r.senders.LoadOrStore(visitor, ended) {
		select {
		case <-earlier.(chan struct{}):
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
	end := func() { r.senders.Delete(visitor); close(ended) }
	if r.uploads.Acquire(ctx, room) != nil {
		end()
		return nil, context.Cause(ctx)
	}
	return func() { r.uploads.Release(room); end() }, nil
}

// roomFor returns the bytes to set aside for a file of some stated size.
func (r *Reader) roomFor(size int64) (int64, error) {
	switch {
	case size > screenshot.MaxBytes:
		return 0, errFileTooLarge
	case size > r.fileCap:
		return 0, r.overCap(size)
	case size <= 0:
		size = screenshot.MaxBytes
	}
	return min(max(size, leastFileRoom), r.fileCap), nil
}

var errFileTooLarge = fmt.Errorf("%w: the limit is %d MiB", screenshot.ErrTooLarge, screenshot.MaxBytes/mib)

func (r *Reader) readFile(file io.Reader, room int64) ([]byte, error) {
	// The spare capacity keeps ReadFrom from growing the buffer.
	data := bytes.NewBuffer(make([]byte, 0, room+1+bytes.MinRead))
	switch n, err := data.ReadFrom(io.LimitReader(file, room+1)); {
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrTransfer, err)
	case n > r.fileCap && r.fileCap < screenshot.MaxBytes:
		return nil, r.overCap(n)
	case n > room:
		return nil, errFileTooLarge
	}
	return data.Bytes(), nil
}

func (r *Reader) readPixels(data []byte) (board.Board, error) {
	if need, err := screenshot.Memory(data); err != nil {
		return board.Board{}, err
	} else if need > r.pixelCap {
		return board.Board{}, r.overCap(need)
	}
	defer debug.FreeOSMemory() // the next picture needs the memory of these pixels
	return screenshot.Read(data)
}

func (r *Reader) overCap(need int64) error {
	return &MemoryError{Need: need, Budget: r.Calendar.Coach.Budget.Total}
}
