package discord

import (
	"context"
	"net/http"
	"net/url"
	"path"

	"former/internal/message"
)

// A Webhook posts to one channel or thread without a bot.
type Webhook struct {
	ID, Thread string

	client  Client
	address url.URL
}

// Webhook returns the webhook at a valid address, which ends in /ID/TOKEN and
// may have a thread_id.
func (c Client) Webhook(address string) Webhook {
	u, _ := url.Parse(address)
	return Webhook{
		ID:      path.Base(path.Dir(path.Clean(u.Path))),
		Thread:  u.Query().Get("thread_id"),
		client:  c.anonymous(path.Base(u.Path)),
		address: *u,
	}
}

// Send posts a message, which can have no buttons, and returns its id.
func (w Webhook) Send(ctx context.Context, m message.Message) (string, error) {
	p, files := encode(m)
	var result sent
	// Without wait, Discord reports success before it knows.
	err := w.client.request(ctx, http.MethodPost, w.url(url.Values{"wait": {"true"}}), p, files, &result)
	return result.ID, err
}

// Edit replaces all of one of the webhook's messages.
func (w Webhook) Edit(ctx context.Context, id string, m message.Message) error {
	p, files := encode(m)
	return w.client.request(ctx, http.MethodPatch, w.url(url.Values{}, "messages", id), p, files, nil)
}

// Check asks whether the webhook exists.
func (w Webhook) Check(ctx context.Context) error {
	return w.client.request(ctx, http.MethodGet, w.url(url.Values{}), nil, nil, nil)
}

func (w Webhook) url(query url.Values, elements ...string) string {
	if w.Thread != "" {
		query.Set("thread_id", w.Thread)
	}
	u := w.address.JoinPath(elements...)
	u.RawQuery = query.Encode()
	return u.String()
}
