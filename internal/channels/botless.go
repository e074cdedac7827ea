package channels

import (
	"context"

	"former/internal/discord"
	"former/internal/store"
)

// LacksBot reports whether a server has the commands but not the bot, as after an install with the scope
// applications.commands alone. The gateway may lag behind an invitation, so LacksBot also asks Discord.
func (d *Directory) LacksBot(ctx context.Context, server string) bool {
	if d.isIn(server) {
		return false
	}
	outside, _ := d.isShutOut(ctx, server)
	d.mu.Lock()
	defer d.mu.Unlock()
	if delete(d.botless, server); outside && !d.servers[server] {
		d.botless[server] = true
	}
	return d.botless[server]
}

// StillLacksBot is a cached [Directory.LacksBot], good enough for a notice. Once Discord has confirmed
// that the bot is absent, Discord is not asked again until the gateway reports an invitation.
func (d *Directory) StillLacksBot(ctx context.Context, server string) bool {
	d.mu.Lock()
	confirmed := d.botless[server]
	d.mu.Unlock()
	return confirmed || d.LacksBot(ctx, server)
}

// noteUse marks a server without the bot as removed at the time of its latest command.
// Discord announces no removal from such a server, whose scores would otherwise never
// expire. If the gateway was only lagging, the server's arrival clears the mark.
func (d *Directory) noteUse(i *discord.Interaction) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if i.Server == "" || i.Kind == discord.Autocomplete || d.servers[i.Server] || !d.cfg.Discord.Serves(i.Server) {
		return
	}
	d.record(store.UsedWithoutBot(i.Server, d.latestTime()))
}
