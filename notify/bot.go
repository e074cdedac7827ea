package notify

import (
	"context"
	"io"
	"log/slog"
	"time"

	"former/config"
	"former/internal/coach"
	"former/internal/discord/bot"
)

// A Bot answers /former and the buttons under its messages. The daily post
// does not depend on it. The league and /former-setup belong to former run.
type Bot struct{ bot *bot.Bot }

// NewBot returns a bot for the configured token. A program in another module
// passes a nil service, and the bot then solves for itself and stores nothing.
func NewBot(cfg config.Config, service *coach.Service, log *slog.Logger) *Bot {
	if service == nil {
		service = coach.New(nil, cfg.Solver.Options(), cfg.Solver.Timeout, log)
	}
	return &Bot{bot.New(cfg, bot.Parts{Client: client(cfg), Puzzles: service, Destinations: directory(cfg, io.Discard), Log: log})}
}

// Run keeps the bot connected. It returns nil when ctx ends, and an error with
// its remedy if Discord refuses the token.
func (b *Bot) Run(ctx context.Context) error { return b.bot.Run(ctx) }

// LastHeartbeat returns when Discord last showed that the connection is alive,
// which it does about every 41 seconds, or the zero time if it never has.
func (b *Bot) LastHeartbeat() time.Time { return b.bot.LastHeartbeat() }
