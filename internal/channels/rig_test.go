package channels

import (
	"context"
	"io"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"former/config"
	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/store"
	"former/internal/test/discordtest"
	"former/internal/wording"
	"former/puzzle"
)

var today = puzzle.NewDate(2000, time.January, 1) // on the virtual clock

// A rig is a Directory with a real store, and a Discord that enforces its limits.
type rig struct {
	*testing.T
	*Directory
	server *discordtest.Server
	cfg    config.Config
	logged *discordtest.Log
	stop   func()

	network *discordtest.Network
	dataDir string
}

func inRig(t *testing.T, test func(*rig)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{T: t, cfg: config.Default(), dataDir: t.TempDir(), stop: func() {}}
		r.server, r.network = discordtest.NewInMemory(t)
		r.server.EnforceLimits()
		r.cfg.Discord.APIURL, r.cfg.Discord.Token = r.server.URL, discordtest.Token
		t.Cleanup(func() { r.stop() })
		test(r)
	})
}

// open makes a new Directory, as a command does, in place of any earlier one.
func (r *rig) open() {
	r.stop()
	time.Sleep(5 * time.Second) // a new client knows nothing of the last one's requests
	client := discord.NewClient(r.server.URL, r.cfg.Discord.Token, discord.WithTransport(r.network.Transport), discord.WithDialer(r.network.Dial))
	st := must(store.Open(r.Context(), r.dataDir))
	logger, logged := discordtest.NewLog(r)
	r.Directory, r.logged, r.stop = NewDirectory(r.cfg, client, st, io.Discard, logger), logged, func() { st.Close() }
	if err := r.Sync(r.Context()); err != nil {
		r.Fatal(err)
	}
}

// run is open, with the gateway and the upkeep that the daemon adds.
func (r *rig) run() {
	r.open()
	ctx, cancel := context.WithCancel(r.Context())
	var running sync.WaitGroup
	running.Go(func() { r.Directory.Run(ctx, func() {}) })
	running.Go(func() { _ = (&discord.Gateway{Client: r.client, Log: r.log, OnEvent: r.Observe}).Run(ctx) })
	closeStore := r.stop
	r.stop = func() {
		cancel()
		running.Wait()
		closeStore()
	}
	r.server.Await("the gateway", r.server.Connected)
	synctest.Wait()
}

// setUp does what /former-setup start does in a new channel.
func (r *rig) setUp(guild *discordtest.Guild) *discordtest.Channel {
	c := guild.NewChannel(discordtest.Text)
	must(r.Start(r.Context(), discord.Channel{ID: c.ID, Server: guild.ID}, Choices{}, func(config.Settings) error { return nil }))
	return c
}

func (r *rig) wantListed(when string, channels ...*discordtest.Channel) {
	r.Helper()
	synctest.Wait()
	var got, want []string
	for _, to := range r.All() {
		got = append(got, to.ID())
	}
	for _, c := range channels {
		want = append(want, "channel:"+c.ID)
	}
	if want == nil {
		want = []string{ConsoleID}
	}
	if !slices.Equal(got, want) {
		r.Errorf("%s, the destinations are %v, want %v", when, got, want)
	}
}

func (r *rig) post(to Destination) (string, error) {
	return to.Send(r.Context(), delivery.Key{Date: today, Destination: to.ID(), Kind: delivery.Post}, message.Text(message.FirstLine(wording.English, delivery.Correction, today)), "")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// addPlayer gives a server a league of one.
func (r *rig) addPlayer(server string) {
	must(r.store.ToggleReminder(r.Context(), store.Request{ID: server, Server: server, Player: "1", Sent: time.Now()}, "2"))
}

// wantAbsentSince checks from when a server's league waits to expire, and lets the league expire.
func (r *rig) wantAbsentSince(server string, since time.Time) {
	r.Helper()
	if r.expires(server, since.Add(-5*time.Second)) || !r.expires(server, since.Add(time.Second)) {
		r.Errorf("the league does not count as abandoned from %v", since)
	}
}

// expires deletes the servers that have been without the bot since a time, and reports whether a league went with them.
func (r *rig) expires(server string, since time.Time) bool {
	must(0, r.store.ForgetServers(r.Context(), since))
	return !slices.Contains(must(r.store.LeagueServers(r.Context())), server)
}
