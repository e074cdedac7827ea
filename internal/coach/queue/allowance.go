package queue

import (
	"math"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// rememberedAskers bounds an allowance's memory. The asker who came longest ago is forgotten first.
const rememberedAskers = 8192

// An Allowance keeps one asker from filling the queue: each asker may make a burst of
// requests, and then one request for each interval.
type Allowance struct {
	burst    int
	interval time.Duration
	Askers   *lru.Cache[string, *rate.Limiter]
}

// NewAllowance returns an allowance that is safe for concurrent use.
func NewAllowance(burst int, interval time.Duration) Allowance {
	askers, _ := lru.New[string, *rate.Limiter](rememberedAskers) // fails only for a size below 1
	return Allowance{burst, interval, askers}
}

// A WaitError is the number of seconds until an asker may ask again.
type WaitError int

func (WaitError) Error() string { return "too many requests" }

// Spend takes one request from an asker's allowance, or takes nothing and fails with a [WaitError].
func (a Allowance) Spend(asker string, now time.Time) error {
	a.Askers.ContainsOrAdd(asker, rate.NewLimiter(rate.Every(a.interval), a.burst))
	limiter, found := a.Askers.Get(asker)
	if !found || limiter.AllowN(now, 1) {
		return nil
	}
	return WaitError(max(1, math.Ceil((1-limiter.TokensAt(now))*a.interval.Seconds())))
}
