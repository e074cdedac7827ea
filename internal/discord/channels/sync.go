package channels

import "context"

// Sync reads the set-ups, until that has succeeded once, and stores what has
// changed since. After a failure the Directory goes on with what it has.
func (d *Directory) Sync(ctx context.Context) error {
	if d.store == nil {
		return nil
	}
	d.storing.Lock()
	defer d.storing.Unlock()
	return d.sync(ctx)
}

func (d *Directory) sync(ctx context.Context) error {
	if err := d.load(ctx); err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx) // a removal must be stored even if the program is stopping
	d.mu.Lock()
	unsaved := d.unsaved
	d.mu.Unlock()
	for _, c := range unsaved {
		if err := c.save(ctx); err != nil {
			return err
		}
		d.mu.Lock()
		d.unsaved = d.unsaved[1:]
		d.mu.Unlock()
	}
	return d.facts.save(ctx, d.store)
}

func (d *Directory) load(ctx context.Context) error {
	if d.loaded {
		return nil
	}
	channels, setups, err := d.store.Channels(ctx)
	if err != nil {
		return err
	}
	d.loaded = true
	d.facts.recall(channels)
	d.update(func() {
		for _, setup := range setups {
			d.setups[setup.Channel] = setup
		}
		d.replay()
	})
	d.toLookUp.raise()
	return nil
}

// checkServers notices those that removed the bot while it was not connected.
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
		if left && inNone && err == nil { // an empty list would delete every set-up, so it is not believed alone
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
