package channels

import (
	"context"
	"net/http"

	"former/config"
	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/message"
)

// A webhook has no buttons, no nonce and no way to read its channel.
type webhook struct {
	directory *Directory
	hook      discord.Webhook
	settings  config.Settings
}

func (w webhook) ID() string {
	if w.hook.Thread != "" {
		return "webhook:" + w.hook.ID + "/" + w.hook.Thread
	}
	return "webhook:" + w.hook.ID
}

func (w webhook) Send(ctx context.Context, key delivery.Key, draft message.Draft, _ string) (string, error) {
	m, err := w.draw(ctx, draft, key.Kind)
	if err != nil {
		return "", err
	}
	return w.send(ctx, m, message.ThreadName(w.settings.Language, key))
}

func (w webhook) Say(ctx context.Context, text string) error {
	_, err := w.send(ctx, notice(text), noticeThread)
	return err
}

// send starts a thread if Discord's refusal shows that the channel is a forum. A webhook cannot ask beforehand.
func (w webhook) send(ctx context.Context, m discord.Content, threadName string) (string, error) {
	id, err := w.hook.Send(ctx, m)
	if discord.Failure(err).Code == discord.CodeForumNeedsThread {
		id, err = w.hook.StartThread(ctx, threadName, m)
	}
	return id, classifyWebhook(err)
}

func (w webhook) Edit(ctx context.Context, kind delivery.Kind, id string, draft message.Draft) error {
	m, err := w.draw(ctx, draft, kind)
	if err != nil {
		return err
	}
	return classifyEdit(id, w.hook.Edit(ctx, id, m))
}

func (webhook) Find(context.Context, delivery.Key) (string, error) { return "", delivery.ErrCannotTell }

func (webhook) Publish(context.Context, string) error { return nil }

func (w webhook) draw(ctx context.Context, draft message.Draft, kind delivery.Kind) (discord.Content, error) {
	draft.Buttons, draft.ButtonsNote = nil, ""
	m, err := draft.Draw()
	if kind == delivery.Post && w.settings.MentionRole != "" {
		known, _ := w.directory.described.lookUpWebhook(ctx, w.hook)
		m.Role = w.directory.roleIn(ctx, known.Server, w.settings.MentionRole)
	}
	return m, err
}

// classifyWebhook takes any 404 as final, since Discord punishes further calls.
func classifyWebhook(err error) error {
	if discord.Failure(err).Status == http.StatusNotFound {
		return refusal{err, true}
	}
	return classify(err)
}
