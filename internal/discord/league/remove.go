package bot

import (
	"context"

	"former/internal/discord/api"
	"former/internal/discord/message"
	"former/internal/league/scores"
)

// forget follows the player's confirmation.
func (r *request) forget() error {
	return r.answerChange(r.replacing(), func(ctx context.Context) (message.Draft, error) {
		_, err := r.Scores.Forget(ctx, r.User)
		return r.language().Forgotten(), err
	})
}

// asManager is checked at every step, since a member may lose the permission between them.
func (r *request) asManager(then func() error) error {
	switch {
	case r.Server == "":
		return r.refuse(r.leagueRefusals().Place.Direct)
	case !r.Permissions.Has(api.ManageServer):
		return r.refuse(r.leagueRefusals().Change.Manager)
	}
	return then()
}

// remove deletes one score at once, and asks before it deletes all of a player's.
func (r *request) remove() error {
	return r.asManager(func() error {
		player, _ := r.Option("player")
		option, dated := r.Option("date")
		date, err := r.parseDate(option.Text)
		switch {
		case player.Type != api.UserOption:
			return r.refuseOption("player")
		case !dated:
			return r.tell(r.playerLanguage.AskToRemove(player.Text))
		case date == 0:
			return r.refuse(r.explain(err))
		}
		return r.answerChange(api.Private, func(ctx context.Context) (message.Draft, error) {
			found, err := r.Scores.RemoveScore(ctx, r.change(), player.Text, date)
			if err == nil && !found {
				err = scores.ErrNoScore
			} else if err == nil {
				r.Log.Info("a manager removed a score", "server", r.Server, "date", date)
			}
			return r.language().ScoreRemoved(player.Text, date), err
		})
	})
}

func (r *request) removePlayer(player string) error {
	return r.asManager(func() error {
		return r.answerChange(r.replacing(), func(ctx context.Context) (message.Draft, error) {
			found, err := r.Scores.RemovePlayer(ctx, r.change(), player)
			if err == nil && !found {
				err = refusal(r.leagueRefusals().Change.Unknown)
			} else if err == nil {
				r.Log.Info("a manager removed a player", "server", r.Server)
			}
			return r.language().PlayerRemoved(player), err
		})
	})
}
