package discord

import (
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A Message is a message that the bot has received.
type Message struct {
	ID, Channel, Server string
	Author, AuthorName  string
	Text                string    // without the text of a message that is forwarded or replied to
	Time                time.Time // when the message was first sent
	Edited              time.Time // zero if never

	FromBot   bool // or from a webhook, or from Discord itself
	Forwarded bool
	Private   bool // a reply to an interaction that only its user sees

	HasPicture bool
	Buttons    []Button // with only their labels and ids
}

// A wireMessage replaces discordgo's Message, which fails to decode the components that other bots use.
type wireMessage struct {
	ID      string                 `json:"id"`
	Channel string                 `json:"channel_id"`
	Server  string                 `json:"guild_id"`
	Type    discordgo.MessageType  `json:"type"`
	Flags   discordgo.MessageFlags `json:"flags"`
	Content string                 `json:"content"`
	Edited  string                 `json:"edited_timestamp"`
	Author  struct {
		User
		Bot    bool `json:"bot"`
		System bool `json:"system"`
	} `json:"author"`
	Member struct{ Nick string } `json:"member"`
	Rows   []struct {
		Buttons []struct {
			Label string `json:"label"`
			ID    string `json:"custom_id"`
		} `json:"components"`
	} `json:"components"`
	Attachments []struct {
		Filename string `json:"filename"`
		Type     string `json:"content_type"`
	} `json:"attachments"`
	Reference *reference `json:"message_reference"`
	Snapshots []struct{} `json:"message_snapshots"`

	// A reply to a command or button has some of these.
	Webhook           string    `json:"webhook_id"`
	Interaction       *struct{} `json:"interaction_metadata"`
	LegacyInteraction *struct{} `json:"interaction"`
}

// UnmarshalJSON leaves out a field of an unforeseen type. Anyone can put a message in a
// channel's history, and one message must not make a whole page unreadable.
func (w *wireMessage) UnmarshalJSON(data []byte) error {
	type fields wireMessage // lacks this method
	decode(data, (*fields)(w))
	return nil
}

func (w wireMessage) message() Message {
	const forward = 1
	m := Message{
		ID: w.ID, Channel: w.Channel, Server: w.Server, Author: w.Author.ID, AuthorName: w.Author.shownAs(w.Member.Nick), Text: w.Content, Time: timeOf(w.ID),
		Forwarded: len(w.Snapshots) > 0 || w.Reference != nil && w.Reference.Type == forward,
		Private:   w.Flags&discordgo.MessageFlagsEphemeral != 0,
		Buttons:   w.shown().Buttons,
	}
	m.Edited, _ = time.Parse(time.RFC3339, w.Edited) // null gives the zero time
	for _, attachment := range w.Attachments {
		m.HasPicture = m.HasPicture || strings.HasPrefix(attachment.Type, "image/")
	}
	// Discord's notices, such as that of a new thread, have a member as their author.
	m.FromBot = w.Author.Bot || w.Author.System || w.Webhook != "" || w.Type != discordgo.MessageTypeDefault && w.Type != discordgo.MessageTypeReply
	return m
}

// postedBy reports whether the bot sent the message, other than as a reply.
func (w wireMessage) postedBy(bot string) bool {
	return w.Author.ID == bot && w.Type == discordgo.MessageTypeDefault && w.Webhook == "" && w.Interaction == nil && w.LegacyInteraction == nil
}

// shown undoes enough of [encode] to recognise a message. A role's mention stays in the text.
func (w wireMessage) shown() Content {
	m := Content{Text: w.Content}
	for _, row := range w.Rows {
		for _, b := range row.Buttons {
			m.Buttons = append(m.Buttons, Button{Label: b.Label, ID: b.ID})
		}
	}
	for _, attachment := range w.Attachments {
		name, spoiler := strings.CutPrefix(attachment.Filename, "SPOILER_")
		m.Files = append(m.Files, File{Name: name, Spoiler: spoiler})
	}
	return m
}
