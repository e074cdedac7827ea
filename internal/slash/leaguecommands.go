package slash

import (
	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
)

func leagueWords() (en, no *message.LeagueCommandWords) {
	return message.English.LeagueCommand(), message.Norwegian.LeagueCommand()
}

// scoreOption has no least or greatest value, so that the bot can give the reason.
func scoreOption() discord.CommandOption {
	en, no := leagueWords()
	return newOption(discord.IntegerOption, en.Score, no.Score)
}

func recordCommand() discord.Command {
	en, no := leagueWords()
	return discord.Command{Name: discord.Localised{English: en.Record, Norwegian: no.Record}, OnMessage: true}
}

func leagueCommand() discord.Command {
	en, no := leagueWords()
	period := newOption(discord.TextOption, en.Period, no.Period)
	for _, p := range []league.Period{league.Week, league.Month, league.AllTime} {
		name := discord.Localised{English: en.Periods[p], Norwegian: no.Periods[p]}
		period.Choices = append(period.Choices, discord.CommandChoice{Name: name, Value: string(p)})
	}
	table := newOption(discord.Subcommand, en.Table, no.Table)
	table.Options = []discord.CommandOption{period, newOption(discord.BoolOption, en.Public, no.Public)}

	player, date := newOption(discord.UserOption, en.Player, no.Player), newOption(discord.TextOption, en.Date, no.Date)
	player.Required, date.Autocomplete = true, true
	remove := newOption(discord.Subcommand, en.Remove, no.Remove)
	remove.Options = []discord.CommandOption{player, date}

	return discord.Command{
		Name:        discord.Localised{English: en.League.Name, Norwegian: no.League.Name},
		Description: discord.Localised{English: en.League.Description, Norwegian: no.League.Description},
		Options: []discord.CommandOption{
			table,
			newOption(discord.Subcommand, en.Me, no.Me),
			newOption(discord.Subcommand, en.Remind, no.Remind),
			newOption(discord.Subcommand, en.Forget, no.Forget),
			remove,
		},
	}
}
