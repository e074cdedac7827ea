package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// The values of [Error.Code] that have a remedy of their own.
const (
	CodeUnknownChannel     = discordgo.ErrCodeUnknownChannel
	CodeUnknownMessage     = discordgo.ErrCodeUnknownMessage
	CodeUnknownWebhook     = discordgo.ErrCodeUnknownWebhook
	CodeBadWebhookToken    = discordgo.ErrCodeInvalidWebhookTokenProvided
	CodeMissingAccess      = discordgo.ErrCodeMissingAccess
	CodeMissingPermissions = discordgo.ErrCodeMissingPermissions
	CodeThreadArchived     = discordgo.ErrCodePerformedOperationOnArchivedThread
	CodeThreadLocked       = discordgo.ErrCodeThreadIsLocked
	CodeTakesNoMessages    = 50008  // the bot sent a plain message to a forum or a category
	CodeForumNeedsThread   = 220001 // a webhook sent a plain message to a forum
	CodeForumNeedsTag      = 40067
	CodeReactionBlocked    = 90001 // the message's author has blocked the bot
)

// An Error is an answer from Discord that is not a success, or a request that
// was not sent because a rate limit would have held it too long.
type Error struct {
	Status     int           // 0 if the request was not sent
	Code       int           // Discord's error code; 0 if the answer had none
	Message    string        // includes each field that Discord rejected
	RetryAfter time.Duration // above zero after a 429, or if the request was not sent
}

func (e *Error) Error() string {
	if e.Status == 0 {
		return fmt.Sprintf("not sent, since Discord's rate limit asks for a wait of %s", e.RetryAfter.Round(time.Millisecond))
	}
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

// Unrouted reports whether the endpoint is unknown, as behind a proxy that serves only
// part of the API. By contrast, Discord's 404 for a missing channel or message has a Code.
func (e Error) Unrouted() bool { return e.Status == http.StatusNotFound && e.Code == 0 }

// Failure returns the Error that err wraps, or the zero Error.
func Failure(err error) Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return *e
	}
	return Error{}
}

// defaultRetryAfter is used for a 429 that names no wait.
const defaultRetryAfter = 5 * time.Second

// readError decodes a failed response, and reports whether a 429 is for the global limit.
func readError(response *http.Response) (e *Error, global bool) {
	var body struct {
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		Errors     json.RawMessage `json:"errors"`
		RetryAfter json.Number     `json:"retry_after"`
		Global     bool            `json:"global"`
	}
	// A proxy's page is not JSON, and leaves only the status and headers to go by.
	data, _ := io.ReadAll(io.LimitReader(response.Body, 64<<10))
	_ = json.Unmarshal(data, &body)
	e = &Error{Status: response.StatusCode, Code: body.Code, Message: body.Message}
	if faults := fieldFaults("", body.Errors); len(faults) > 0 {
		e.Message += ": " + strings.Join(faults[:min(len(faults), 5)], "; ")
	}
	if e.Status == http.StatusTooManyRequests {
		e.RetryAfter = cmp.Or(parseSeconds(body.RetryAfter.String()), parseSeconds(response.Header.Get("Retry-After")), defaultRetryAfter)
	}
	return e, body.Global || response.Header.Get("X-RateLimit-Global") == "true"
}

// fieldFaults flattens the tree in which Discord says what is wrong with a body,
// to lines such as "components.0.label: Too long".
func fieldFaults(path string, tree json.RawMessage) (faults []string) {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(tree, &fields) // JSON of another shape adds no line
	var own []struct {
		Code    string `json:"code"`
		Message string `json:"message"`
	}
	_ = json.Unmarshal(fields["_errors"], &own)
	for _, fault := range own {
		faults = append(faults, fmt.Sprintf("%s: %s [%s]", cmp.Or(path, "body"), fault.Message, fault.Code))
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		faults = append(faults, fieldFaults(strings.TrimPrefix(path+"."+name, "."), fields[name])...)
	}
	return faults
}
