package bot

import (
	"context"
	"fmt"
	"runtime/debug"

	"former/config"
	"former/internal/discord/api"
	"former/internal/discord/message"
	"former/puzzle"
)

// A request is one interaction, with what every kind of answer needs to know.
type request struct {
	*Bot
	*api.Interaction

	cfg      *config.Config
	today    puzzle.Date
	settings config.Settings // the channel's, or the global ones where there is no post

	playerLanguage, channelLanguage message.Language

	// place is where the answer goes. Its work may change it to Private.
	place    api.Place
	charged  bool
	inLeague bool // the answer is about the server's league

	// Work stops with the bot, and replies go on a little longer.
	working, sending context.Context
}

func (b *Bot) handle(working, sending context.Context, i *api.Interaction) {
	if err := recovering(b.newRequest(working, sending, i).route); err != nil {
		b.Log.Warn("cannot answer an interaction", "error", err)
	}
}

func (b *Bot) newRequest(working, sending context.Context, i *api.Interaction) *request {
	r := &request{Bot: b, Interaction: i, cfg: b.config.Load(), today: puzzle.DateAt(b.now()), working: working, sending: sending}
	r.playerLanguage = message.English
	if i.Locale == "no" {
		r.playerLanguage = message.Norwegian
	}
	r.settings, r.channelLanguage = r.cfg.Settings(""), r.playerLanguage
	if to, found := b.Destinations.In(i.Channel.ID, i.Channel.Parent); found {
		r.settings, r.channelLanguage = to.Settings, message.Language(to.Settings.Language)
	}
	return r
}

// public reports whether the whole channel will see the answer.
func (r *request) public() bool {
	return r.place == api.Public || r.place == api.InPlace && !r.Message.Private
}

// language is that of the answer, once [request.answer] has been told its place.
func (r *request) language() message.Language {
	if r.public() {
		return r.channelLanguage
	}
	return r.playerLanguage
}

// recovering turns a panic into an error with its stack, so that it does not end the process.
func recovering(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return f()
}
