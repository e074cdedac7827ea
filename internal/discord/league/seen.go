package league

import (
	"context"

	"former/internal/discord/api"
	"former/internal/discord/bot"
	"former/internal/league/scores"
)

// Names keeps each player's name as it was in their latest use of the bot, or
// in their latest message in a league's channel. Either also shows that a leaver is back.
func Names(leagues *scores.Service) bot.Feature {
	// A failure needs no remedy: the store reports its own faults, and the player's next use tries again.
	return bot.Feature{
		Answered: func(ctx context.Context, r *bot.Request) { _ = leagues.Seen(ctx, r.Server, r.User, r.Name) },
		Observe: func(ctx context.Context, b *bot.Bot, event api.Event) {
			if m, ok := event.(api.MessageCreated); ok && !m.FromBot {
				if to, found := b.Channels.In(m.Channel, ""); found && to.Settings.League {
					_ = leagues.Seen(ctx, m.Server, m.Author, m.AuthorName)
				}
			}
		},
	}
}

// seeAsker does before a reply what [Names] does after it, for a reply that shows
// the asker's own place in the league.
func (r *request) seeAsker(ctx context.Context) { _ = r.scores.Seen(ctx, r.Server, r.User, r.Name) }
