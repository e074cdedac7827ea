package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"
)

// An Error is an answer from Discord that is not a success.
type Error struct {
	Status     int
	Code       int // Discord's own; 0 if it gave none
	Message    string
	RetryAfter time.Duration // above zero after a 429
}

func (e *Error) Error() string {
	text := fmt.Sprintf("Discord answered %d %s", e.Status, http.StatusText(e.Status))
	if e.Code != 0 {
		text += fmt.Sprintf(" (%s, code %d)", e.Message, e.Code)
	}
	return text
}

// Lasting reports whether the same request will fail until something is mended.
func (e Error) Lasting() bool {
	return e.Status != 0 && e.Status < http.StatusInternalServerError &&
		e.Status != http.StatusTooManyRequests && e.Status != http.StatusRequestTimeout
}

// Unrouted reports whether the address itself is unknown, as behind a proxy that
// serves only part of the API. A 404 for a missing thing has a code.
func (e Error) Unrouted() bool { return e.Status == http.StatusNotFound && e.Code == 0 }

// Failure returns the Error in err, or a zero one if Discord gave no answer.
func Failure(err error) Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return *e
	}
	return Error{}
}

// defaultRetryAfter serves for a 429 that names no wait.
const defaultRetryAfter = 5 * time.Second

func readError(response *http.Response) *Error {
	var body struct {
		Code       int     `json:"code"`
		Message    string  `json:"message"`
		RetryAfter float64 `json:"retry_after"`
	}
	// A proxy's page is not JSON, and leaves only the status and headers to go by.
	_ = json.NewDecoder(io.LimitReader(response.Body, 64<<10)).Decode(&body)
	e := &Error{Status: response.StatusCode, Code: body.Code, Message: body.Message}
	if e.Status == http.StatusTooManyRequests {
		seconds := body.RetryAfter
		if seconds <= 0 {
			seconds, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
		}
		e.RetryAfter = defaultRetryAfter
		if seconds > 0 {
			e.RetryAfter = time.Duration(min(seconds, 24*60*60) * float64(time.Second))
		}
	}
	return e
}

// Wait returns RetryAfter, for delivery.RetryAfter.
func (e *Error) Wait() time.Duration { return e.RetryAfter }
