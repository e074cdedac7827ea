package league

import (
	"context"
	"errors"

	"former/internal/bot"
	"former/internal/league"
	"former/internal/message"
	"former/internal/wording"
)

// set enters or replaces a player's score, on behalf of a manager.
func (r *request) set(ctx context.Context) (m message.Draft, err error) {
	l, w := r.Language(), playerWords.In(r.Language()).Set
	player, _ := r.Option("player")
	moves, _ := r.Option("score")
	try := league.Try{Player: player.Text, Date: r.Today, Moves: moves.Integer}
	if option, dated := r.Option("date"); dated {
		// A future date is let through, since the league gives its own reason for refusing it.
		if try.Date, err = r.ParseDate(option.Text); err != nil && try.Date <= r.Today {
			return m, err
		}
	}
	par, err := r.scores.Set(ctx, r.change(), try, player.UserName)
	if errors.Is(err, league.ErrFuture) {
		err = bot.Refusal(w.Future)
	}
	if err != nil {
		return m, err
	}
	r.Log.Info("a manager set a score", "server", r.Server, "date", try.Date)
	return message.Text(w.Done.With(message.Player(player.Text, player.UserName), wording.Moves(l, try.Moves), message.ShortPar(l, par), wording.Date(l, try.Date))), nil
}
