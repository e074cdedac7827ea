package discord

import (
	"context"
	"errors"
	"iter"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// ErrUnreadable means that a channel's history is closed to the bot, or too
// long to go through.
var ErrUnreadable = errors.New("the channel's history cannot be read")

// pageSize is the most messages that Discord lists at once.
const pageSize = 100

// History yields a channel's messages, newest first, back to since. An error comes last, and
// means that the read is incomplete. Discord leaves out each message's server and its author's
// nickname, so Server is empty and AuthorName is the author's name outside the server.
func (c *Client) History(ctx context.Context, channel string, since time.Time) iter.Seq2[Message, error] {
	return func(yield func(Message, error) bool) {
		for before := ""; ; {
			page, err := c.page(ctx, channel, before)
			if err != nil {
				yield(Message{}, err)
				return
			}
			for _, w := range page {
				if m := w.message(); m.Time.Before(since) || !yield(m, nil) {
					return
				}
			}
			if len(page) < pageSize {
				return
			}
			before = page[len(page)-1].ID
		}
	}
}

// Message fetches one message, which lacks what those of [Client.History] lack.
// A message that has been deleted gives [CodeUnknownMessage].
func (c *Client) Message(ctx context.Context, channel, id string) (Message, error) {
	var w wireMessage
	err := c.do(ctx, c.asBot(http.MethodGet, "/channels/%s/messages/%s", channel, id), &w)
	if err == nil && w.ID == "" {
		err = errBadAnswer
	}
	return w.message(), unreadable(err)
}

// Find returns the id of the newest matching message that the bot posted, or "" if
// there is none. Replies are skipped. Find goes back at least as far as since.
// matches is given the text, the buttons and the files' names.
func (c *Client) Find(ctx context.Context, channel string, since time.Time, matches func(Content) bool) (string, error) {
	const mostPages = 30
	self, err := c.Self(ctx)
	if err != nil {
		return "", err
	}
	before := ""
	for range mostPages {
		page, err := c.page(ctx, channel, before)
		if err != nil {
			return "", err
		}
		for _, m := range page {
			if m.postedBy(self.ID) && matches(m.shown()) {
				return m.ID, nil
			}
		}
		if len(page) < pageSize || timeOf(page[len(page)-1].ID).Before(since) {
			return "", nil
		}
		before = page[len(page)-1].ID
	}
	return "", ErrUnreadable
}

// page returns the messages that come before an id, or the newest if before is "".
func (c *Client) page(ctx context.Context, channel, before string) (page []wireMessage, err error) {
	const mostTries = 10
	r := c.history(channel, "limit="+strconv.Itoa(pageSize))
	if before != "" {
		r.url += "&before=" + before
	}
	// A later page is tried again here, since starting over would meet the same limit at the same page.
	mayPass := func(err error) bool { return before != "" && Failure(err).Status == http.StatusTooManyRequests }
	err = Backoff{Longest: longestWait}.Retry(ctx, mostTries, mayPass, func() error { return c.do(ctx, r, &page) })
	if err == nil && len(page) == 0 && before == "" {
		return nil, c.confirmEmpty(ctx, channel)
	}
	return page, unreadable(err)
}

func (c *Client) history(channel, query string) request {
	r := c.asBot(http.MethodGet, "/channels/%s/messages", channel)
	r.url += "?" + query
	return r
}

// confirmEmpty returns ErrUnreadable if the bot may not read a channel's history.
// Discord lists such a history as empty.
func (c *Client) confirmEmpty(ctx context.Context, channel string) error {
	access, err := c.Access(ctx, channel)
	if Failure(err).Lasting() || err == nil && !access.Permissions.Has(ReadMessageHistory) {
		return ErrUnreadable
	}
	return err
}

// FindThread is [Client.Find] for what [Client.StartThread] posted in a forum.
func (c *Client) FindThread(ctx context.Context, forum Channel, since time.Time, matches func(Content) bool) (string, error) {
	self, err := c.Self(ctx)
	if err != nil {
		return "", err
	}
	// The archived list begins with the most recently archived threads, so one page covers a day.
	for _, list := range []request{
		c.asBot(http.MethodGet, "/guilds/%s/threads/active", forum.Server),
		c.asBot(http.MethodGet, "/channels/%s/threads/archived/public", forum.ID),
	} {
		var listed struct {
			Threads []wireChannel `json:"threads"`
		}
		if err := c.do(ctx, list, &listed); Failure(err).Unrouted() {
			return "", ErrUnreadable
		} else if err != nil {
			return "", unreadable(err)
		}
		ours := slices.DeleteFunc(listed.Threads, func(t wireChannel) bool {
			return t.Parent != forum.ID || t.Owner != self.ID || timeOf(t.ID).Before(since)
		})
		if id, err := c.findFirstMessage(ctx, ours, matches); id != "" || err != nil {
			return id, err
		}
	}
	return "", nil
}

func (c *Client) findFirstMessage(ctx context.Context, threads []wireChannel, matches func(Content) bool) (string, error) {
	for _, thread := range threads {
		var first wireMessage // a thread's first message has the thread's id
		switch err := c.do(ctx, c.asBot(http.MethodGet, "/channels/%s/messages/%s", thread.ID, thread.ID), &first); {
		case Failure(err).Code == CodeUnknownMessage, Failure(err).Code == CodeUnknownChannel: // deleted
		case Failure(err).Unrouted():
			return "", ErrUnreadable
		case err != nil:
			return "", unreadable(err)
		case matches(first.shown()):
			return InThread(thread.ID, first.ID), nil
		}
	}
	return "", nil
}

func unreadable(err error) error {
	if Failure(err).Status == http.StatusForbidden {
		return ErrUnreadable
	}
	return err
}
