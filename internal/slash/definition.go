package slash

import (
	"former/internal/discord"
	"former/internal/message"
)

const commandName = "former"

// definition has no subcommands, with which bare /former could not be used.
func definition() discord.Command {
	both := func(english, norwegian string) discord.Localised {
		return discord.Localised{English: english, Norwegian: norwegian}
	}
	option := func(kind discord.OptionType, name, navn, description, beskrivelse string) discord.CommandOption {
		return discord.CommandOption{Type: kind, Name: both(name, navn), Description: both(description, beskrivelse)}
	}
	const text = discord.TextOption

	date := option(text, "date", "dato",
		"Today, yesterday, or a date such as 27.01.2025", "I dag, i går eller en dato som 27.01.2025")
	date.Autocomplete = true

	show := option(text, "show", "vis", "How much to give away", "Hvor mye som skal røpes")
	show.Choices = []discord.CommandChoice{
		{Value: string(message.Count), Name: both("Only the move count", "Bare antall trekk")},
		{Value: string(message.Hint), Name: both("A hint", "Et hint")},
		{Value: string(message.Solution), Name: both("The whole solution", "Hele løsningen")},
	}

	return discord.Command{
		Name: both(commandName, ""),
		Description: both("The shortest solution to NRK's Former, a hint, or a review of your game",
			"Den korteste løsningen på NRKs Former, et hint eller en gjennomgang av spillet ditt"),
		InDirectMessages: true,
		Options: []discord.CommandOption{
			date,
			show,
			option(discord.BoolOption, "public", "offentlig",
				"Answer in the channel, behind a spoiler", "Svar i kanalen, skjult som spoiler"),
			option(discord.AttachmentOption, "screenshot", "skjermbilde",
				"A picture of your board, at any stage of the game", "Et bilde av brettet ditt, når som helst i spillet"),
			option(text, "board", "brett",
				"Nine rows from the top, in O, P, G and B, with . for an empty cell", "Ni rader ovenfra, med O, P, G og B, og . for en tom rute"),
			option(text, "moves", "trekk",
				"Your clicks, to be reviewed, such as B2 G5 F4", "Klikkene du vil ha gjennomgått, for eksempel B2 G5 F4"),
		},
	}
}
