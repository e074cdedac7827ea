package bot

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"former/config"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/wording"
	"former/puzzle"
)

// A Request is one interaction, with what every kind of answer needs to know.
type Request struct {
	*Bot
	*discord.Interaction
	Today    puzzle.Date
	HasPost  bool            // the channel gets the daily post
	Settings config.Settings // the channel's, or the global settings in a channel with no post

	PlayerLanguage, channelLanguage wording.Language

	// Place is where the answer goes. An action may change the place to Private.
	Place   discord.Place
	charged bool

	// working ends when the bot stops. sending ends up to shutdownGrace later, so that replies can go out.
	working, sending context.Context
}

func (b *Bot) handle(working, sending context.Context, i *discord.Interaction) {
	r := &Request{Bot: b, Interaction: i, Today: puzzle.DateAt(b.Now()), working: working, sending: sending}
	r.PlayerLanguage, _ = wording.Named(i.Locale)
	r.Settings, r.channelLanguage = b.Config().Settings(config.Destination{}), r.PlayerLanguage
	if to, found := b.Channels.In(i.Channel.ID, i.Channel.Parent); found {
		r.HasPost, r.Settings, r.channelLanguage = true, to.Settings, to.Settings.Language
	}
	if err := recovering(r.route); err != nil {
		b.Log.Warn("cannot answer an interaction", "error", err)
	}
	if r.Kind == discord.Autocomplete || r.Server == "" || !b.Config().Discord.Serves(r.Server) {
		return
	}
	for _, f := range b.features {
		if f.Answered != nil {
			f.Answered(working, r)
		}
	}
}

// Public reports whether the whole channel will see the answer.
func (r *Request) Public() bool { return r.Place == discord.Public }

// Language is the channel's language for a public answer, and otherwise the player's.
func (r *Request) Language() wording.Language {
	if r.Public() {
		return r.channelLanguage
	}
	return r.PlayerLanguage
}

// Charge counts the request, at most once, against the user's allowance. Call it before any costly work.
func (r *Request) Charge() (err error) {
	if !r.charged {
		err = r.allowance.Spend(r.User, r.Now())
		r.charged = err == nil
	}
	return err
}

// route hands a request to the action that was declared for it.
func (r *Request) route() error {
	served := r.Server == "" || r.Config().Discord.Serves(r.Server)
	switch {
	case r.Kind == 0:
		return nil // an unknown kind of interaction has no known form of reply
	case r.Kind == discord.Autocomplete:
		return r.Client.Suggest(r.sending, r.Interaction, r.suggestions(served))
	case !served:
		return r.refuse(Refusal(r.words().Unserved))
	case r.Kind == discord.ButtonPress, r.Kind == discord.FormSubmit:
		return r.press()
	}
	action, err := r.commandAction()
	if err != nil {
		return r.refuse(err)
	}
	return r.askOrAnswer(r.command().Form, action)
}

// command returns the command or subcommand that was used, or the zero Command.
func (r *Request) command() (c Command) {
	for _, declared := range r.commands {
		if declared.Name == r.Command && declared.OnMessage == (r.Kind == discord.MessageCommand) {
			c = declared
		}
	}
	if i := slices.IndexFunc(c.Subcommands, func(sub Command) bool { return sub.Name == r.Subcommand }); i >= 0 {
		return c.Subcommands[i]
	}
	return c
}

// commandAction checks the options against their declarations, and returns the action that answers the command.
func (r *Request) commandAction() (Action, error) {
	unknown := func(name string) (Action, error) {
		return Action{}, Refusal(r.words().Option.With(message.Quote(name)))
	}
	c := r.command()
	if c.Answer == nil {
		return unknown(cmp.Or(r.Subcommand, r.Command))
	}
	for _, given := range r.Options {
		if !slices.ContainsFunc(c.Options, func(o Option) bool { return o.takes(given) }) {
			return unknown(given.Name)
		}
	}
	for _, o := range c.Options {
		switch _, given := r.Option(o.Name); {
		case o.Required && !given:
			return unknown(o.Name)
		case o.Action != nil && given:
			c.Action = *o.Action
		}
	}
	return c.Action, nil
}

func (r *Request) suggestions(served bool) []discord.Choice {
	for _, o := range r.command().Options {
		if typed, _ := r.Option(o.Name); served && typed.Focused && o.Suggest != nil {
			return o.Suggest(r, typed.Text)
		}
	}
	return nil
}

func (r *Request) press() error {
	var button Button
	for _, b := range r.buttons {
		if strings.HasPrefix(r.CustomID, b.Prefix) && len(b.Prefix) >= len(button.Prefix) {
			button = b
		}
	}
	return r.askOrAnswer(button.Form, button.Action)
}

// askOrAnswer opens the form that ask gives. The action answers if there is no form, or if the request is the form's answer.
func (r *Request) askOrAnswer(ask func(*Request) (discord.Form, error), action Action) error {
	if ask != nil && r.Kind != discord.FormSubmit {
		if form, err := ask(r); err != nil {
			return r.refuse(err)
		} else if form.ID != "" {
			return r.Client.ShowForm(r.sending, r.Interaction, form)
		}
	}
	return r.answer(action)
}
