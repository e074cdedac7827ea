package discord

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// Send posts to a channel and returns the message's id. For a few minutes, a
// repeat of a nonce that is not empty returns the first message instead.
func (c *Client) Send(ctx context.Context, channel string, m Content, nonce string) (string, error) {
	p, files := encode(m)
	p.Nonce, p.EnforceNonce = nonce, nonce != ""
	made, err := c.create(ctx, c.asBot(http.MethodPost, "/channels/%s/messages", channel).with(p, files...))
	return made.ID, err
}

// SendReply posts m as a reply to a member's message, without pinging its author.
// If that message has been deleted, m is posted as a plain message.
func (c *Client) SendReply(ctx context.Context, to Message, m Content) error {
	p, files := encode(m)
	p.RepliesTo = &reference{Message: to.ID}
	_, err := c.create(ctx, c.asBot(http.MethodPost, "/channels/%s/messages", to.Channel).with(p, files...))
	return err
}

// StartThread posts to a forum in a new thread, whose name may have at most 100 characters. Discord takes
// no nonce here. The returned id names both the thread and the message, and works with [Client.Edit].
func (c *Client) StartThread(ctx context.Context, forum, name string, m Content) (string, error) {
	const threeDays = 3 * 24 * 60 // a post cannot be edited once its thread is archived
	p, files := encode(m)
	body := struct {
		Name         string  `json:"name"`
		ArchiveAfter int     `json:"auto_archive_duration"`
		Message      payload `json:"message"`
	}{name, threeDays, p}
	thread, err := c.create(ctx, c.asBot(http.MethodPost, "/channels/%s/threads", forum).with(body, files...))
	if err != nil {
		return "", err
	}
	return InThread(thread.ID, cmp.Or(thread.First.ID, thread.ID)), nil
}

// Edit replaces the content of one of the bot's messages. The role stays highlighted, and nobody is pinged again.
func (c *Client) Edit(ctx context.Context, channel, id string, m Content) error {
	p, files := encode(m)
	thread, id := SplitThread(id)
	return c.do(ctx, c.asBot(http.MethodPatch, "/channels/%s/messages/%s", cmp.Or(thread, channel), id).with(p, files...), new(created))
}

// Publish sends a message in an announcement channel on to the channel's followers. It is safe to repeat.
func (c *Client) Publish(ctx context.Context, channel, id string) error {
	err := c.do(ctx, c.asBot(http.MethodPost, "/channels/%s/messages/%s/crosspost", channel, id), new(created))
	if Failure(err).Code == discordgo.ErrCodeMessageAlreadyCrossposted {
		return nil
	}
	return err
}

const ownReaction = "/channels/%s/messages/%s/reactions/%s/@me"

// React puts the bot's reaction, a Unicode emoji, under a message.
func (c *Client) React(ctx context.Context, channel, id, emoji string) error {
	return c.do(ctx, c.asBot(http.MethodPut, ownReaction, channel, id, emoji), nil)
}

// Unreact takes back one of the bot's reactions, if it is there.
func (c *Client) Unreact(ctx context.Context, channel, id, emoji string) error {
	err := c.do(ctx, c.asBot(http.MethodDelete, ownReaction, channel, id, emoji), nil)
	if Failure(err).Status == http.StatusNotFound {
		return nil
	}
	return err
}

// created holds the ids in Discord's description of a new message or thread.
type created struct {
	ID      string `json:"id"`
	Channel string `json:"channel_id"` // of a message
	First   struct {
		ID string `json:"id"`
	} `json:"message"` // of a thread
}

// create makes a request, and fails unless the answer has an id: only an id shows that Discord made something.
func (c *Client) create(ctx context.Context, r request) (made created, err error) {
	if err = c.do(ctx, r, &made); err == nil && made.ID == "" {
		err = errBadAnswer
	}
	return made, err
}

// InThread returns the id by which callers know the first message of a forum's thread.
func InThread(thread, message string) string { return thread + "/" + message }

// SplitThread undoes InThread. A plain id has no thread.
func SplitThread(id string) (thread, message string) {
	if thread, message, found := strings.Cut(id, "/"); found {
		return thread, message
	}
	return "", id
}
