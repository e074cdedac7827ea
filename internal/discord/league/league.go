package bot

import (
	"context"

	"former/internal/discord/api"
	"former/internal/discord/message"
	"former/internal/league"
	"former/internal/league/scores"
	"former/puzzle"
)

// leagueFeature is the ways to enter a score, /former-league, and their buttons.
func (b *Bot) leagueFeature() feature {
	return feature{
		commands: []command{
			{Command: leagueCommand(), handle: (*request).league, suggest: (*request).suggestDates},
			{Command: recordCommand(), handle: inLeague((*request).recordMessage)},
		},
		options:  []formerOption{{CommandOption: scoreOption(), handle: inLeague((*request).score)}},
		idPrefix: message.LeaguePrefix,
		press:    (*request).pressLeague,
		observe:  newPastes(b).observe,
	}
}

// inLeague refuses a request from where there is no league.
func inLeague(handle handler) handler {
	return func(r *request) error {
		switch {
		case r.Server == "":
			return r.refuse(r.leagueRefusals().Place.Direct)
		case !r.Destinations.League(r.Server):
			return r.refuse(r.leagueRefusals().Place.Off)
		}
		r.today = puzzle.DateAt(r.Time) // the player's, though midnight has passed on the way
		r.inLeague = true
		return handle(r)
	}
}

// league lets data be deleted also where the league is off.
func (r *request) league() error {
	switch r.Subcommand {
	case "table":
		return inLeague((*request).table)(r)
	case "me":
		return inLeague((*request).profile)(r)
	case "remind":
		return inLeague((*request).remind)(r)
	case "forget":
		return r.tell(r.playerLanguage.AskToForget())
	case "remove":
		return r.remove()
	}
	return r.refuseOption(r.Command + " " + r.Subcommand)
}

func (r *request) pressLeague() error {
	press, ok := message.ParseLeaguePress(r.CustomID)
	switch {
	case !ok:
		return r.refuse(r.refusals().Bot.Button)
	case press.Action == message.ForgetPlayer:
		return r.forget()
	case press.Action == message.RemovePlayer:
		return r.removePlayer(press.Player)
	case press.Action == message.TurnPage:
		return inLeague(func(r *request) error { return r.tablePage(r.replacing(), press.Period, press.Page) })(r)
	}
	return inLeague(func(r *request) error { return r.pressScore(press) })(r)
}

// replacing is the place for the answer to a button. A message that others see
// is never replaced, since each answer is about whoever pressed.
func (r *request) replacing() api.Place {
	if r.Message.Private {
		return api.InPlace
	}
	return api.Private
}

// change is the request as the league's store knows it.
func (r *request) change() scores.Request {
	return scores.Request{ID: r.ID, Server: r.Server, Player: r.User, Sent: r.Time}
}

func (r *request) tell(m message.Draft) error {
	return r.answer(api.Private, func(context.Context) (message.Draft, error) { return m, nil })
}

func (r *request) table() error {
	period, place := league.Week, api.Private
	if option, given := r.Option("period"); given {
		period = league.Period(option.Text)
	}
	if !period.Valid() {
		return r.refuseOption("period")
	}
	if public, _ := r.Option("public"); public.Bool {
		place = api.Public
	}
	return r.tablePage(place, period, 0)
}

func (r *request) tablePage(place api.Place, period league.Period, page int) error {
	return r.answer(place, func(ctx context.Context) (message.Draft, error) {
		table, err := r.Scores.Table(ctx, r.Server, period, r.today)
		return r.language().Table(table, page, r.User), err
	})
}

func (r *request) profile() error {
	return r.answer(api.Private, func(ctx context.Context) (message.Draft, error) {
		view, err := r.Scores.View(ctx, r.Server, r.User, r.today)
		return r.language().Profile(view), err
	})
}

func (r *request) remind() error {
	return r.answerChange(api.Private, func(ctx context.Context) (message.Draft, error) {
		channel := r.Channel.ID
		if to, found := r.Destinations.In(channel, r.Channel.Parent); found {
			channel = to.Channel
		}
		on, err := r.Scores.ToggleReminder(ctx, r.change(), channel)
		return r.language().ReminderSet(on, len(r.Destinations.InServer(r.Server)) > 0), err
	})
}
