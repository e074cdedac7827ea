package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// A Command is something that the bot offers, an option that a command takes, a
// subcommand, or one of an option's choices. Discord gives all four the same form.
// Interactions always carry the English Name.
type Command struct {
	Type         int               `json:"type,omitempty"`
	Name         string            `json:"name"`
	Names        map[string]string `json:"name_localizations,omitempty"` // by locale
	Description  string            `json:"description,omitempty"`
	Descriptions map[string]string `json:"description_localizations,omitempty"`
	Options      []Command         `json:"options,omitempty"`

	// Only for a command.
	Contexts         []int       `json:"contexts,omitempty"`
	IntegrationTypes []int       `json:"integration_types,omitempty"`
	Needs            Permissions `json:"default_member_permissions,omitempty,string"`

	// Only for an option.
	Required     bool      `json:"required,omitempty"`
	Autocomplete bool      `json:"autocomplete,omitempty"`
	Choices      []Command `json:"choices,omitempty"`

	Value string `json:"value,omitempty"` // of a choice
}

// Discord's numbers for a command's Type, Contexts and IntegrationTypes.
const (
	AfterSlash = int(discordgo.ChatApplicationCommand)
	OnMessage  = int(discordgo.MessageApplicationCommand)

	InServers, InDirectMessages = 0, 1
	InstalledInServer           = 0
)

// An OptionType is Discord's number for a kind of option.
type OptionType int

const (
	Subcommand       = OptionType(discordgo.ApplicationCommandOptionSubCommand)
	TextOption       = OptionType(discordgo.ApplicationCommandOptionString)
	IntegerOption    = OptionType(discordgo.ApplicationCommandOptionInteger)
	BoolOption       = OptionType(discordgo.ApplicationCommandOptionBoolean)
	UserOption       = OptionType(discordgo.ApplicationCommandOptionUser)
	RoleOption       = OptionType(discordgo.ApplicationCommandOptionRole)
	AttachmentOption = OptionType(discordgo.ApplicationCommandOptionAttachment)
)

// Register replaces all the application's global commands. It is safe to repeat.
func (c *Client) Register(ctx context.Context, application string, commands ...Command) error {
	var registered []struct{ ID, Name string }
	err := c.do(ctx, c.asBot(http.MethodPut, "/applications/%s/commands", application).with(commands), &registered)
	if errors.Is(err, errBadAnswer) { // the commands work without their ids
		return nil
	}
	for _, command := range registered {
		c.commandIDs.Store(command.Name, command.ID)
	}
	return err
}

// Mention returns markup for a command such as "former-league table", which each reader can tap and
// sees in their own language. Until the commands are registered, the result is the name as code.
func (c *Client) Mention(command string) string {
	name, _, _ := strings.Cut(command, " ")
	if id, known := c.commandIDs.Load(name); known && id != "" {
		return fmt.Sprintf("</%s:%s>", command, id)
	}
	return "`/" + command + "`"
}
