package web

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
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

// clientOf names whoever sent a request. Each proxy adds its peer to the end of
// X-Forwarded-For, so the last address that is no proxy's cannot be forged.
func clientOf(r *http.Request, proxies []netip.Prefix) string {
	client, _ := parseAddress(r.RemoteAddr)
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier, ok := parseAddress(hop)
		if !ok || !among(proxies, client) {
			break
		}
		client = earlier
	}
	if client.Is6() { // a subscriber can use any address of a /64
		return netip.PrefixFrom(client, 64).Masked().String()
	}
	return client.String()
}

// adviseOnProxy warns once if a client seems to be a proxy that web.proxies lacks.
func (s *Site) adviseOnProxy(r *http.Request, proxies []netip.Prefix) {
	peer, _ := parseAddress(r.RemoteAddr)
	if r.Header.Get("X-Forwarded-For") != "" && (peer.IsLoopback() || peer.IsPrivate()) && !among(proxies, peer) {
		s.proxyAdvice.Do(func() {
			s.log.Warn("all visitors behind this proxy share one allowance; add it to web.proxies", "proxy", peer)
		})
	}
}

func among(networks []netip.Prefix, address netip.Addr) bool {
	return slices.ContainsFunc(networks, func(p netip.Prefix) bool { return p.Contains(address) })
}

// parseAddress reads an IP address, with a port or without.
func parseAddress(text string) (netip.Addr, bool) {
	text = strings.TrimSpace(text)
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone(""), address.IsValid()
}
