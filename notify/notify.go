// Package notify tells players the solution: it sends the daily post to
// Discord or the console, and answers the /former command.
//
// A [Destination] tries once and says what kind of failure it met. When to try
// again is for its caller to decide. No error holds a token or a webhook's secret.
package notify

import (
	"context"
	"errors"
	"io"
	"time"

	"former/config"
	"former/internal/discord"
	"former/puzzle"
)

// A Destination is a place for the daily post.
type Destination interface {
	// ID names the destination. It is stable across runs and holds no secret.
	ID() string

	// Send posts and returns the message's id. Where Discord can, it drops a
	// repeat of the same date and key within a few minutes, and the id is that
	// of the first message, whatever that said.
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

// A Destination's error may wrap one of these. Any other may pass by itself.
var (
	// ErrRefused means that trying again is useless until someone mends the set-up.
	ErrRefused = errors.New("refused")
	// ErrGone means that the post was sent, and has since been deleted.
	ErrGone = errors.New("the post has been deleted")
	// ErrCannotTell means that a destination does not show its posts or its permissions.
	ErrCannotTell = errors.New("cannot tell")
)

// RetryAfter returns the wait that Discord asked for with err, or 0.
func RetryAfter(err error) time.Duration { return discord.Failure(err).RetryAfter }

// Destinations returns the configured channels and webhooks or, if there are
// none, the console.
func Destinations(cfg config.Config, console io.Writer) []Destination {
	var all []Destination
	for _, id := range cfg.Discord.Channels {
		all = append(all, channel{cfg, id})
	}
	for _, address := range cfg.Discord.Webhooks {
		all = append(all, webhook{cfg, client(cfg).Webhook(address)})
	}
	if len(all) == 0 {
		all = append(all, Console(cfg, console))
	}
	return all
}

// Admin returns the destination for notices to the operator, or nil.
func Admin(cfg config.Config) Destination {
	cfg.Discord.MentionRole = ""
	switch d := cfg.Discord; {
	case d.AdminChannel != "":
		return channel{cfg, d.AdminChannel}
	case d.AdminWebhook != "":
		return webhook{cfg, client(cfg).Webhook(d.AdminWebhook)}
	}
	return nil
}

func client(cfg config.Config) *discord.Client {
	return discord.NewClient(cfg.Discord.APIURL, cfg.Discord.Token)
}
