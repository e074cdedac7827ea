package channels

import (
	"context"

	"former/internal/discord/api"
	"former/internal/store"
)

// LacksBot reports whether a server has only the commands, as after an install
// with the scope applications.commands alone. The gateway may lag behind an
// invitation, so the answer is true only if Discord confirms it when asked.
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

// StillLacksBot is [Directory.LacksBot] for a mere notice: once Discord has
// confirmed the absence, it is believed until the gateway tells of an invitation.
func (d *Directory) StillLacksBot(ctx context.Context, server string) bool {
	d.mu.Lock()
	confirmed := d.botless[server]
	d.mu.Unlock()
	return confirmed || d.LacksBot(ctx, server)
}

// noteUse counts a server without the bot as removed at its latest command.
// Discord announces no removal from such a server, whose scores would otherwise
// never expire. If the gateway was only lagging, its news clears the mark.
func (d *Directory) noteUse(i *api.Interaction) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if i.Server == "" || i.Kind == api.Autocomplete || d.servers[i.Server] || !d.cfg.Discord.Serves(i.Server) {
		return
	}
	d.hold(store.UsedWithoutBot(i.Server, d.latestTime()))
}
