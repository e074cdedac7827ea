package daily

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"former/fetch"
	"former/internal/delivery"
	"former/internal/message"
	"former/puzzle"
)

// A chat is a destination that has no nonces, so only the daemon's own care
// keeps its messages single.
type chat struct {
	id string

	mu       sync.Mutex
	messages []sent
	notices  []string
	requests int
	faults
}

type faults struct {
	all, find error // the answer to every request, or to Find
	lose      int   // replies to come
	hang      bool
}

// A sent is one of a chat's messages.
type sent struct {
	delivery.Key
	id, text  string
	at        time.Time
	edits     int
	published int
}

// solves reports whether the message gives the fake solver's moves for a seed's board.
func (m sent) solves(seed string) bool {
	return strings.Contains(m.text, strings.Trim(fmt.Sprint(firstSolution(fetch.Board(seed))), "[]"))
}

func (m sent) proven() bool { return strings.Contains(m.text, "proven shortest") }

func (m sent) doubtful() bool { return strings.Contains(m.text, "may be wrong") }

func (c *chat) of(kind delivery.Kind) []sent {
	return slices.DeleteFunc(c.all(), func(m sent) bool { return m.Kind != kind })
}

func (c *chat) fail(f faults) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.faults = f
}

func (c *chat) all() []sent {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.messages)
}

// timeline lists the messages, as in "post Tue 07:00".
func (c *chat) timeline() (lines []string) {
	for _, m := range c.all() {
		lines = append(lines, fmt.Sprint(m.Kind, m.at.In(puzzle.Oslo).Format(" Mon 15:04")))
	}
	return lines
}

func (c *chat) deleteAll() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.messages = nil
}

func (c *chat) request(ctx context.Context, serve func() error) error {
	c.mu.Lock()
	c.requests++
	if c.hang {
		c.mu.Unlock()
		<-ctx.Done()
		return ctx.Err()
	}
	defer c.mu.Unlock()
	if c.faults.all != nil {
		return c.faults.all
	}
	return serve()
}

func (c *chat) ID() string { return c.id }

func (c *chat) Send(ctx context.Context, key delivery.Key, m message.Draft, _ string) (id string, err error) {
	err = c.request(ctx, func() error {
		id = strconv.Itoa(c.requests)
		c.messages = append(c.messages, sent{Key: key, id: id, text: m.String(), at: time.Now()})
		if c.lose--; c.lose >= 0 {
			return errors.New("the reply was lost")
		}
		return nil
	})
	return id, err
}

func (c *chat) change(ctx context.Context, id string, change func(*sent)) error {
	return c.request(ctx, func() error {
		i := slices.IndexFunc(c.messages, func(m sent) bool { return m.id == id })
		if i < 0 {
			return delivery.ErrGone
		}
		change(&c.messages[i])
		return nil
	})
}

func (c *chat) Edit(ctx context.Context, _ delivery.Kind, id string, draft message.Draft) error {
	return c.change(ctx, id, func(m *sent) { m.text, m.edits = draft.String(), m.edits+1 })
}

func (c *chat) Publish(ctx context.Context, id string) error {
	return c.change(ctx, id, func(m *sent) { m.published++ })
}

func (c *chat) Find(ctx context.Context, key delivery.Key) (id string, err error) {
	err = c.request(ctx, func() error {
		if i := slices.IndexFunc(c.messages, func(m sent) bool { return m.Key == key }); i >= 0 && c.find == nil {
			id = c.messages[i].id
		}
		return c.find
	})
	return id, err
}

func (c *chat) Say(ctx context.Context, text string) error {
	return c.request(ctx, func() error {
		c.notices = append(c.notices, text)
		return nil
	})
}

func (c *chat) requested() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.requests
}

func (*chat) Check(context.Context) error { return nil }
