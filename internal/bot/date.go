package bot

import (
	"strings"

	"former/internal/dates"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/wording"
	"former/puzzle"
)

// SuggestDates offers the date that the typed text means, and then the recent dates that match the text so far.
func SuggestDates(r *Request, typed string) (choices []discord.Choice) {
	const most, days = 25, 366
	offer := func(d puzzle.Date) {
		choices = append(choices, discord.Choice{Name: wording.RelativeDate(r.PlayerLanguage, d, r.Today), Value: d.String()})
	}
	exact, err := r.ParseDate(typed)
	if err == nil {
		offer(exact)
	}
	start := " " + strings.ToLower(strings.TrimSpace(typed))
	for d := r.Today + 1; d > r.Today-days && len(choices) < most; d-- {
		if d != exact && strings.Contains(spellings(d, r.Today), start) && r.AllowDate(d) == nil {
			offer(d)
		}
	}
	return choices
}

// spellings returns the ways to type a date, as one string with a space before every word.
func spellings(d, today puzzle.Date) string {
	all := []string{d.Midnight().Format(" 2006-01-02 02.01.2006 2.1.2006 02/01/2006 2/1/2006 02-01-2006")}
	for _, l := range wording.Languages {
		all = append(all, wording.RelativeDate(l, d, today))
	}
	return strings.ToLower(strings.Join(all, " "))
}

// ParseDate reads a typed date. A date that was read is returned even if [Request.AllowDate] refuses it.
func (r *Request) ParseDate(text string) (puzzle.Date, error) {
	date, err := puzzle.ParseDate(text, r.Today)
	// Discord sends a suggestion's label, not its value, if the user edits the line
	// after choosing the suggestion. The label ends in day, month and year.
	if words := strings.Fields(text); err != nil && len(words) > 3 {
		labelled, _ := puzzle.ParseDate(strings.Join(words[len(words)-3:], " "), r.Today)
		if labelled != 0 && text == wording.RelativeDate(r.PlayerLanguage, labelled, r.Today) {
			date, err = labelled, nil
		}
	}
	if err != nil {
		return 0, Refusal(r.words().Date.With(message.Quote(text)))
	}
	return date, r.AllowDate(date)
}

// AllowDate refuses a date that has no board, and a future date unless the configuration
// allows future dates. Every date from an option or a button must pass through AllowDate.
func (r *Request) AllowDate(date puzzle.Date) error {
	if date > r.Today && !r.Config().Discord.AllowFuture {
		return Refusal(r.words().Future)
	}
	_, err := dates.Predicted(date)
	return err
}
