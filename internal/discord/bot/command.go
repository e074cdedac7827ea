package bot

import (
	"context"
	"slices"
	"strings"

	"former/internal/discord/api"
	"former/internal/discord/message"
)

// A feature is a part of what the bot offers. Each field may be zero.
type feature struct {
	commands []command
	// options are added to /former. A use that gives one goes to its handler.
	options []formerOption

	// press gets the buttons and forms whose ids start with idPrefix. The longest prefix wins.
	idPrefix string
	press    handler

	// observe gets the events that are no interactions, one at a time and in order.
	// It may wait for the store or for Discord. Messages come only from served servers.
	observe func(context.Context, api.Event)
}

// A handler replies to a request, and returns what kept the reply from arriving.
type handler func(*request) error

type command struct {
	api.Command
	handle  handler
	suggest func(*request) []api.Choice // for the options with autocomplete
}

type formerOption struct {
	api.CommandOption
	handle handler
}

// localised gives a name or description in both languages.
func localised(phrase func(message.Language) string) api.Localised {
	return api.Localised{English: phrase(message.English), Norwegian: phrase(message.Norwegian)}
}

func (b *Bot) definitions() (all []api.Command) {
	for _, f := range b.features {
		for _, c := range f.commands {
			if c.Name.English == formerName {
				for _, o := range b.formerOptions() {
					c.Options = append(slices.Clip(c.Options), o.CommandOption)
				}
			}
			all = append(all, c.Command)
		}
	}
	return all
}

func (b *Bot) formerOptions() (all []formerOption) {
	for _, f := range b.features {
		all = append(all, f.options...)
	}
	return all
}

// route hands a request to the feature that it belongs to.
func (r *request) route() error {
	served := r.Server == "" || r.cfg.Discord.Serves(r.Server)
	c, known := r.findCommand()
	switch {
	case r.Kind == 0:
		return nil // there is no telling what reply it takes
	case r.Kind == api.Autocomplete:
		var choices []api.Choice
		if served && c.suggest != nil {
			choices = c.suggest(r)
		}
		return r.Client.Suggest(r.sending, r.Interaction, choices)
	case !served:
		return r.refuse(r.refusals().Bot.Unserved)
	case r.Kind == api.ButtonPress, r.Kind == api.FormSubmit:
		return r.pressHandler()(r)
	case !known:
		return r.refuseOption(r.Command)
	}
	for _, o := range r.formerOptions() {
		if _, given := r.Option(o.Name.English); given && r.Command == formerName {
			return o.handle(r)
		}
	}
	return c.handle(r)
}

func (r *request) findCommand() (command, bool) {
	for _, f := range r.features {
		for _, c := range f.commands {
			if c.Name.English == r.Command && c.OnMessage == (r.Kind == api.MessageCommand) {
				return c, true
			}
		}
	}
	return command{}, false
}

// pressHandler always finds one, since the buttons of /former have no prefix.
func (r *request) pressHandler() handler {
	var owner feature
	for _, f := range r.features {
		if f.press != nil && strings.HasPrefix(r.CustomID, f.idPrefix) && len(f.idPrefix) >= len(owner.idPrefix) {
			owner = f
		}
	}
	return owner.press
}

func (b *Bot) observe(ctx context.Context, event api.Event) {
	if server := messageServer(event); server != "" && !b.config.Load().Discord.Serves(server) {
		return
	}
	for _, f := range b.features {
		if f.observe == nil {
			continue
		}
		if err := recovering(func() error { f.observe(ctx, event); return nil }); err != nil {
			b.Log.Error("cannot handle an event from Discord", "error", err)
		}
	}
}

func messageServer(event api.Event) string {
	switch event := event.(type) {
	case api.MessageCreated:
		return event.Server
	case api.MessageEdited:
		return event.Server
	case api.MessageDeleted:
		return event.Server
	}
	return ""
}
