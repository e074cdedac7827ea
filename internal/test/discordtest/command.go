package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"sync"
)

// A Command is a slash command, or one of its options.
type Command struct {
	ID           string            `json:"id"`
	Type         int               `json:"type"`
	Name         string            `json:"name"`
	Names        map[string]string `json:"name_localizations"`
	Description  string            `json:"description"`
	Descriptions map[string]string `json:"description_localizations"`
	Required     bool              `json:"required"`
	Autocomplete bool              `json:"autocomplete"`
	Choices      []Choice          `json:"choices"`
	Options      []Command         `json:"options"`

	Contexts         []int  `json:"contexts"`
	IntegrationTypes []int  `json:"integration_types"`
	Permissions      string `json:"default_member_permissions"`
}

// A Choice is a value that an option offers.
type Choice struct {
	Name  string            `json:"name"`
	Names map[string]string `json:"name_localizations"`
	Value string            `json:"value"`
}

// Commands returns the global commands that the bot has registered.
func (s *Server) Commands() []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.commands
}

// RefuseCommands makes each registration of commands fail as a malformed request, or succeed again.
func (s *Server) RefuseCommands(refused bool) { s.change(func() { s.commandsRefused = refused }) }

func (s *Server) register(r *http.Request) reply {
	if s.commandsRefused {
		return refuse(http.StatusBadRequest, 50035, "Invalid Form Body")
	}
	var commands []Command
	if err := json.NewDecoder(r.Body).Decode(&commands); err != nil {
		return s.invalid(err)
	}
	for i, c := range commands {
		commands[i].ID = fmt.Sprint(700_000_000_000_000_001 + i)
		if err := c.validate(); err != nil {
			return s.invalid(err)
		}
	}
	s.commands = commands
	return ok(commands)
}

func (c Command) validate() error {
	const onMessage = 3
	switch {
	case len(c.Contexts) == 0 || len(c.IntegrationTypes) == 0:
		return fmt.Errorf("the command %q does not say where it may be used", c.Name)
	case c.Type != onMessage:
		return validateCommands([]Command{c})
	case !within(c.Name, 32) || length(c.Names["no"]) > 32 || c.Description != "" || len(c.Options) > 0:
		return fmt.Errorf("the message command %q breaks a limit", c.Name)
	}
	return nil
}

// Offered reports whether the bot has registered a command for use in such a channel.
func (c *Channel) Offered(name string) bool {
	const inGuild, inDirect = 0, 1
	context := inGuild
	if c.guild == nil {
		context = inDirect
	}
	return slices.ContainsFunc(c.server.Commands(), func(command Command) bool {
		return command.Name == name && slices.Contains(command.Contexts, context)
	})
}

func validateCommands(commands []Command) error {
	for i, c := range commands {
		valid := commandName().MatchString(c.Name) && within(c.Description, 100) && (i == 0 || !c.Required || commands[i-1].Required) &&
			len(c.Options) <= 25 && (!c.Autocomplete || len(c.Choices) == 0)
		for _, local := range c.Names {
			valid = valid && commandName().MatchString(local)
		}
		for _, local := range c.Descriptions {
			valid = valid && within(local, 100)
		}
		if !valid {
			return fmt.Errorf("the command or option %q breaks a limit", c.Name)
		}
		if err := validateChoices(c.Choices); err != nil {
			return err
		}
		if err := validateCommands(c.Options); err != nil {
			return err
		}
	}
	return nil
}

func validateChoices(choices []Choice) error {
	for i, c := range choices {
		if i >= 25 || !within(c.Name, 100) || !within(c.Value, 100) {
			return fmt.Errorf("choice %d, %q, is one too many, empty or too long", i+1, c.Name)
		}
	}
	return nil
}

var commandName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[-_'\p{Ll}\p{N}]{1,32}$`) })
