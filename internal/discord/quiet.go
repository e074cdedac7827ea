package discord

import (
	"context"
	"time"
)

// quietBelow is the number of requests in a second below which work that can wait may go on.
const quietBelow = 5

// AwaitQuiet returns when the client has made few requests in the last second. Work that calls
// AwaitQuiet before each request uses a tenth of the global limit, and stands still during a round of posts.
func (c *Client) AwaitQuiet(ctx context.Context) error {
	return c.limiter.until(ctx, func(now time.Time) time.Duration {
		taken := 0
		for _, free := range c.limiter.slots {
			if free.After(now) {
				taken++
			}
		}
		if taken < quietBelow {
			return 0
		}
		return time.Second / quietBelow
	})
}
