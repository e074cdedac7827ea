// Package discord joins the commands into one bot. Each command has a package of its
// own, with its handlers beside its replies: former, league and setup. They share
// bot, message and channels, and reach Discord through api.
package discord

import (
	"former/config"
	"former/internal/discord/bot"
	"former/internal/discord/former"
	discordleague "former/internal/discord/league"
	"former/internal/discord/setup"
	"former/internal/league/scores"
	"former/internal/reading"
)

// NewBot returns a bot that is not yet connected. With no leagues, as in a process
// that has no store, the bot offers only /former.
func NewBot(cfg config.Config, parts bot.Parts, reader *reading.Reader, leagues *scores.Service) *bot.Bot {
	if leagues == nil {
		return bot.New(cfg, parts, former.Feature(reader, former.League{}))
	}
	league, scoreOption := discordleague.Feature(leagues)
	forFormer := former.League{Shown: leagues.Shown, Offer: discordleague.OfferToCount}
	features := []bot.Feature{former.Feature(reader, forFormer, scoreOption), league, discordleague.Members(leagues), setup.Feature(), bot.Help}
	if cfg.Discord.ReadMessages {
		features = append(features, discordleague.Pastes(leagues))
	}
	return bot.New(cfg, parts, features...)
}
