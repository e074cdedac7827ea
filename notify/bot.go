package notify

import (
	"context"
	"io"
	"log/slog"
	"time"

	"former/config"
	"former/internal/bot"
	"former/internal/bot/commands"
	"former/internal/coach"
	"former/internal/dates"
	"former/internal/reading"
)

// A Bot answers /former and the buttons under its messages. The daily post needs
// no Bot. The league and /former-setup are offered only by `former run`.
type Bot struct{ bot *bot.Bot }

// NewBot returns a bot for the configured token. A program in another module
// passes a nil calendar, and the bot then solves for itself and stores nothing.
func NewBot(cfg config.Config, calendar *dates.Calendar, log *slog.Logger) *Bot {
	if calendar == nil {
		calendar = dates.New(nil, coach.New(cfg.Solver.Options(), cfg.Solver.Timeout, log), log)
	}
	parts := bot.Parts{Client: client(cfg), Channels: directory(cfg, io.Discard), Log: log, Now: time.Now}
	return &Bot{commands.NewBot(cfg, parts, reading.New(calendar, log), nil)}
}

// Run keeps the bot connected. It returns nil when ctx ends, and an error with
// its remedy if Discord refuses the token.
func (b *Bot) Run(ctx context.Context) error { return b.bot.Run(ctx) }

// LastHeartbeat returns when Discord last showed that the connection is alive, or
// the zero time if Discord never has. A heartbeat comes about every 41 seconds.
func (b *Bot) LastHeartbeat() time.Time { return b.bot.LastHeartbeat() }
