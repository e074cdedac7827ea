package terminal

import (
	"fmt"
	"io"
	"sync"
	"time"
)

// redraw is the time between redraws, and so also how long work must last before any progress shows.
const redraw = 250 * time.Millisecond

// A Progress is one line that is rewritten in place, with the time spent. It
// writes nothing unless it is on a terminal.
type Progress struct {
	w       io.Writer
	width   int
	stop    chan struct{}
	drawing sync.WaitGroup

	mu    sync.Mutex
	text  string
	shown int // the columns that the line has covered
}

// NewProgress starts a line on w. The caller must call [Progress.Stop].
func NewProgress(w io.Writer) *Progress { return newProgress(w, Width(w)) }

func newProgress(w io.Writer, width int) *Progress {
	p := &Progress{w: w, width: width, stop: make(chan struct{})}
	if width > 0 {
		p.drawing.Go(func() {
			for start, ticks := time.Now(), time.Tick(redraw); ; {
				select {
				case <-p.stop:
					return
				case <-ticks:
					p.draw(time.Since(start))
				}
			}
		})
	}
	return p
}

// Set gives the line's text from its next redraw on.
func (p *Progress) Set(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.text = text
}

// Clear removes the line until the next [Progress.Set], so that a result can be
// printed in its place.
func (p *Progress) Clear() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shown > 0 {
		fmt.Fprintf(p.w, "\r%*s\r", p.shown, "")
	}
	p.text, p.shown = "", 0
}

// Stop removes the line for good.
func (p *Progress) Stop() {
	close(p.stop)
	p.drawing.Wait()
	p.Clear()
}

func (p *Progress) draw(spent time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.text == "" {
		return
	}
	// A line that wrapped could not be rewritten.
	line := []rune(fmt.Sprintf("%s (%s)", p.text, spent.Truncate(time.Second)))
	line = line[:min(len(line), p.width-1)]
	p.shown = max(p.shown, len(line))
	fmt.Fprintf(p.w, "\r%-*s", p.shown, string(line))
}
