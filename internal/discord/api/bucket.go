package api

import (
	"cmp"
	"maps"
	"net/http"
	"strconv"
	"time"
)

// A route is what Discord limits apart: one endpoint, for one channel, server or webhook.
type route struct{ endpoint, resource string }

// A limit is what one answer said about rate limits.
type limit struct {
	bucket string        // Discord's name for it, which several endpoints may share
	wait   time.Duration // until the next request may be sent
	global bool          // the wait holds for every route
}

func readLimit(header http.Header) limit {
	l := limit{bucket: header.Get("X-RateLimit-Bucket")}
	if header.Get("X-RateLimit-Remaining") == "0" {
		l.wait = cmp.Or(parseSeconds(header.Get("X-RateLimit-Reset-After")), time.Second)
	}
	return l
}

// parseSeconds returns 0 for all that is not a wait, and at most a day.
func parseSeconds(text string) time.Duration {
	if seconds, _ := strconv.ParseFloat(text, 64); seconds > 0 {
		return time.Duration(min(seconds, 24*60*60) * float64(time.Second))
	}
	return 0
}

// A bucket lets one request go at a time, so that each knows from the last
// one's answer whether there is room.
type bucket struct {
	turn     lock
	users    int       // waiting or in flight
	refilled time.Time // in the future while it is empty
}

// buckets holds the buckets that are in use or empty.
type buckets struct {
	names  map[string]string // Discord's, by endpoint
	byName map[route]*bucket
	swept  time.Time
}

func newBuckets() buckets { return buckets{names: map[string]string{}, byName: map[route]*bucket{}} }

func (bs *buckets) key(r route) route {
	return route{cmp.Or(bs.names[r.endpoint], r.endpoint), r.resource}
}

// join counts a request as a user of its route's bucket.
func (bs *buckets) join(r route, now time.Time) *bucket {
	if now.Sub(bs.swept) > time.Minute {
		bs.swept = now
		maps.DeleteFunc(bs.byName, func(_ route, b *bucket) bool { return b.users == 0 && !b.refilled.After(now) })
	}
	// A bucket that was made before Discord named it may still be empty or in use.
	b := cmp.Or(bs.byName[bs.key(r)], bs.byName[r])
	if b == nil {
		b = &bucket{turn: newLock()}
	}
	bs.byName[bs.key(r)] = b
	b.users++
	return b
}

// leave takes in what the answer to one of a bucket's requests said.
func (bs *buckets) leave(r route, b *bucket, said limit, now time.Time) {
	b.users--
	b.refilled = later(b.refilled, now.Add(said.wait))
	if said.bucket == "" {
		return
	}
	bs.names[r.endpoint] = said.bucket
	named := cmp.Or(bs.byName[bs.key(r)], b)
	named.refilled = later(named.refilled, b.refilled)
	bs.byName[bs.key(r)] = named
}
