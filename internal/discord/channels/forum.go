package channels

import (
	"context"
	"errors"
	"time"

	"former/internal/daily/delivery"
	"former/internal/discord/api"
	"former/internal/discord/message"
)

// In a forum each post and each table starts a thread. What else is said about
// a date goes in the thread of its post, if that can be found.

func (c channel) sendToForum(ctx context.Context, key delivery.Key, m api.Content, nonce string) (string, error) {
	forum, err := c.directory.described.lookUpChannel(ctx, c.id)
	if err != nil {
		return "", err
	}
	thread, err := c.threadFor(ctx, forum, key)
	switch {
	case err != nil && !errors.Is(err, api.ErrUnreadable):
		return "", err
	case thread == "":
		return c.client.StartThread(ctx, c.id, message.ThreadName(c.settings.Language, key), m)
	}
	id, err := c.client.Send(ctx, thread, m, nonce)
	if api.Failure(err).Code == api.CodeUnknownChannel {
		return "", errors.New("the post's thread has just been deleted") // and the forum has not
	} else if err != nil {
		return "", err
	}
	return thread + "/" + id, nil
}

func (c channel) findInForum(ctx context.Context, forum api.Channel, key delivery.Key) (string, error) {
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
	return thread + "/" + id, nil
}

// threadFor returns the thread that a delivery joins, or "" if it starts its own.
func (c channel) threadFor(ctx context.Context, forum api.Channel, key delivery.Key) (string, error) {
	if key.Kind == delivery.Post || key.Kind == delivery.Table {
		return "", nil
	}
	key.Kind = delivery.Post
	post, err := c.findThread(ctx, forum, key)
	return threadOf(post), err
}

func (c channel) findThread(ctx context.Context, forum api.Channel, key delivery.Key) (string, error) {
	return c.client.FindThread(ctx, forum, earliest(key), func(m api.Content) bool { return message.Is(m, key) })
}

// earliest allows for the host's clock having been ahead of Discord's.
func earliest(key delivery.Key) time.Time { return (key.Date - 1).Midnight() }
