package message

import "former/internal/wording"

var aboutWords = wording.Load[struct {
	Command        OptionWords
	Commands       []string
	Link           wording.Phrase
	Stored, Forget string
}]("about")

// AboutCommand returns the language's name and description of /former-help.
func (l Language) AboutCommand() OptionWords { return in(l, aboutWords).Command }

// About lists the commands and links to a privacy page. With no page, it says in brief what is stored.
func (l Language) About(privacyURL string) Draft {
	w := in(l, aboutWords)
	privacy := w.Stored
	if privacyURL != "" {
		privacy = w.Link.With(privacyURL)
	}
	var m Draft
	m.add(w.Commands...)
	m.add("", privacy, w.Forget)
	return m
}
