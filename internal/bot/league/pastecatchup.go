package league

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"former/internal/bot"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/scores"
	"former/puzzle"
)

// catchUpPauses come before each catch-up. The first pause gives a post that is due,
// and the lookups of webhooks' channels, the first turn after a login.
var catchUpPauses = discord.Backoff{First: 5 * time.Second, Longest: time.Minute}

// fallBehind queues channels whose events may have been missed. Discord announces each server after
// a login, an invitation or an outage, but not after a resume, which replays the events. The caller holds p.mu.
func (p *pastes) fallBehind(server string, channels ...discord.Channel) {
	for _, c := range channels {
		if !slices.ContainsFunc(p.behind[server], func(queued discord.Channel) bool { return queued.ID == c.ID }) {
			p.behind[server] = append(p.behind[server], c)
		}
	}
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

// catchUp applies what was pasted, edited or deleted while the bot got no events. It
// makes one request at a time, and only while the client has little else to do.
func (p *pastes) catchUp(ctx context.Context, _ *bot.Bot) {
	for failures := 0; ; {
		select {
		case <-p.wake:
		case <-ctx.Done():
			return
		}
		if discord.Sleep(ctx, catchUpPauses.Wait(failures+1, nil)) != nil {
			return
		}
		err := p.catchUpOnAll(ctx)
		if err != nil && ctx.Err() == nil && failures == 0 {
			p.Log.Warn("cannot catch up on pasted results; trying again until it works", "error", err)
		}
		if failures++; err == nil {
			failures = 0
		}
	}
}

// catchUpOnAll goes through the queued servers, and queues again each server that fails.
func (p *pastes) catchUpOnAll(ctx context.Context) (first error) {
	p.mu.Lock()
	behind := p.behind
	p.behind = map[string][]discord.Channel{}
	p.mu.Unlock()
	for server, channels := range behind {
		if !p.Config().Discord.Serves(server) {
			continue
		}
		err := p.catchUpOn(ctx, server, channels)
		p.mu.Lock()
		if err != nil {
			p.fallBehind(server, channels...)
		}
		p.mu.Unlock()
		first = cmp.Or(first, err)
	}
	return first
}

// catchUpOn reads the history of a server's league channels, and then asks for each counted message that
// was not there. A message's absence from a history proves nothing, so only Discord's word that it is unknown removes a try.
func (p *pastes) catchUpOn(ctx context.Context, server string, channels []discord.Channel) (first error) {
	p.watchEvents(map[string]bool{})
	defer p.watchEvents(nil)
	counted, err := p.scores.CountedPastes(ctx, server)
	if err != nil {
		return err
	}
	listed := map[string]bool{}
	for _, c := range channels {
		if to, found := p.Channels.In(c.ID, c.Parent); found && to.Settings.League && !c.Type.IsForum() {
			first = cmp.Or(first, p.mayPass(c.ID, p.readHistory(ctx, server, c.ID, listed)))
		}
	}
	for _, paste := range counted {
		if !listed[paste.Message] {
			first = cmp.Or(first, p.mayPass(paste.Channel, p.readMessage(ctx, server, paste.Channel, paste.Message)))
		}
	}
	return first
}

// mayPass returns err if another try may succeed, and otherwise logs err.
func (p *pastes) mayPass(channel string, err error) error {
	if errors.Is(err, discord.ErrUnreadable) || discord.Failure(err).Lasting() {
		p.Log.Info("cannot catch up on a channel's pasted results; the bot needs the channel and Read Message History", "channel", channel, "error", err)
		return nil
	}
	return err
}

// readHistory applies a channel's messages of the open dates, and adds their ids to listed.
func (p *pastes) readHistory(ctx context.Context, server, channel string, listed map[string]bool) error {
	if err := p.Client.AwaitQuiet(ctx); err != nil {
		return err
	}
	for m, err := range p.Client.History(ctx, channel, league.FirstOpen(puzzle.Today()).Midnight()) {
		if err != nil {
			return err
		}
		listed[m.ID] = true
		if err := p.applyLate(ctx, server, m); err != nil {
			return err
		}
	}
	return nil
}

func (p *pastes) readMessage(ctx context.Context, server, channel, id string) error {
	if err := p.Client.AwaitQuiet(ctx); err != nil {
		return err
	}
	switch m, err := p.Client.Message(ctx, channel, id); {
	case discord.Failure(err).Code == discord.CodeUnknownMessage:
		return p.scores.Deleted(ctx, server, id)
	case err != nil:
		return err
	default:
		return p.applyLate(ctx, server, m)
	}
}

// applyLate follows a message that the bot has fetched, and returns when the next request may be made.
func (p *pastes) applyLate(ctx context.Context, server string, m discord.Message) error {
	m.Server = server
	answered, err := p.followLate(ctx, m)
	if err != nil {
		return err
	}
	if answered != nil {
		select {
		case <-answered:
		case <-ctx.Done():
		}
	}
	return cmp.Or(ctx.Err(), p.Client.AwaitQuiet(ctx))
}

// followLate returns a channel that is closed when the message's channel has all its answers, or nil.
func (p *pastes) followLate(ctx context.Context, m discord.Message) (answered <-chan struct{}, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	// An event is newer than what was fetched. Every text is empty while the Message Content switch is off.
	if p.overtaken[m.ID] || m.Text == "" {
		return nil, nil
	}
	if err := p.follow(ctx, m, scores.Paste{Edited: m.Edited, Late: true}); err != nil {
		return nil, err
	}
	return p.answering[m.Channel], nil
}

// watchEvents makes observe add the ids of edited and deleted messages to a set, or to none if the set is nil.
func (p *pastes) watchEvents(overtaken map[string]bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.overtaken = overtaken
}
