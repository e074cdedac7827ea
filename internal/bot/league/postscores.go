package league

import (
	"fmt"
	"slices"
	"strings"

	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/wording"
	"former/puzzle"
)

// A Scoreboard is what a league's daily post says of the scores.
type Scoreboard struct {
	league.Results
	Live     bool        // the channel's posts list the scores of their own dates
	LastPost puzzle.Date // zero for a first post
}

const (
	// mostNamed is more players than a message has room for.
	mostNamed = 400
	// fewestNamed is how many of a date's best players are named, however little room there is.
	fewestNamed = 3
	// mostOwnLines is how many of the day's numbers of moves get a line each. The rest share a line.
	mostOwnLines = 10
	// mostRepeated is how many players a post names again, of those that the last post lists.
	mostRepeated = 15
)

// A room says how much of a post the scores may take.
type room struct {
	ownLines int
	named    int // players of each date
	repeated int // players of the date that the last post lists
	firstDay int // the index of the earliest of Days that is given
}

// Post words the daily post, which pings no player. To fit a message, the post names
// only the best of each date, and as a last resort leaves out the earliest dates.
func (s Scoreboard) Post(l wording.Language, post message.Post) message.Draft {
	if !s.Live {
		s.Today = league.Day{}
	}
	frame, r := s.fitScreen(l, post)
	frame.Buttons = append([]discord.Button{myScoreButton(l)}, frame.Buttons...)
	for r.named = fewestNamed; r.firstDay < len(s.Days)-1 && !s.draft(l, frame, r).Fits(); {
		r.firstDay++
	}
	return longest(mostNamed, func(n int) message.Draft {
		r.named = n
		return s.draft(l, frame, r)
	})
}

// fitScreen returns the roomiest layout that fits a phone's screen. It first lets the day's worst
// scores share a line, and then names fewer of the players that the last post lists. It takes a
// bare frame only if that is the one way to fit.
func (s Scoreboard) fitScreen(l wording.Language, post message.Post) (message.Frame, room) {
	for _, bare := range []bool{false, true} {
		frame := message.PostFrame(l, post, bare)
		if !fitsScreen(s.draft(l, frame, room{named: mostNamed, repeated: fewestNamed})) {
			continue
		}
		r := room{ownLines: mostOwnLines, named: mostNamed, repeated: mostRepeated}
		for !fitsScreen(s.draft(l, frame, r)) {
			if r.ownLines > 0 {
				r.ownLines--
			} else {
				r.repeated--
			}
		}
		return frame, r
	}
	// The reader must scroll anyway, and separate lines are easier to read.
	return message.PostFrame(l, post, false), room{ownLines: mostOwnLines, repeated: fewestNamed}
}

func (s Scoreboard) draft(l wording.Language, frame message.Frame, r room) message.Draft {
	w, m := resultWords.In(l), frame.Draft
	m.Lines = slices.Clip(m.Lines)
	helped := false
	addScores := func(day league.Day, most, ownLines int) {
		shown := day.Scores[:min(most, len(day.Scores))]
		helped = helped || slices.ContainsFunc(shown, func(score league.Score) bool { return score.Helped })
		m.Add(scoreLines(l, shown, len(day.Scores)-len(shown), ownLines)...)
	}

	addScores(s.Today, r.named, r.ownLines)
	if s.Live && len(s.Today.Scores) == 0 {
		m.Add(w.NoScores)
	}
	m.Add(frame.Board...)
	if len(s.Days)+len(frame.Earlier) > 0 {
		m.Add("")
	}
	if r.firstDay > 0 {
		m.Add(message.Small(w.Earlier))
	}
	for _, day := range s.Days[r.firstDay:] {
		m.Add(w.Heading.With(wording.Capital(wording.Date(l, day.Date)), describePar(l, day.Par)))
		if s.Live && day.Date == s.LastPost {
			addScores(day, min(r.named, r.repeated), 0)
		} else {
			addScores(day, r.named, 0)
		}
	}
	if s.Streak > 0 {
		m.Add(w.Streak.Of(s.Streak))
	}
	if helped {
		m.Add(message.Small(w.Helped))
	}
	m.Add(frame.Earlier...)
	return m
}

// scoreLines groups the players by their moves, and counts the unnamed. The first
// ownLines groups get a line each, and the other groups share a line.
func scoreLines(l wording.Language, scores []league.Score, unnamed, ownLines int) []string {
	var groups []string
	for i, score := range scores {
		who := named(score.Player, score.Name)
		if score.Helped {
			who += helpMark
		}
		switch {
		case i > 0 && score.Moves == scores[i-1].Moves:
			groups[len(groups)-1] += ", " + who
		case score.Over <= 0:
			groups = append(groups, fmt.Sprintf("🎯 **%d** %s", score.Moves, who))
		default:
			groups = append(groups, fmt.Sprintf("**%d** %s", score.Moves, who))
		}
	}
	if unnamed > 0 {
		groups = append(groups, resultWords.In(l).More.With(unnamed))
	}
	if len(groups) <= ownLines {
		return groups
	}
	return append(groups[:ownLines], strings.Join(groups[ownLines:], " · "))
}
