package discord

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// Permissions are a set of things that someone may do in a channel.
type Permissions int64

const (
	Administrator         Permissions = discordgo.PermissionAdministrator
	ManageServer          Permissions = discordgo.PermissionManageServer
	ViewChannel           Permissions = discordgo.PermissionViewChannel
	SendMessages          Permissions = discordgo.PermissionSendMessages // in a forum, to start threads
	SendMessagesInThreads Permissions = discordgo.PermissionSendMessagesInThreads
	EmbedLinks            Permissions = discordgo.PermissionEmbedLinks
	AttachFiles           Permissions = discordgo.PermissionAttachFiles
	ReadMessageHistory    Permissions = discordgo.PermissionReadMessageHistory
	AddReactions          Permissions = discordgo.PermissionAddReactions
	ManageThreads         Permissions = discordgo.PermissionManageThreads   // opens every private thread
	MentionEveryone       Permissions = discordgo.PermissionMentionEveryone // and roles that are not mentionable
)

// Has reports whether p includes all the needed permissions. Administrator includes every permission.
func (p Permissions) Has(needed Permissions) bool { return p&Administrator != 0 || p&needed == needed }

// UnmarshalJSON takes a number in quotes or without. Anything else allows nothing.
func (p *Permissions) UnmarshalJSON(data []byte) error {
	bits, err := strconv.ParseUint(strings.Trim(string(data), `"`), 10, 64)
	if err == nil {
		*p = Permissions(bits)
	}
	return nil
}

// Invitation returns the link that adds the bot to a server, with the
// permissions that it needs and no others.
func Invitation(application string) string {
	const needed = ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks | AttachFiles | ReadMessageHistory | AddReactions
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot&permissions=%d", application, needed)
}
