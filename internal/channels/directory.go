package channels

import (
	"cmp"
	"io"
	"log/slog"
	"maps"
	"slices"
	"sync"

	"former/config"
	"former/internal/discord"
	"former/internal/store"
)

// A Directory lists the destinations from memory. It is safe for concurrent use.
type Directory struct {
	client    *discord.Client
	store     *store.Store // may be nil
	console   io.Writer
	log       *slog.Logger
	described *descriptions

	toSync, toLookUp signal

	storing sync.Mutex // held while the store is read or written; taken before mu
	loaded  bool

	mu         sync.Mutex
	cfg        config.Config
	configured map[string]bool        // the configuration's channels
	setups     map[string]store.Setup // by channel
	failures   map[string]Failure     // by channel
	reloads    int
	mendings   map[string]int  // by channel: how often someone may have mended the channel
	removals   map[string]int  // how often each server has removed the bot since the start
	servers    map[string]bool // the servers that have the bot, according to the gateway
	botless    map[string]bool // servers that Discord has confirmed to have the commands but not the bot
	loggedIn   bool            // whether a login has listed the bot's servers
	unchecked  bool            // whether the store's servers may differ from those in servers
	recorded   bool            // whether the store has every event since the login
	toRecord   []store.Change  // what the next Sync writes, once, so that no event waits for the store
	listed     *listing        // nil after a change
}

// NewDirectory returns a Directory of the configuration's destinations. [Directory.Sync]
// adds the channels that are set up in the store. The store may be nil.
func NewDirectory(cfg config.Config, client *discord.Client, st *store.Store, console io.Writer, log *slog.Logger) *Directory {
	d := &Directory{
		client: client, store: st, console: console, log: log, toSync: newSignal(), toLookUp: newSignal(),
		setups: map[string]store.Setup{}, failures: map[string]Failure{}, mendings: map[string]int{},
		servers: map[string]bool{}, botless: map[string]bool{}, removals: map[string]int{},
	}
	d.described = newDescriptions(client, cfg.Discord.Token != "", func(c discord.Channel) {
		d.update(func() {
			if c.ID != "" {
				d.record(store.SaveChannel(store.Channel{ID: c.ID, Server: c.Server, Type: int(c.Type)}))
			}
		})
	})
	d.Reload(cfg)
	return d
}

// Reload takes a new configuration, with the same token and api_url.
func (d *Directory) Reload(cfg config.Config) {
	d.update(func() {
		d.cfg, d.configured = cfg, map[string]bool{}
		for _, to := range cfg.Discord.Destinations {
			d.configured[to.Channel] = to.Channel != ""
		}
		d.reloads++
	})
	d.described.forgetRefusals()
	d.toLookUp.raise()
}

// All returns the configuration's destinations, followed by the managed channels. If
// there are none of either, it returns the console. The caller must not change the slice.
func (d *Directory) All() []Destination { return d.listing().all }

// In returns the destination that posts in a channel. A thread with no destination gets its parent's.
func (d *Directory) In(channel, parent string) (to Destination, found bool) {
	byChannel := d.listing().byChannel
	if to, found = byChannel[channel]; !found {
		to, found = byChannel[parent]
	}
	return to, found
}

// InServer returns the bot's channels in a server, in the order of [Directory.All].
func (d *Directory) InServer(server string) []Destination { return d.listing().byServer[server] }

// IdleSetups counts the set-ups that get no post, because there is no token or their server is not served.
func (d *Directory) IdleSetups() (idle int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for id, setup := range d.setups {
		if !d.configured[id] && (d.cfg.Discord.Token == "" || !d.cfg.Discord.Serves(setup.Server)) {
			idle++
		}
	}
	return idle
}

// League reports whether a server has a league. The league is on unless all the server's channels turn it off.
func (d *Directory) League(server string) bool {
	channels := d.InServer(server)
	return len(channels) == 0 || slices.ContainsFunc(channels, func(to Destination) bool { return to.Settings.League })
}

// Admin returns where notices to the operator go, or nil.
func (d *Directory) Admin() Sender {
	cfg := d.config()
	settings := config.Settings{Language: cfg.Language, Reveal: cfg.Discord.Reveal}
	switch {
	case cfg.Discord.AdminChannel != "":
		return channel{d, d.client, cfg.Discord.AdminChannel, settings}
	case cfg.Discord.AdminWebhook != "":
		return webhook{d, d.client.Webhook(cfg.Discord.AdminWebhook), settings}
	}
	return nil
}

func (d *Directory) config() config.Config {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.cfg
}

// update calls change under d.mu, and discards the cached listing.
func (d *Directory) update(change func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	change()
	d.listed = nil
	d.toSync.raise()
}

// A listing is the destinations at one moment. It is never changed.
type listing struct {
	all       []Destination
	byChannel map[string]Destination
	byServer  map[string][]Destination
}

func (d *Directory) listing() *listing {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.listed == nil {
		d.listed = d.list()
	}
	return d.listed
}

func (d *Directory) list() *listing {
	l := &listing{byChannel: map[string]Destination{}, byServer: map[string][]Destination{}}
	listed := map[string]bool{}
	add := func(to Destination, postsIn string) {
		if listed[to.ID()] { // a channel that is both configured and managed, or two URLs of one webhook
			return
		}
		listed[to.ID()] = true
		to.Revision = d.reloads + d.mendings[to.Channel]
		l.all = append(l.all, to)
		if _, taken := l.byChannel[postsIn]; postsIn != "" && (!taken || to.Channel != "") {
			l.byChannel[postsIn] = to
		}
		if to.Channel != "" && to.Server != "" {
			l.byServer[to.Server] = append(l.byServer[to.Server], to)
		}
	}
	for _, to := range d.cfg.Discord.Destinations {
		if to.Channel != "" {
			add(d.channel(to.Channel, d.cfg.Settings(to)), to.Channel)
			continue
		}
		w := webhook{d, d.client.Webhook(to.Webhook), d.cfg.Settings(to)}
		known, _ := d.described.webhook(w.hook.ID)
		add(Destination{Sender: w, Settings: w.settings, Server: known.Server}, cmp.Or(w.hook.Thread, known.ID))
	}
	served, global := setOf(d.cfg.Discord.Servers), newDefaults(d.cfg)
	for _, id := range slices.Sorted(maps.Keys(d.setups)) {
		if setup := d.setups[id]; d.cfg.Discord.Token != "" && (len(served) == 0 || served[setup.Server]) {
			to := d.channel(id, global.with(setup))
			to.Server, to.Managed = setup.Server, true
			add(to, id)
		}
	}
	if len(l.all) == 0 {
		add(Console(d.cfg, d.console), "")
	}
	return l
}

func (d *Directory) channel(id string, settings config.Settings) Destination {
	known, _ := d.described.channel(id)
	return Destination{
		Sender: channel{d, d.client, id, settings}, Settings: settings,
		Channel: id, Server: known.Server, Announcement: known.Type == discord.AnnouncementChannel,
	}
}

func setOf(ids []string) map[string]bool {
	set := make(map[string]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}
