package discord

import (
	"bytes"

	"former/internal/message"

	"github.com/bwmarrin/discordgo"
)

// A payload is a Message as the API takes it. discordgo's own has no nonce and
// no alt text. Empty lists are sent too, so that an edit replaces everything.
type payload struct {
	Content         string                           `json:"content"`
	Components      []discordgo.ActionsRow           `json:"components"`
	Attachments     []attachment                     `json:"attachments"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags           `json:"flags,omitempty"`
	Nonce           string                           `json:"nonce,omitempty"`
	EnforceNonce    bool                             `json:"enforce_nonce,omitempty"`
}

type attachment struct {
	ID          int    `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description"`
}

func encode(m message.Message) (payload, []*discordgo.File) {
	p := payload{Content: m.Text, Components: []discordgo.ActionsRow{}, Attachments: []attachment{}}
	p.AllowedMentions.Parse = []discordgo.AllowedMentionType{}
	if m.Role != "" {
		p.Content = "<@&" + m.Role + ">\n" + m.Text
		p.AllowedMentions.Roles = []string{m.Role}
	}

	var row discordgo.ActionsRow
	for _, b := range m.Buttons {
		row.Components = append(row.Components,
			discordgo.Button{Label: b.Label, CustomID: b.ID, Disabled: b.Disabled, Style: discordgo.SecondaryButton})
	}
	if len(row.Components) > 0 {
		p.Components = append(p.Components, row)
	}

	var files []*discordgo.File
	for i, f := range m.Files {
		if f.Spoiler {
			f.Name = "SPOILER_" + f.Name
		}
		p.Attachments = append(p.Attachments, attachment{ID: i, Filename: f.Name, Description: f.Alt})
		files = append(files, &discordgo.File{Name: f.Name, ContentType: "image/png", Reader: bytes.NewReader(f.Data)})
	}
	return p, files
}

// sent is the part of a new message that its sender keeps.
type sent struct {
	ID string `json:"id"`
}
