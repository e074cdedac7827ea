package channels

import (
	"cmp"
	"context"
)

// Sync writes pending changes to the store, and loads the set-ups unless they are
// loaded already. After a failure the Directory goes on with what it has in memory.
func (d *Directory) Sync(ctx context.Context) error {
	if d.store == nil {
		return nil
	}
	d.storing.Lock()
	defer d.storing.Unlock()
	return d.sync(ctx)
}

func (d *Directory) sync(ctx context.Context) error {
	flushErr := d.store.Flush(ctx) // first, so that a channel which has been removed is not loaded
	return cmp.Or(d.load(ctx), flushErr)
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
			if d.removals[setup.Server] == 0 { // the removal may still be in the store's backlog
				d.setups[setup.Channel] = setup
			}
		}
	})
	d.toLookUp.raise()
	return nil
}

// checkServers notices the servers that removed the bot while the bot was not connected.
func (d *Directory) checkServers(ctx context.Context) (err error) {
	d.mu.Lock()
	unchecked, inNone := d.unchecked, len(d.servers) == 0
	d.unchecked = false
	d.mu.Unlock()
	if !unchecked || d.store == nil {
		return nil
	}
	servers, err := d.store.Servers(ctx)
	for _, server := range servers {
		left := !d.isIn(server)
		if left && inNone && err == nil { // an empty list would delete every set-up, so Discord must confirm it
			left, err = d.isShutOut(ctx, server)
		}
		if left && err == nil {
			d.leave(server)
		}
	}
	if err != nil {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.unchecked = true
	}
	return err
}

func (d *Directory) isShutOut(ctx context.Context, server string) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, lookUpTimeout)
	defer cancel()
	return d.client.OutsideServer(ctx, server)
}
