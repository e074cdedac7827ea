package bot

import (
	"context"

	"former/internal/discord/api"
	"former/internal/discord/message"
)

// withInvitation tells a server that has only the commands what its league goes
// without. The answers to buttons are left alone, since the answer to the command had the notice.
func (r *request) withInvitation(ctx context.Context, m message.Draft) message.Draft {
	isCommand := r.Kind == api.SlashCommand || r.Kind == api.MessageCommand
	if !r.inLeague || !isCommand || !r.Destinations.StillLacksBot(api.Urgent(ctx), r.Server) {
		return m
	}
	return r.language().WithInvitation(m, r.Invitation())
}
