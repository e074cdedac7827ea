package league

import (
	"context"
	"errors"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"former/internal/message"
	"former/internal/wording"
)

var sheetWords = wording.Load[struct {
	Export struct {
		Own, Server  wording.Counted
		None, Zipped string
		Large        wording.Phrase
	}
	Progress struct {
		Waiting                  string
		Reading, Solving, Saving wording.Phrase
	}
	Scores, Players wording.Counted
	Import          struct {
		Ask, Done                                wording.Phrase
		Better, Known, Repeated, Skipped, Undone wording.Counted
		Button, Nothing, Channel, Undo           string
	}
	Names struct {
		Guest, Likely, Who, Picked, Page wording.Phrase
		Pick, Suggestions, List          string
	}
	Refused struct {
		File, Unfetched, Expired, Unread, Switch, Closed, Slow, Stopped string
		More                                                            wording.Phrase
	}
}]("league-sheet")

const (
	// longestWork leaves time to answer within the 15 minutes that Discord allows.
	longestWork = 14 * time.Minute
	mostOffers  = 64
)

// sheets is the state that the imports and exports of all servers share.
type sheets struct {
	offers *lru.Cache[offerKey, *offer]
	turn   *semaphore.Weighted // held while a server's spreadsheet is in memory
}

func newSheets() *sheets {
	offers, _ := lru.New[offerKey, *offer](mostOffers) // fails only for a size below 1
	return &sheets{offers: offers, turn: semaphore.NewWeighted(1)}
}

// inTurn runs work when no other spreadsheet is in memory.
func (s *sheets) inTurn(ctx context.Context, work func() (message.Draft, error)) (message.Draft, error) {
	if err := s.turn.Acquire(ctx, 1); err != nil {
		return message.Draft{}, err
	}
	defer s.turn.Release(1)
	return work()
}

// slowly runs an import's work with a sign of progress, and ends the work while Discord still takes an answer.
func (r *request) slowly(ctx context.Context, work func(context.Context, *progress) (message.Draft, error)) (message.Draft, error) {
	ctx, cancel := context.WithTimeout(ctx, longestWork)
	defer cancel()
	p := r.showProgress(ctx)
	defer p.stop()
	m, err := work(ctx, p)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return message.Text(sheetWords.In(r.Language()).Refused.Slow), nil
	}
	return m, err
}
