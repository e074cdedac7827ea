package main

import (
	"fmt"
	"net"
	"os"
	"os/signal"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"former/config"
	"former/internal/bot"
	"former/internal/bot/commands"
	"former/internal/cli"
	"former/internal/ops/monitor"
	"former/internal/reading"
	"former/internal/store"
	"former/internal/web/server"
)

// A daemon is the state of `former run`.
type daemon struct {
	*cli.App
	parts
	live       atomic.Pointer[config.Config]
	onReload   []func(config.Config)
	companions sync.WaitGroup
}

func runDaemon(a *cli.App) error {
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	defer signal.Stop(hangUps)

	st, err := store.Open(a.Context, a.Config.DataDir, store.AsDaemon, store.WithBackups(store.BackupsOf(a.Config, a.Log)))
	if err != nil {
		return err
	}
	defer st.Close()
	d := &daemon{App: a, parts: newParts(a, st)}
	d.calendar.Coach.Budget.LimitHeap()
	reader := reading.New(d.calendar, a.Log)
	private, err := d.listen("http.listen", a.Config.HTTP.Listen)
	if err != nil {
		return err
	}
	public, err := d.listen("web.listen", a.Config.Web.Listen)
	if err != nil {
		return err
	}
	a.Log.Info("starting", "version", a.Version, "store", st.Path(), "offline", a.Config.NRK.Offline)
	d.useConfig(a.Config)

	_ = d.directory.Sync(a.Context) // before the cycle starts, or it would post to the console; Run reports a failure
	d.configureCycle(a.Config)
	d.companions.Go(func() { d.directory.Run(a.Context, func() { d.configureCycle(*d.live.Load()) }) })

	report := monitor.Monitor{Version: a.Version, Status: d.cycle.Status, Backups: st.BackupStatus}
	if a.Config.Discord.Token != "" {
		d.cycle.DiscordTime = d.directory.DiscordTime
		answering := commands.NewBot(a.Config, bot.Parts{Client: d.discord, Channels: d.directory, Log: a.Log, Now: time.Now}, reader, d.scores)
		d.onReload = append(d.onReload, answering.Reload)
		report.Bot = answering
		d.accompany("/former has stopped until the next start", func() error { return answering.Run(a.Context) })
	}
	if private != nil {
		a.Log.Info("serving /healthz and /metrics", "address", private.Addr().String())
		d.accompany("/healthz and /metrics have stopped", func() error { return report.Serve(a.Context, private) })
	}
	if public != nil {
		site := server.New(reader, a.Config.Web, a.Log)
		d.onReload = append(d.onReload, func(cfg config.Config) { site.Configure(cfg.Web) })
		a.Log.Info("serving the web pages", "address", public.Addr().String())
		d.accompany("the web pages have stopped", func() error { return site.Serve(a.Context, public) })
	}
	d.companions.Go(func() { d.reloadOn(hangUps) })

	d.cycle.Run(a.Context)
	d.companions.Wait()
	if err := st.Close(); err != nil {
		a.Log.Warn("cannot close the store", "error", err)
	}
	a.Log.Info("stopped")
	return nil
}

// listen returns nil for an empty address.
func (d *daemon) listen(key, address string) (net.Listener, error) {
	if address == "" {
		return nil, nil
	}
	listener, err := new(net.ListenConfig).Listen(d.Context, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", key, err)
	}
	return listener, nil
}

// accompany runs a service beside the daily cycle. If the service fails, that is logged and the cycle goes on.
func (d *daemon) accompany(failure string, run func() error) {
	d.companions.Go(func() {
		if err := run(); err != nil && d.Context.Err() == nil {
			d.Log.Error(failure, "error", err)
		}
	})
}

// useConfig makes cfg the live configuration, and warns of the dates that its schedules skip.
func (d *daemon) useConfig(cfg config.Config) {
	d.live.Store(&cfg)
	for _, skip := range cfg.Skips(time.Now()) {
		d.Log.Warn(skip.String())
	}
}

func (d *daemon) reloadOn(hangUps <-chan os.Signal) {
	for {
		select {
		case <-d.Context.Done():
			return
		case <-hangUps:
			d.reload()
		}
	}
}

func (d *daemon) reload() {
	read, err := d.LoadConfig()
	if err != nil {
		d.Log.Error("the configuration was not reloaded, and the old one stays", "error", err)
		return
	}
	cfg, restart := d.live.Load().Reload(read)
	d.useConfig(cfg)
	d.directory.Reload(cfg) // the directory passes cfg on to the cycle
	for _, configure := range d.onReload {
		configure(cfg)
	}
	d.Log.Info("reloaded the configuration")
	if len(restart) > 0 {
		d.Log.Warn("some changes take effect only after a restart", "keys", strings.Join(restart, ", "))
	}
}
