package message

import (
	"slices"

	"former/internal/wording"
)

var invitationWords = wording.Load[struct{ Setup, League wording.Phrase }]("invitation")

// NeedsInvitation refuses a set-up in a server that has the commands but not the bot.
func (l Language) NeedsInvitation(link string) string { return in(l, invitationWords).Setup.With(link) }

// WithInvitation adds a line to a league's answer in a server without the bot, if the line fits.
func (l Language) WithInvitation(m Draft, link string) Draft {
	longer := m
	longer.lines = append(slices.Clip(m.lines), small(in(l, invitationWords).League.With(link)))
	if !longer.fits() {
		return m
	}
	return longer
}
