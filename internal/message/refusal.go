package message

import (
	"context"
	"errors"
	"math"
	"time"

	"former/board"
	"former/fetch"
	"former/internal/puzzles"
	"former/internal/screenshot"
	"former/solve"
)

// Reasons to refuse a request, beside those of the packages that do the work.
var (
	ErrFuture    = errors.New("the date is after today")
	ErrButton    = errors.New("unknown button")
	ErrTwoBoards = errors.New("more than one board is given")
	ErrCleared   = errors.New("the board is empty")
	ErrDownload  = errors.New("cannot download a screenshot")
)

// A DateError is a text that is no date.
type DateError string

func (DateError) Error() string { return "not a date" }

// An UnknownOptionError names a command or option that the bot does not have
// in the form in which it came.
type UnknownOptionError string

func (UnknownOptionError) Error() string { return "unknown option" }

// A WaitError is the time until a user may ask for more work.
type WaitError time.Duration

func (WaitError) Error() string { return "too many requests" }

// Refusal tells a player why there is no answer. It reports false for an error
// that it has no words for, whose text it never shows.
func (l Language) Refusal(err error) (string, bool) {
	for _, r := range []struct {
		err                error
		english, norwegian string
	}{
		{context.Canceled, "The bot is restarting. Please try again in a moment.", "Boten starter på nytt. Prøv igjen om litt."},
		{ErrFuture, "Sorry, no peeking: that board is not out yet. It comes at midnight in Norway on its date.",
			"Beklager, ingen sniktitt: det brettet er ikke ute ennå. Det kommer ved midnatt norsk tid på den datoen."},
		{fetch.ErrTooEarly, "I only know the boards from 23 November 2024 on.", "Jeg kjenner bare brettene fra og med 23. november 2024."},
		{ErrButton, "I do not know that button. Use `/former` to get new ones.", "Den knappen kjenner jeg ikke. Bruk `/former` for å få nye."},
		{ErrTwoBoards, "Give only one of `date`, `board` and `screenshot`.", "Oppgi bare én av `dato`, `brett` og `skjermbilde`."},
		{ErrCleared, "That board is already cleared.", "Det brettet er allerede tomt."},
		{puzzles.ErrBusy, "I am busy, and the queue is full. Please try again in a minute.", "Jeg er opptatt, og køen er full. Prøv igjen om et minutt."},
		{solve.ErrUnfinished, "That game was too hard to review within my time limit.", "Det spillet rakk jeg ikke å gå gjennom innen tidsgrensen."},
		{ErrDownload, "I could not download that picture from Discord. Please attach it again.", "Jeg fikk ikke lastet ned bildet fra Discord. Legg det ved på nytt."},
		{screenshot.ErrFormat, "That file is not a whole PNG, JPEG or WebP picture.", "Filen er ikke et helt PNG-, JPEG- eller WebP-bilde."},
		{screenshot.ErrTooLarge, "That picture is too large. Crop it to the board.", "Bildet er for stort. Beskjær det til brettet."},
		{screenshot.ErrNoBoard, "I found no Former board in that picture.", "Jeg fant ikke noe Former-brett i bildet."},
		{screenshot.ErrMoving, "Tiles are bursting or falling in that picture. Take another when the board is still.",
			"Brikker sprekker eller faller i bildet. Ta et nytt når brettet står stille."},
		{screenshot.ErrHidden, "Part of the board is covered, cut off or blurred. Take a picture of all of it.",
			"En del av brettet er tildekket, kuttet bort eller uskarp. Ta et bilde av hele."},
		{screenshot.ErrColumns, "I cannot tell which columns the tiles are in. Take a picture of the game's whole width.",
			"Jeg ser ikke hvilke kolonner brikkene står i. Ta et bilde av hele bredden av spillet."},
		{screenshot.ErrSeveral, "That picture shows more than one board. Crop it to one.", "Bildet viser mer enn ett brett. Beskjær det til ett."},
	} {
		if errors.Is(err, r.err) {
			return l.pick(r.english, r.norwegian), true
		}
	}
	if e, ok := errors.AsType[DateError](err); ok {
		return l.say("%s is not a date that I know. Try `yesterday`, `27.01.2025` or `27/1`, with the day first.",
			"%s er ingen dato jeg kjenner. Prøv `i går`, `27.01.2025` eller `27/1`, med dagen først.", quote(string(e))), true
	}
	if e, ok := errors.AsType[UnknownOptionError](err); ok {
		return l.say("I do not know that use of %s. Type `/former` again and choose from its list.",
			"Den bruken av %s kjenner jeg ikke. Skriv `/former` på nytt og velg fra listen.", quote(string(e))), true
	}
	if e, ok := errors.AsType[WaitError](err); ok {
		return l.say("Too many requests in a short time. Please wait %.0f s and try again.",
			"For mange forespørsler på kort tid. Vent %.0f s og prøv igjen.", math.Ceil(time.Duration(e).Seconds())), true
	}
	if e, ok := errors.AsType[*board.MoveError](err); ok {
		return l.say("Move %d, %s, is no cell. Write a column A–G and a row 1–9 from the bottom, as in `B2 G5 F4`.",
			"Trekk %d, %s, er ingen rute. Skriv en kolonne A–G og en rad 1–9 nedenfra, som i `B2 G5 F4`.", e.Move, quote(e.Text)), true
	}
	if e, ok := errors.AsType[*board.EmptyClickError](err); ok {
		return l.say("Move %d clicks %s, which is empty by then. Rows count from the bottom.",
			"Trekk %d klikker på %s, som er tom da. Radene telles nedenfra.", e.Move, e.Cell), true
	}
	if e, ok := errors.AsType[*board.ParseError](err); ok {
		return l.badBoard(e), true
	}
	return l.say("Something went wrong on my side. Please try again.", "Noe gikk galt hos meg. Prøv igjen."), false
}

