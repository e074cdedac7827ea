package bot

import (
	"context"
	"slices"

	"former/internal/message"
	"former/internal/wording"
)

var helpWords = wording.Load[struct {
	Link           wording.Phrase
	Stored, Forget string
}]("help")

// Help is /former-help, which lists the commands and says, or links to, what the bot stores.
var Help = Feature{Commands: []Command{{Name: "former-help", Action: Action{Answer: help}, InDirectMessages: true}}}

func help(_ context.Context, r *Request) (m message.Draft, _ error) {
	l, cfg := r.PlayerLanguage, r.Config()
	for _, c := range r.commands {
		m.Add(c.helpLines(l, path{c.Name})...)
	}
	if cfg.Web.URL != "" {
		m.Add(message.Practise(l, cfg.Web.Links().Front()))
	}
	w := helpWords.In(l)
	switch {
	case cfg.Discord.PrivacyURL != "":
		m.Add("", w.Link.With(cfg.Discord.PrivacyURL), w.Forget)
	case cfg.Web.URL != "":
		m.Add("", w.Link.With(cfg.Web.URL+"/privacy?lang="+string(l)), w.Forget)
	default:
		m.Add("", w.Stored, w.Forget)
	}
	return m, nil
}

func (c Command) helpLines(l wording.Language, p path) []string {
	lines := []string{p.words(l).Help}
	for _, o := range c.Options {
		lines = append(lines, p.to(o.Name).words(l).Help)
	}
	for _, sub := range c.Subcommands {
		lines = append(lines, sub.helpLines(l, p.to(sub.Name))...)
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}
