package bot

import (
	"maps"
	"math"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A user may make burst requests that need work, and then one request per pace.
const (
	burst = 5
	pace  = 12 * time.Second
)

// allowances keep one user from filling the solver's queue.
type allowances struct {
	mu    sync.Mutex
	users map[string]*rate.Limiter
}

// spend takes one request from a user's allowance, or returns how long to wait.
func (a *allowances) spend(user string, now time.Time) (wait time.Duration, ok bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.users == nil {
		a.users = map[string]*rate.Limiter{}
	}
	// A full allowance is as good as a new one, so only active users take memory.
	maps.DeleteFunc(a.users, func(_ string, l *rate.Limiter) bool { return l.TokensAt(now) >= burst })
	if a.users[user] == nil {
		a.users[user] = rate.NewLimiter(rate.Every(pace), burst)
	}
	if allowance := a.users[user]; !allowance.AllowN(now, 1) {
		return time.Duration((1 - allowance.TokensAt(now)) * float64(pace)), false
	}
	return 0, true
}

// Charge takes one request from the user's allowance, and comes before any costly work. A request pays only once.
func (r *Request) Charge() error {
	if r.charged {
		return nil
	}
	wait, ok := r.allowances.spend(r.User, r.Now())
	if r.charged = ok; !ok {
		return Refusal(r.words().Wait.With(math.Ceil(wait.Seconds())))
	}
	return nil
}
