package notify

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"former/config"
	"former/internal/discord"
	"former/internal/message"
	"former/puzzle"
)

// A channel is posted to by the bot.
type channel struct {
	cfg config.Config
	id  string
}

func (c channel) ID() string { return "channel:" + c.id }

func (c channel) Send(ctx context.Context, post Post, key string) (string, error) {
	m, err := post.compose(c.cfg, false)
	if err != nil {
		return "", err
	}
	// Discord takes 25 characters, and may not tell one channel's nonces from another's.
	nonce := fmt.Sprintf("%.12x", sha256.Sum256(fmt.Append(nil, "post ", post.Puzzle.Date, " ", c.id, " ", key)))
	id, err := client(c.cfg).Send(ctx, c.id, m, nonce)
	return id, classify(err)
}

func (c channel) Edit(ctx context.Context, id string, post Post) error {
	m, err := post.compose(c.cfg, true)
	if err != nil {
		return err
	}
	return classifyEdit(client(c.cfg).Edit(ctx, c.id, id, m))
}

func (c channel) Find(ctx context.Context, date puzzle.Date) (string, error) {
	since := (date - 1).Midnight() // the host's clock may have been ahead of Discord's
	id, err := client(c.cfg).Find(ctx, c.id, since, func(m message.Message) bool { return message.IsResult(m, date) })
	if errors.Is(err, discord.ErrUnreadable) {
		return "", fmt.Errorf("%w: %w", ErrCannotTell, err)
	}
	return id, classify(err)
}

func (c channel) Say(ctx context.Context, text string) error {
	_, err := client(c.cfg).Send(ctx, c.id, notice(text), "")
	return classify(err)
}
