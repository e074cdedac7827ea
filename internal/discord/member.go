package discord

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// OutsideServer reports whether Discord says that the bot is not in a server. Any
// other refusal, such as a proxy's, gives false.
func (c *Client) OutsideServer(ctx context.Context, server string) (bool, error) {
	_, err := c.describeServer(ctx, server)
	return shutOut(err, discordgo.ErrCodeUnknownGuild)
}

// OutsideThread reports whether Discord says that the bot is not a member of a thread.
func (c *Client) OutsideThread(ctx context.Context, thread string) (bool, error) {
	self, err := c.Self(ctx)
	if err == nil {
		err = c.do(ctx, c.asBot(http.MethodGet, "/channels/%s/thread-members/%s", thread, self.ID), nil)
	}
	return shutOut(err, discordgo.ErrCodeUnknownMember)
}

// shutOut reports whether err is Missing Access or has the given code. Only a temporary error is returned.
func shutOut(err error, code int) (bool, error) {
	if failure := Failure(err); failure.Lasting() {
		return failure.Code == code || failure.Code == CodeMissingAccess, nil
	}
	return false, err
}
