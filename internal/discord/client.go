// Package discord is discordgo made safe to run unattended. Each REST call is
// one attempt that obeys its context and fails with an error free of secrets,
// and the gateway is supervised.
package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// requestLimit bounds one REST call, upload included.
const requestLimit = 20 * time.Second

// A Client calls Discord's REST API.
type Client struct {
	api    *url.URL
	token  string // the bot's; none where the address is the credential
	secret string // what errors must not hold
}

// NewClient returns a client for the bot with the given token. apiURL, a valid
// scheme and host, takes the place of Discord's own.
func NewClient(apiURL, token string) Client {
	api, _ := url.Parse(apiURL)
	return Client{api: api, token: token, secret: token}
}

// anonymous returns a client for addresses that hold a secret of their own.
func (c Client) anonymous(secret string) Client { return Client{api: c.api, secret: secret} }

// session returns a discordgo session for one use. A lasting one would keep a
// rate-limit bucket for every interaction ever answered, and sleep on buckets
// regardless of the context.
func (c Client) session() *discordgo.Session {
	s, _ := discordgo.New("") // never fails
	if c.token != "" {
		s.Token = "Bot " + c.token
	}
	s.LogLevel = discordgo.LogError - 1 // its log lines hold tokens
	s.Client = &http.Client{Transport: transport{c.api}, Timeout: requestLimit}
	return s
}

// call makes requests through use, and cleans its error.
func call[T any](ctx context.Context, c Client, use func(*discordgo.Session, discordgo.RequestOption) (T, error)) (T, error) {
	result, err := use(c.session(), discordgo.WithContext(ctx))
	return result, c.clean(err)
}

// request sends body, with files if there are any, and decodes the answer into
// result unless that is nil.
func (c Client) request(ctx context.Context, method, address string, body any, files []*discordgo.File, result any) error {
	answer, err := call(ctx, c, func(s *discordgo.Session, withCtx discordgo.RequestOption) ([]byte, error) {
		if len(files) == 0 {
			return s.Request(method, address, body, withCtx)
		}
		contentType, form, err := discordgo.MultipartBodyWithJSON(body, files)
		if err != nil {
			return nil, err
		}
		return s.RequestWithLockedBucket(method, address, contentType, form, s.Ratelimiter.LockBucket(""), 0, withCtx)
	})
	if err != nil || result == nil || len(answer) == 0 {
		return err
	}
	if json.Unmarshal(answer, result) != nil {
		return errors.New("the answer from Discord is not the JSON that was expected")
	}
	return nil
}

// clean drops the address from an error, and the secret from what is left.
func (c Client) clean(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	if err == nil || c.secret == "" || !strings.Contains(err.Error(), c.secret) {
		return err
	}
	if refusal, ok := errors.AsType[*Error](err); ok {
		refusal.Message = strings.ReplaceAll(refusal.Message, c.secret, "[secret]")
		return refusal
	}
	return errors.New(strings.ReplaceAll(err.Error(), c.secret, "[secret]"))
}

// A transport aims Discord's addresses at api. It turns every failure into an
// [Error] before discordgo sees it, since discordgo would repeat a post after
// a 502 and sleep through a 429.
type transport struct{ api *url.URL }

func (t transport) RoundTrip(r *http.Request) (*http.Response, error) {
	if isDiscord(r.URL) {
		r = r.Clone(r.Context())
		r.URL.Scheme, r.URL.Host, r.Host = t.api.Scheme, t.api.Host, ""
	}
	response, err := http.DefaultTransport.RoundTrip(r)
	if err != nil || response.StatusCode < http.StatusMultipleChoices {
		return response, err
	}
	defer response.Body.Close()
	return nil, readError(response)
}

func isDiscord(u *url.URL) bool {
	host := "." + strings.ToLower(u.Hostname())
	return strings.HasSuffix(host, ".discord.com") || strings.HasSuffix(host, ".discordapp.com")
}
