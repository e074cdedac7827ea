package discord

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// Member returns the name that a server shows for a user, and whether the user is in the server. Only Discord's word
// that the member or the user is unknown gives false without an error. The request waits until few others are being made.
func (c *Client) Member(ctx context.Context, server, user string) (name string, isMember bool, err error) {
	if err := c.AwaitQuiet(ctx); err != nil {
		return "", false, err
	}
	var member struct {
		User User
		Nick string
	}
	err = c.do(ctx, c.asBot(http.MethodGet, "/guilds/%s/members/%s", server, user), &member)
	if code := Failure(err).Code; code == discordgo.ErrCodeUnknownMember || code == discordgo.ErrCodeUnknownUser {
		return "", false, nil
	}
	return member.User.shownAs(member.Nick), err == nil, err
}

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