func (l Language) badBoard(e *board.ParseError) string {
	row := l.say("Row %d from the top has ", "Rad %d ovenfra har ", e.Row)
	switch e.Cause {
	case board.RowLength:
		return row + l.say("%d cells, not 7. Write `.` for an empty cell.", "%d ruter, ikke 7. Skriv `.` for en tom rute.", e.Count)
	case board.UnknownColour:
		return row + l.say("%s, which is no colour. Use O, P, G and B, and `.` for an empty cell.",
			"%s, som ikke er en farge. Bruk O, P, G og B, og `.` for en tom rute.", quote(e.Text))
	case board.FifthColour:
		return row + l.say("%s, a fifth colour. The game has four.", "%s, en femte farge. Spillet har fire.", quote(e.Text))
	case board.FloatingTile:
		return row + l.say("a floating tile: the cell under %s is empty.", "en svevende brikke: ruten under %s er tom.", e.Cell)
	case board.AmbiguousZero:
		return row + l.say("a 0, which could be a colour or an empty cell. Write `.` for empty cells.",
			"en 0, som kan være en farge eller en tom rute. Skriv `.` for tomme ruter.")
	case board.RowCount:
		return l.say("A board has 9 rows, not %d. Write an empty row as `.......`", "Et brett har 9 rader, ikke %d. Skriv en tom rad som `.......`", e.Count)
	case board.CellCount:
		return l.say("A board has 63 cells, not %d. Put spaces between the rows, and I can say which is wrong.",
			"Et brett har 63 ruter, ikke %d. Sett mellomrom mellom radene, så kan jeg si hvilken som er feil.", e.Count)
	case board.ColumnWise:
		return l.say("That looks like 7 columns of 9, which could run up or down. Write 9 rows of 7, from the top.",
			"Det ser ut som 7 kolonner på 9, som kan gå opp eller ned. Skriv 9 rader på 7, ovenfra.")
	}
	return l.say("I found no board there. Write 9 rows of 7 letters: O, P, G or B, and `.` for an empty cell.",
		"Jeg fant ikke noe brett der. Skriv 9 rader med 7 bokstaver: O, P, G eller B, og `.` for en tom rute.")
}
