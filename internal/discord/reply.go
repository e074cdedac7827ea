package discord

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// A Place is where the answer to an interaction appears. The place cannot change after the first reply.
type Place int

const (
	Private Place = iota // a new message that only the user sees
	Public               // a new message in the channel
	InPlace              // instead of the message whose button was pressed
)

func (p Place) flags() discordgo.MessageFlags {
	if p == Private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

// Reply answers an interaction at once.
func (c *Client) Reply(ctx context.Context, i *Interaction, place Place, m Content) error {
	p, files := encode(m)
	p.Flags = place.flags()
	kind := discordgo.InteractionResponseChannelMessageWithSource
	if place == InPlace {
		kind = discordgo.InteractionResponseUpdateMessage
	}
	return c.firstReply(ctx, i, kind, p, files...)
}

// Defer promises an answer, which [Client.Complete] must give within 15 minutes.
func (c *Client) Defer(ctx context.Context, i *Interaction, place Place) error {
	kind := discordgo.InteractionResponseDeferredChannelMessageWithSource
	if place == InPlace {
		kind = discordgo.InteractionResponseDeferredMessageUpdate
	}
	return c.firstReply(ctx, i, kind, struct {
		Flags discordgo.MessageFlags `json:"flags,omitempty"`
	}{place.flags()})
}

const originalReply = "/webhooks/%s/%s/messages/@original"

// Complete gives an answer that was deferred, or replaces an earlier answer.
func (c *Client) Complete(ctx context.Context, i *Interaction, m Content) error {
	p, files := encode(m)
	return c.do(ctx, c.asReply(http.MethodPatch, originalReply, i.application, i.token).with(p, files...), nil)
}

// DeleteReply removes the first reply, if it is still there.
func (c *Client) DeleteReply(ctx context.Context, i *Interaction) error {
	err := c.do(ctx, c.asReply(http.MethodDelete, originalReply, i.application, i.token), nil)
	if Failure(err).Code == CodeUnknownMessage {
		return nil
	}
	return err
}

// FollowUp adds a Private or Public message after the first reply. A deferral must first be completed or
// deleted. Otherwise the follow-up replaces the deferral, and is shown to everyone who could see the deferral.
func (c *Client) FollowUp(ctx context.Context, i *Interaction, place Place, m Content) error {
	p, files := encode(m)
	p.Flags = place.flags()
	return c.do(ctx, c.asReply(http.MethodPost, "/webhooks/%s/%s", i.application, i.token).with(p, files...), nil)
}

// A Choice is a value that autocomplete offers.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Suggest answers a request for autocomplete.
func (c *Client) Suggest(ctx context.Context, i *Interaction, choices []Choice) error {
	return c.firstReply(ctx, i, discordgo.InteractionApplicationCommandAutocompleteResult, struct {
		Choices []Choice `json:"choices"`
	}{append([]Choice{}, choices...)}) // never null
}

func (c *Client) firstReply(ctx context.Context, i *Interaction, kind discordgo.InteractionResponseType, data any, files ...*discordgo.File) error {
	body := struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data"`
	}{kind, data}
	return c.do(ctx, c.asReply(http.MethodPost, "/interactions/%s/%s/callback", i.ID, i.token).with(body, files...), nil)
}

// asReply returns a request that bypasses the limiter, since replies to interactions have no rate limit.
func (c *Client) asReply(method, path, id, token string) request {
	return request{method: method, url: c.url(path, id, token), secret: token}
}
