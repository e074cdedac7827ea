package notify

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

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

	tableCommand string // the mention of the command that shows the table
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

// fit words a league's post, which pings no player. To fit a message, the post names
// only the best of each date, and as a last resort leaves out the earliest dates.
func (s Scoreboard) fit(l wording.Language, frameOf func(length) frame) message.Draft {
	if !s.Live {
		s.Today = league.Day{}
	}
	frame, r := s.fitScreen(l, frameOf)
	for r.named = fewestNamed; r.firstDay < len(s.Days)-1 && !s.fill(l, frame, r).Fits(); {
		r.firstDay++
	}
	return message.Longest(mostNamed, func(n int) message.Draft {
		r.named = n
		return s.fill(l, frame, r)
	})
}

// fitScreen returns the roomiest layout that fits a phone's screen. First the day's worst scores
// share a line, and then fewer of the last post's players are named. A shorter frame is the last resort.
func (s Scoreboard) fitScreen(l wording.Language, frameOf func(length) frame) (frame, room) {
	for _, frame := range []frame{frameOf(brief), frameOf(briefer), frameOf(briefest)} {
		if !fitsScreen(s.fill(l, frame, room{named: mostNamed, repeated: fewestNamed})) {
			continue
		}
		r := room{ownLines: mostOwnLines, named: mostNamed, repeated: mostRepeated}
		for !fitsScreen(s.fill(l, frame, r)) {
			if r.ownLines > 0 {
				r.ownLines--
			} else {
				r.repeated--
			}
		}
		return frame, r
	}
	// The reader must scroll anyway, and separate lines are easier to read.
	return frameOf(brief), room{ownLines: mostOwnLines, repeated: fewestNamed}
}

// fill puts as many of the scores into a frame as r has room for.
func (s Scoreboard) fill(l wording.Language, frame frame, r room) message.Draft {
	w, m := leagueWords.In(l), frame.Draft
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
	m.Add(frame.board...)
	won := s.winnerLines(l, min(max(r.named, 1), message.Few))
	if len(won)+len(s.Days)+len(frame.earlier) > 0 {
		m.Add("")
	}
	m.Add(won...)
	if r.firstDay > 0 {
		m.Add(message.Small(w.Earlier.With(s.tableCommand)))
	}
	for _, day := range s.Days[r.firstDay:] {
		m.Add(w.Heading.With(wording.Capital(wording.Date(l, day.Date)), message.ShortPar(l, day.Par)))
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
		m.Add(message.HelpLegend(l))
	}
	m.Add(frame.earlier...)
	return m
}

// winnerLines names the winners of last year and last month, with at most few names in each list.
func (s Scoreboard) winnerLines(l wording.Language, few int) (lines []string) {
	for _, won := range s.Winners {
		period := wording.Month(l, won.Date.Midnight().Month())
		if won.Period == league.Year {
			period = strconv.Itoa(won.Date.Midnight().Year())
		}
		if len(won.Points) > 0 && len(won.Net) > 0 {
			lines = append(lines, leagueWords.In(l).PeriodWon.With(period, message.Players(l, won.Points, few), message.Players(l, won.Net, few)))
		}
	}
	return lines
}

// scoreLines groups the players by their moves, and counts the unnamed. The first
// ownLines groups get a line each, and the other groups share a line.
func scoreLines(l wording.Language, scores []league.Score, unnamed, ownLines int) []string {
	var groups []string
	for i, score := range scores {
		who := message.Player(score.Player, score.Name)
		if score.Helped {
			who += message.HelpMark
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
		groups = append(groups, message.AndMore(l, unnamed))
	}
	if len(groups) <= ownLines {
		return groups
	}
	return append(groups[:ownLines], strings.Join(groups[ownLines:], " · "))
}
