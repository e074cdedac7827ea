// Package setup is /former-setup, with which a server's managers choose how a channel gets the daily post.
package setup

import (
	"context"
	"errors"
	"slices"

	"former/config"
	"former/internal/bot"
	"former/internal/channels"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/scores"
	"former/internal/timetable"
	"former/internal/wording"
)

// A request is a use of /former-setup by a manager.
type request struct {
	*bot.Request
	scores  *scores.Service
	words   *words
	channel discord.Channel // the channel that the command is about
}

func Feature(leagues *scores.Service) bot.Feature {
	competition := bot.Button{Prefix: competitionID, Action: asManager(leagues, (*request).startCompetition)}
	competition.Place = bot.Replacing
	return bot.Feature{Buttons: []bot.Button{competition}, Commands: []bot.Command{{Name: "former-setup", Needs: discord.ManageServer, Subcommands: []bot.Command{
		{Name: "start", Action: asManager(leagues, (*request).start), Options: []bot.Option{
			{Name: "language", Type: discord.TextOption, Choices: bot.Choices(wording.Languages...)},
			{Name: "time", Type: discord.TextOption},
			{Name: "days", Type: discord.TextOption, Suggest: bot.SuggestDays},
			{Name: "reveal", Type: discord.TextOption, Choices: bot.Choices(config.RevealSpoiler, config.RevealOpen, config.RevealButtons, config.RevealNextDay)},
			{Name: "role", Type: discord.RoleOption},
			{Name: "league", Type: discord.BoolOption},
		}},
		{Name: "show", Action: asManager(leagues, (*request).show)},
		{Name: "stop", Action: asManager(leagues, (*request).stop)},
	}}}}
}

func asManager(leagues *scores.Service, handle func(*request, context.Context) (message.Draft, error)) bot.Action {
	return bot.Action{Answer: func(ctx context.Context, asked *bot.Request) (m message.Draft, err error) {
		r := &request{Request: asked, scores: leagues, words: topic.In(asked.PlayerLanguage)}
		switch ctx = discord.Urgent(ctx); {
		case r.Server == "":
			return m, bot.Refusal(r.words.Refusal.Server)
		case !r.Permissions.Has(discord.ManageServer): // a server can offer the command to anyone
			return m, bot.Refusal(r.words.Refusal.Manager)
		case r.Subcommand != "stop" && r.Channels.LacksBot(ctx, r.Server): // stopping needs no bot
			return m, bot.Refusal(r.words.Invitation.With(r.Invitation()))
		}
		if r.channel, err = r.Channels.ChannelOf(ctx, r.Interaction); err == nil {
			m, err = handle(r, ctx)
		}
		return m, r.worded(err)
	}}
}

// start sets the channel up. In a server whose league has yet to begin, the post's days
// also become the days that give points, and the reply offers a competition.
func (r *request) start(ctx context.Context) (message.Draft, error) {
	choices, err := r.choices()
	if err != nil {
		return message.Draft{}, err
	}
	isNewLeague, _ := r.scores.IsNew(ctx, r.Server, r.Today) // a failing store also fails Start
	isFirst := isNewLeague && len(r.Channels.InServer(r.Server)) == 0 && (choices.League == nil || *choices.League)
	isNew, err := r.Channels.Start(ctx, r.channel, choices, r.accept(ctx))
	if err == nil && isFirst && choices.Days != 0 {
		_, err = r.scores.ChangeRules(ctx, r.Server, func(rules *league.Rules) { rules.Days = choices.Days })
	}
	switch {
	case err != nil:
		return message.Draft{}, err
	case !isNew:
		return r.describe(ctx, r.words.State.Changed)
	}
	m, err := r.describe(ctx, r.words.State.Started)
	if w := r.words.Competition; isFirst {
		m.Add("", w.Question)
		m.Buttons = []discord.Button{{Label: w.Button, ID: competitionID}}
	}
	return m, err
}

// accept returns a check that refuses settings under which the bot could not post in the channel.
func (r *request) accept(ctx context.Context) func(config.Settings) error {
	w := r.words.Refusal
	shutOut := r.Channels.ShutOutOfThread(ctx, r.channel, r.BotPermissions)
	return func(settings config.Settings) error {
		switch lacking := r.lacking(settings); {
		case lacking != "":
			return bot.Refusal(w.Lacking.With(lacking))
		case shutOut:
			return bot.Refusal(w.Private)
		case r.channel.Locked:
			return bot.Refusal(w.Locked)
		case r.channel.NeedsTag:
			return bot.Refusal(w.Tag)
		}
		return nil
	}
}

func (r *request) show(ctx context.Context) (message.Draft, error) {
	return r.describe(ctx, r.words.State.Shown)
}

func (r *request) stop(ctx context.Context) (message.Draft, error) {
	return message.Text(r.words.State.Stopped.With(channelLinks(r.channel.ID))), r.Channels.Stop(ctx, r.channel.ID)
}

// choices reads the options of /former-setup start.
func (r *request) choices() (c channels.Choices, err error) {
	// English is not taken as a choice, since many Norwegians have Discord in English. The configured language then applies.
	if r.PlayerLanguage != wording.English {
		c.FirstLanguage = r.PlayerLanguage
	}
	// A further channel must not give away the solution that the server's competition holds back.
	if slices.ContainsFunc(r.Channels.InServer(r.Server), func(to channels.Destination) bool { return to.Settings.Reveal == config.RevealNextDay }) {
		c.FirstReveal = config.RevealNextDay
	}
	for _, o := range r.Options {
		switch o.Name {
		case "language":
			c.Language = wording.Language(o.Text)
		case "reveal":
			c.Reveal = config.Reveal(o.Text)
		case "role":
			c.Role = o.Role
		case "league":
			c.League = &o.Bool
		case "time":
			c.Time = new(timetable.Time)
			*c.Time, err = r.ParseTime(o.Text)
		case "days":
			c.Days, err = r.ParseDays(o.Text)
		}
		if err != nil {
			return c, err
		}
	}
	return c, nil
}

// worded turns the errors of package channels into refusals.
func (r *request) worded(err error) error {
	w := r.words.Refusal
	var all, managed []string
	for _, to := range r.Channels.InServer(r.Server) {
		if all = append(all, to.Channel); to.Managed {
			managed = append(managed, to.Channel)
		}
	}
	switch {
	case errors.Is(err, channels.ErrOperators):
		return bot.Refusal(w.Operators)
	case errors.Is(err, channels.ErrTooMany):
		return bot.Refusal(w.Full.With(channels.MostChannels, channelLinks(managed...)))
	case errors.Is(err, channels.ErrNotSetUp) && len(all) > 0:
		return bot.Refusal(w.None + " " + w.Elsewhere.With(channelLinks(all[:min(len(all), 2*channels.MostChannels)]...)))
	case errors.Is(err, channels.ErrNotSetUp):
		return bot.Refusal(w.None)
	}
	return err
}
