package discord

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"sync"
	"testing"
	"time"

	"former/internal/test/discordtest"
)

// The rig's Discord fails any of these tests on a request over a limit.

// postToMany starts a post to each of n new channels, half of them by webhook.
func (r *rig) postToMany(n int, fault func() discordtest.Fault) (wait func()) {
	var posts sync.WaitGroup
	for i := range n {
		c := r.server.NewChannel()
		if fault != nil {
			c.Fail(fault())
		}
		posts.Go(func() {
			var err error
			if i%2 == 0 {
				_, err = r.client.Send(r.Context(), c.ID, hello, "")
			} else {
				_, err = r.client.Webhook(c.Webhook).Send(r.Context(), hello)
			}
			if err != nil || len(c.Messages()) != 1 {
				r.Errorf("%d messages, and the error %v", len(c.Messages()), err)
			}
		})
	}
	return posts.Wait
}

func TestAThousandPostsTakeTwentySeconds(t *testing.T) {
	inRig(t, func(r *rig) {
		start := time.Now()
		r.postToMany(1000, nil)()
		if took := time.Since(start); took > 21*time.Second {
			r.Errorf("they took %s", took)
		}
	})
}

func TestDelaysOnTheWayDoNotBunchRequests(t *testing.T) {
	inRig(t, func(r *rig) {
		random := rand.New(rand.NewPCG(1, 2))
		r.postToMany(400, func() discordtest.Fault {
			delay := time.Duration(random.Int64N(int64(longestTransit)))
			return discordtest.Around(func() { time.Sleep(delay) }, nil)
		})()
	})
}

func TestABucketIsObeyedAndHoldsUpNoOther(t *testing.T) {
	inRig(t, func(r *rig) {
		start := time.Now()
		var posts sync.WaitGroup
		for range 12 {
			for _, send := range r.senders() {
				posts.Go(func() { must(send()) })
			}
		}
		time.Sleep(time.Second)
		if r.postToMany(2, nil)(); time.Since(start) > 2*time.Second {
			r.Errorf("other channels waited until %s", time.Since(start))
		}
		if posts.Wait(); time.Since(start) > 11*time.Second {
			r.Errorf("12 posts at 5 in 5 s took %s", time.Since(start))
		}
	})
}

func TestPlayersDoNotWaitBehindPosts(t *testing.T) {
	inRig(t, func(r *rig) {
		r.connect()
		r.ping()
		defer r.postToMany(300, nil)()
		time.Sleep(time.Second)
		if answer := r.ping(); answer.Whole > time.Millisecond {
			r.Errorf("a reply took %s", answer.Whole)
		}
		start := time.Now()
		if must(r.client.Channel(Urgent(r.Context()), r.channel.ID)); time.Since(start) > time.Second {
			r.Errorf("an urgent request took %s", time.Since(start))
		}
	})
}

func TestA429IsWaitedOut(t *testing.T) {
	global := discordtest.Instead(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusTooManyRequests)
		_, _ = io.WriteString(w, `{"retry_after":2.5,"global":true}`)
	})
	for name, c := range map[string]struct {
		fault       discordtest.Fault
		wait, other time.Duration
	}{
		"Discord's": {fault: discordtest.RateLimit(1500 * time.Millisecond), wait: 1500 * time.Millisecond},
		"a proxy's": {fault: discordtest.RateLimitHTML(7 * time.Second), wait: 7 * time.Second},
		"bare":      {fault: discordtest.Status(http.StatusTooManyRequests), wait: defaultRetryAfter},
		"global":    {fault: global, wait: 2500 * time.Millisecond, other: 2500 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			inRig(t, func(r *rig) {
				for by, send := range r.senders() {
					start := time.Now()
					r.channel.Fail(c.fault)
					if _, err := send(); Failure(err).RetryAfter != c.wait || Failure(err).Lasting() {
						r.Errorf("%s: the error is %v, with a wait of %s", by, err, Failure(err).RetryAfter)
					}
					if r.postToMany(1, nil)(); time.Since(start) != c.other {
						r.Errorf("%s: another channel waited %s", by, time.Since(start))
					}
					if must(send()); time.Since(start) != c.wait {
						r.Errorf("%s: the next post waited %s", by, time.Since(start))
					}
				}
			})
		})
	}
}

func TestALongWaitIsLeftToTheCaller(t *testing.T) {
	inRig(t, func(r *rig) {
		r.channel.Fail(discordtest.RateLimit(time.Hour))
		_, _ = r.senders()["bot"]()
		if _, err := r.senders()["bot"](); Failure(err).RetryAfter != time.Hour || r.channel.Requests() != 1 {
			r.Errorf("%v, after %d requests", err, r.channel.Requests())
		}
	})
}

func TestAWaitEndsWithItsContext(t *testing.T) {
	inRig(t, func(r *rig) {
		defer r.postToMany(200, nil)()
		time.Sleep(time.Second)
		ctx, cancel := context.WithCancel(r.Context())
		time.AfterFunc(time.Second, cancel)
		if _, err := r.client.Send(ctx, r.channel.ID, hello, ""); !errors.Is(err, context.Canceled) || r.channel.Requests() > 0 {
			r.Errorf("%v, after %d requests", err, r.channel.Requests())
		}
		must(r.senders()["bot"]()) // the bucket is free again
	})
}

func TestIdleBucketsAreForgotten(t *testing.T) {
	inRig(t, func(r *rig) {
		r.postToMany(20, nil)()
		time.Sleep(2 * time.Minute)
		must(r.senders()["bot"]())
		if n := len(r.client.limiter.buckets.byName); n != 1 {
			r.Errorf("%d buckets are kept", n)
		}
	})
}
