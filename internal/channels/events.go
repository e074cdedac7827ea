package channels

import (
	"maps"

	"former/internal/discord"
	"former/internal/store"
)

// Observe takes each of the gateway's events, in order. It never waits for the store or for Discord.
func (d *Directory) Observe(event discord.Event) {
	switch e := event.(type) {
	case discord.Ready:
		if e.Servers != nil {
			d.logIn(e.Servers)
		}
	case discord.ServerAvailable:
		if !d.isIn(e.Server) {
			d.join(e.Server)
		}
		d.described.learnRoles(e.Server, e.Roles)
		for _, c := range e.Channels {
			d.observeChannel(c)
		}
	case discord.ServerRemoved:
		d.leave(e.Server)
	case discord.ChannelChanged:
		d.observeChannel(e.Channel)
		for _, id := range []string{e.ID, e.Parent} { // a permission may have been given, or a thread reopened
			if d.isDestination(id) {
				d.update(func() { d.mendings[id]++ })
			}
		}
	case discord.ChannelDeleted:
		d.removeChannel(e.ID)
	case discord.RoleChanged:
		d.described.replaceRole(e.Server, e.Role.ID, e.Role)
	case discord.RoleDeleted:
		d.described.replaceRole(e.Server, e.Role)
	case *discord.Interaction:
		d.noteUse(e)
		if _, known := d.described.channel(e.Channel.ID); !known { // an interaction may lack the channel's type
			d.observeChannel(e.Channel)
		}
	}
}

func (d *Directory) observeChannel(c discord.Channel) {
	if c.Server != "" && d.isDestination(c.ID) {
		d.described.learnChannel(c)
	}
}

func (d *Directory) isDestination(channel string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	_, managed := d.setups[channel]
	return managed || d.configured[channel]
}

func (d *Directory) isIn(server string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.servers[server]
}

// logIn records the list, from a new login, of all the servers that have the bot.
func (d *Directory) logIn(servers []string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.servers, d.loggedIn, d.unchecked, d.recorded = setOf(servers), true, true, false
	clear(d.botless)
	d.toSync.raise()
}

func (d *Directory) join(server string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.servers[server] = true
	delete(d.botless, server)
	d.record(store.JoinServer(server))
}

func (d *Directory) leave(server string) {
	d.log.Info("the bot was removed from a server, so its set-ups are deleted", "server", server)
	d.described.learnRoles(server, nil)
	d.update(func() {
		delete(d.servers, server)
		d.removals[server]++
		d.drop(func(_, in string) bool { return in == server })
		d.record(store.LeaveServer(server, d.latestTime()))
	})
}

// removeChannel drops a deleted channel that a manager set up, and reports whether there was
// such a set-up. A channel from the configuration stays listed, so that the operator hears of the failure.
func (d *Directory) removeChannel(channel string) bool {
	d.mu.Lock()
	_, managed := d.setups[channel]
	d.mu.Unlock()
	if managed {
		d.log.Info("a channel was deleted, and its set-up with it", "channel", channel)
		d.update(func() {
			d.drop(func(id, _ string) bool { return id == channel })
			d.record(store.DeleteChannel(channel))
		})
	}
	return managed
}

// record queues a change for the next [Directory.Sync]. The caller holds d.mu.
func (d *Directory) record(change store.Change) {
	if d.store != nil {
		d.toRecord, d.recorded = append(d.toRecord, change), false
		d.toSync.raise()
	}
}

// drop forgets the channels that match. The caller holds d.mu.
func (d *Directory) drop(matches func(channel, server string) bool) {
	maps.DeleteFunc(d.setups, func(id string, setup store.Setup) bool {
		if matches(id, setup.Server) {
			delete(d.failures, id)
		}
		return matches(id, setup.Server)
	})
	d.described.forget(matches)
}
