package former

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"former/internal/advice"
	"former/internal/coach"
	"former/internal/coach/lesson"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/wording"
)

// mostInOneMessage is how many mistakes a review explains if its game is too long for a
// button's id. More could exceed Discord's 2000 characters.
const mostInOneMessage = 5

// fitsButton reports whether every button about a player's game has room for the game in its id.
func fitsButton(game message.Subject) bool {
	game.Consent = game.From != 0
	return len(message.Press{View: message.MistakeView, Number: len(game.Moves), Subject: game}.ID()) <= discord.LongestButtonID
}

// addCostliest adds a review's costliest mistake, and names the other moves that lost
// ground. It returns the buttons that show the mistake's way and lead to the next mistake, if there are such buttons.
func addCostliest(l wording.Language, m *message.Draft, game message.Subject, r coach.Review, layout message.Layout) (buttons []discord.Button) {
	w, shown := reviewWords.In(l).Mistake, 1
	if !fitsButton(game) {
		shown = mostInOneMessage
	}
	shown = min(shown, len(r.Mistakes))
	for _, mistake := range r.Mistakes[:shown] {
		if layout.Withheld {
			m.Add(w.Lost.With(mistake.Number, mistake.Lost))
		} else {
			addMistake(l, m, game, mistake, adviceCover(layout))
		}
	}
	if others := r.Mistakes[shown:]; len(others) > 0 {
		m.Add(message.Small(w.Others.With(moveNumbers(others))))
	}
	if layout.Withheld || !fitsButton(game) {
		return nil
	}
	if shown > 0 && r.Mistakes[0].Way != nil {
		buttons = append(buttons, message.Press{View: message.WayView, Number: 1, Subject: game}.Button(w.Show))
	}
	if len(r.Mistakes) > 1 {
		buttons = append(buttons, message.Press{View: message.MistakeView, Number: 2, Subject: game}.Button(w.Next))
	}
	return buttons
}

// moveNumbers lists the numbers of the mistakes' moves, in the order of play. A long list is cut short.
func moveNumbers(mistakes []lesson.Mistake) string {
	const most = 10
	var numbers []string
	for _, mistake := range slices.SortedFunc(slices.Values(mistakes), func(a, b lesson.Mistake) int { return a.Number - b.Number }) {
		numbers = append(numbers, strconv.Itoa(mistake.Number))
	}
	if len(numbers) > most {
		numbers = append(numbers[:most], "…")
	}
	return strings.Join(numbers, ", ")
}

// addMistake adds what a move lost, the reason, a better click, and their picture.
func addMistake(l wording.Language, m *message.Draft, game message.Subject, mistake lesson.Mistake, cover message.Cover) {
	m.Add(reviewWords.In(l).Mistake.Lost.With(mistake.Number, mistake.Lost) + " " + cover.Over(advice.Mistake(l, mistake)))
	m.Pictures, m.ShowsMoveOf = append(m.Pictures, mistakePicture(l, mistake, cover)), game.From
}

// answerMistake shows the mistake that press numbers, counted from the costliest, or plays that mistake's way.
func (r *request) answerMistake(ctx context.Context, press message.Press) (message.Draft, error) {
	game, n := press.Subject, press.Number
	review, err := r.review(ctx, game)
	if err != nil {
		return message.Draft{}, err
	} else if n > len(review.Mistakes) {
		return message.Draft{}, r.UnknownButton()
	}
	l, w, mistake := r.Language(), reviewWords.In(r.Language()).Mistake, review.Mistakes[n-1]
	button := func(view message.View, n int, label string) discord.Button {
		b := message.Press{View: view, Number: n, InPlace: true, Subject: game}.Button(label)
		b.Disabled = b.Disabled || n > len(review.Mistakes)
		return b
	}
	m, back := message.Text(message.Title(l, game.From)), guideWords.In(l).Button.Back
	if press.View == message.WayView && mistake.Way != nil {
		m.Add(w.Way.With(mistake.Number, message.Names(mistake.Way)), advice.Together(l, mistake))
		m.Pictures, m.ShowsMoveOf = []message.Picture{wayPicture(l, mistake)}, game.From
		m.Buttons = []discord.Button{button(message.MistakeView, n, back)}
	} else {
		addMistake(l, &m, game, mistake, message.Open)
		m.Add(message.Small(w.Place.With(n, len(review.Mistakes))))
		m.Buttons = []discord.Button{button(message.MistakeView, n-1, back)}
		if mistake.Way != nil {
			m.Buttons = append(m.Buttons, button(message.WayView, n, w.Show))
		}
	}
	m.Buttons = append(append(m.Buttons, button(message.MistakeView, n+1, w.Next)), r.league.OfferAgain(r.Request)...)
	return m, nil
}
