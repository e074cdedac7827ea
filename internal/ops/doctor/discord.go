package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"golang.org/x/sync/errgroup"

	"former/config"
	"former/internal/channels"
	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/store"
)

const (
	// mostListed is how many destinations get a line each. More are grouped by outcome.
	mostListed = 20
	// atOnce is enough parallel checks to use Discord's whole rate limit, and few enough to keep the queue short.
	atOnce = 25
)

// checkDiscord checks the bot and every destination. A nil store counts as having no set-ups.
func (r *report) checkDiscord(ctx context.Context, cfg config.Config, client *discord.Client, st *store.Store) {
	tokenRefused := r.checkBot(ctx, cfg.Discord, client)
	directory := channels.NewDirectory(cfg, client, st, io.Discard, quiet)
	if err := directory.Sync(ctx); err != nil {
		r.line(skipped, "/former-setup", "its channels are in the store, which cannot be read")
	}
	r.checkIdleSetups(cfg.Discord, directory.IdleSetups())

	all := directory.All()
	if len(all) > mostListed {
		fmt.Fprintf(r.w, "      checking %d destinations, as fast as Discord allows\n", len(all))
	}
	outcomes := make([]outcome, len(all))
	var checks errgroup.Group
	checks.SetLimit(atOnce)
	for i, to := range all {
		if to.Channel != "" && tokenRefused { // Discord bans an address that is refused too often
			outcomes[i] = outcome{skipped, "needs a token that Discord accepts"}
			continue
		}
		checks.Go(func() error {
			outcomes[i] = checkDestination(ctx, to)
			return ctx.Err()
		})
	}
	if checks.Wait() != nil {
		return
	}
	r.addDestinations(all, outcomes)

	if cfg.Discord.Token != "" && all[0].ID() == channels.ConsoleID {
		r.line(warning, "destinations", "there is none yet; start former run, and type /former-setup start in a channel")
	}
	if admin := directory.Admin(); admin != nil {
		r.check("admin "+admin.ID(), "ready for notices", patiently(ctx, admin.Check))
	}
}

// checkIdleSetups only warns, since an operator may have shut those channels out on purpose.
func (r *report) checkIdleSetups(d config.Discord, idle int) {
	switch {
	case idle == 0:
	case d.Token == "":
		r.line(warning, "/former-setup", fmt.Sprintf("channels that get no post and cannot be checked without the bot's token: %d; "+
			"if the daemon has a token, run doctor with the daemon's environment", idle))
	default:
		r.line(warning, "/former-setup", fmt.Sprint("channels that get no post, since discord.servers leaves out their server: ", idle))
	}
}

func checkDestination(ctx context.Context, to channels.Destination) outcome {
	err := patiently(ctx, to.Check)
	if to.Managed && errors.Is(err, delivery.ErrNoDestination) { // the operator has nothing to mend
		return outcome{warning, "the channel is deleted, and the daemon drops its set-up at the next post"}
	}
	return judge("ready for the daily post", err)
}

func (r *report) checkBot(ctx context.Context, d config.Discord, client *discord.Client) (tokenRefused bool) {
	if d.Token == "" {
		r.line(skipped, "token", "none is set, so there is no /former")
		return false
	}
	err := patiently(ctx, func(ctx context.Context) error { return channels.CheckToken(ctx, client) })
	r.check("token", "Discord accepts it", err)
	if err == nil && d.ReadMessages {
		r.check("read_messages", "the Message Content switch is on", patiently(ctx, func(ctx context.Context) error { return checkMessageContent(ctx, client) }))
	}
	return errors.Is(err, delivery.ErrRefused) && !discord.Failure(err).Unrouted()
}

func checkMessageContent(ctx context.Context, client *discord.Client) error {
	on, err := client.MayReadMessages(ctx)
	switch {
	case discord.Failure(err).Unrouted():
		return fmt.Errorf("%w whether the Message Content switch is on, since discord.api_url does not serve that", delivery.ErrCannotTell)
	case err == nil && !on:
		return errors.New("pasted results do not count, since the Message Content switch is off; " + discord.MessageContentRemedy)
	}
	return err
}

func (r *report) addDestinations(all []channels.Destination, outcomes []outcome) {
	var distinct []outcome
	subjects := map[outcome][]string{}
	for i, to := range all {
		subject := to.ID()
		if to.Managed {
			subject += " (set up in server " + to.Server + ")"
		}
		if len(all) <= mostListed {
			r.add(outcomes[i], subject)
			continue
		}
		if subjects[outcomes[i]] == nil {
			distinct = append(distinct, outcomes[i])
		}
		subjects[outcomes[i]] = append(subjects[outcomes[i]], subject)
	}
	for _, o := range distinct {
		r.add(o, subjects[o]...)
	}
}

// patiently retries a check that meets a rate limit, which a running daemon may have used up.
func patiently(ctx context.Context, check func(context.Context) error) error {
	const mostTries = 5
	limited := func(err error) bool { return discord.Failure(err).RetryAfter > 0 }
	err := discord.Backoff{Longest: 30 * time.Second}.Retry(ctx, mostTries, limited, func() error { return check(ctx) })
	if limited(err) {
		return fmt.Errorf("%w, since Discord's rate limit holds the check back; try again later", delivery.ErrCannotTell)
	}
	return err
}
