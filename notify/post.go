package notify

import (
	"slices"
	"strings"

	"former/config"
	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/wording"
	"former/puzzle"
)

var postWords = wording.Load[struct {
	Doubtful, Corrected            string
	Earlier, Replay, Buttons, Date wording.Phrase
	Brief                          struct {
		Earlier                wording.Phrase
		Play, Practise, Replay string
	}
}]("post")

// A Post is everything that the daily post has to say.
type Post struct {
	Puzzle    puzzle.Puzzle
	Link      string // to NRK's game; if empty, a [Destination] uses the configured page
	PlayURL   string // of the date's web page, or else of the pages' front page
	Doubtful  bool   // the board is predicted, and the last prediction was wrong
	Corrected bool   // the board replaces a wrong prediction

	// Previous is the puzzle of the last date posted. A destination with [config.RevealNextDay]
	// gives that puzzle's solution, or only the par if Previous is zero.
	Previous    puzzle.Puzzle
	PreviousURL string

	Scoreboard *Scoreboard // nil where there is no league
}

// Post words the daily post.
func (n Notifier) Post(p Post) Message {
	m := Message{key: n.key(delivery.Post, p.Puzzle.Date), link: p.Link}
	if p.Scoreboard == nil {
		m.Draft = Scoreboard{}.fill(n.Settings.Language, p.frame(n.Settings, full), room{})
	} else {
		scores := *p.Scoreboard
		scores.tableCommand = n.Mention("former-league table")
		m.Draft = scores.fit(n.Settings.Language, func(length length) frame { return p.frame(n.Settings, length) })
	}
	return m
}

// A frame is the daily post without the scores.
type frame struct {
	message.Draft          // has the lines that go above the day's scores
	board         []string // the other lines about the post's own date
	earlier       []string // an earlier date's solution, if the post gives one
}

// A length selects the full or a shortened wording of the post. A league's post is shortened so that its scores fit a phone's screen.
type length int

const (
	full     length = iota // for a post with no league
	brief                  // has short phrases, and no legend, since the picture names the columns and rows
	briefer                // also leaves out the link to the earlier board
	briefest               // also leaves out how hard the day is
)

func (p Post) frame(settings config.Settings, length length) (f frame) {
	l, layout, subject := settings.Language, message.LayoutOf(settings.Reveal), message.Subject{Puzzle: p.Puzzle}
	layout.Link, layout.PlayURL, layout.Withheld = p.Link, p.PlayURL, settings.Reveal == config.RevealNextDay
	w := postWords.In(l)

	var caveat, legend, replay []string
	if p.Doubtful {
		caveat = []string{w.Doubtful}
	} else if p.Corrected {
		caveat = []string{w.Corrected}
	}
	earlierHeading := w.Brief.Earlier.With(dateInYear(l, p.Previous.Date))

	if length == full {
		f.Draft = message.Summary(l, subject, layout)
		f.Add(caveat...)
		message.AddSolution(l, &f.Draft, subject, layout)
		message.AddLinks(l, &f.Draft, layout)
		earlierHeading = w.Earlier.With(wording.Date(l, p.Previous.Date), wording.Moves(l, len(p.Previous.Moves)))
		if legend = []string{message.Legend(l)}; p.PreviousURL != "" {
			replay = []string{w.Replay.With(p.PreviousURL)}
		}
	} else {
		f.Add(message.Title(l, p.Puzzle.Date), message.Par(l, p.Puzzle))
		f.Add(caveat...)
		f.Buttons = []discord.Button{message.MyScoreButton(l, p.Puzzle.Date), message.TableButton(l, 0), message.ScreenshotButton(l)}
		if openings := message.Openings(l, p.Puzzle); len(openings) > 0 && length != briefest {
			f.board = append(f.board, message.Small(openings[0]))
		}
		if length == brief {
			replay = linked(w.Brief.Replay, p.PreviousURL)
		}
		if layout.Withheld {
			f.board = append(f.board, message.Withheld(l))
		} else if layout.Detail == message.Solution {
			f.board = append(f.board, f.showSolution(l, p.Puzzle, layout.Cover))
		}
		if links := append(linked(w.Brief.Play, p.Link), linked(w.Brief.Practise, p.PlayURL)...); len(links) > 0 {
			f.board = append(f.board, strings.Join(links, " · "))
		}
	}
	help := message.GuideButtons(l, subject, 1)
	help[0].NewRow = true // apart from the buttons that give nothing away
	f.Buttons = append(f.Buttons, help...)

	// Two dates can share a board, and then the earlier solution would give today's away.
	if layout.Withheld && p.Previous.Date != 0 && p.Previous.Board != p.Puzzle.Board {
		stillScored := p.Previous.Date >= league.FirstOpen(p.Puzzle.Date)
		f.earlier = slices.Concat([]string{earlierHeading, f.showSolution(l, p.Previous, message.Cover(stillScored))}, legend, replay)
		f.ButtonsNote = message.Small(w.Buttons.With(dateInYear(l, p.Puzzle.Date)))
	}
	return f
}

// showSolution attaches a solution's picture, and returns the line with the solution's moves.
func (f *frame) showSolution(l wording.Language, p puzzle.Puzzle, cover message.Cover) string {
	f.Pictures = append(f.Pictures, message.SolutionPicture(l, p, cover))
	return cover.Over(message.Names(p.Moves))
}

// linked returns text as a link with no preview, or nothing if address is empty.
func linked(text, address string) []string {
	if address == "" {
		return nil
	}
	return []string{"[" + text + "](<" + address + ">)"}
}

// dateInYear returns a date in words, with its weekday and without its year.
func dateInYear(l wording.Language, date puzzle.Date) string {
	t := date.Midnight()
	return postWords.In(l).Date.With(wording.Weekday(l, t.Weekday()), t.Day(), wording.Month(l, t.Month()))
}
