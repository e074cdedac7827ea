package bot

import (
	"slices"
	"strings"

	"former/config"
	"former/internal/daily/timetable"
	"former/internal/discord/api"
	"former/internal/discord/channels"
	"former/internal/discord/message"
)

var (
	setupLanguages = []message.Language{message.English, message.Norwegian}
	setupReveals   = []message.Reveal{message.RevealSpoiler, message.RevealOpen, message.RevealButtons, message.RevealNextDay}
)

// setupCommand has the same names for itself and its subcommands in every
// language, so that the manual and the replies can tell anyone what to type.
func setupCommand() api.Command {
	en, no := message.English.SetupCommand(), message.Norwegian.SetupCommand()
	both := func(english, norwegian string) api.Localised {
		return api.Localised{English: english, Norwegian: norwegian}
	}
	language, reveal := newOption(api.TextOption, en.Language, no.Language), newOption(api.TextOption, en.Reveal, no.Reveal)
	for _, l := range setupLanguages {
		language.Choices = append(language.Choices, api.CommandChoice{Name: both(l.Name(), ""), Value: string(l)})
	}
	for _, r := range setupReveals {
		reveal.Choices = append(reveal.Choices, api.CommandChoice{Name: both(message.English.Reveal(r), message.Norwegian.Reveal(r)), Value: string(r)})
	}
	days := newOption(api.TextOption, en.Days, no.Days)
	days.Autocomplete = true

	return api.Command{
		Name: both("former-setup", ""), Description: both(en.Description, no.Description), Needs: api.ManageServer,
		Options: []api.CommandOption{
			{Type: api.Subcommand, Name: both("start", ""), Description: both(en.Start, no.Start), Options: []api.CommandOption{
				language, newOption(api.TextOption, en.Time, no.Time), days, reveal,
				newOption(api.RoleOption, en.Role, no.Role), newOption(api.BoolOption, en.League, no.League),
			}},
			{Type: api.Subcommand, Name: both("show", ""), Description: both(en.Show, no.Show)},
			{Type: api.Subcommand, Name: both("stop", ""), Description: both(en.Stop, no.Stop)},
		},
	}
}

// suggestDays shows how the typed days are understood, and then the usual sets.
func (r *request) suggestDays() (choices []api.Choice) {
	sets := []timetable.Days{timetable.EveryDay, timetable.Weekdays, timetable.Weekends}
	typed, _ := r.Option("days")
	if days, ok := timetable.ParseDays(typed.Text); ok {
		sets = slices.Insert(slices.DeleteFunc(sets, func(d timetable.Days) bool { return d == days }), 0, days)
	}
	for _, days := range sets {
		name := r.playerLanguage.Days(days)
		choices = append(choices, api.Choice{Name: strings.ToUpper(name[:1]) + name[1:], Value: name})
	}
	return choices
}

// setupChoices reads the options of /former-setup start.
func (r *request) setupChoices() (c channels.Choices, err error) {
	w := r.playerLanguage.SetupRefusals()
	for _, o := range r.Options {
		switch isText := o.Type == api.TextOption; {
		case o.Name == "language" && slices.Contains(setupLanguages, message.Language(o.Text)):
			c.Language = config.Language(o.Text)
		case o.Name == "reveal" && slices.Contains(setupReveals, message.Reveal(o.Text)):
			c.Reveal = config.Reveal(o.Text)
		case o.Name == "time" && isText:
			at, ok := timetable.ParseTime(o.Text)
			if c.Time = &at; !ok {
				return c, refusal(w.Time.With(message.Quote(o.Text)))
			}
		case o.Name == "days" && isText:
			var ok bool
			if c.Days, ok = timetable.ParseDays(o.Text); !ok {
				return c, refusal(w.Days.With(message.Quote(o.Text)))
			}
		case o.Name == "role" && o.Type == api.RoleOption:
			c.Role = o.Role
		case o.Name == "league" && o.Type == api.BoolOption:
			c.League = &o.Bool
		default:
			return c, r.unknownOption(o.Name)
		}
	}
	return c, nil
}
