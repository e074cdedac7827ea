package notify

import (
	"cmp"
	"context"

	"former/config"
	"former/internal/channels"
	"former/internal/dates"
	"former/internal/delivery"
	"former/internal/message"
	"former/puzzle"
)

// A Post is a day's solution, as the daily post gives it.
type Post struct {
	Puzzle   puzzle.Puzzle
	Link     string // to the game; if empty, the configured page is used
	Doubtful bool   // the board is predicted, and the last prediction was wrong

	// Previous is the puzzle of the last date posted. A destination with [config.RevealNextDay]
	// gives that puzzle's solution, or only the par if Previous is zero.
	Previous puzzle.Puzzle
}

// A poster words a Post as one destination's settings ask.
type poster struct {
	channels.Sender
	settings config.Settings
	page     string
}

func (p *poster) Send(ctx context.Context, post Post, key string) (string, error) {
	return p.Sender.Send(ctx, p.key(post.Puzzle.Date), p.draft(post, false), key)
}

func (p *poster) Edit(ctx context.Context, id string, post Post) error {
	return p.Sender.Edit(ctx, delivery.Post, id, p.draft(post, dates.Unexpected(post.Puzzle)))
}

func (p *poster) Find(ctx context.Context, date puzzle.Date) (string, error) {
	return p.Sender.Find(ctx, p.key(date))
}

func (p *poster) key(date puzzle.Date) delivery.Key {
	return delivery.Key{Date: date, Destination: p.ID(), Kind: delivery.Post}
}

func (p *poster) draft(post Post, corrected bool) message.Draft {
	said := message.Post{Puzzle: post.Puzzle, Previous: post.Previous, Reveal: p.settings.Reveal, Link: cmp.Or(post.Link, p.page)}
	if post.Doubtful {
		said.Caveat = message.Doubtful
	} else if corrected {
		said.Caveat = message.Corrected
	}
	return message.DailyPost(p.settings.Language, said)
}
