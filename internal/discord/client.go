// Package discord is the process's one way to Discord. Each REST call waits for
// its turn under the rate limits, is one attempt that obeys its context, and
// fails with an error free of secrets. A [Gateway] brings the events.
//
// discordgo supplies the wire formats and works out permissions. Its retries, its
// limiter and its gateway are not used, since they repeat posts, ignore
// contexts and cannot resume.
package discord

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"
)

// A Client calls Discord's REST API. It is safe for concurrent use, and a
// process should have only one, since each keeps its own count of requests.
type Client struct {
	api       *url.URL
	token     string
	transport http.RoundTripper
	dial      DialFunc
	limiter   *limiter

	selfLock lock
	self     User

	memberships      *lru.Cache[string, membership] // by server
	askingMembership singleflight.Group
	commandIDs       sync.Map // by name
	timeReading      atomic.Pointer[timeReading]
}

// A DialFunc opens a connection, as [net.Dialer.DialContext] does.
type DialFunc func(ctx context.Context, network, address string) (net.Conn, error)

type ClientOption func(*Client)

// WithTransport sends REST requests and downloads through transport.
func WithTransport(transport http.RoundTripper) ClientOption {
	return func(c *Client) { c.transport = transport }
}

// WithDialer opens the gateway's connections with dial.
func WithDialer(dial DialFunc) ClientOption { return func(c *Client) { c.dial = dial } }

// pooled keeps an idle connection for every request that may be in flight. Go's default keeps only two.
var pooled = func() *http.Transport {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = transport.MaxIdleConns
	return transport
}()

// NewClient returns a client for the bot with the given token. Webhooks need no
// token. apiURL must have a valid scheme and host, which replace Discord's.
func NewClient(apiURL, token string, options ...ClientOption) *Client {
	api, _ := url.Parse(apiURL)
	c := &Client{
		api: api, token: token, transport: pooled, dial: new(net.Dialer).DialContext,
		limiter: newLimiter(), selfLock: newLock(),
	}
	c.memberships, _ = lru.New[string, membership](256) // fails only for a size below 1
	for _, option := range options {
		option(c)
	}
	return c
}

type User struct {
	ID         string `json:"id"`
	Name       string `json:"username"`
	GlobalName string `json:"global_name"`
}

// shownAs returns the name that a server shows for a user who has a nickname there, or "" for none.
func (u User) shownAs(nickname string) string { return cmp.Or(nickname, u.GlobalName, u.Name) }

// Self returns the bot's user. The first successful answer is cached.
func (c *Client) Self(ctx context.Context) (User, error) {
	if err := c.selfLock.acquire(ctx); err != nil {
		return User{}, err
	}
	defer c.selfLock.release()
	if c.self.ID != "" {
		return c.self, nil
	}
	err := c.do(ctx, c.asBot(http.MethodGet, "/users/@me"), &c.self)
	return c.self, err
}

// CheckToken asks whether Discord accepts the token now.
func (c *Client) CheckToken(ctx context.Context) error {
	return c.do(ctx, c.asBot(http.MethodGet, "/users/@me"), new(User))
}

// MayReadMessages reports whether the Message Content switch is on in
// Discord's portal. [MessageContentRemedy] says how to turn it on.
func (c *Client) MayReadMessages(ctx context.Context) (bool, error) {
	const approved, switchedOn = 1 << 18, 1 << 19
	var application struct{ Flags int64 }
	err := c.do(ctx, c.asBot(http.MethodGet, "/applications/@me"), &application)
	return application.Flags&(approved|switchedOn) != 0, err
}
