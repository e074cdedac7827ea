package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"
)

// TokenRemedy says what to do about a token that Discord refuses.
const TokenRemedy = "the bot's token is wrong or has been reset: get a new one on the Bot page at " +
	"https://discord.com/developers/applications, and set DISCORD_TOKEN or discord.token"

// Discord resets the token of a bot that logs in 1000 times in a day. After
// freeLogins, a process logs in once per loginPace, which is 144 times a day.
// A process that keeps being restarted has no memory of that, so it keeps the
// same pace once Discord has counted busyDay logins.
const (
	freeLogins = 20
	busyDay    = 100
	loginPace  = 10 * time.Minute
)

// A Gateway keeps the bot connected, which is how interactions reach it.
type Gateway struct {
	Client Client
	Log    *slog.Logger

	// Neither of these may block.
	OnReady       func(application string)
	OnInteraction func(*discordgo.Interaction)

	Handshake time.Duration // the longest from dialling to READY
	Backoff   time.Duration // the first wait after a failure

	heard atomic.Int64 // Unix nanoseconds
}

// LastHeartbeat returns when Discord last showed that the link is alive, or
// the zero time if it never has.
func (g *Gateway) LastHeartbeat() time.Time {
	if heard := g.heard.Load(); heard != 0 {
		return time.Unix(0, heard)
	}
	return time.Time{}
}

// Run connects and reconnects. It returns nil when ctx ends, and an error when
// Discord refuses the bot for good.
func (g *Gateway) Run(ctx context.Context) error {
	const longestBackoff, steady = 2 * time.Minute, time.Minute
	logins := rate.NewLimiter(rate.Every(loginPace), freeLogins)
	for backoff := g.Backoff; ctx.Err() == nil; backoff = min(2*backoff, longestBackoff) {
		address, err := g.admit(ctx, logins)
		if err == nil {
			began := time.Now()
			err = g.connect(ctx, address)
			if g.LastHeartbeat().Sub(began) > steady {
				backoff = g.Backoff
			}
		}
		switch {
		case ctx.Err() != nil:
			continue
		case Failure(err).Status == http.StatusUnauthorized, closedWith(err, 4004):
			return fmt.Errorf("logging in to Discord: %w; %s", err, TokenRemedy)
		case closedWith(err, 4010, 4011, 4012, 4013, 4014): // shards, version or intents
			return fmt.Errorf("logging in to Discord: %w; this release of former is no longer accepted, so upgrade it", err)
		}
		wait := max(backoff+rand.N(backoff/4+1), Failure(err).RetryAfter)
		g.Log.Warn("no connection to Discord's gateway; /former is unavailable", "error", err, "retry_in", wait.Round(time.Millisecond))
		_ = Sleep(ctx, wait)
	}
	return nil
}

// admit waits until the budget allows a login, and returns the gateway's address.
func (g *Gateway) admit(ctx context.Context, logins *rate.Limiter) (string, error) {
	info, err := call(ctx, g.Client, func(s *discordgo.Session, withCtx discordgo.RequestOption) (*discordgo.GatewayBotResponse, error) {
		info, err := s.GatewayBot(withCtx)
		if Failure(err).Status == http.StatusNotFound { // a proxy may serve only the plain address
			info = new(discordgo.GatewayBotResponse)
			info.URL, err = s.Gateway(withCtx)
		}
		return info, err
	})
	if err != nil {
		return "", err
	}
	wait := logins.Reserve().Delay()
	if limit := info.SessionStartLimit; limit.Total-limit.Remaining >= busyDay {
		wait = max(wait, loginPace)
		if limit.Remaining < busyDay {
			wait = max(wait, time.Duration(limit.ResetAfter)*time.Millisecond)
		}
	}
	if wait > 0 {
		g.Log.Warn("the bot has logged in often today; waiting so that Discord does not reset its token", "wait", wait.Round(time.Second))
	}
	return info.URL, Sleep(ctx, wait)
}

func closedWith(err error, codes ...int) bool {
	closed, ok := errors.AsType[*websocket.CloseError](err)
	return ok && websocket.IsCloseError(closed, codes...)
}

// Sleep waits for d, or returns ctx's error if that ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
