package api

import (
	"cmp"
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// Reword replaces the text and buttons of one of the bot's messages, and pings nobody. The
// message keeps its files, since the request has no list of attachments.
func (c *Client) Reword(ctx context.Context, channel, id string, m Content) error {
	p, _ := encode(m)
	body := struct {
		Content         string                           `json:"content"`
		Components      []discordgo.ActionsRow           `json:"components"`
		AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	}{p.Content, p.Components, discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}}}
	thread, id := SplitThread(id)
	return c.do(ctx, c.asBot(http.MethodPatch, "/channels/%s/messages/%s", cmp.Or(thread, channel), id).with(body), new(created))
}
