package channels

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"former/config"
	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/message"
)

// A channel is a Sender that posts as the bot. The channel may be a thread or a forum.
type channel struct {
	directory *Directory
	client    *discord.Client
	id        string
	settings  config.Settings
}

func (c channel) ID() string { return "channel:" + c.id }

func (c channel) Send(ctx context.Context, key delivery.Key, draft message.Draft, nonceKey string) (string, error) {
	m, err := c.draw(ctx, draft, key.Kind)
	if err != nil {
		return "", err
	}
	// A nonce may have 25 characters. It includes the channel, since Discord may compare nonces across channels.
	nonce := fmt.Sprintf("%.12x", sha256.Sum256(fmt.Appendf(nil, "%s %s %s %s", key.Kind, key.Date, c.id, nonceKey)))
	id, err := c.send(ctx, m, nonce, func() (string, error) { return c.sendToForum(ctx, key, m, nonce) })
	return id, c.directory.noteOutcome(ctx, c.id, classify(err))
}

func (c channel) Say(ctx context.Context, text string) error {
	_, err := c.send(ctx, notice(text), "", func() (string, error) { return c.client.StartThread(ctx, c.id, noticeThread, notice(text)) })
	return classify(err)
}

// send tries a plain message, and calls toForum if the channel is a forum. Few channels
// are forums, and a forum's refusal reveals it, so send does not ask Discord first.
func (c channel) send(ctx context.Context, m discord.Content, nonce string, toForum func() (string, error)) (string, error) {
	if known, _ := c.directory.described.channel(c.id); known.Type.IsForum() {
		return toForum()
	}
	id, err := c.client.Send(ctx, c.id, m, nonce)
	if discord.Failure(err).Code == discord.CodeTakesNoMessages {
		return toForum()
	}
	return id, err
}

// Edit notes no outcome, since a message that cannot be edited says nothing about the next post.
func (c channel) Edit(ctx context.Context, kind delivery.Kind, id string, draft message.Draft) error {
	m, err := c.draw(ctx, draft, kind)
	if err != nil {
		return err
	}
	return classifyEdit(id, c.client.Edit(ctx, c.id, id, m))
}

func (c channel) draw(ctx context.Context, draft message.Draft, kind delivery.Kind) (discord.Content, error) {
	m, err := draft.Draw()
	if kind == delivery.Post && c.settings.MentionRole != "" {
		known, _ := c.directory.described.lookUpChannel(ctx, c.id)
		m.Role = c.directory.roleIn(ctx, known.Server, c.settings.MentionRole)
	}
	return m, err
}

func (c channel) Find(ctx context.Context, key delivery.Key) (id string, err error) {
	// A forum's history is always empty, which would look as if nothing had been sent.
	known, err := c.directory.described.lookUpChannel(ctx, c.id)
	switch {
	case err != nil:
	case known.Type.IsForum():
		id, err = c.findInForum(ctx, known, key)
	default:
		id, err = c.findIn(ctx, c.id, key)
	}
	if errors.Is(err, discord.ErrUnreadable) {
		return "", fmt.Errorf("%w: %w", delivery.ErrCannotTell, err)
	} else if err != nil {
		return "", c.directory.noteOutcome(ctx, c.id, classify(err))
	}
	return id, nil
}

func (c channel) findIn(ctx context.Context, channel string, key delivery.Key) (string, error) {
	return c.client.Find(ctx, channel, earliest(key), func(m discord.Content) bool { return message.Is(m, key) })
}

func (c channel) Publish(ctx context.Context, id string) error {
	if known, _ := c.directory.described.channel(c.id); known.Type != discord.AnnouncementChannel {
		return nil
	}
	return c.directory.noteOutcome(ctx, c.id, classify(c.client.Publish(ctx, c.id, id)))
}
