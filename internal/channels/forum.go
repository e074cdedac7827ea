package channels

import (
	"context"
	"errors"
	"time"

	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/message"
)

// In a forum, each post and each table starts a thread. Any other message about a
// date goes in the thread of that date's post, if the thread can be found.

func (c channel) sendToForum(ctx context.Context, key delivery.Key, m discord.Content, nonce string) (string, error) {
	forum, err := c.directory.described.lookUpChannel(ctx, c.id)
	if err != nil {
		return "", err
	}
	thread, err := c.threadFor(ctx, forum, key)
	switch {
	case err != nil && !errors.Is(err, discord.ErrUnreadable):
		return "", err
	case thread == "":
		return c.client.StartThread(ctx, c.id, message.ThreadName(c.settings.Language, key), m)
	}
	id, err := c.client.Send(ctx, thread, m, nonce)
	if discord.Failure(err).Code == discord.CodeUnknownChannel {
		return "", errors.New("the post's thread has just been deleted") // not a refusal, since the forum still exists
	} else if err != nil {
		return "", err
	}
	return discord.InThread(thread, id), nil
}

func (c channel) findInForum(ctx context.Context, forum discord.Channel, key delivery.Key) (string, error) {
	thread, err := c.threadFor(ctx, forum, key)
	switch {
	case err != nil:
		return "", err
	case thread == "":
		return c.findThread(ctx, forum, key)
	}
	id, err := c.findIn(ctx, thread, key)
	if id == "" {
		return "", err
	}
	return discord.InThread(thread, id), nil
}

// threadFor returns the thread that a delivery joins, or "" if the delivery starts a thread.
func (c channel) threadFor(ctx context.Context, forum discord.Channel, key delivery.Key) (string, error) {
	if key.Kind == delivery.Post || key.Kind == delivery.Table {
		return "", nil
	}
	key.Kind = delivery.Post
	post, err := c.findThread(ctx, forum, key)
	thread, _ := discord.SplitThread(post)
	return thread, err
}

func (c channel) findThread(ctx context.Context, forum discord.Channel, key delivery.Key) (string, error) {
	return c.client.FindThread(ctx, forum, earliest(key), func(m discord.Content) bool { return message.Is(m, key) })
}

// earliest returns how far back to search for a delivery: a day early, in case the host's clock was ahead.
func earliest(key delivery.Key) time.Time { return (key.Date - 1).Midnight() }
