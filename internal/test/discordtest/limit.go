package discordtest

import (
	"net/http"
	"strconv"
	"time"
)

const (
	perSecond    = 50
	bucketSize   = 5
	bucketWindow = 5 * time.Second
	loginSpacing = 5 * time.Second
)

// limits is the part of a Server's state that concerns how often it is asked.
type limits struct {
	enforced bool
	arrivals []time.Time // of the last second's requests
	buckets  map[string]*bucket
	requests int
}

type bucket struct {
	used  int
	reset time.Time
}

// EnforceLimits makes the test fail on a 51st request in a second, on a sixth
// in five seconds to one route of one channel, and on two logins within five
// seconds. Without it nothing is limited, since a process that is restarted
// cannot know what the last one sent.
func (s *Server) EnforceLimits() { s.change(func() { s.enforced = true }) }

// Requests counts the REST requests, apart from replies to interactions.
func (s *Server) Requests() (n int) {
	s.change(func() { n = s.requests })
	return n
}

func (s *Server) limited(e endpoint) endpoint {
	return func(r *http.Request) reply {
		s.requests++
		if !s.enforced {
			return e(r)
		}
		now := time.Now()
		for len(s.arrivals) > 0 && now.Sub(s.arrivals[0]) >= time.Second {
			s.arrivals = s.arrivals[1:]
		}
		if len(s.arrivals) >= perSecond {
			s.t.Errorf("over %d requests came within a second", perSecond)
			return tooMany(s.arrivals[0].Add(time.Second).Sub(now), true)
		}
		s.arrivals = append(s.arrivals, now)

		key := r.Pattern + r.PathValue("channel") + r.PathValue("guild")
		b := s.buckets[key]
		if b == nil || !now.Before(b.reset) {
			b = &bucket{reset: now.Add(bucketWindow)}
			s.buckets[key] = b
		}
		if b.used++; b.used > bucketSize {
			s.t.Errorf("a request for %s came while its bucket was empty", r.Pattern)
			return tooMany(b.reset.Sub(now), false)
		}
		answer := e(r)
		answer.header = http.Header{
			"X-Ratelimit-Bucket":      {strconv.Quote(r.Pattern)},
			"X-Ratelimit-Limit":       {strconv.Itoa(bucketSize)},
			"X-Ratelimit-Remaining":   {strconv.Itoa(bucketSize - b.used)},
			"X-Ratelimit-Reset-After": {strconv.FormatFloat((b.reset.Sub(now) + time.Millisecond).Seconds(), 'f', 3, 64)},
		}
		return answer
	}
}

func tooMany(wait time.Duration, global bool) reply {
	return reply{
		status: http.StatusTooManyRequests,
		body:   object{"message": "You are being rate limited.", "retry_after": wait.Seconds(), "global": global},
		header: http.Header{"Retry-After": {wholeSeconds(wait)}},
	}
}

func wholeSeconds(d time.Duration) string {
	return strconv.Itoa(int((d + time.Second - 1) / time.Second))
}
