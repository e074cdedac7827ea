package discord

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// IsMember reports whether a user is in a server. Only Discord's "unknown member"
// gives false without an error. The request waits until few others are being made.
func (c *Client) IsMember(ctx context.Context, server, user string) (bool, error) {
	if err := c.AwaitQuiet(ctx); err != nil {
		return false, err
	}
	err := c.do(ctx, c.asBot(http.MethodGet, "/guilds/%s/members/%s", server, user), nil)
	if failure := Failure(err); failure.Status == http.StatusNotFound && failure.Code == discordgo.ErrCodeUnknownMember {
		return false, nil
	}
	return err == nil, err
}
