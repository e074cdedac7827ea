package league

import (
	"cmp"
	"context"
	"errors"

	"former/internal/bot"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/scores"
	"former/internal/store"
	"former/internal/wording"
)

func (r *request) askToForget(context.Context) (message.Draft, error) {
	w := playerWords.In(r.Language()).Forget
	return message.Draft{Lines: []string{w.Ask}, Buttons: []discord.Button{press{Action: forgetPlayer}.button(w.Button)}}, nil
}

// forget deletes the player's data in every server, once the player has confirmed.
func (r *request) forget(ctx context.Context) (message.Draft, error) {
	w := playerWords.In(r.Language()).Forget
	_, err := r.scores.Forget(ctx, r.User, r.Time)
	if errors.Is(err, store.ErrInCopies) {
		r.Log.Error("a forgotten player may remain in a copy of the store", "error", err)
		return message.Text(w.InBackup), nil
	}
	return message.Text(w.Done), err
}

// remove deletes one score at once, and asks before it deletes all of a player's scores.
func (r *request) remove(ctx context.Context) (message.Draft, error) {
	w := playerWords.In(r.Language()).Remove
	player, err := r.playerOrGuest(ctx)
	if err != nil {
		return message.Draft{}, err
	}
	who := message.Player(player.ID, player.Name)
	option, dated := r.Option("date")
	if !dated {
		confirm := press{Action: removePlayer, Player: player.ID}.button(w.Button)
		return message.Draft{Lines: []string{w.Ask.With(who)}, Buttons: []discord.Button{confirm}}, nil
	}
	date, err := r.ParseDate(option.Text)
	if date == 0 {
		return message.Draft{}, err
	}
	if found, err := r.scores.RemoveScore(ctx, r.change(), player.ID, date); err != nil || !found {
		return message.Draft{}, cmp.Or(err, scores.ErrNoScore)
	}
	r.Log.Info("a manager removed a score", "server", r.Server, "date", date)
	return message.Text(w.Score.With(who, wording.Date(r.Language(), date))), nil
}

func (r *request) playerOrGuest(ctx context.Context) (scores.Player, error) {
	member, isMember := r.Option("player")
	switch guest, isGuest := r.Option("guest"); {
	case isMember == isGuest:
		return scores.Player{}, bot.Refusal(playerWords.In(r.PlayerLanguage).Remove.Whom)
	case isGuest:
		return r.scores.Find(ctx, r.Server, guest.Text, league.IsGuest)
	}
	return scores.Player{ID: member.Text, Name: member.UserName}, nil
}

func (r *request) removePlayer(ctx context.Context) (message.Draft, error) {
	who := message.Player(r.press.Player, r.scores.NameOf(ctx, r.Server, r.press.Player))
	if found, err := r.scores.RemovePlayer(ctx, r.change(), r.press.Player); err != nil || !found {
		return message.Draft{}, cmp.Or[error](err, bot.Refusal(r.refusals().Change.Unknown))
	}
	r.Log.Info("a manager removed a player", "server", r.Server)
	return message.Text(playerWords.In(r.Language()).Remove.Player.With(who)), nil
}
