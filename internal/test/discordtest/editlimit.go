package discordtest

import (
	"net/http"
	"time"
)

// EditLimit answers as Discord does to too many edits of messages that are over
// an hour old. Only the body has the true wait.
func EditLimit(wait time.Duration) Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ func() reply) {
		reply{
			status: http.StatusTooManyRequests,
			body:   object{"code": 30046, "message": "Maximum number of edits to messages older than 1 hour reached.", "retry_after": wait.Seconds()},
			header: http.Header{"Retry-After": {"1"}},
		}.write(w)
	}
}
