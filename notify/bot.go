package notify

import (
	"context"
	"io"
	"log/slog"
	"time"

	"former/config"
	"former/internal/destination"
	"former/internal/discord"
	"former/internal/puzzles"
	"former/internal/slash"
)

// A Bot answers /former and the buttons under its messages. The daily post
// does not depend on it.
type Bot struct{ bot *slash.Bot }

// NewBot returns a bot for the configured token.
func NewBot(cfg config.Config, service *puzzles.Service, log *slog.Logger) *Bot {
	client := discord.NewClient(cfg.Discord.APIURL, cfg.Discord.Token)
	destinations := destination.NewDirectory(cfg, client, nil, io.Discard, log)
	return &Bot{slash.New(cfg, slash.Parts{Client: client, Puzzles: service, Destinations: destinations, Log: log})}
}

// Run keeps the bot connected. It returns nil when ctx ends, and an error with
// its remedy if Discord refuses the token.
func (b *Bot) Run(ctx context.Context) error { return b.bot.Run(ctx) }

// LastHeartbeat returns when Discord last showed that the connection is alive,
// which it does about every 41 seconds, or the zero time if it never has.
func (b *Bot) LastHeartbeat() time.Time { return b.bot.LastHeartbeat() }
