package channels

import (
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"former/internal/discord"
	"former/internal/store"
)

// lookUpTimeout is the longest that a post waits for one description.
const lookUpTimeout = 5 * time.Second

// descriptions cache what Discord has said of channels, webhooks and roles, and
// ask Discord for what is missing.
type descriptions struct {
	client  *discord.Client
	hasBot  bool
	changed func(discord.Channel) // called with each changed channel, or with the zero Channel for a webhook
	asking  singleflight.Group

	mu       sync.Mutex
	channels map[string]discord.Channel
	webhooks map[string]discord.Channel // by webhook id; only the channel's ID and Server are set
	roles    map[string][]discord.Role  // by server
	refused  map[string]bool            // questions that Discord will not answer
}

func newDescriptions(client *discord.Client, hasBot bool, changed func(discord.Channel)) *descriptions {
	return &descriptions{
		client: client, hasBot: hasBot, changed: changed,
		channels: map[string]discord.Channel{}, webhooks: map[string]discord.Channel{},
		roles: map[string][]discord.Role{}, refused: map[string]bool{},
	}
}

func (ds *descriptions) channel(id string) (c discord.Channel, known bool) {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	c, known = ds.channels[id]
	return c, known
}

func (ds *descriptions) webhook(id string) (c discord.Channel, known bool) {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	c, known = ds.webhooks[id]
	return c, known
}

func (ds *descriptions) learnChannel(c discord.Channel) {
	c = discord.Channel{ID: c.ID, Server: c.Server, Type: c.Type} // the other fields would go stale
	ds.mu.Lock()
	isNew := ds.channels[c.ID] != c
	ds.channels[c.ID] = c
	ds.mu.Unlock()
	if isNew {
		ds.changed(c)
	}
}

// addStored adds the channels from the store. Anything learnt since the start is newer, and is kept.
func (ds *descriptions) addStored(stored []store.Channel) {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	for _, c := range stored {
		if _, known := ds.channels[c.ID]; !known {
			ds.channels[c.ID] = discord.Channel{ID: c.ID, Server: c.Server, Type: discord.ChannelType(c.Type)}
		}
	}
}

func (ds *descriptions) forget(matches func(channel, server string) bool) {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	maps.DeleteFunc(ds.channels, func(id string, c discord.Channel) bool { return matches(id, c.Server) })
}

// forgetRefusals lets refused questions be asked again, for when someone may have given the bot access.
func (ds *descriptions) forgetRefusals() {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	clear(ds.refused)
}

// lookUpChannel, like the other look-ups, returns the zero value and no error if
// Discord refuses to answer. Any error is temporary.
func (ds *descriptions) lookUpChannel(ctx context.Context, id string) (discord.Channel, error) {
	if c, known := ds.channel(id); known {
		return c, nil
	}
	err := ds.ask(ctx, "channel "+id, func(ctx context.Context) error {
		c, err := ds.client.Channel(ctx, id)
		if c.ID = id; err == nil {
			ds.learnChannel(c)
		}
		return err
	})
	c, _ := ds.channel(id)
	return c, err
}

func (ds *descriptions) lookUpWebhook(ctx context.Context, hook discord.Webhook) (discord.Channel, error) {
	if c, known := ds.webhook(hook.ID); known {
		return c, nil
	}
	err := ds.ask(ctx, "webhook "+hook.ID, func(ctx context.Context) error {
		channel, server, err := hook.Channel(ctx)
		if err == nil {
			ds.mu.Lock()
			ds.webhooks[hook.ID] = discord.Channel{ID: channel, Server: server}
			ds.mu.Unlock()
			ds.changed(discord.Channel{})
		}
		return err
	})
	c, _ := ds.webhook(hook.ID)
	return c, err
}

// ask makes one request for all the callers that have the same question, and never repeats
// a refused question. It does nothing without a bot, since no answer would then be of use.
func (ds *descriptions) ask(ctx context.Context, question string, request func(context.Context) error) error {
	ds.mu.Lock()
	refused := ds.refused[question]
	ds.mu.Unlock()
	if refused || !ds.hasBot {
		return nil
	}
	_, err, _ := ds.asking.Do(question, func() (any, error) {
		ctx, cancel := context.WithTimeout(ctx, lookUpTimeout)
		defer cancel()
		return nil, request(ctx)
	})
	if !discord.Failure(err).Lasting() {
		return err
	}
	ds.mu.Lock()
	defer ds.mu.Unlock()
	ds.refused[question] = true
	return nil
}
