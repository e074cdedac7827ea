package pages

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// An expense is a kind of request with an allowance of its own.
type expense int

const (
	anyRequest expense = iota
	search
	upload
	expenses
)

// rates give each expense a number at once, and then one for each interval.
type rates [expenses]struct {
	burst    int
	interval time.Duration
}

var clientRates = rates{
	anyRequest: {300, time.Second / 30},
	search:     {60, time.Second / 2},
	upload:     {20, 5 * time.Second},
}

// An allowance is what one client may still ask for.
type allowance [expenses]*rate.Limiter

// A waitError is the time until a client may ask again.
type waitError time.Duration

func (waitError) Error() string { return "too many requests" }

// spend fails with a waitError, and then takes nothing.
func (a *allowance) spend(e expense) error {
	limiter := a[e]
	if limiter.Allow() {
		return nil
	}
	return waitError((1 - limiter.Tokens()) / float64(limiter.Limit()) * float64(time.Second))
}

// rememberedClients bounds the memory of allowances: one is forgotten once so
// many other clients have come since its last use, or at most twice as many.
const rememberedClients = 4096

type clients struct {
	mu            sync.Mutex
	recent, older map[string]*allowance
}

func (c *clients) allowance(client string, fresh rates) *allowance {
	c.mu.Lock()
	defer c.mu.Unlock()
	if a := c.recent[client]; a != nil {
		return a
	}
	a := c.older[client]
	if a == nil {
		a = new(allowance)
		for e, r := range fresh {
			a[e] = rate.NewLimiter(rate.Every(r.interval), r.burst)
		}
	}
	if c.recent == nil || len(c.recent) == rememberedClients {
		c.recent, c.older = map[string]*allowance{}, c.recent
	}
	c.recent[client] = a
	return a
}
