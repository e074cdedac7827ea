package discordtest

import (
	"bytes"
	"io"
	"net/http"
	"time"
)

// A Fault is a way for one request to go wrong. It may call accept, which does
// what the request asks and returns the answer without sending it.
type Fault func(w http.ResponseWriter, r *http.Request, accept func() reply)

// Instead lets a handler answer in Discord's place.
func Instead(handler http.HandlerFunc) Fault {
	return func(w http.ResponseWriter, r *http.Request, _ func() reply) { handler(w, r) }
}

// Status answers with an HTTP status and a page that is not JSON.
func Status(status int) Fault {
	return func(w http.ResponseWriter, r *http.Request, _ func() reply) {
		// Proxies echo the address, which for a webhook holds its secret.
		http.Error(w, "<html>could not serve "+r.URL.Path+"</html>", status)
	}
}

// RateLimit answers 429 as Discord does.
func RateLimit(wait time.Duration) Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ func() reply) { tooMany(wait, false).write(w) }
}

// Refuse answers with a status and one of Discord's error codes.
func Refuse(status, code int) Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ func() reply) { refuse(status, code, "Refused").write(w) }
}

// RateLimitHTML answers 429 as the proxy in front of Discord does, with the
// wait in a header only.
func RateLimitHTML(wait time.Duration) Fault {
	return func(w http.ResponseWriter, r *http.Request, accept func() reply) {
		w.Header().Set("Retry-After", wholeSeconds(wait))
		Status(http.StatusTooManyRequests)(w, r, accept)
	}
}

// Hang does nothing and never answers.
func Hang(_ http.ResponseWriter, r *http.Request, _ func() reply) {
	<-r.Context().Done()
	panic(http.ErrAbortHandler)
}

// LoseReply does what was asked and then cuts the connection.
func LoseReply(_ http.ResponseWriter, _ *http.Request, accept func() reply) {
	accept()
	panic(http.ErrAbortHandler)
}

// AcceptAndHang does what was asked and never answers.
func AcceptAndHang(w http.ResponseWriter, r *http.Request, accept func() reply) {
	accept()
	Hang(w, r, accept)
}

// Around calls before, does what was asked, calls after, and then answers. A
// test can so pause or kill the sender at either point. Either may be nil.
func Around(before, after func()) Fault {
	return func(w http.ResponseWriter, _ *http.Request, accept func() reply) {
		if before != nil {
			before()
		}
		answer := accept()
		if after != nil {
			after()
		}
		answer.write(w)
	}
}

// receive reads a request's body into memory. It reports false if the sender
// died half-way, which is no fault of the request.
func receive(r *http.Request) bool {
	body, err := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	return err == nil
}
