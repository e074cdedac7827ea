package notify

import (
	"cmp"
	"strings"

	"former/config"
	"former/fetch"
	"former/internal/message"
	"former/puzzle"
)

// A Post is a day's solution, as the daily post gives it.
type Post struct {
	Puzzle   puzzle.Puzzle
	Link     string // to the game; the configured page if empty
	Doubtful bool   // the board is predicted, and the last prediction was wrong
}

func (p Post) compose(cfg config.Config, edit bool) (message.Message, error) {
	layout := message.Revealing(cfg.Discord.Reveal)
	layout.Link = cmp.Or(p.Link, cfg.NRK.PageURL)
	if p.Doubtful {
		layout.Caveat = message.Doubtful
	} else if predicted, _ := fetch.Seed(p.Puzzle.Date.Midnight()); edit && p.Puzzle.Confirmed && p.Puzzle.Seed != predicted {
		layout.Caveat = message.Corrected
	}
	m, err := message.Language(cfg.Language).Result(p.Puzzle, layout).Draw()
	m.Role = cfg.Discord.MentionRole
	return m, err
}

// notice returns text as a message in which nothing is markup.
func notice(text string) message.Message {
	const longest = 950 // each character may count twice towards Discord's 2000
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return message.Message{Text: "```\n" + strings.ReplaceAll(text, "`", "'") + "\n```"}
}
