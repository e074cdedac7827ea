package slash

import (
	"slices"
	"strings"

	"former/board"
	"former/fetch"
	"former/internal/discord"
	"former/internal/message"
	"former/puzzle"
)

// options are a use of /former, checked as far as that takes no work.
type options struct {
	show   message.Detail // "" if not given
	public bool
	moves  []board.Cell

	// Exactly one of these says which board.
	date       puzzle.Date
	board      board.Board
	screenshot *discord.Attachment
}

func (r request) parse(i *discord.Interaction) (o options, err error) {
	if i.Command != commandName {
		return o, message.UnknownOptionError(i.Command)
	}
	boards := 0
	for _, option := range i.Options {
		text, valid := option.Text, option.Type == discord.TextOption
		switch option.Name {
		case "show":
			o.show = message.Detail(text)
			valid = slices.Contains([]message.Detail{message.Count, message.Hint, message.Solution}, o.show)
		case "public":
			o.public, valid = option.Bool, option.Type == discord.BoolOption
		case "moves":
			if o.moves, err = board.ParseMoves(text); err == nil && len(o.moves) == 0 {
				err = &board.MoveError{Move: 1, Text: text}
			}
		case "date":
			o.date, err = r.parseDate(text)
			boards++
		case "board":
			if o.board, err = board.Parse(text); err == nil && o.board.Cleared() {
				err = message.ErrCleared
			}
			boards++
		case "screenshot":
			o.screenshot, valid = &option.Attachment, option.Type == discord.AttachmentOption
			boards++
		default:
			valid = false
		}
		if !valid {
			return o, message.UnknownOptionError(option.Name)
		}
		if err != nil {
			return o, err
		}
	}
	switch {
	case boards > 1:
		return o, message.ErrTwoBoards
	case boards == 0:
		o.date = r.today()
	}
	return o, nil
}

func (r request) today() puzzle.Date { return puzzle.DateAt(r.now()) }

func (r request) parseDate(text string) (puzzle.Date, error) {
	date, err := puzzle.ParseDate(text, r.today())
	// Discord sends a suggestion's label, not its value, if the user edits the
	// line after choosing it. The label ends in day, month and year.
	if words := strings.Fields(text); err != nil && len(words) > 3 {
		labelled, _ := puzzle.ParseDate(strings.Join(words[len(words)-3:], " "), r.today())
		if labelled != 0 && text == r.language.Suggestion(labelled, r.today()) {
			date, err = labelled, nil
		}
	}
	if err != nil {
		return 0, message.DateError(text)
	}
	return date, r.allowDate(date)
}

// allowDate guards every date that an option or a button names.
func (r request) allowDate(date puzzle.Date) error {
	if date > r.today() && !r.cfg.Discord.AllowFuture {
		return message.ErrFuture
	}
	_, err := fetch.Seed(date.Midnight())
	return err
}
