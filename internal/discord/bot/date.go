package bot

import (
	"strings"

	"former/internal/discord/api"
	"former/internal/discord/message"
	"former/puzzle"
)

// suggestDates offers the date that the typed text means, and the recent dates that
// it could be the start or a part of.
func (r *request) suggestDates() (choices []api.Choice) {
	const most, days = 25, 366
	var typed string
	for _, option := range r.Options {
		if option.Focused {
			typed = option.Text
		}
	}
	offer := func(d puzzle.Date) {
		choices = append(choices, api.Choice{Name: r.playerLanguage.Suggestion(d, r.today), Value: d.String()})
	}
	exact, err := r.parseDate(typed)
	if err == nil {
		offer(exact)
	}
	start := " " + strings.ToLower(strings.TrimSpace(typed))
	for d := r.today + 1; d > r.today-days && len(choices) < most; d-- {
		if d != exact && strings.Contains(r.spellings(d), start) && r.allowDate(d) == nil {
			offer(d)
		}
	}
	return choices
}

// spellings returns the ways to type a date, each word after a space.
func (r *request) spellings(d puzzle.Date) string {
	return strings.ToLower(" " + message.English.Suggestion(d, r.today) + " " + message.Norwegian.Suggestion(d, r.today) +
		d.Midnight().Format(" 2006-01-02 02.01.2006 2.1.2006 02/01/2006 2/1/2006 02-01-2006"))
}
