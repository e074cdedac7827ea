// Package notify words the daily post and the league's scheduled messages, and
// sends them to Discord or the console.
//
// The daemon uses a [Notifier], and [Destination] is a simpler form for other programs.
//
// A [Destination] tries once and says what kind of failure it met. When to try
// again is for its caller to decide. No error holds a token or a webhook's secret.
// Requests wait their turn under Discord's rate limits, so any number of
// destinations may be used at once.
package notify

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"sync"
	"time"

	"former/config"
	"former/internal/channels"
	"former/internal/dates"
	"former/internal/delivery"
	"former/internal/discord"
	"former/puzzle"
)

// A Destination is a place for the daily post.
type Destination interface {
	// ID names the destination. It is stable across runs and holds no secret.
	ID() string

	// Send posts and returns the message's id. Where it can, Discord drops a repeat of the same date
	// and key within a few minutes. The id is then the first message's, even if the content differs.
	Send(ctx context.Context, post Post, key string) (id string, err error)

	// Edit replaces a message that Send made.
	Edit(ctx context.Context, id string, post Post) error

	// Find looks for a date's post. It returns "" if there surely is none, and
	// [ErrCannotTell] if there is no way to know.
	Find(ctx context.Context, date puzzle.Date) (id string, err error)

	// Check posts nothing. Its error says what would stop a post and how to mend it,
	// or is [ErrCannotTell].
	Check(ctx context.Context) error

	// Say sends a notice in plain text.
	Say(ctx context.Context, text string) error
}

// A Destination's error may wrap one of these errors. Any other error may be temporary.
var (
	// ErrRefused means that trying again is useless until someone mends the set-up.
	ErrRefused = delivery.ErrRefused
	// ErrGone means that the post was sent, and has since been deleted.
	ErrGone = delivery.ErrGone
	// ErrCannotTell means that a destination does not show its posts or its permissions.
	ErrCannotTell = delivery.ErrCannotTell
)

// RetryAfter returns the wait that Discord asked for with err, or 0.
func RetryAfter(err error) time.Duration { return discord.Failure(err).RetryAfter }

// Destinations returns the configured channels and webhooks, each with its own
// settings, or the console if there are none.
func Destinations(cfg config.Config, console io.Writer) []Destination {
	var all []Destination
	for _, to := range directory(cfg, console).All() {
		all = append(all, poster{Notifier{to}, cfg.NRK.PageURL})
	}
	return all
}

// Console returns a destination that prints the post to w, and saves its
// picture in the data folder.
func Console(cfg config.Config, w io.Writer) Destination {
	return poster{Notifier{channels.Console(cfg, w)}, cfg.NRK.PageURL}
}

// Admin returns the destination for notices to the operator, or nil.
func Admin(cfg config.Config) Destination {
	if admin := directory(cfg, nil).Admin(); admin != nil {
		return poster{Notifier{channels.Destination{Sender: admin, Settings: cfg.Settings(config.Destination{})}}, cfg.NRK.PageURL}
	}
	return nil
}

// CheckToken asks Discord whether it accepts the bot's token.
func CheckToken(ctx context.Context, cfg config.Config) error {
	return channels.CheckToken(ctx, client(cfg))
}

// A poster adapts a Notifier to the interface Destination.
type poster struct {
	Notifier
	page string // the link to NRK's game, for a post that has no link of its own
}

func (p poster) Send(ctx context.Context, post Post, key string) (string, error) {
	post.Link = cmp.Or(post.Link, p.page)
	return p.Notifier.Send(ctx, p.Post(post), key)
}

func (p poster) Edit(ctx context.Context, id string, post Post) error {
	post.Link, post.Corrected = cmp.Or(post.Link, p.page), post.Corrected || dates.Unexpected(post.Puzzle)
	return p.Notifier.Edit(ctx, id, p.Post(post))
}

func (p poster) Find(ctx context.Context, date puzzle.Date) (string, error) {
	return p.Notifier.Find(ctx, p.key(delivery.Post, date))
}

func directory(cfg config.Config, console io.Writer) *channels.Directory {
	return channels.NewDirectory(cfg, client(cfg), nil, console, slog.New(slog.DiscardHandler))
}

// clients holds one client for each bot, since Discord counts all of a bot's requests together.
var clients sync.Map

func client(cfg config.Config) *discord.Client {
	address, token := cfg.Discord.APIURL, cfg.Discord.Token
	shared, _ := clients.LoadOrStore([2]string{address, token}, discord.NewClient(address, token))
	return shared.(*discord.Client)
}
