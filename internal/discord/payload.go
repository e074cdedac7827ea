package discord

import (
	"bytes"
	"path"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// A payload is a message as the API takes it. discordgo's type has no nonce and no
// alt text. Empty lists are sent too, so that an edit replaces everything.
type payload struct {
	Content         string                           `json:"content"`
	Components      []discordgo.ActionsRow           `json:"components"`
	Attachments     []upload                         `json:"attachments,omitzero"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags           `json:"flags,omitempty"`
	Nonce           string                           `json:"nonce,omitempty"`
	EnforceNonce    bool                             `json:"enforce_nonce,omitempty"`
	ThreadName      string                           `json:"thread_name,omitempty"`
	RepliesTo       *reference                       `json:"message_reference,omitempty"`
}

type upload struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description"`
}

// A reference points from a reply or a forward to another message.
type reference struct {
	Type       int    `json:"type"`
	Message    string `json:"message_id"`
	FailIfGone bool   `json:"fail_if_not_exists"` // Discord's default is true
}

func encode(m Content) (payload, []*discordgo.File) {
	p := payload{Content: m.Text, Components: rows(m.Buttons)}
	if !m.KeepFiles {
		p.Attachments = []upload{}
	}
	p.AllowedMentions = discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}, Users: m.Users}
	if m.Role != "" {
		p.Content = "<@&" + m.Role + ">\n" + m.Text
		p.AllowedMentions.Roles = []string{m.Role}
	}

	var files []*discordgo.File
	for i, f := range m.Files {
		if f.Spoiler {
			f.Name = "SPOILER_" + f.Name
		}
		p.Attachments = append(p.Attachments, upload{ID: strconv.Itoa(i), Filename: f.Name, Description: f.Alt})
		files = append(files, &discordgo.File{Name: f.Name, ContentType: contentType(f.Name), Reader: bytes.NewReader(f.Data)})
	}
	return p, files
}

func contentType(name string) string {
	switch path.Ext(name) {
	case ".csv":
		return "text/csv; charset=utf-8"
	case ".txt":
		return "text/plain; charset=utf-8"
	case ".xlsx":
		return "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
	case ".gif":
		return "image/gif"
	case ".zip":
		return "application/zip"
	}
	return "image/png"
}

func rows(buttons []Button) []discordgo.ActionsRow {
	const perRow = 5
	rows := []discordgo.ActionsRow{}
	for i, b := range buttons {
		if i == 0 || b.NewRow || b.PicksMember || buttons[i-1].PicksMember || len(rows[len(rows)-1].Components) == perRow {
			rows = append(rows, discordgo.ActionsRow{})
		}
		var button discordgo.MessageComponent = discordgo.Button{Label: b.Label, CustomID: b.ID, Disabled: b.Disabled, Style: discordgo.SecondaryButton}
		if b.PicksMember {
			button = discordgo.SelectMenu{MenuType: discordgo.UserSelectMenu, Placeholder: b.Label, CustomID: b.ID, Disabled: b.Disabled}
		}
		row := &rows[len(rows)-1]
		row.Components = append(row.Components, button)
	}
	return rows
}
