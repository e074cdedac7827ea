package bot

import (
	"context"
	"errors"

	"former/config"
	"former/internal/daily/timetable"
	"former/internal/discord/api"
	"former/internal/discord/channels"
	"former/internal/discord/message"
)

// setupFeature is /former-setup, with which a server's managers choose how a channel gets the post.
func (b *Bot) setupFeature() feature {
	if !b.Destinations.KeepsSetups() {
		return feature{}
	}
	return feature{commands: []command{{Command: setupCommand(), handle: (*request).setup, suggest: (*request).suggestDays}}}
}

func (r *request) setup() error {
	w := r.playerLanguage.SetupRefusals()
	act := map[string]func(context.Context, api.Channel) (message.Draft, error){
		"start": r.startSetup, "show": r.showSetup, "stop": r.stopSetup,
	}[r.Subcommand]
	switch {
	case r.Server == "":
		return r.refuse(w.Server)
	case !r.Permissions.Has(api.ManageServer): // a server can offer the command to anyone
		return r.refuse(w.Manager)
	case act == nil:
		return r.refuseOption(r.Subcommand)
	}
	return r.answer(api.Private, func(ctx context.Context) (m message.Draft, err error) {
		ctx = api.Urgent(ctx)
		if r.Subcommand != "stop" && r.Destinations.LacksBot(ctx, r.Server) { // stopping needs no bot
			return m, refusal(r.playerLanguage.NeedsInvitation(r.Invitation()))
		}
		channel, err := r.Destinations.Meant(ctx, r.Interaction)
		if err == nil {
			m, err = act(ctx, channel)
		}
		return m, r.wordSetupError(err)
	})
}

func (r *request) startSetup(ctx context.Context, channel api.Channel) (message.Draft, error) {
	choices, err := r.setupChoices()
	if err != nil {
		return message.Draft{}, err
	}
	w := r.playerLanguage.SetupRefusals()
	shutOut := r.Destinations.ShutOutOfThread(ctx, channel, r.BotPermissions)
	isNew, err := r.Destinations.Start(ctx, channel, choices, func(settings config.Settings) error {
		switch lacking := channels.Lacking(r.BotPermissions, channel.Type, settings); {
		case len(lacking) > 0:
			return refusal(w.Lacking.With(r.playerLanguage.Permissions(lacking)))
		case shutOut:
			return refusal(w.Private)
		case channel.Locked:
			return refusal(w.Locked)
		case channel.NeedsTag:
			return refusal(w.Tag)
		}
		return nil
	})
	if err != nil {
		return message.Draft{}, err
	}
	setup, err := r.describeSetup(ctx, channel)
	if isNew {
		return r.playerLanguage.SetupStarted(setup), err
	}
	return r.playerLanguage.SetupChanged(setup), err
}

func (r *request) showSetup(ctx context.Context, channel api.Channel) (message.Draft, error) {
	setup, err := r.describeSetup(ctx, channel)
	return r.playerLanguage.SetupShown(setup), err
}

func (r *request) stopSetup(ctx context.Context, channel api.Channel) (message.Draft, error) {
	return r.playerLanguage.SetupStopped(channel.ID), r.Destinations.Stop(ctx, channel.ID)
}

func (r *request) describeSetup(ctx context.Context, channel api.Channel) (message.Setup, error) {
	state, err := r.Destinations.State(ctx, channel, r.now())
	if err != nil {
		return message.Setup{}, err
	}
	settings := state.Settings
	setup := message.Setup{
		Channel: channel.ID, Forum: channel.Type.IsForum(), Operators: !state.Managed,
		Language: message.Language(settings.Language), Reveal: message.Reveal(settings.Reveal), Role: state.Role.ID, League: settings.League,
		Due: state.Due, Next: state.Next, Failure: state.Failure,
	}
	if own, exact := timetable.Of(settings.Post, r.today); exact {
		setup.Timetable = own
	}
	if state.Channel != "" { // the bot's permissions are nothing to a webhook
		setup.Lacking = channels.Lacking(r.BotPermissions, channel.Type, settings)
		setup.SilentRole = setup.Role != "" && !state.Role.Mentionable && !r.BotPermissions.Has(api.MentionEveryone)
	}
	return setup, nil
}

func (r *request) wordSetupError(err error) error {
	w := r.playerLanguage.SetupRefusals()
	var all, managed []string
	for _, to := range r.Destinations.InServer(r.Server) {
		if all = append(all, to.Channel); to.Managed {
			managed = append(managed, to.Channel)
		}
	}
	switch {
	case errors.Is(err, channels.ErrOperators):
		return refusal(w.Operators)
	case errors.Is(err, channels.ErrTooMany):
		return refusal(w.Full.With(channels.MostChannels, message.Channels(managed...)))
	case errors.Is(err, channels.ErrNotSetUp) && len(all) > 0:
		return refusal(w.None + " " + w.Elsewhere.With(message.Channels(all[:min(len(all), 2*channels.MostChannels)]...)))
	case errors.Is(err, channels.ErrNotSetUp):
		return refusal(w.None)
	}
	return err
}
