package channels

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"former/config"
	"former/internal/daily/delivery"
	"former/internal/discord/api"
	"former/internal/discord/message"
)

// CheckToken asks Discord whether it accepts the bot's token.
func CheckToken(ctx context.Context, client *api.Client) error {
	return classify(client.CheckToken(ctx))
}

// Lacking returns the permissions that the bot needs in a channel and does not have.
func Lacking(has api.Permissions, channel api.ChannelType, s config.Settings) (lacking []message.Permission) {
	need := func(needed bool, permission api.Permissions, name message.Permission) {
		if needed && !has.Has(permission) {
			lacking = append(lacking, name)
		}
	}
	need(true, api.ViewChannel, message.ViewChannel)
	need(!channel.IsThread(), api.SendMessages, message.SendMessages)
	need(channel.IsThread() || channel.IsForum() && s.League, api.SendMessagesInThreads, message.SendMessagesInThreads)
	need(s.Reveal != config.RevealButtons, api.AttachFiles, message.AttachFiles)
	need(true, api.ReadMessageHistory, message.ReadMessageHistory)
	return lacking
}

func (c channel) Check(ctx context.Context) error {
	access, err := c.client.Access(ctx, c.id)
	if api.Failure(err).Unrouted() {
		if err = c.client.Reach(ctx, c.id); err == nil {
			return fmt.Errorf("reachable, but %w what the bot may do there, since discord.api_url does not serve permissions", delivery.ErrCannotTell)
		}
	}
	if err != nil {
		return classify(err)
	}
	c.directory.facts.learnChannel(access.Channel)
	c.directory.facts.learnRoles(access.Channel.Server, access.Roles)
	return cmp.Or(checkChannel(access.Channel), c.checkPermissions(access), c.checkRole(ctx, access), c.checkServer(access.Channel.Server))
}

func checkChannel(c api.Channel) error {
	switch {
	case c.Type == api.Category:
		return errors.New("this is a category, which takes no messages; give the id of a channel in it")
	case c.Locked:
		return errors.New("the thread is locked; unlock it")
	case c.NeedsTag:
		return errors.New("the forum takes no thread without a tag; " + tagRemedy)
	}
	return nil
}

func (c channel) checkPermissions(access api.Access) error {
	var names []string
	for _, permission := range Lacking(access.Permissions, access.Channel.Type, c.settings) {
		name := message.English.Permission(permission)
		if permission == message.ReadMessageHistory {
			name += " (without which a crash can double a post)"
		}
		names = append(names, name)
	}
	if names == nil {
		return nil
	}
	return fmt.Errorf("the bot lacks %s; allow that under Edit Channel > Permissions", strings.Join(names, ", "))
}

func (c channel) checkRole(ctx context.Context, access api.Access) error {
	role := c.settings.MentionRole
	switch i := slices.IndexFunc(access.Roles, func(r api.Role) bool { return r.ID == role }); {
	case role == "":
	case i < 0 && role == c.directory.config().Discord.MentionRole && c.directory.serverWith(ctx, role) != "":
		// The global role is another server's, and is left out here.
	case i < 0:
		return fmt.Errorf("the channel's server has no role with the id %s in mention_role; copy the id from Server Settings > Roles", role)
	case !access.Roles[i].Mentionable && !access.Permissions.Has(api.MentionEveryone):
		return errors.New(`the bot may not ping mention_role; turn on "Allow anyone to @mention this role" under Server Settings > Roles`)
	}
	return nil
}

func (c channel) checkServer(server string) error {
	if server == "" || c.directory.config().Discord.Serves(server) {
		return nil
	}
	return fmt.Errorf("its server is not in discord.servers, so the post's buttons will not work; add %s there", server)
}

func (w webhook) Check(ctx context.Context) error {
	id, _, err := w.hook.Channel(ctx)
	if err != nil || w.directory.config().Discord.Token == "" {
		return classifyWebhook(err)
	}
	// Only the bot can look at the channel, and only in a server that it is in.
	switch known, err := w.directory.client.Channel(ctx, cmp.Or(w.hook.Thread, id)); {
	case err == nil:
		return checkChannel(known)
	case w.hook.Thread != "" && api.Failure(err).Code == api.CodeUnknownChannel:
		return classify(err)
	}
	return nil
}
