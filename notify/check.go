package notify

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"former/config"
	"former/internal/discord"
)

// CheckToken asks Discord whether it accepts the bot's token.
func CheckToken(ctx context.Context, cfg config.Config) error {
	_, err := client(cfg).Self(ctx)
	return classify(err)
}

func (c channel) Check(ctx context.Context) error {
	access, err := client(c.cfg).Access(ctx, c.id)
	if discord.Failure(err).Unrouted() {
		if err = client(c.cfg).Reach(ctx, c.id); err == nil {
			return fmt.Errorf("reachable, but %w what the bot may do there, since discord.api_url does not serve permissions", ErrCannotTell)
		}
	}
	if err != nil {
		return classify(err)
	}
	if kind := access.Channel.Type; kind == discord.Category || kind.IsForum() {
		return errors.New("this is a category or a forum, which takes no messages; give the id of a text channel or a thread")
	}
	if access.Channel.Locked {
		return errors.New("the thread is locked; unlock it")
	}
	if lacking := c.lacking(access); len(lacking) > 0 {
		return fmt.Errorf("the bot lacks %s; allow that under Edit Channel > Permissions", strings.Join(lacking, ", "))
	}
	return checkRole(access, c.cfg.Discord.MentionRole)
}

func (c channel) lacking(access discord.Access) (names []string) {
	need := func(permission discord.Permissions, name string) {
		if !access.Permissions.Has(permission) {
			names = append(names, name)
		}
	}
	need(discord.ViewChannel, "View Channel")
	if access.Channel.Type.IsThread() {
		need(discord.SendMessagesInThreads, "Send Messages in Threads")
	} else {
		need(discord.SendMessages, "Send Messages")
	}
	if c.cfg.Discord.Reveal != config.RevealButtons {
		need(discord.AttachFiles, "Attach Files")
	}
	need(discord.ReadMessageHistory, "Read Message History (without which a crash can double a post)")
	return names
}

func checkRole(access discord.Access, role string) error {
	switch i := slices.IndexFunc(access.Roles, func(r discord.Role) bool { return r.ID == role }); {
	case role == "":
	case i < 0:
		return errors.New("the channel's server has no role with the id in discord.mention_role; copy the id from Server Settings > Roles")
	case !access.Roles[i].Mentionable && !access.Permissions.Has(discord.MentionEveryone):
		return errors.New(`the bot may not ping discord.mention_role; turn on "Allow anyone to @mention this role" under Server Settings > Roles`)
	}
	return nil
}

// classify marks a failure that will not pass by itself, and adds its remedy.
func classify(err error) error {
	switch failure := discord.Failure(err); {
	case failure.Code == discordgo.ErrCodeUnknownMessage:
		return ErrGone
	case failure.Lasting():
		return fmt.Errorf("%w: %w; %s", ErrRefused, err, remedy(failure))
	}
	return err
}

// classifyEdit takes a message that cannot be addressed for a deleted one, so
// that a wrong board is followed by a new post instead of standing all day.
func classifyEdit(err error) error {
	if discord.Failure(err).Unrouted() {
		return ErrGone
	}
	return classify(err)
}

func remedy(failure discord.Error) string {
	const forumNeedsThread = 220001
	switch failure.Code {
	case discordgo.ErrCodeUnknownChannel:
		return "the channel or thread is deleted or its id is wrong, so copy the id again"
	case discordgo.ErrCodeUnknownWebhook, discordgo.ErrCodeInvalidWebhookTokenProvided:
		return "the webhook is deleted or its URL is wrong, so copy a URL from Edit Channel > Integrations > Webhooks"
	case discordgo.ErrCodeMissingAccess:
		return "invite the bot to the server with the link that former run logs, and give it View Channel there"
	case discordgo.ErrCodeMissingPermissions:
		return "give the bot Send Messages and Attach Files in the channel"
	case discordgo.ErrCodePerformedOperationOnArchivedThread, discordgo.ErrCodeThreadIsLocked:
		return "reopen the thread"
	case forumNeedsThread:
		return "the webhook is a forum's, so add ?thread_id= and the id of a thread to its URL"
	}
	if failure.Status == http.StatusUnauthorized {
		return discord.TokenRemedy
	}
	return "check the id or URL, the bot's permissions and discord.api_url"
}
