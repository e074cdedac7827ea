package notify

import (
	"context"

	"former/config"
	"former/internal/discord"
	"former/puzzle"
)

// A webhook has no buttons, no nonce and no way to read its channel.
type webhook struct {
	cfg  config.Config
	hook discord.Webhook
}

func (w webhook) ID() string {
	if w.hook.Thread != "" {
		return "webhook:" + w.hook.ID + "/" + w.hook.Thread
	}
	return "webhook:" + w.hook.ID
}

func (w webhook) Send(ctx context.Context, post Post, _ string) (string, error) {
	m, err := post.compose(w.cfg, false)
	if err != nil {
		return "", err
	}
	m.Buttons = nil
	id, err := w.hook.Send(ctx, m)
	return id, classify(err)
}

func (w webhook) Edit(ctx context.Context, id string, post Post) error {
	m, err := post.compose(w.cfg, true)
	if err != nil {
		return err
	}
	m.Buttons = nil
	return classifyEdit(w.hook.Edit(ctx, id, m))
}

func (webhook) Find(context.Context, puzzle.Date) (string, error) {
	return "", ErrCannotTell
}

func (w webhook) Check(ctx context.Context) error {
	_, _, err := w.hook.Channel(ctx)
	return classify(err)
}

func (w webhook) Say(ctx context.Context, text string) error {
	_, err := w.hook.Send(ctx, notice(text))
	return classify(err)
}
