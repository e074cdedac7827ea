package channels

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"former/config"
	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/wording"
)

// CheckToken asks Discord whether it accepts the bot's token.
func CheckToken(ctx context.Context, client *discord.Client) error {
	return classify(client.CheckToken(ctx))
}

var permissionWords = wording.Load[struct{ View, Send, Threads, Attach, History string }]("permission")

// Lacking names the permissions that the bot needs in a channel and does not have, as Discord lists them.
func Lacking(l wording.Language, has discord.Permissions, channel discord.ChannelType, s config.Settings) (names []string) {
	need := func(needed bool, permission discord.Permissions, name string) {
		if needed && !has.Has(permission) {
			names = append(names, name)
		}
	}
	w := permissionWords.In(l)
	need(true, discord.ViewChannel, w.View)
	need(!channel.IsThread(), discord.SendMessages, w.Send)
	need(channel.IsThread() || channel.IsForum() && s.League, discord.SendMessagesInThreads, w.Threads)
	need(s.Reveal != config.RevealButtons, discord.AttachFiles, w.Attach)
	need(true, discord.ReadMessageHistory, w.History)
	return names
}

func (c channel) Check(ctx context.Context) error {
	access, err := c.client.Access(ctx, c.id)
	if discord.Failure(err).Unrouted() {
		if err = c.client.Reach(ctx, c.id); err == nil {
			return fmt.Errorf("reachable, but %w what the bot may do there, since discord.api_url does not serve permissions", delivery.ErrCannotTell)
		}
	}
	if err != nil {
		return classify(err)
	}
	c.directory.described.learnChannel(access.Channel)
	c.directory.described.learnRoles(access.Channel.Server, access.Roles)
	return cmp.Or(checkChannel(access.Channel), c.checkPermissions(access), c.checkRole(ctx, access), c.checkServer(access.Channel.Server))
}

func checkChannel(c discord.Channel) error {
	switch {
	case c.Type == discord.Category:
		return errors.New("this is a category, which takes no messages; give the id of a channel in it")
	case c.Locked:
		return errors.New("the thread is locked; unlock it")
	case c.NeedsTag:
		return errors.New("the forum takes no thread without a tag; " + tagRemedy)
	}
	return nil
}

func (c channel) checkPermissions(access discord.Access) error {
	names := Lacking(wording.English, access.Permissions, access.Channel.Type, c.settings)
	if names == nil {
		return nil
	}
	if !access.Permissions.Has(discord.ReadMessageHistory) { // Lacking names this permission last
		names[len(names)-1] += " (without which a crash can double a post)"
	}
	return fmt.Errorf("the bot lacks %s; allow that under Edit Channel > Permissions", strings.Join(names, ", "))
}

func (c channel) checkRole(ctx context.Context, access discord.Access) error {
	role := c.settings.MentionRole
	switch i := slices.IndexFunc(access.Roles, hasID(role)); {
	case role == "":
	case i < 0 && role == c.directory.config().Discord.MentionRole && c.directory.anyServerHas(ctx, role):
		// The global mention_role belongs to another server, so posts in this channel leave the role out.
	case i < 0:
		return fmt.Errorf("the channel's server has no role with the id %s in mention_role; copy the id from Server Settings > Roles", role)
	case !access.Roles[i].Mentionable && !access.Permissions.Has(discord.MentionEveryone):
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
	// A webhook cannot look its channel up. The bot can, if the bot is in that server.
	switch known, err := w.directory.client.Channel(ctx, cmp.Or(w.hook.Thread, id)); {
	case err == nil:
		return checkChannel(known)
	case w.hook.Thread != "" && discord.Failure(err).Code == discord.CodeUnknownChannel:
		return classify(err)
	}
	return nil
}
