// Package coach answers questions about a position: its shortest game, its plan, what
// each click is worth, where and why a game lost ground, and whether par is still on. It also makes drills.
//
// Every search goes through one fair queue, keeps its analysis for the next
// question (analyses.go), and stays within one memory budget (budget.go). The
// coach knows no date's board, stores nothing, and words nothing for players.
package coach

import (
	"cmp"
	"log/slog"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"former/board"
	"former/internal/coach/lesson"
	"former/internal/coach/queue"
	"former/puzzle"
	"former/solve"
)

const (
	// requestLimit caps the time that the search for a player's request may run.
	requestLimit = 20 * time.Second

	// recentAnswers is how many answers of each kind are remembered.
	recentAnswers = 512
)

// A Coach is safe for concurrent use. Questions reach the coach through an [Asker].
type Coach struct {
	Budget Budget

	options  solve.Options
	timeout  time.Duration
	analyses analyses
	searches queue.Queue
	// recent holds the solutions of boards with no date, so that an answer's buttons get the
	// same solution as the answer did, even if the solution has no proof.
	recent *lru.Cache[board.Board, puzzle.Puzzle]
	joins  *lru.Cache[board.Board, []board.Tiles]
	hints  *lru.Cache[string, lesson.Hint] // by board and moves
}

// New returns a coach for a process that many people ask at once. The operator's
// searches may take timeout, and a player's at most 20 seconds.
func New(options solve.Options, timeout time.Duration, log *slog.Logger) *Coach {
	return newCoach(options, timeout, daemonBudget, log)
}

// ForCommand returns a coach that gives each question all of the memory.
func ForCommand(options solve.Options, timeout time.Duration, log *slog.Logger) *Coach {
	return newCoach(options, timeout, commandBudget, log)
}

func newCoach(options solve.Options, timeout time.Duration, divide func(int64) Budget, log *slog.Logger) *Coach {
	budget := divide(cmp.Or(options.Memory, 512*mib))
	recent, _ := lru.New[board.Board, puzzle.Puzzle](recentAnswers) // fails only for a size below 1
	joins, _ := lru.New[board.Board, []board.Tiles](recentAnswers)
	hints, _ := lru.New[string, lesson.Hint](recentAnswers)
	return &Coach{
		Budget: budget, options: options, timeout: timeout, recent: recent, joins: joins, hints: hints,
		analyses: analyses{options: options, memory: budget.searches}, searches: queue.Queue{Log: log},
	}
}

// Operator returns the asker for the daily solve and the command line, who waits for nobody.
func (c *Coach) Operator() Asker {
	return Asker{Asker: queue.Asker{Rank: queue.Operator}, Limit: c.timeout, coach: c}
}

// Discord returns the asker for a Discord user, who waits only for the daily
// solve and for a fair turn among Discord's users.
func (c *Coach) Discord(user string) Asker {
	return Asker{Asker: queue.Asker{Rank: queue.DiscordUser, ID: user}, Limit: min(c.timeout, requestLimit), coach: c}
}

// Web returns the asker for a web visitor, who also waits for Discord's users.
func (c *Coach) Web(address string) Asker {
	return Asker{Asker: queue.Asker{Rank: queue.WebVisitor, ID: address}, Limit: min(c.timeout, requestLimit), coach: c}
}

// Improvable reports whether more searching could add a proof or a count of openings to p.
func (c *Coach) Improvable(p puzzle.Puzzle) bool {
	return c.options.Search != solve.Log && (!p.Optimal() || p.Openings.All == 0)
}

// Recent returns b's solution if [Asker.Position] or [Asker.Finish] has found one lately. It starts no search.
func (c *Coach) Recent(b board.Board) (puzzle.Puzzle, bool) { return c.recent.Get(b) }

// Remember makes a solution that was found elsewhere the [Coach.Recent] solution of its board.
func (c *Coach) Remember(p puzzle.Puzzle) { c.recent.Add(p.Board, p) }
