package bot

import (
	"former/internal/discord/api"
	"former/internal/discord/message"
	"former/internal/league"
)

func leagueWords() (en, no *message.LeagueCommandWords) {
	return message.English.LeagueCommand(), message.Norwegian.LeagueCommand()
}

// scoreOption has no least or greatest value, so that the bot can give the reason.
func scoreOption() api.CommandOption {
	en, no := leagueWords()
	return newOption(api.IntegerOption, en.Score, no.Score)
}

func recordCommand() api.Command {
	en, no := leagueWords()
	return api.Command{Name: api.Localised{English: en.Record, Norwegian: no.Record}, OnMessage: true}
}

func leagueCommand() api.Command {
	en, no := leagueWords()
	period := newOption(api.TextOption, en.Period, no.Period)
	for _, p := range []league.Period{league.Week, league.Month, league.AllTime} {
		name := api.Localised{English: en.Periods[p], Norwegian: no.Periods[p]}
		period.Choices = append(period.Choices, api.CommandChoice{Name: name, Value: string(p)})
	}
	table := newOption(api.Subcommand, en.Table, no.Table)
	table.Options = []api.CommandOption{period, newOption(api.BoolOption, en.Public, no.Public)}

	player, date := newOption(api.UserOption, en.Player, no.Player), newOption(api.TextOption, en.Date, no.Date)
	player.Required, date.Autocomplete = true, true
	remove := newOption(api.Subcommand, en.Remove, no.Remove)
	remove.Options = []api.CommandOption{player, date}

	return api.Command{
		Name:        api.Localised{English: en.League.Name, Norwegian: no.League.Name},
		Description: api.Localised{English: en.League.Description, Norwegian: no.League.Description},
		Options: []api.CommandOption{
			table,
			newOption(api.Subcommand, en.Me, no.Me),
			newOption(api.Subcommand, en.Remind, no.Remind),
			newOption(api.Subcommand, en.Forget, no.Forget),
			remove,
		},
	}
}
