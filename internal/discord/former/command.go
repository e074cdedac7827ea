package bot

import (
	"slices"
	"strings"

	"former/board"
	"former/internal/coach"
	"former/internal/discord/api"
	"former/internal/discord/message"
	"former/puzzle"
)

const formerName = "former"

// formerCommand has no subcommands, with which bare /former could not be used.
func formerCommand() api.Command {
	en, no := message.English.Command(), message.Norwegian.Command()
	date := newOption(api.TextOption, en.Date, no.Date)
	date.Autocomplete = true
	show := newOption(api.TextOption, en.Show, no.Show)
	for _, detail := range message.Details {
		name := localised(func(l message.Language) string { return l.Command().Details[detail] })
		show.Choices = append(show.Choices, api.CommandChoice{Name: name, Value: string(detail)})
	}
	return api.Command{
		Name:             api.Localised{English: formerName},
		Description:      api.Localised{English: en.Description, Norwegian: no.Description},
		InDirectMessages: true,
		Options: []api.CommandOption{
			date,
			show,
			newOption(api.BoolOption, en.Public, no.Public),
			newOption(api.AttachmentOption, en.Screenshot, no.Screenshot),
			newOption(api.TextOption, en.Board, no.Board),
			newOption(api.TextOption, en.Moves, no.Moves),
		},
	}
}

func newOption(kind api.OptionType, en, no message.OptionWords) api.CommandOption {
	return api.CommandOption{
		Type:        kind,
		Name:        api.Localised{English: en.Name, Norwegian: no.Name},
		Description: api.Localised{English: en.Description, Norwegian: no.Description},
	}
}

// A question is a use of /former. What was not given is zero.
type question struct {
	date         puzzle.Date
	show         message.Detail
	public       bool
	screenshot   *api.Attachment
	board, moves *string
}

// question checks the options as far as that takes no work.
func (r *request) question() (q question, err error) {
	for _, option := range r.Options {
		valid := option.Type == api.TextOption
		switch option.Name {
		case "date":
			q.date, err = r.parseDate(option.Text)
		case "show":
			q.show = message.Detail(option.Text)
			valid = slices.Contains(message.Details, q.show)
		case "public":
			q.public, valid = option.Bool, option.Type == api.BoolOption
		case "screenshot":
			q.screenshot, valid = &option.Attachment, option.Type == api.AttachmentOption
		case "board":
			q.board = &option.Text
		case "moves":
			q.moves = &option.Text
			if moves, unread := board.ParseMoves(option.Text); unread == nil && len(moves) == 0 {
				err = &board.MoveError{Move: 1, Text: option.Text}
			}
		default:
			valid = false
		}
		if !valid {
			return q, r.unknownOption(option.Name)
		}
		if err != nil {
			return q, err
		}
	}
	if q.board != nil && q.screenshot != nil {
		return q, refusal(r.refusals().Game.Two)
	}
	return q, nil
}

func (r *request) parseDate(text string) (puzzle.Date, error) {
	date, err := puzzle.ParseDate(text, r.today)
	// Discord sends a suggestion's label, not its value, if the user edits the
	// line after choosing it. The label ends in day, month and year.
	if words := strings.Fields(text); err != nil && len(words) > 3 {
		labelled, _ := puzzle.ParseDate(strings.Join(words[len(words)-3:], " "), r.today)
		if labelled != 0 && text == r.playerLanguage.Suggestion(labelled, r.today) {
			date, err = labelled, nil
		}
	}
	if err != nil {
		return 0, refusal(r.refusals().Date.Unknown.With(message.Quote(text)))
	}
	return date, r.allowDate(date)
}

// allowDate guards every date that an option or a button names.
func (r *request) allowDate(date puzzle.Date) error {
	if date > r.today && !r.cfg.Discord.AllowFuture {
		return refusal(r.refusals().Date.Future)
	}
	_, err := coach.Predicted(date)
	return err
}
