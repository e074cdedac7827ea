package discord

import (
	"context"
	"net/http"

	"former/internal/message"

	"github.com/bwmarrin/discordgo"
)

// Register makes command the application's only global command. Doing it again changes nothing.
func (c Client) Register(ctx context.Context, application string, command *discordgo.ApplicationCommand) error {
	return c.request(ctx, http.MethodPut, discordgo.EndpointApplicationGlobalCommands(application),
		[]*discordgo.ApplicationCommand{command}, nil, nil)
}

// A Place is where the answer to an interaction appears. The first reply fixes it.
type Place int

// The places.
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
func (c Client) Reply(ctx context.Context, i *discordgo.Interaction, place Place, m message.Message) error {
	p, files := encode(m)
	p.Flags = place.flags()
	kind := discordgo.InteractionResponseChannelMessageWithSource
	if place == InPlace {
		kind = discordgo.InteractionResponseUpdateMessage
	}
	return c.callback(ctx, i, kind, p, files)
}

// Defer promises an answer, which [Client.Complete] must give within 15 minutes.
func (c Client) Defer(ctx context.Context, i *discordgo.Interaction, place Place) error {
	kind := discordgo.InteractionResponseDeferredChannelMessageWithSource
	if place == InPlace {
		kind = discordgo.InteractionResponseDeferredMessageUpdate
	}
	return c.callback(ctx, i, kind, struct {
		Flags discordgo.MessageFlags `json:"flags,omitempty"`
	}{place.flags()}, nil)
}

// Complete gives an answer that was deferred.
func (c Client) Complete(ctx context.Context, i *discordgo.Interaction, m message.Message) error {
	p, files := encode(m)
	return c.anonymous(i.Token).request(ctx, http.MethodPatch, discordgo.EndpointInteractionResponseActions(i.AppID, i.Token), p, files, nil)
}

// A Choice is a value that autocomplete offers.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Suggest answers a request for autocomplete.
func (c Client) Suggest(ctx context.Context, i *discordgo.Interaction, choices []Choice) error {
	data := struct {
		Choices []Choice `json:"choices"`
	}{append([]Choice{}, choices...)} // never null
	return c.callback(ctx, i, discordgo.InteractionApplicationCommandAutocompleteResult, data, nil)
}

func (c Client) callback(ctx context.Context, i *discordgo.Interaction, kind discordgo.InteractionResponseType, data any, files []*discordgo.File) error {
	body := struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data"`
	}{kind, data}
	return c.anonymous(i.Token).request(ctx, http.MethodPost, discordgo.EndpointInteractionResponse(i.ID, i.Token), body, files, nil)
}
