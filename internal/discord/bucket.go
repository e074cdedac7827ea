package discord

import (
	"cmp"
	"maps"
	"net/http"
	"strconv"
	"time"
)

// A route is the unit of Discord's rate limits: one endpoint, for one channel, server or webhook.
type route struct{ endpoint, resource string }

// A limit is what one answer said about rate limits.
type limit struct {
	bucket string        // Discord's name for the limit, which several endpoints may share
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

// parseSeconds reads a wait, and caps it at a day. It returns 0 for anything but a positive number.
func parseSeconds(text string) time.Duration {
	if seconds, _ := strconv.ParseFloat(text, 64); seconds > 0 {
		return time.Duration(min(seconds, 24*60*60) * float64(time.Second))
	}
	return 0
}

// A bucket lets one request go at a time, so that the previous answer always tells whether there is room.
type bucket struct {
	turn     lock
	users    int       // requests that are waiting or in flight
	refilled time.Time // in the future while the bucket is empty
}

// buckets holds the buckets that are in use or empty.
type buckets struct {
	names  map[string]string // Discord's bucket names, by endpoint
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

// leave ends a request's use of its bucket, and applies the limit that the answer gave.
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
