package scores

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

// overrides hold when each player's tries were last deleted or replaced on purpose. A message that was
// written before then, and is read only afterwards, must not undo that. The times are kept in memory alone.
type overrides struct{ *lru.Cache[string, time.Time] }

func newOverrides() overrides {
	const mostPlayers = 10_000
	latest, _ := lru.New[string, time.Time](mostPlayers) // fails only for a size below 1
	return overrides{latest}
}

func (o overrides) note(player string) { o.Add(player, time.Now()) }

func (o overrides) since(player string, written time.Time) bool {
	latest, _ := o.Peek(player)
	return latest.After(written)
}
