package discord

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
)

// An InteractionKind says what a user did. It is 0 for a type of interaction that the bot does not know.
type InteractionKind int

const (
	SlashCommand   InteractionKind = iota + 1
	Autocomplete                   // typed a part of an option
	MessageCommand                 // chose a command in a message's menu
	ButtonPress
	FormSubmit
)

// An Interaction is one use of a command, button or form. It needs a first
// reply within 3 seconds.
type Interaction struct {
	ID   string
	Kind InteractionKind
	Time time.Time // when the user acted, by Discord's clock

	User           string
	Name           string // the user's, as the server shows it
	Locale         string // the user's, such as "en-GB" or "no"
	Server         string // "" in a direct message
	Channel        Channel
	Described      bool        // whether Discord gave more of Channel than its id and server
	Permissions    Permissions // the user's, in the channel
	BotPermissions Permissions // Administrator, if Discord did not say
	UploadLimit    int         // the most bytes that a file in the reply may have

	Command, Subcommand string
	Options             []Option // the subcommand's, if there is one
	CustomID            string   // of the button or form
	Text                string   // typed in the form
	Message             Message  // the message that has the button, or that the command was used on

	application, token string
}

// String keeps the token out of logs.
func (i Interaction) String() string { return "interaction " + i.ID }

// Invitation returns the link that adds this bot to a server.
func (i *Interaction) Invitation() string { return Invitation(i.application) }

// An Option is a value that a user gave a command. Type describes the value that arrived, not
// the declaration: it is TextOption for a half-typed number, and 0 for an unusable value.
type Option struct {
	Name    string
	Type    OptionType
	Focused bool // being typed

	Text       string // also the id of a role or a user
	Integer    int
	Bool       bool
	Role       Role
	UserName   string // as the server shows the user
	Attachment Attachment
}

// Picked names the [Option] that holds the member who was chosen in a [Button] that picks a member.
const Picked = "picked"

// Option returns the option with a name, and whether it was given.
func (i *Interaction) Option(name string) (Option, bool) {
	if n := slices.IndexFunc(i.Options, func(o Option) bool { return o.Name == name }); n >= 0 {
		return i.Options[n], true
	}
	return Option{}, false
}

type wireInteraction struct {
	ID             string                    `json:"id"`
	Application    string                    `json:"application_id"`
	Token          string                    `json:"token"`
	Type           discordgo.InteractionType `json:"type"`
	Locale         string                    `json:"locale"`
	Server         string                    `json:"guild_id"`
	ChannelID      string                    `json:"channel_id"`
	Channel        wireChannel               `json:"channel"`
	BotPermissions Permissions               `json:"app_permissions"`
	UploadLimit    int                       `json:"attachment_size_limit"`
	User           User                      `json:"user"` // in a direct message
	Member         struct {
		User        User        `json:"user"`
		Permissions Permissions `json:"permissions"`
		Nick        string      `json:"nick"`
	} `json:"member"`
	Message wireMessage `json:"message"`
	Data    struct {
		Name     string       `json:"name"`
		Options  []wireOption `json:"options"`
		Target   string       `json:"target_id"`
		CustomID string       `json:"custom_id"`
		Picked   []string     `json:"values"`
		Inputs   []wireInput  `json:"components"`
		Resolved resolved     `json:"resolved"`
	} `json:"data"`
}

// resolved holds the objects that an interaction names by id.
type resolved struct {
	Attachments map[string]Attachment            `json:"attachments"`
	Messages    map[string]wireMessage           `json:"messages"`
	Roles       map[string]Role                  `json:"roles"`
	Users       map[string]User                  `json:"users"`
	Members     map[string]struct{ Nick string } `json:"members"`
}

func (r resolved) nameOf(user string) string { return r.Users[user].shownAs(r.Members[user].Nick) }

type wireOption struct {
	Name    string          `json:"name"`
	Type    OptionType      `json:"type"`
	Value   json.RawMessage `json:"value"`
	Focused bool            `json:"focused"`
	Options []wireOption    `json:"options"`
}

// largestUpload leaves room for the rest of a request, which may have 25 MiB even where a server allows larger files.
const largestUpload = 25<<20 - 64<<10

func decodeInteraction(data json.RawMessage) *Interaction {
	w := wireInteraction{BotPermissions: Administrator, UploadLimit: 10 << 20}
	decode(data, &w)
	i := &Interaction{
		ID: w.ID, Time: timeOf(w.ID), Kind: w.kind(), application: w.Application, token: w.Token,
		User: cmp.Or(w.Member.User.ID, w.User.ID), Name: w.Member.User.shownAs(w.Member.Nick), Locale: w.Locale, Server: w.Server, Channel: w.Channel.channel(),
		Described: w.Channel.ID != "", Permissions: w.Member.Permissions, BotPermissions: w.BotPermissions, UploadLimit: min(w.UploadLimit, largestUpload),
		Command: w.Data.Name, CustomID: w.Data.CustomID,
	}
	i.Channel.ID, i.Channel.Server = cmp.Or(w.ChannelID, w.Channel.ID), w.Server
	i.readForm(w.Data.Inputs, w.Data.Resolved)
	for _, id := range w.Data.Picked {
		i.Options = append(i.Options, Option{Name: Picked, Type: UserOption, Text: id, UserName: w.Data.Resolved.nameOf(id)})
	}

	options := w.Data.Options
	if len(options) == 1 && options[0].Type == Subcommand {
		i.Subcommand, options = options[0].Name, options[0].Options
	}
	for _, o := range options {
		i.Options = append(i.Options, o.option(w.Data.Resolved))
	}

	if target, found := w.Data.Resolved.Messages[w.Data.Target]; found {
		w.Message = target
	}
	i.Message = w.Message.message()
	i.Message.Channel, i.Message.Server = cmp.Or(i.Message.Channel, i.Channel.ID), w.Server
	return i
}

func (w wireInteraction) kind() InteractionKind {
	switch w.Type {
	case discordgo.InteractionApplicationCommand:
		if w.Data.Target != "" {
			return MessageCommand
		}
		return SlashCommand
	case discordgo.InteractionApplicationCommandAutocomplete:
		return Autocomplete
	case discordgo.InteractionMessageComponent:
		return ButtonPress
	case discordgo.InteractionModalSubmit:
		return FormSubmit
	}
	return 0
}

func (w wireOption) option(named resolved) Option {
	o := Option{Name: w.Name, Focused: w.Focused}
	switch {
	case string(w.Value) == "null":
	case json.Unmarshal(w.Value, &o.Bool) == nil:
		o.Type = BoolOption
	case json.Unmarshal(w.Value, &o.Integer) == nil:
		o.Type = IntegerOption
	case json.Unmarshal(w.Value, &o.Text) != nil:
	case w.Type == AttachmentOption:
		if o.Attachment = named.Attachments[o.Text]; o.Attachment.URL != "" {
			o.Type = AttachmentOption
		}
	case w.Type == RoleOption:
		role, described := named.Roles[o.Text]
		o.Type, o.Role = RoleOption, Role{ID: o.Text, Mentionable: role.Mentionable || !described}
	case w.Type == UserOption:
		o.Type, o.UserName = UserOption, named.nameOf(o.Text)
	default:
		o.Type = TextOption
	}
	return o
}
