package discord

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
)

// A Webhook posts to one channel or thread without a bot. Its messages cannot have the bot's buttons.
type Webhook struct {
	ID, Thread string

	client  *Client
	address url.URL
}

// webhookRoot finds where the API version goes. A URL as users copy it has no version, and so gets version 6.
var webhookRoot = regexp.MustCompile(`/api(/v\d+)?/webhooks/`)

// Webhook returns the webhook at a valid address, which ends in /ID/TOKEN and
// may have a thread_id.
func (c *Client) Webhook(address string) Webhook {
	u, _ := url.Parse(address)
	u.Path = webhookRoot.ReplaceAllString(path.Clean(u.Path), apiRoot+"/webhooks/")
	if isDiscord(u) {
		u.Scheme, u.Host = c.api.Scheme, c.api.Host
	}
	return Webhook{ID: path.Base(path.Dir(u.Path)), Thread: u.Query().Get("thread_id"), client: c, address: *u}
}

func isDiscord(u *url.URL) bool {
	host := "." + strings.ToLower(u.Hostname())
	return strings.HasSuffix(host, ".discord.com") || strings.HasSuffix(host, ".discordapp.com")
}

// Send posts a message and returns its id, or "" behind a proxy that answers 204.
// A forum refuses with [CodeForumNeedsThread].
func (w Webhook) Send(ctx context.Context, m Content) (string, error) {
	made, err := w.execute(ctx, "", m)
	return made.ID, err
}

// StartThread is [Client.StartThread] for a forum's webhook.
func (w Webhook) StartThread(ctx context.Context, name string, m Content) (string, error) {
	made, err := w.execute(ctx, name, m)
	if made.ID == "" {
		return "", err
	}
	return InThread(cmp.Or(made.Channel, made.ID), made.ID), err
}

func (w Webhook) execute(ctx context.Context, threadName string, m Content) (created, error) {
	p, files := encode(m)
	p.ThreadName = threadName
	query := threadQuery(w.Thread)
	query.Set("wait", "true") // otherwise Discord reports success before it has saved the message
	var made *created         // stays nil after a 204
	switch err := w.client.do(ctx, w.request(http.MethodPost, query).with(p, files...), &made); {
	case err != nil || made == nil:
		return created{}, err
	case made.ID == "":
		return created{}, errBadAnswer
	}
	return *made, nil
}

// Edit replaces the whole content of one of the webhook's messages.
func (w Webhook) Edit(ctx context.Context, id string, m Content) error {
	p, files := encode(m)
	thread, id := SplitThread(id)
	r := w.request(http.MethodPatch, threadQuery(cmp.Or(thread, w.Thread)), "messages", id)
	return w.client.do(ctx, r.with(p, files...), new(created))
}

// Channel asks whether the webhook exists, and returns the ids of its channel
// and server. Only [Client.Channel] can tell the channel's type.
func (w Webhook) Channel(ctx context.Context) (channel, server string, err error) {
	var hook struct {
		Channel string `json:"channel_id"`
		Server  string `json:"guild_id"`
	}
	err = w.client.do(ctx, w.request(http.MethodGet, threadQuery(w.Thread)), &hook)
	return hook.Channel, hook.Server, err
}

func threadQuery(thread string) url.Values {
	query := url.Values{}
	if thread != "" {
		query.Set("thread_id", thread)
	}
	return query
}

func (w Webhook) request(method string, query url.Values, elements ...string) request {
	u := w.address.JoinPath(elements...)
	u.RawQuery = query.Encode()
	return request{method: method, url: u.String(), secret: path.Base(w.address.Path), route: route{method + " /webhooks", w.ID}}
}
