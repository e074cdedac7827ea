// Package setup is /former-setup, with which a server's managers choose how a channel gets the daily post.
package setup

import (
	"context"
	"errors"

	"former/config"
	"former/internal/bot"
	"former/internal/channels"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/timetable"
	"former/internal/wording"
)

// A request is a use of /former-setup by a manager.
type request struct {
	*bot.Request
	words   *words
	channel discord.Channel // the channel that the command is about
}

func Feature() bot.Feature {
	return bot.Feature{Commands: []bot.Command{{Name: "former-setup", Needs: discord.ManageServer, Subcommands: []bot.Command{
		{Name: "start", Action: asManager((*request).start), Options: []bot.Option{
			{Name: "language", Type: discord.TextOption, Choices: bot.Choices(wording.Languages...)},
			{Name: "time", Type: discord.TextOption},
			{Name: "days", Type: discord.TextOption, Suggest: bot.SuggestDays},
			{Name: "reveal", Type: discord.TextOption, Choices: bot.Choices(config.RevealSpoiler, config.RevealOpen, config.RevealButtons, config.RevealNextDay)},
			{Name: "role", Type: discord.RoleOption},
			{Name: "league", Type: discord.BoolOption},
		}},
		{Name: "show", Action: asManager((*request).show)},
		{Name: "stop", Action: asManager((*request).stop)},
	}}}}
}

func asManager(handle func(*request, context.Context) (message.Draft, error)) bot.Action {
	return bot.Action{Answer: func(ctx context.Context, asked *bot.Request) (m message.Draft, err error) {
		r := &request{Request: asked, words: topic.In(asked.PlayerLanguage)}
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

func (r *request) start(ctx context.Context) (message.Draft, error) {
	choices, err := r.choices()
	if err != nil {
		return message.Draft{}, err
	}
	w := r.words.Refusal
	shutOut := r.Channels.ShutOutOfThread(ctx, r.channel, r.BotPermissions)
	isNew, err := r.Channels.Start(ctx, r.channel, choices, func(settings config.Settings) error {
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
	})
	switch {
	case err != nil:
		return message.Draft{}, err
	case isNew:
		return r.describe(ctx, r.words.State.Started)
	}
	return r.describe(ctx, r.words.State.Changed)
}

func (r *request) show(ctx context.Context) (message.Draft, error) {
	return r.describe(ctx, r.words.State.Shown)
}

func (r *request) stop(ctx context.Context) (message.Draft, error) {
	return message.Text(r.words.State.Stopped.With(channelLinks(r.channel.ID))), r.Channels.Stop(ctx, r.channel.ID)
}

// choices reads the options of /former-setup start.
func (r *request) choices() (c channels.Choices, err error) {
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
