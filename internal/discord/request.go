package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	apiVersion = "10"
	apiRoot    = "/api/v" + apiVersion
	userAgent  = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ")"

	// requestTimeout bounds one REST call, including the upload but not the wait for rate limits.
	requestTimeout = 20 * time.Second
)

var errBadAnswer = errors.New("the answer from Discord is empty, or not the JSON that was expected")

// A request is one call to the REST API.
type request struct {
	method, url   string
	authorization string
	secret        string // is removed from errors
	route         route  // zero for a reply to an interaction, which has no limit
	body          any
	files         []*discordgo.File
}

// asBot returns a request with the bot's token. Each %s in path takes one of ids.
func (c *Client) asBot(method, path string, ids ...string) request {
	r := request{method: method, url: c.url(path, ids...), authorization: "Bot " + c.token, secret: c.token}
	r.route.endpoint = method + " " + path
	if len(ids) > 0 {
		r.route.resource = ids[0]
	}
	return r
}

func (c *Client) url(path string, ids ...string) string {
	escaped := make([]any, len(ids))
	for i, id := range ids {
		escaped[i] = url.PathEscape(id)
	}
	return c.api.Scheme + "://" + c.api.Host + apiRoot + fmt.Sprintf(path, escaped...)
}

func (r request) with(body any, files ...*discordgo.File) request {
	r.body, r.files = body, files
	return r
}

// do makes a request when its turn has come, and decodes the answer into
// result. A 204, or a nil result, leaves the answer unread.
func (c *Client) do(ctx context.Context, r request, result any) error {
	var said limit
	if r.route != (route{}) {
		done, err := c.limiter.wait(ctx, r.route)
		if err != nil {
			return err
		}
		defer func() { done(said) }()
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	response, err := r.send(ctx, c.transport)
	if err != nil {
		return redact(err, r.secret)
	}
	defer response.Body.Close()
	if said = readLimit(response.Header); response.StatusCode >= http.StatusMultipleChoices {
		refusal, global := readError(response)
		if refusal.RetryAfter > 0 {
			said.wait, said.global = refusal.RetryAfter, global
		}
		return redact(refusal, r.secret)
	}
	c.noteTime(response.Header.Get("Date")) // only after a success, since a failure may come from a proxy
	switch answer, err := io.ReadAll(response.Body); {
	case err != nil:
		return redact(err, r.secret)
	case result == nil || response.StatusCode == http.StatusNoContent:
		return nil
	case json.Unmarshal(answer, result) != nil || string(bytes.TrimSpace(answer)) == "null":
		return errBadAnswer
	}
	return nil
}

// send makes one try, and follows no redirect.
func (r request) send(ctx context.Context, transport http.RoundTripper) (_ *http.Response, err error) {
	contentType, body := "application/json", []byte(nil)
	if len(r.files) > 0 {
		contentType, body, err = discordgo.MultipartBodyWithJSON(r.body, r.files)
	} else if r.body != nil {
		body, err = json.Marshal(r.body)
	}
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, r.method, r.url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", userAgent)
	if body != nil {
		request.Header.Set("Content-Type", contentType)
	}
	if r.authorization != "" {
		request.Header.Set("Authorization", r.authorization)
	}
	return transport.RoundTrip(request)
}

// redact drops the address from an error, and the secret from what is left.
func redact(err error, secret string) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	if secret == "" || !strings.Contains(err.Error(), secret) {
		return err
	}
	if refusal, ok := errors.AsType[*Error](err); ok {
		refusal.Message = strings.ReplaceAll(refusal.Message, secret, "[secret]")
		return refusal
	}
	return errors.New(strings.ReplaceAll(err.Error(), secret, "[secret]"))
}
