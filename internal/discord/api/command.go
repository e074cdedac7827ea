package api

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// Localised is a name or description as players see it. Interactions always
// carry the English name.
type Localised struct {
	English string
	Others  map[discordgo.Locale]string
}

// Add gives the text for one of Discord's locales, such as "no".
func (l *Localised) Add(locale, text string) {
	if l.Others == nil {
		l.Others = map[discordgo.Locale]string{}
	}
	l.Others[discordgo.Locale(locale)] = text
}

// A Command is something that the bot offers.
type Command struct {
	Name, Description Localised
	Options           []CommandOption

	OnMessage        bool        // in a message's menu, with no description or options
	InDirectMessages bool        // as well as in servers
	Needs            Permissions // of a member, to see it at first; a server may change that
}

// A CommandOption is a value that a command takes, or a subcommand.
type CommandOption struct {
	Type              OptionType
	Name, Description Localised
	Required          bool
	Autocomplete      bool
	Choices           []CommandChoice // the only values of a text
	Options           []CommandOption // of a subcommand
}

// A CommandChoice is one of an option's fixed values.
type CommandChoice struct {
	Name  Localised
	Value string
}

// An OptionType is Discord's number for a kind of option.
type OptionType int

// The types.
const (
	Subcommand       = OptionType(discordgo.ApplicationCommandOptionSubCommand)
	TextOption       = OptionType(discordgo.ApplicationCommandOptionString)
	IntegerOption    = OptionType(discordgo.ApplicationCommandOptionInteger)
	BoolOption       = OptionType(discordgo.ApplicationCommandOptionBoolean)
	UserOption       = OptionType(discordgo.ApplicationCommandOptionUser)
	RoleOption       = OptionType(discordgo.ApplicationCommandOptionRole)
	AttachmentOption = OptionType(discordgo.ApplicationCommandOptionAttachment)
)

// Register makes commands the application's only global ones. Doing it again changes nothing.
func (c *Client) Register(ctx context.Context, application string, commands ...Command) error {
	list := make([]wireCommand, len(commands))
	for i, command := range commands {
		list[i] = command.wire()
	}
	return c.do(ctx, c.asBot(http.MethodPut, "/applications/%s/commands", application).with(list), nil)
}

// A wireCommand adds what Discord has gained since this version of discordgo.
type wireCommand struct {
	discordgo.ApplicationCommand
	Contexts         []int `json:"contexts"`
	IntegrationTypes []int `json:"integration_types"`
}

func (c Command) wire() wireCommand {
	const inServers, inDirectMessages, installedInServer = 0, 1, 0
	w := wireCommand{Contexts: []int{inServers}, IntegrationTypes: []int{installedInServer}}
	w.Name, w.NameLocalizations = c.Name.English, new(c.Name.Others)
	if c.OnMessage {
		w.Type = discordgo.MessageApplicationCommand
	} else {
		w.Type, w.Options = discordgo.ChatApplicationCommand, wireOptions(c.Options)
		w.Description, w.DescriptionLocalizations = c.Description.English, new(c.Description.Others)
	}
	if c.InDirectMessages {
		w.Contexts = append(w.Contexts, inDirectMessages)
	}
	if c.Needs != 0 {
		w.DefaultMemberPermissions = new(int64(c.Needs))
	}
	return w
}

func wireOptions(options []CommandOption) (list []*discordgo.ApplicationCommandOption) {
	for _, o := range options {
		w := &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionType(o.Type), Required: o.Required, Autocomplete: o.Autocomplete,
			Name: o.Name.English, NameLocalizations: o.Name.Others,
			Description: o.Description.English, DescriptionLocalizations: o.Description.Others,
			Options: wireOptions(o.Options),
		}
		for _, c := range o.Choices {
			w.Choices = append(w.Choices,
				&discordgo.ApplicationCommandOptionChoice{Name: c.Name.English, NameLocalizations: c.Name.Others, Value: c.Value})
		}
		list = append(list, w)
	}
	return list
}
