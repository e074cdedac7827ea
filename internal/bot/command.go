package bot

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"former/internal/discord"
	"former/internal/message"
	"former/internal/wording"
)

// A Command declares a command or subcommand. Its translated name, its description
// and its line in /former-help are looked up by its Name in wording's command.yaml.
type Command struct {
	Name string
	Action
	Options     []Option
	Subcommands []Command // their Actions replace the command's Action
	// Form, if set, may open a form in the place of the Action, which answers if the form has no ID.
	// Form must be quick, and a [Button] must take the form's id.
	Form func(*Request) (discord.Form, error)

	OnMessage        bool // offered in a message's menu, instead of after a slash
	InDirectMessages bool
	Needs            discord.Permissions // what a member needs to see the command, unless the server overrides that
}

// An Option is a value that a command takes. The bot refuses a value of another type, or outside Choices.
type Option struct {
	Name     string
	Type     discord.OptionType
	Required bool
	Choices  []string
	Suggest  func(r *Request, typed string) []discord.Choice
	// Action, if set, replaces the command's Action when the option is given, and must check the value itself.
	Action *Action
}

func (o Option) takes(given discord.Option) bool {
	return o.Name == given.Name && (o.Action != nil || o.Type == given.Type && (o.Choices == nil || slices.Contains(o.Choices, given.Text)))
}

// A Button answers the buttons and forms whose ids start with Prefix. The longest prefix wins.
type Button struct {
	Prefix string
	Action
	// Form, if set, makes a press open a form, and Action then answers the form. If the
	// form has no ID, Action answers the press. Form must be quick.
	Form func(*Request) (discord.Form, error)
}

// An Action answers a request.
type Action struct {
	Place  func(*Request) discord.Place // nil for a private answer
	Answer func(context.Context, *Request) (message.Draft, error)
}

// Choices converts values of any string type to the Choices of an [Option].
func Choices[T ~string](values ...T) (choices []string) {
	for _, value := range values {
		choices = append(choices, string(value))
	}
	return choices
}

// ChoiceName returns the name that Discord shows for one of an option's values.
// option is the option's path: the command, any subcommand, and the option's name.
func ChoiceName(l wording.Language, value string, option ...string) string {
	return path(option).words(l).Choices[value]
}

// commandWords describe a command, a subcommand or an option.
type commandWords struct {
	Name, Description, Help string
	Options                 map[string]commandWords // includes subcommands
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

// localised returns a definition with a name and description in English, and in
// each other language that has them.
func localised(kind int, name string, words func(wording.Language) commandWords) discord.Command {
	english := words(wording.English)
	d := discord.Command{Type: kind, Name: cmp.Or(english.Name, name), Description: english.Description, Names: map[string]string{}, Descriptions: map[string]string{}}
	for _, l := range wording.Languages[1:] {
		locale := wording.About.In(l).Locale
		d.Names[locale], d.Descriptions[locale] = words(l).Name, words(l).Description
	}
	isEmpty := func(_, text string) bool { return text == "" }
	maps.DeleteFunc(d.Names, isEmpty)
	maps.DeleteFunc(d.Descriptions, isEmpty)
	return d
}

// definitions returns the commands as Discord registers them.
func (b *Bot) definitions() (all []discord.Command) {
	for _, c := range b.commands {
		d := c.definition(discord.AfterSlash, path{c.Name})
		d.Needs, d.Contexts, d.IntegrationTypes = c.Needs, []int{discord.InServers}, []int{discord.InstalledInServer}
		if c.OnMessage {
			d.Type = discord.OnMessage
		}
		if c.InDirectMessages {
			d.Contexts = append(d.Contexts, discord.InDirectMessages)
		}
		all = append(all, d)
	}
	return all
}

func (c Command) definition(kind int, p path) discord.Command {
	d := localised(kind, c.Name, p.words)
	for _, sub := range c.Subcommands {
		d.Options = append(d.Options, sub.definition(int(discord.Subcommand), p.to(sub.Name)))
	}
	for _, o := range c.Options {
		option := localised(int(o.Type), o.Name, p.to(o.Name).words)
		option.Required, option.Autocomplete = o.Required, o.Suggest != nil
		for _, value := range o.Choices {
			// A choice with no phrase is a language, which goes by its own name.
			choice := localised(0, wording.About.In(wording.Language(value)).Name, func(l wording.Language) commandWords {
				return commandWords{Name: ChoiceName(l, value, p.to(o.Name)...)}
			})
			choice.Value = value
			option.Choices = append(option.Choices, choice)
		}
		d.Options = append(d.Options, option)
	}
	return d
}
