package slash

import (
	"github.com/bwmarrin/discordgo"

	"former/internal/message"
)

const commandName = "former"

// definition has no subcommands, with which bare /former could not be used.
func definition() *discordgo.ApplicationCommand {
	norwegian := func(text string) map[discordgo.Locale]string {
		return map[discordgo.Locale]string{discordgo.Norwegian: text}
	}
	option := func(kind discordgo.ApplicationCommandOptionType, name, navn, description, beskrivelse string) *discordgo.ApplicationCommandOption {
		return &discordgo.ApplicationCommandOption{
			Type: kind, Name: name, NameLocalizations: norwegian(navn),
			Description: description, DescriptionLocalizations: norwegian(beskrivelse),
		}
	}
	const text = discordgo.ApplicationCommandOptionString

	date := option(text, "date", "dato",
		"Today, yesterday, or a date such as 27.01.2025", "I dag, i går eller en dato som 27.01.2025")
	date.Autocomplete = true

	show := option(text, "show", "vis", "How much to give away", "Hvor mye som skal røpes")
	show.Choices = []*discordgo.ApplicationCommandOptionChoice{
		{Value: message.Count, Name: "Only the move count", NameLocalizations: norwegian("Bare antall trekk")},
		{Value: message.Hint, Name: "A hint", NameLocalizations: norwegian("Et hint")},
		{Value: message.Solution, Name: "The whole solution", NameLocalizations: norwegian("Hele løsningen")},
	}

	return &discordgo.ApplicationCommand{
		Type:                     discordgo.ChatApplicationCommand,
		Name:                     commandName,
		Description:              "The shortest solution to NRK's Former, a hint, or a review of your game",
		DescriptionLocalizations: new(norwegian("Den korteste løsningen på NRKs Former, et hint eller en gjennomgang av spillet ditt")),
		Options: []*discordgo.ApplicationCommandOption{
			date,
			show,
			option(discordgo.ApplicationCommandOptionBoolean, "public", "offentlig",
				"Answer in the channel, behind a spoiler", "Svar i kanalen, skjult som spoiler"),
			option(discordgo.ApplicationCommandOptionAttachment, "screenshot", "skjermbilde",
				"A picture of your board, at any stage of the game", "Et bilde av brettet ditt, når som helst i spillet"),
			option(text, "board", "brett",
				"Nine rows from the top, in O, P, G and B, with . for an empty cell", "Ni rader ovenfra, med O, P, G og B, og . for en tom rute"),
			option(text, "moves", "trekk",
				"Your clicks, to be reviewed, such as B2 G5 F4", "Klikkene du vil ha gjennomgått, for eksempel B2 G5 F4"),
		},
	}
}
