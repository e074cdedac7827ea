package league

import (
	"context"
	"strings"

	"former/internal/bot"
	"former/internal/discord"
	"former/internal/scores"
)

// Members keeps track of the players' names, and of who is still in each server. A name comes from the check for
// leavers, the player's use of the bot, or a message that the bot sees. Each also shows that a leaver is back.
func Members(leagues *scores.Service) bot.Feature {
	leavers := newLeaverCheck(leagues)
	// A failure of Seen needs no remedy: the store reports its own faults, and the player's next use tries again.
	return bot.Feature{
		Run: leavers.run,
		Answered: func(ctx context.Context, r *bot.Request) {
			_ = leagues.Seen(ctx, r.Server, r.User, r.Name)
			if r.Subcommand == "table" || strings.HasPrefix(r.CustomID, turnPage.prefix()) {
				leavers.ask(r.Server)
			}
		},
		Observe: func(ctx context.Context, b *bot.Bot, event discord.Event) {
			if m, ok := event.(discord.MessageCreated); ok && !m.FromBot && m.Server != "" && b.Config().Discord.Serves(m.Server) {
				_ = leagues.Seen(ctx, m.Server, m.Author, m.AuthorName)
			}
		},
	}
}

// seeAsker does before a reply what [Members] does after it, for a reply that shows
// the asker's own place in the league.
func (r *request) seeAsker(ctx context.Context) { _ = r.scores.Seen(ctx, r.Server, r.User, r.Name) }
