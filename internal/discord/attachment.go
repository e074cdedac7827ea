package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	"github.com/bwmarrin/discordgo"
)

// ErrTooLarge means that an attachment is over the limit given to Download.
var ErrTooLarge = errors.New("the attachment is too large")

var errForeign = errors.New("the attachment is not on one of Discord's hosts")

// Download returns an attachment of at most limit bytes. It contacts only
// Discord's content hosts and the configured API host, and follows no redirect.
func (c Client) Download(ctx context.Context, a *discordgo.MessageAttachment, limit int) ([]byte, error) {
	if a.Size > limit {
		return nil, ErrTooLarge
	}
	if u, err := url.Parse(a.URL); err != nil || !c.trusts(u) {
		return nil, errForeign
	}
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, a.URL, nil)
	if err != nil {
		return nil, c.clean(err)
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the attachment's host answered %d", response.StatusCode)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, int64(limit)+1))
	if len(data) > limit {
		return nil, ErrTooLarge
	}
	return data, err
}

func (c Client) trusts(u *url.URL) bool {
	switch u.Scheme + "://" + u.Host {
	case "https://cdn.discordapp.com", "https://media.discordapp.net", c.api.Scheme + "://" + c.api.Host:
		return true
	}
	return false
}
