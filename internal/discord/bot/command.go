package bot

import (
	"cmp"
	"context"
	"slices"

	"former/internal/discord/api"
	"former/internal/discord/message"
	"former/internal/wording"
)

// A Command is declared once, here. Its translated name, its description and its
// line in /former-help are looked up by its Name in wording's command.yaml.
type Command struct {
	Name string
	Action
	Options     []Option
	Subcommands []Command // each with an Action, in place of the command's own

	OnMessage        bool // in a message's menu, and not after a slash
	InDirectMessages bool
	Needs            api.Permissions // to see the command at first; a server may change that
}

// An Option is a value that a command takes. The bot refuses a value of another type, or outside Choices.
type Option struct {
	Name     string
	Type     api.OptionType
	Required bool
	Choices  []string
	Suggest  func(r *Request, typed string) []api.Choice
	// Action, if set, answers in place of the command's Action whenever the option is given, and checks the value itself.
	Action *Action
}

func (o Option) takes(given api.Option) bool {
	return o.Name == given.Name && (o.Action != nil || o.Type == given.Type && (o.Choices == nil || slices.Contains(o.Choices, given.Text)))
}

// A Button answers the buttons and forms whose ids start with Prefix. The longest prefix wins.
type Button struct {
	Prefix string
	Action
	// Form, if set, makes a press open a form, and Action then answers the form. Form must be quick.
	Form func(*Request) (api.Form, error)
}

// An Action answers a request.
type Action struct {
	Place  func(*Request) api.Place // nil for a private answer
	Answer func(context.Context, *Request) (message.Draft, error)
}

// Choices returns typed values as the Choices of an [Option].
func Choices[T ~string](values ...T) (choices []string) {
	for _, value := range values {
		choices = append(choices, string(value))
	}
	return choices
}

// ChoiceName returns what Discord's list shows for one of an option's values. The option follows its command and subcommand.
func ChoiceName(l wording.Language, value string, option ...string) string {
	return path(option).words(l).Choices[value]
}

// commandWords describe a command, a subcommand or an option.
type commandWords struct {
	Name, Description, Help string
	Options                 map[string]commandWords // and subcommands
	Choices                 map[string]string
}

var commandTopic = wording.Load[struct{ Commands map[string]commandWords }]("command")

// A path names a command, and then perhaps a subcommand and an option.
type path []string

func (p path) to(name string) path { return append(slices.Clip(p), name) }

func (p path) words(l wording.Language) commandWords {
	words := commandTopic.In(l).Commands[p[0]]
	for _, name := range p[1:] {
		words = words.Options[name]
	}
	return words
}

func (p path) name() api.Localised {
	return p.localised(p[len(p)-1], func(w commandWords) string { return w.Name })
}

func (p path) description() api.Localised {
	return p.localised("", func(w commandWords) string { return w.Description })
}

// localised gives a phrase in every language that has the phrase. Discord shows the English text to all others.
func (p path) localised(fallback string, phrase func(commandWords) string) api.Localised {
	text := api.Localised{English: cmp.Or(phrase(p.words(wording.English)), fallback)}
	for _, l := range wording.Languages {
		if translated := phrase(p.words(l)); l != wording.English && translated != "" {
			text.Add(wording.About.In(l).Locale, translated)
		}
	}
	return text
}

// definitions returns the commands as Discord registers them.
func (b *Bot) definitions() (all []api.Command) {
	for _, c := range b.commands {
		p := path{c.Name}
		all = append(all, api.Command{
			Name: p.name(), Description: p.description(), Options: c.definedOptions(p),
			OnMessage: c.OnMessage, InDirectMessages: c.InDirectMessages, Needs: c.Needs,
		})
	}
	return all
}

func (c Command) definedOptions(parent path) (all []api.CommandOption) {
	for _, sub := range c.Subcommands {
		p := parent.to(sub.Name)
		all = append(all, api.CommandOption{Type: api.Subcommand, Name: p.name(), Description: p.description(), Options: sub.definedOptions(p)})
	}
	for _, o := range c.Options {
		p := parent.to(o.Name)
		defined := api.CommandOption{Type: o.Type, Name: p.name(), Description: p.description(), Required: o.Required, Autocomplete: o.Suggest != nil}
		for _, value := range o.Choices {
			// A choice with no phrase is a language, which goes by its own name.
			name := p.localised(wording.About.In(wording.Language(value)).Name, func(w commandWords) string { return w.Choices[value] })
			defined.Choices = append(defined.Choices, api.CommandChoice{Name: name, Value: value})
		}
		all = append(all, defined)
	}
	return all
}
