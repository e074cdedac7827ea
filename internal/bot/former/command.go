// Package former is the command /former, and the buttons under its answers and
// under the daily post: a date's par, plans, hints, solutions and reviews.
package former

import (
	"context"

	"former/board"
	"former/internal/bot"
	"former/internal/dates"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/reading"
	"former/puzzle"
)

// A League is what /former needs of the league.
type League struct {
	// Shown tells the league that a player has been shown a move or the plan of a date's board.
	Shown func(ctx context.Context, server, player string, date puzzle.Date) error
	// Offer returns the button that counts a finished game as the player's score, or
	// none if the game cannot count. Help that is shown after the call does not mark that score.
	Offer func(r *bot.Request, date puzzle.Date, moves int) []discord.Button
	// OfferAgain returns Offer's button from the message whose button was pressed, if the presser may use the button.
	OfferAgain func(r *bot.Request) []discord.Button
}

// A request is a use of /former or of one of its buttons.
type request struct {
	*bot.Request
	reader   *reading.Reader
	calendar *dates.Calendar
	league   League
	reviews  *recentReviews
}

// Feature declares /former, with any further options that other features answer.
// The command has no subcommands, since Discord would then refuse a bare /former.
func Feature(reader *reading.Reader, league League, further ...bot.Option) bot.Feature {
	reviews := newRecentReviews()
	action := func(place func(*bot.Request) discord.Place, answer func(*request, context.Context) (message.Draft, error)) bot.Action {
		return bot.Action{Place: place, Answer: func(ctx context.Context, asked *bot.Request) (message.Draft, error) {
			r := &request{asked, reader, reader.Calendar, league, reviews}
			m, err := answer(r, ctx)
			if err == nil {
				err = r.markHelp(ctx, m.ShowsMoveOf)
			}
			return m, err
		}}
	}
	return bot.Feature{
		Commands: []bot.Command{{
			Name: "former", Action: action(bot.PublicIfAsked, (*request).answerCommand), InDirectMessages: true,
			Options: append([]bot.Option{
				{Name: "date", Type: discord.TextOption, Suggest: bot.SuggestDates},
				{Name: "show", Type: discord.TextOption, Choices: bot.Choices(message.Count, message.Plan, message.Hint, message.Solution)},
				{Name: "public", Type: discord.BoolOption},
				{Name: "screenshot", Type: discord.AttachmentOption},
				{Name: "board", Type: discord.TextOption},
				{Name: "moves", Type: discord.TextOption},
			}, further...),
		}},
		Buttons: []bot.Button{
			{Action: action(placeOfPress, (*request).answerPress)}, // these ids have no prefix
			{Prefix: message.ScreenshotID, Action: action(nil, (*request).answerCommand), Form: screenshotForm},
		},
	}
}

// screenshotForm asks for a file, which then stands for the command's option "screenshot".
func screenshotForm(r *bot.Request) (discord.Form, error) {
	w := readingWords.In(r.PlayerLanguage).Form
	return discord.Form{ID: message.ScreenshotID, Title: w.Title, Label: w.Label, FileOption: "screenshot"}, nil
}

// A question is the options of one use of /former. An option that was not given is zero.
type question struct {
	date         puzzle.Date
	show         message.Detail
	screenshot   *discord.Attachment
	board, moves *string
}

func (r *request) question() (q question, err error) {
	for _, option := range r.Options {
		switch option.Name {
		case "date":
			q.date, err = r.ParseDate(option.Text)
		case "show":
			q.show = message.Detail(option.Text)
		case "screenshot":
			q.screenshot = &option.Attachment
		case "board":
			q.board = &option.Text
		case "moves":
			q.moves = &option.Text
			if moves, unread := board.ParseMoves(option.Text); unread == nil && len(moves) == 0 {
				err = &board.MoveError{Move: 1, Text: option.Text}
			}
		}
		if err != nil {
			return q, err
		}
	}
	if q.board != nil && q.screenshot != nil {
		return q, bot.Refusal(readingWords.In(r.PlayerLanguage).Refusal.Two)
	}
	return q, nil
}
