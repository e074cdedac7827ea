package channels

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"former/internal/discord/api"
	"former/internal/store"
)

// lookUpTimeout is the longest that a post waits for one fact.
const lookUpTimeout = 5 * time.Second

// facts hold what Discord has said of channels, webhooks and roles, and ask it for the rest.
type facts struct {
	client  *api.Client
	hasBot  bool
	changed func() // called when a channel's or webhook's facts change
	asking  singleflight.Group

	mu       sync.Mutex
	channels map[string]api.Channel
	unsaved  map[string]store.Channel
	webhooks map[string]api.Channel // only its ID and Server, by the webhook's id
	roles    map[string][]api.Role  // all of them, by server
	owners   map[string]string      // the server of each role
	refused  map[string]bool        // questions that Discord will not answer
}

func newFacts(client *api.Client, hasBot bool, changed func()) *facts {
	return &facts{
		client: client, hasBot: hasBot, changed: changed,
		channels: map[string]api.Channel{}, unsaved: map[string]store.Channel{}, webhooks: map[string]api.Channel{},
		roles: map[string][]api.Role{}, owners: map[string]string{}, refused: map[string]bool{},
	}
}

func (f *facts) channel(id string) (c api.Channel, known bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	c, known = f.channels[id]
	return c, known
}

func (f *facts) webhook(id string) (c api.Channel, known bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	c, known = f.webhooks[id]
	return c, known
}

func (f *facts) learnChannel(c api.Channel) {
	c = api.Channel{ID: c.ID, Server: c.Server, Type: c.Type} // the rest is not kept up to date
	f.mu.Lock()
	isNew := f.channels[c.ID] != c
	if isNew {
		f.channels[c.ID], f.unsaved[c.ID] = c, store.Channel{ID: c.ID, Server: c.Server, Type: int(c.Type)}
	}
	f.mu.Unlock()
	if isNew {
		f.changed()
	}
}

// recall adds what was stored, which is older than anything learnt since the start.
func (f *facts) recall(stored []store.Channel) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, c := range stored {
		if _, known := f.channels[c.ID]; !known {
			f.channels[c.ID] = api.Channel{ID: c.ID, Server: c.Server, Type: api.ChannelType(c.Type)}
		}
	}
}

// save stores what has been learnt since it last succeeded.
func (f *facts) save(ctx context.Context, st *store.Store) error {
	f.mu.Lock()
	batch := slices.Collect(maps.Values(f.unsaved))
	f.mu.Unlock()
	if len(batch) == 0 {
		return nil
	}
	if err := st.SaveChannels(ctx, batch); err != nil {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, c := range batch {
		if f.unsaved[c.ID] == c {
			delete(f.unsaved, c.ID)
		}
	}
	return nil
}

// forget drops the channels that match.
func (f *facts) forget(matches func(channel, server string) bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	maps.DeleteFunc(f.channels, func(id string, c api.Channel) bool { return matches(id, c.Server) })
	maps.DeleteFunc(f.unsaved, func(id string, c store.Channel) bool { return matches(id, c.Server) })
}

// askAgain is for when someone may have given the bot access.
func (f *facts) askAgain() {
	f.mu.Lock()
	defer f.mu.Unlock()
	clear(f.refused)
}

// lookUpChannel, like the other look-ups, returns the zero value and no error
// if Discord will not tell. An error may pass.
func (f *facts) lookUpChannel(ctx context.Context, id string) (api.Channel, error) {
	if c, known := f.channel(id); known {
		return c, nil
	}
	err := f.ask(ctx, "channel "+id, func(ctx context.Context) error {
		c, err := f.client.Channel(ctx, id)
		if c.ID = id; err == nil {
			f.learnChannel(c)
		}
		return err
	})
	c, _ := f.channel(id)
	return c, err
}

func (f *facts) lookUpWebhook(ctx context.Context, hook api.Webhook) (api.Channel, error) {
	if c, known := f.webhook(hook.ID); known {
		return c, nil
	}
	err := f.ask(ctx, "webhook "+hook.ID, func(ctx context.Context) error {
		channel, server, err := hook.Channel(ctx)
		if err == nil {
			f.mu.Lock()
			f.webhooks[hook.ID] = api.Channel{ID: channel, Server: server}
			f.mu.Unlock()
			f.changed()
		}
		return err
	})
	c, _ := f.webhook(hook.ID)
	return c, err
}

// ask puts a question once however many have it, and not again after a refusal.
// With no bot, no answer would be of use.
func (f *facts) ask(ctx context.Context, question string, request func(context.Context) error) error {
	f.mu.Lock()
	refused := f.refused[question]
	f.mu.Unlock()
	if refused || !f.hasBot {
		return nil
	}
	_, err, _ := f.asking.Do(question, func() (any, error) {
		ctx, cancel := context.WithTimeout(ctx, lookUpTimeout)
		defer cancel()
		return nil, request(ctx)
	})
	if !api.Failure(err).Lasting() {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.refused[question] = true
	return nil
}
