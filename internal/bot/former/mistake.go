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
// ground. It returns the button that leads to the next mistake, if there is such a button.
func addCostliest(l wording.Language, m *message.Draft, game message.Subject, r coach.Review, layout message.Layout) []discord.Button {
	w, shown := reviewWords.In(l).Mistake, 1
	if !fitsButton(game) {
		shown = mostInOneMessage
	}
	shown = min(shown, len(r.Mistakes))
	for _, mistake := range r.Mistakes[:shown] {
		if layout.Withheld {
			m.Add(w.Lost.With(mistake.Number, mistake.Lost))
		} else {
			addMistake(l, m, game, r, mistake, adviceCover(layout))
		}
	}
	others := r.Mistakes[shown:]
	if len(others) == 0 {
		return nil
	}
	m.Add(message.Small(w.Others.With(moveNumbers(others))))
	if layout.Withheld || !fitsButton(game) {
		return nil
	}
	return []discord.Button{message.Press{View: message.MistakeView, Number: 2, Subject: game}.Button(w.Next)}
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
func addMistake(l wording.Language, m *message.Draft, game message.Subject, r coach.Review, mistake lesson.Mistake, cover message.Cover) {
	w := reviewWords.In(l).Mistake
	better := w.Better.With(mistake.Better(), mistake.Cell, r.Moves[mistake.Number-1].BestTotal-mistake.Lost)
	m.Add(w.Lost.With(mistake.Number, mistake.Lost) + " " + cover.Over(advice.Why(l, mistake)+" "+better))
	m.Pictures, m.ShowsMoveOf = append(m.Pictures, mistakePicture(l, mistake, cover)), game.From
}

// answerMistake shows a game's mistake number n, counted from the costliest.
func (r *request) answerMistake(ctx context.Context, game message.Subject, n int) (message.Draft, error) {
	review, err := r.review(ctx, game)
	if err != nil {
		return message.Draft{}, err
	} else if n > len(review.Mistakes) {
		return message.Draft{}, r.UnknownButton()
	}
	l, w := r.Language(), reviewWords.In(r.Language()).Mistake
	m := message.Text(message.Title(l, game.From))
	addMistake(l, &m, game, review, review.Mistakes[n-1], message.Open)
	m.Add(message.Small(w.Place.With(n, len(review.Mistakes))))
	m.Buttons = []discord.Button{
		message.Press{View: message.MistakeView, Number: n - 1, InPlace: true, Subject: game}.Button(guideWords.In(l).Button.Back),
		message.Press{View: message.MistakeView, Number: n + 1, InPlace: true, Subject: game}.Button(w.Next),
	}
	m.Buttons[1].Disabled = n == len(review.Mistakes)
	m.Buttons = append(m.Buttons, r.league.OfferAgain(r.Request)...)
	return m, nil
}
