package league

import (
	"cmp"
	"slices"

	"former/puzzle"
)

// A Day is one date's scores, best first.
type Day struct {
	Date   puzzle.Date
	Par    Par
	Scores []Score
}

func (h History) Day(date puzzle.Date) Day {
	day := Day{Date: date, Par: h.Pars[date]}
	j := h.judge()
	for tries := range h.byPlayer {
		day.Scores = append(day.Scores, between(j.scores(tries), date, date)...)
	}
	for i := range day.Scores { // the rule about the best days needs the whole week, and is left out
		s := &day.Scores[i]
		s.Name, s.NoPoints = h.Names[s.Player], !h.rules().givesPoints(s.Try)
	}
	slices.SortFunc(day.Scores, func(a, b Score) int {
		return cmp.Or(cmp.Compare(a.Moves, b.Moves), CompareIDs(a.Player, b.Player))
	})
	return day
}

// A Standing is where a player is on one date.
type Standing struct {
	Date     puzzle.Date
	Par      Par
	Score    Score // zero if no try counts
	Rank, Of int   // by points, among those who played; scores with no points go by what they would have given
	Aside    int   // the moves of the player's best try that is below the lower bound, or 0
	Rules    Rules // the server's, which say why a score gives no points
}

// Tried reports whether the player has a try, even a try that does not count.
func (s Standing) Tried() bool { return s.Score.Moves > 0 || s.Aside > 0 }

// Standing returns where a player is on a date. Under a rule about the best days,
// h must hold the date's whole week.
func (h History) Standing(player string, date puzzle.Date) Standing {
	day := h.Day(date)
	s := Standing{Date: date, Par: day.Par, Of: len(day.Scores), Rules: h.rules()}
	if i := slices.IndexFunc(day.Scores, func(score Score) bool { return score.Player == player }); i >= 0 {
		s.Score = day.Scores[i]
		s.Rank = 1
		for _, other := range day.Scores {
			if cmp.Or(other.Points()-s.Score.Points(), other.worth()-s.Score.worth()) > 0 {
				s.Rank++
			}
		}
		s.Score.NoPoints = between(h.Profile(player).Scores, date, date)[0].NoPoints
	}
	for _, try := range h.Tries {
		if try.Player == player && try.Date == date && !day.Par.Allows(try.Moves) && (s.Aside == 0 || try.Moves < s.Aside) {
			s.Aside = try.Moves
		}
	}
	return s
}

// A View is a player's page: the player's figures, and standings on the open dates.
type View struct {
	Profile
	Name             string
	Streak           Streak
	Wins, NetWins    Wins
	Today, Yesterday Standing
	ByManager        []Score // the scores that a manager entered, oldest first

	AskersScores []Score // of the player who asks for another's page, oldest first
	Record       Record  // the asker's, against the page's player
}

// View returns a player's page as an asker sees it. h must hold all the server's tries. ByManager is left empty.
func (h History) View(player, asker string, a Activity, today puzzle.Date) View {
	v := View{Profile: h.Profile(player), Name: h.Names[player], Today: h.Standing(player, today), Yesterday: h.Standing(player, today-1)}
	v.Streak = streakOf(v.Scores, a.due(), today)
	v.Wins, v.NetWins = h.Wins(player, today)
	if asker != player {
		v.AskersScores = h.Profile(asker).Scores
		v.Record = h.rules().Record(v.AskersScores, v.Scores)
	}
	return v
}

// Results are what a post tells of its own date, and of the dates since the previous post.
type Results struct {
	Today   Day
	Days    []Day     // the earlier dates on which somebody played, oldest first
	Streak  int       // how many dates in a row somebody in the server has played
	Winners []Winners // of last year and last month, in the first post after each
}
