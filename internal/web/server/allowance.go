package server

import (
	"cmp"
	"time"

	"golang.org/x/time/rate"

	"former/internal/web/pages"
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

// spend fails with a [pages.WaitError], and then takes nothing.
func (a *allowance) spend(e expense) error {
	limiter := a[e]
	if limiter.Allow() {
		return nil
	}
	return pages.WaitError((1 - limiter.Tokens()) / float64(limiter.Limit()) * float64(time.Second))
}

// rememberedClients bounds the memory of allowances: the allowance that was used longest ago is forgotten first.
const rememberedClients = 8192

func (s *Server) allowance(client string) *allowance {
	if known, found := s.clients.Get(client); found {
		return known
	}
	fresh := new(allowance)
	for e, r := range s.rates {
		fresh[e] = rate.NewLimiter(rate.Every(r.interval), r.burst)
	}
	known, _, _ := s.clients.PeekOrAdd(client, fresh) // another request of the client's may have come first
	return cmp.Or(known, fresh)
}
