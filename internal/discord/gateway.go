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
)

// What the operator can do about Discord's refusals.
const (
	TokenRemedy = "the bot's token is wrong or has been reset: get a new one on the Bot page at " +
		"https://discord.com/developers/applications, and set DISCORD_TOKEN or discord.token"
	MessageContentRemedy = "turn on Message Content Intent, under Privileged Gateway Intents on the Bot page at " +
		"https://discord.com/developers/applications, and restart former"
	shardRemedy   = "a bot in over 2,500 servers needs shards, which former does not have; remove it from some, or run a second bot"
	upgradeRemedy = "this release of former is no longer accepted, so upgrade it"
)

// The close codes that need more than a new connection.
const (
	closeBadToken          = 4004
	closeBadSequence       = 4007
	closeSessionTimedOut   = 4009
	closeBadShard          = 4010
	closeShardsNeeded      = 4011
	closeBadVersion        = 4012
	closeBadIntents        = 4013
	closeDisallowedIntents = 4014
)

const (
	serverIntents  = discordgo.IntentGuilds
	messageIntents = discordgo.IntentGuildMessages | discordgo.IntentMessageContent
)

// A Gateway keeps the bot connected to Discord, and delivers Discord's events.
type Gateway struct {
	Client       *Client
	Log          *slog.Logger
	ReadMessages bool // ask for members' messages, and do without if Discord refuses

	// OnEvent gets the events one at a time and in order, and is not called after Run
	// has returned. Later events wait for the call, so OnEvent must be quick.
	OnEvent func(Event)

	heard           atomic.Int64 // the last heartbeat, in Unix nanoseconds
	messagesRefused atomic.Bool
}

// LastHeartbeat returns when Discord last showed that the connection is alive, or the zero time.
func (g *Gateway) LastHeartbeat() time.Time {
	if heard := g.heard.Load(); heard != 0 {
		return time.Unix(0, heard)
	}
	return time.Time{}
}

// GetsMessages reports whether the gateway asks for members' messages, and Discord has not refused.
func (g *Gateway) GetsMessages() bool { return g.ReadMessages && !g.messagesRefused.Load() }

// Run connects and reconnects. It returns nil when ctx ends, and an error when
// Discord refuses the bot for good.
func (g *Gateway) Run(ctx context.Context) error {
	login := newLogin(g.Client, g.Log)
	if g.ReadMessages {
		login.intents |= messageIntents
	}
	var backoff time.Duration
	for {
		c := connection{gateway: g, login: login}
		err := c.run(ctx)
		switch code := closeCode(err); {
		case ctx.Err() != nil:
			return nil //nolint:nilerr // the caller asked Run to stop
		case code == closeDisallowedIntents && login.intents != serverIntents:
			g.Log.Warn("Discord does not let the bot read messages, so pasted results do not count", "remedy", MessageContentRemedy)
			login.intents, login.session = serverIntents, session{}
			g.messagesRefused.Store(true)
			continue
		case code == closeBadSequence, code == closeSessionTimedOut:
			login.session = session{}
		case remedy(err) != "":
			return fmt.Errorf("logging in to Discord: %w; %s", err, remedy(err))
		}

		backoff = nextBackoff(backoff, c.established)
		wait := max(backoff-firstBackoff+rand.N(backoff/4), Failure(err).RetryAfter)
		if c.established.IsZero() {
			g.Log.Warn("no connection to Discord's gateway; /former is unavailable", "error", err, "retry_in", wait.Round(time.Millisecond))
		} else { // Discord moves its connections every few hours
			g.Log.Info("reconnecting to Discord's gateway", "cause", err)
		}
		if Sleep(ctx, wait) != nil {
			return nil //nolint:nilerr // the caller asked Run to stop
		}
	}
}

// firstBackoff is subtracted from every wait, so that the first reconnection is almost immediate:
// a command sent while the bot is disconnected must still be answered within 3 seconds.
const firstBackoff = 125 * time.Millisecond

func nextBackoff(last time.Duration, established time.Time) time.Duration {
	const longest, steady = 2 * time.Minute, 10 * time.Second
	switch {
	case established.IsZero():
		last = max(last, time.Second/2)
	case last == 0 || time.Since(established) > steady:
		return firstBackoff
	}
	return min(2*last, longest)
}

// remedy returns what the operator can do about a lasting refusal, or "" if another try may succeed.
func remedy(err error) string {
	switch code := closeCode(err); {
	case code == closeBadToken, Failure(err).Status == http.StatusUnauthorized:
		return TokenRemedy
	case code == closeShardsNeeded:
		return shardRemedy
	case code == closeBadShard, code == closeBadVersion, code == closeBadIntents, code == closeDisallowedIntents:
		return upgradeRemedy
	}
	return ""
}

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}
