package api

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// IsMember reports whether a user is in a server. Only Discord's "unknown member"
// gives false without an error. The request waits until few others are being made.
func (c *Client) IsMember(ctx context.Context, server, user string) (bool, error) {
	if err := c.limiter.until(ctx, c.limiter.untilLull); err != nil {
		return false, err
	}
	err := c.do(ctx, c.asBot(http.MethodGet, "/guilds/%s/members/%s", server, user), nil)
	if failure := Failure(err); failure.Status == http.StatusNotFound && failure.Code == discordgo.ErrCodeUnknownMember {
		return false, nil
	}
	return err == nil, err
}

// untilLull returns how long to wait before looking again, or 0 if fewer than a burst of
// requests count against the global limit. The caller holds l.mu.
func (l *limiter) untilLull(now time.Time) time.Duration {
	taken := 0
	for _, free := range l.slots {
		if free.After(now) {
			taken++
		}
	}
	if taken < burst {
		return 0
	}
	return time.Second
}
