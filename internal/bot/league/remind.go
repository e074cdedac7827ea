package league

import (
	"context"

	"former/internal/discord"
	"former/internal/message"
)

// remind turns the player's reminder on or off, and warns if the server has no channel to send the reminder to.
func (r *request) remind(ctx context.Context) (m message.Draft, err error) {
	channel := r.Channel.ID
	if to, found := r.Channels.In(channel, r.Channel.Parent); found {
		channel = to.Channel
	}
	rules, err := r.scores.Rules(ctx, r.Server)
	if err != nil {
		return m, err
	}
	w := playerWords.In(r.Language()).Reminder
	on, err := r.scores.ToggleReminder(ctx, r.change(), channel)
	text, label := w.Off, w.TurnOn
	if on {
		text, label = w.On.With(rules.Reminder), w.TurnOff
	}
	m.Add(text)
	if on && len(r.Channels.InServer(r.Server)) == 0 {
		m.Add(w.Nowhere)
	}
	m.Buttons = []discord.Button{press{Action: toggleReminder}.button(label)}
	return m, err
}
