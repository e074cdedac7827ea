package discord

import (
	"cmp"
	"context"

	"github.com/bwmarrin/discordgo"
)

// A Form asks for one line of text or one file. The answer is a [FormSubmit] with the same ID.
type Form struct {
	ID                 string
	Title, Label       string // at most 45 characters each
	Placeholder, Value string // optional, for text

	// FileOption, if set, makes the form ask for a file, which arrives as the [Option] of that name.
	FileOption string
}

// discordgo knows neither of these, but only the action row, which Discord has deprecated in forms.
const (
	labelComponent discordgo.ComponentType = 18
	fileComponent  discordgo.ComponentType = 19
)

// A label holds one field of a form.
type label struct {
	Type  discordgo.ComponentType `json:"type"`
	Text  string                  `json:"label"`
	Field field                   `json:"component"`
}

type field struct {
	Type        discordgo.ComponentType  `json:"type"`
	ID          string                   `json:"custom_id"`
	Required    bool                     `json:"required"`
	Style       discordgo.TextInputStyle `json:"style,omitempty"`
	Placeholder string                   `json:"placeholder,omitempty"`
	Value       string                   `json:"value,omitempty"`
}

// ShowForm must be the first reply, and cannot answer another form.
func (c *Client) ShowForm(ctx context.Context, i *Interaction, f Form) error {
	input := field{Type: discordgo.TextInputComponent, ID: "text", Required: true, Style: discordgo.TextInputShort, Placeholder: f.Placeholder, Value: f.Value}
	if f.FileOption != "" {
		input = field{Type: fileComponent, ID: f.FileOption, Required: true}
	}
	return c.firstReply(ctx, i, discordgo.InteractionResponseModal, struct {
		ID     string  `json:"custom_id"`
		Title  string  `json:"title"`
		Labels []label `json:"components"`
	}{f.ID, f.Title, []label{{labelComponent, f.Label, input}}})
}

// A wireInput is a submitted form's field, or the row or label around a field.
type wireInput struct {
	ID       string      `json:"custom_id"`
	Value    string      `json:"value"`
	Files    []string    `json:"values"` // the ids of attachments
	InRow    []wireInput `json:"components"`
	Labelled *wireInput  `json:"component"`
}

// readForm gives an interaction the text and the files of a submitted form.
func (i *Interaction) readForm(inputs []wireInput, named resolved) {
	for _, input := range inputs {
		if input.Labelled != nil {
			input = *input.Labelled
		}
		i.Text = cmp.Or(i.Text, input.Value)
		for _, id := range input.Files {
			i.Options = append(i.Options, Option{Name: input.ID, Type: AttachmentOption, Attachment: named.Attachments[id]})
		}
		i.readForm(input.InRow, named)
	}
}
