package channels

import (
	"cmp"
	"context"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"former/internal/discord"
)

const (
	syncRetry    = 5 * time.Second
	lookUpRetry  = time.Minute
	gatewayFirst = time.Second            // a head start for the gateway, which describes most channels for free
	lookUpPause  = 500 * time.Millisecond // leaves nearly all of the rate limit to posts
)

// Run keeps the Directory up to date until ctx ends. It calls changed at the
// start, and soon after each change to [Directory.All]; many changes may share one call.
func (d *Directory) Run(ctx context.Context, changed func()) {
	var lookUps sync.WaitGroup
	defer lookUps.Wait()
	lookUps.Go(func() {
		for retry := time.Duration(0); d.toLookUp.wait(ctx, retry); {
			if retry = 0; d.lookUpSlowly(ctx) != nil {
				retry = lookUpRetry
			}
		}
	})

	var told *listing
	tell := func() {
		if now := d.listing(); now != told {
			if now.onlyConsole() && (told == nil || !told.onlyConsole()) && d.described.hasBot {
				d.log.Info("there is no destination yet, so the post goes to the console; type /former-setup start in a channel")
			}
			told = now
			changed()
		}
	}
	for retry := time.Duration(0); d.toSync.wait(ctx, retry); {
		tell() // before Sync, since the store may be slow to fail
		err := d.Sync(ctx)
		if err == nil {
			err = d.checkServers(ctx)
		}
		if err != nil && retry == 0 && ctx.Err() == nil {
			d.log.Warn("cannot read or store the destinations; trying again until it works", "error", err)
		}
		if retry = 0; err != nil {
			retry = syncRetry
		} else {
			d.noteRecorded()
		}
	}
	_ = d.Sync(ctx) // a removal that is lost here is noticed again after the next start
}

func (l *listing) onlyConsole() bool { return l.all[0].ID() == ConsoleID }

// LookUp asks Discord for the server and type of every channel, in parallel, and
// stores the answers. It is for commands that have no gateway, and ignores failures.
func (d *Directory) LookUp(ctx context.Context) {
	var group errgroup.Group
	group.SetLimit(16)
	for _, to := range d.All() {
		if to.Channel != "" && ctx.Err() == nil {
			group.Go(func() error { to.Described(ctx); return nil })
		}
	}
	_ = group.Wait()
	_ = d.Sync(ctx)
}

func (d *Directory) lookUpSlowly(ctx context.Context) (failed error) {
	pause := gatewayFirst
	for _, to := range d.All() {
		if d.isKnown(to) {
			continue
		}
		if err := discord.Sleep(ctx, pause); err != nil {
			return err
		}
		pause = lookUpPause
		var err error
		if w, ok := to.Sender.(webhook); ok {
			_, err = d.described.lookUpWebhook(ctx, w.hook)
		} else {
			_, err = d.described.lookUpChannel(ctx, to.Channel)
		}
		failed = cmp.Or(err, failed)
	}
	return failed
}

func (d *Directory) isKnown(to Destination) (known bool) {
	switch s := to.Sender.(type) {
	case channel:
		_, known = d.described.channel(s.id)
	case webhook:
		_, known = d.described.webhook(s.hook.ID)
	default:
		return true
	}
	return known || !d.described.hasBot
}

// A signal says that there is work. Raising it several times wakes the waiter once.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// wait waits for the signal, or for limit if limit is above zero. It returns false when ctx ends.
func (s signal) wait(ctx context.Context, limit time.Duration) bool {
	var timeout <-chan time.Time
	if limit > 0 {
		timeout = time.After(limit)
	}
	select {
	case <-s:
	case <-timeout:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
