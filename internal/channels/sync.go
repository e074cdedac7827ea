package channels

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"former/internal/store"
)

// Sync records the events since the last call, and loads the set-ups unless they are loaded already. After a failure the Directory
// goes on with what it has in memory. The events are then dropped, and checkServers makes up for those that matter.
func (d *Directory) Sync(ctx context.Context) error {
	if d.store == nil {
		return nil
	}
	d.storing.Lock()
	defer d.storing.Unlock()
	return d.sync(ctx)
}

func (d *Directory) sync(ctx context.Context) (err error) {
	d.mu.Lock()
	changes := d.toRecord
	d.toRecord = nil
	d.mu.Unlock()
	if len(changes) > 0 { // first, so that a channel which has been removed is not loaded
		err = d.store.Apply(context.WithoutCancel(ctx), changes...)
	}
	if err != nil {
		d.doubtServers()
	}
	return cmp.Or(d.load(ctx), err)
}

func (d *Directory) doubtServers() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.unchecked, d.recorded = true, false
}

// noteRecorded follows a Sync and a check of the servers that have both succeeded.
func (d *Directory) noteRecorded() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.recorded = d.loggedIn && !d.unchecked && len(d.toRecord) == 0
}

func (d *Directory) load(ctx context.Context) error {
	if d.loaded {
		return nil
	}
	channels, channelsErr := d.store.Channels(ctx)
	setups, err := d.store.Setups(ctx)
	if err = cmp.Or(channelsErr, err); err != nil {
		return err
	}
	d.loaded = true
	d.described.addStored(channels)
	d.update(func() {
		for _, setup := range setups {
			if d.removals[setup.Server] == 0 { // the removal may not have reached the store
				d.setups[setup.Channel] = setup
			}
		}
	})
	d.toLookUp.raise()
	return nil
}

// checkServers makes the store agree with the gateway about which servers have the bot. It so notices
// the servers that removed the bot, or invited the bot back, while the bot was not connected.
func (d *Directory) checkServers(ctx context.Context) (err error) {
	d.mu.Lock()
	due, in := d.loggedIn && d.unchecked && d.store != nil, slices.Collect(maps.Keys(d.servers))
	d.unchecked = d.unchecked && !due
	d.mu.Unlock()
	if !due {
		return nil
	}
	var changes []store.Change
	for _, server := range in {
		changes = append(changes, store.JoinServer(server))
	}
	var servers []string
	if err = d.store.Apply(ctx, append(changes, store.LeaveUnlistedServers(d.latestTime()))...); err == nil {
		servers, err = d.store.Servers(ctx)
	}
	for _, server := range servers {
		left := !d.isIn(server)
		if left && len(in) == 0 && err == nil { // an empty list would delete every set-up, so Discord must confirm it
			left, err = d.isShutOut(ctx, server)
		}
		if left && err == nil {
			d.leave(server)
		}
	}
	if err != nil {
		d.doubtServers()
	}
	return err
}

func (d *Directory) isShutOut(ctx context.Context, server string) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, lookUpTimeout)
	defer cancel()
	return d.client.OutsideServer(ctx, server)
}
