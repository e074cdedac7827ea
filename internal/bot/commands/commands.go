// Package commands joins the commands into one bot. Each command has a package of its
// own beside this one, with its handlers and its replies: former, league and setup.
package commands

import (
	"former/config"
	"former/internal/bot"
	"former/internal/bot/former"
	botleague "former/internal/bot/league"
	"former/internal/bot/setup"
	"former/internal/reading"
	"former/internal/scores"
)

// NewBot returns a bot that is not yet connected.
func NewBot(cfg config.Config, parts bot.Parts, reader *reading.Reader, leagues *scores.Service) *bot.Bot {
	league, scoreOption := botleague.Feature(leagues)
	forFormer := former.League{Shown: leagues.Shown, Offer: botleague.OfferToCount, OfferAgain: botleague.OfferAgain}
	features := []bot.Feature{former.Feature(reader, forFormer, scoreOption), league, botleague.Members(leagues), setup.Feature(leagues), bot.Help}
	if cfg.Discord.ReadMessages {
		features = append(features, botleague.Pastes(leagues))
	}
	return bot.New(cfg, parts, features...)
}
