// Package slash answers the /former command and its buttons.
package slash

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"former/board"
	"former/config"
	"former/internal/discord"
	"former/puzzle"
	"former/solve"
)

// Puzzles is where solutions come from: a puzzles.Service.
type Puzzles interface {
	Stored(context.Context, puzzle.Date) (puzzle.Puzzle, bool)
	Date(context.Context, puzzle.Date) (puzzle.Puzzle, error)
	Recent(board.Board) (puzzle.Puzzle, bool)
	Position(context.Context, board.Board) (puzzle.Puzzle, error)
	Review(context.Context, board.Board, []board.Cell) (solve.Review, error)
}

// A Bot joins Discord's gateway to the puzzles.
type Bot struct {
	cfg     config.Config
	puzzles Puzzles
	log     *slog.Logger
	client  *discord.Client
	gateway discord.Gateway
	now     func() time.Time

	allowances  allowances
	screenshots *semaphore.Weighted // being downloaded or read
	decoding    sync.Mutex          // one large picture takes 100 MiB
}

// New returns a bot for the configured token.
func New(cfg config.Config, puzzles Puzzles, log *slog.Logger) *Bot {
	client := discord.NewClient(cfg.Discord.APIURL, cfg.Discord.Token)
	return &Bot{
		cfg: cfg, puzzles: puzzles, log: log, client: client, now: time.Now,
		gateway:     discord.Gateway{Client: client, Log: log},
		screenshots: semaphore.NewWeighted(screenshotsAtOnce),
	}
}

// LastHeartbeat returns when Discord last showed that the connection is alive.
func (b *Bot) LastHeartbeat() time.Time { return b.gateway.LastHeartbeat() }

// Run answers players until ctx ends or Discord refuses the bot for good.
// Those who are still waiting then get a last word.
func (b *Bot) Run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	var (
		tasks    sync.WaitGroup
		starting sync.Mutex // keeps a late event from starting a task after the wait
		first    sync.Once
	)
	start := func(task func()) {
		starting.Lock()
		defer starting.Unlock()
		if ctx.Err() == nil {
			tasks.Go(task)
		}
	}
	b.gateway.OnEvent = func(event discord.Event) {
		switch event := event.(type) {
		case *discord.Interaction:
			start(func() { b.handle(ctx, event) })
		case discord.Ready:
			b.log.Info("connected to Discord's gateway")
			first.Do(func() { start(func() { b.register(ctx, event.Application) }) })
		}
	}
	err := b.gateway.Run(ctx)

	starting.Lock()
	cancel()
	starting.Unlock()
	tasks.Wait()
	return err
}

// register tries until Discord has the command.
func (b *Bot) register(ctx context.Context, application string) {
	b.log.Info("add the bot to a server with this link", "invitation", discord.Invitation(application))
	for wait := time.Second; ; wait = min(2*wait, time.Hour) {
		err := b.client.Register(ctx, application, definition())
		if err == nil || ctx.Err() != nil {
			return
		}
		wait = max(wait, discord.Failure(err).RetryAfter)
		if discord.Failure(err).Lasting() {
			wait = time.Hour
		}
		b.log.Warn("cannot register /former", "error", err, "retry_in", wait)
		if discord.Sleep(ctx, wait) != nil {
			return
		}
	}
}
