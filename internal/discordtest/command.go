package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
)

// A Command is a slash command, or one of its options.
type Command struct {
	Type         int               `json:"type"`
	Name         string            `json:"name"`
	Names        map[string]string `json:"name_localizations"`
	Description  string            `json:"description"`
	Descriptions map[string]string `json:"description_localizations"`
	Required     bool              `json:"required"`
	Autocomplete bool              `json:"autocomplete"`
	Choices      []Choice          `json:"choices"`
	Options      []Command         `json:"options"`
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

func (s *Server) register(r *http.Request) reply {
	var commands []Command
	if err := json.NewDecoder(r.Body).Decode(&commands); err != nil {
		return s.invalid(err)
	}
	if err := validateCommands(commands); err != nil {
		return s.invalid(err)
	}
	s.commands = commands
	return ok(commands)
}

func validateCommands(commands []Command) error {
	name := regexp.MustCompile(`^[-_'\p{Ll}\p{N}]{1,32}$`)
	for _, c := range commands {
		valid := name.MatchString(c.Name) && within(c.Description, 100) &&
			len(c.Options) <= 25 && (!c.Autocomplete || len(c.Choices) == 0)
		for _, local := range c.Names {
			valid = valid && name.MatchString(local)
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
