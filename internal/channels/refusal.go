package channels

import (
	"fmt"
	"net/http"

	"former/internal/delivery"
	"former/internal/discord"
)

// classify turns Discord's lasting failures into the errors of package delivery.
func classify(err error) error {
	switch failure := discord.Failure(err); {
	case failure.Code == discord.CodeUnknownMessage:
		return delivery.ErrGone
	case failure.Lasting():
		return refusal{err, failure.Code == discord.CodeUnknownChannel || failure.Code == discord.CodeUnknownWebhook}
	}
	return err
}

// classifyEdit treats a message that cannot be reached as deleted, so that a post with the wrong board is followed by a new
// post instead of standing all day. A proxy that serves no edits may be mended, so its answer is also a refusal.
func classifyEdit(id string, err error) error {
	thread, _ := discord.SplitThread(id)
	switch failure := discord.Failure(err); {
	case failure.Unrouted():
		return fmt.Errorf("%w, or: %w", delivery.ErrGone, classify(err))
	case failure.Code == discord.CodeUnknownChannel && thread != "":
		return delivery.ErrGone
	}
	return classify(err)
}

// A refusal is a lasting failure with its remedy.
type refusal struct {
	cause   error
	deleted bool // the channel or webhook no longer exists
}

func (r refusal) Error() string {
	return fmt.Sprintf("%v: %v; %s", delivery.ErrRefused, r.cause, remedy(discord.Failure(r.cause)))
}

func (r refusal) Unwrap() []error {
	if r.deleted {
		return []error{r.cause, delivery.ErrRefused, delivery.ErrNoDestination}
	}
	return []error{r.cause, delivery.ErrRefused}
}

const tagRemedy = `turn off "Require people to select tags when posting" under Edit Channel`

func remedy(failure discord.Error) string {
	switch failure.Code {
	case discord.CodeUnknownChannel:
		return "the channel or thread is deleted or its id is wrong, so copy the id again"
	case discord.CodeUnknownWebhook, discord.CodeBadWebhookToken:
		return "the webhook is deleted or its URL is wrong, so copy a URL from Edit Channel > Integrations > Webhooks"
	case discord.CodeMissingAccess:
		return "invite the bot to the server with the link that former run logs, and give it View Channel there; in a private thread, mention the bot to add it"
	case discord.CodeMissingPermissions:
		return "give the bot Send Messages and Attach Files in the channel"
	case discord.CodeThreadArchived, discord.CodeThreadLocked:
		return "reopen the thread"
	case discord.CodeTakesNoMessages:
		return "that kind of channel takes no messages, so copy the id of a text channel or a forum"
	case discord.CodeForumNeedsTag:
		return tagRemedy
	}
	switch failure.Status {
	case http.StatusUnauthorized:
		return discord.TokenRemedy
	case http.StatusBadRequest:
		return "Discord takes the request for malformed, which no setting mends; look for a newer release of former"
	}
	return "check the id or URL, the bot's permissions and discord.api_url"
}
