package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"
)

// An Attachment is a file that a user gave a command. Its address soon expires.
type Attachment struct {
	URL  string `json:"url"`
	Size int    `json:"size"`
}

var errForeign = errors.New("the attachment is not on one of Discord's hosts")

// Open returns an attachment as a stream, which must be read within a minute and
// may be longer than its Size says. It contacts only Discord's content hosts and
// the configured API host, and follows no redirect.
func (c *Client) Open(ctx context.Context, a Attachment) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, a.URL, nil)
	if err != nil || !c.trusts(request.URL) {
		return nil, errForeign
	}
	client := http.Client{
		Transport: c.transport, Timeout: time.Minute,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, redact(err, "")
	}
	if response.StatusCode != http.StatusOK {
		response.Body.Close()
		return nil, fmt.Errorf("the attachment's host answered %d", response.StatusCode)
	}
	return response.Body, nil
}

func (c *Client) trusts(u *url.URL) bool {
	switch u.Scheme + "://" + u.Host {
	case "https://cdn.discordapp.com", "https://media.discordapp.net", c.api.Scheme + "://" + c.api.Host:
		return true
	}
	return false
}
