package channels

import (
	"context"
	"maps"

	"former/internal/discord/api"
	"former/internal/store"
)

// Observe takes each of the gateway's events, in order. It never waits for the store or for Discord.
func (d *Directory) Observe(event api.Event) {
	switch e := event.(type) {
	case api.Ready:
		if e.Servers != nil {
			d.logIn(e.Servers)
		}
	case api.ServerAvailable:
		if !d.isIn(e.Server) {
			d.join(e.Server)
		}
		d.facts.learnRoles(e.Server, e.Roles)
		for _, c := range e.Channels {
			d.observeChannel(c)
		}
	case api.ServerRemoved:
		d.leave(e.Server)
	case api.ChannelChanged:
		d.observeChannel(e.Channel)
	case api.ChannelDeleted:
		d.removeChannel(e.ID)
	case api.RoleChanged:
		d.facts.learnRole(e.Server, e.Role)
	case api.RoleDeleted:
		d.facts.replaceRole(e.Server, e.Role)
	case *api.Interaction:
		d.noteUse(e)
		if _, known := d.facts.channel(e.Channel.ID); !known { // an interaction need not give the type
			d.observeChannel(e.Channel)
		}
	}
}

func (d *Directory) observeChannel(c api.Channel) {
	if c.Server != "" && d.isDestination(c.ID) {
		d.facts.learnChannel(c)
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

// A change has been made in memory, and waits to be stored.
type change struct {
	save  func(context.Context) error
	drops func(channel, server string) bool // nil if it removes no channel
}

// logIn takes the list of all the servers that have the bot.
func (d *Directory) logIn(servers []string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.servers, d.unchecked = setOf(servers), true
	clear(d.botless)
	now := d.latestTime()
	d.record(change{save: func(ctx context.Context) error {
		if err := d.store.JoinServers(ctx, servers); err != nil {
			return err
		}
		d.serversStored.Store(true)
		return d.store.LeaveUnlistedServers(ctx, now)
	}})
}

func (d *Directory) join(server string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.servers[server] = true
	delete(d.botless, server)
	d.record(change{save: func(ctx context.Context) error { return d.store.JoinServers(ctx, []string{server}) }})
}

func (d *Directory) leave(server string) {
	d.log.Info("the bot was removed from a server, so its set-ups are deleted", "server", server)
	now := d.latestTime()
	d.facts.learnRoles(server, nil)
	d.update(func() {
		delete(d.servers, server)
		d.record(change{
			save:  func(ctx context.Context) error { return d.store.LeaveServer(ctx, server, now) },
			drops: func(_, in string) bool { return in == server },
		})
	})
}

// removeChannel reports whether the channel was set up. One of the configuration's
// stays listed, so that the operator hears of it.
func (d *Directory) removeChannel(channel string) bool {
	d.mu.Lock()
	_, managed := d.setups[channel]
	d.mu.Unlock()
	if managed {
		d.log.Info("a channel was deleted, and its set-up with it", "channel", channel)
		d.update(func() {
			d.record(change{
				save:  func(ctx context.Context) error { return d.store.DeleteChannel(ctx, channel) },
				drops: func(id, _ string) bool { return id == channel },
			})
		})
	}
	return managed
}

// record, replay and drop need d.mu.
func (d *Directory) record(c change) {
	if c.drops != nil {
		d.drop(c.drops)
	}
	if d.store != nil {
		d.unsaved = append(d.unsaved, c)
		d.toSync.raise()
	}
}

// replay applies the unsaved changes to what has just come from the store.
func (d *Directory) replay() {
	for _, c := range d.unsaved {
		if c.drops != nil {
			d.drop(c.drops)
		}
	}
}

func (d *Directory) drop(matches func(channel, server string) bool) {
	maps.DeleteFunc(d.setups, func(id string, setup store.Setup) bool {
		if matches(id, setup.Server) {
			delete(d.failures, id)
		}
		return matches(id, setup.Server)
	})
	d.facts.forget(matches)
}
