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
	"former/internal/discord/bot"
	"former/internal/ops/backup"
	"former/internal/ops/monitor"
	"former/internal/store"
	"former/internal/web/pages"
)

type runCommand struct{}

func (*runCommand) Help() string {
	return `Solves tomorrow's board each evening and posts it at midnight in Norway. With a
bot token it also answers /former and keeps the league. With no channel or webhook
it posts to the console, and saves the picture under data_dir. SIGHUP makes it
read the configuration again.

Examples:

    former run
    former run --config /etc/former/former.yaml`
}

// A daemon is a running former run.
type daemon struct {
	*app
	parts
	live       atomic.Pointer[config.Config]
	onReload   []func(config.Config)
	companions sync.WaitGroup
}

func (*runCommand) Run(a *app) error {
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	defer signal.Stop(hangUps)

	backups := backup.In(a.config, a.log)
	st, err := store.Open(a.ctx, a.config.DataDir, store.AsDaemon, store.WithBackups(backups, a.log))
	if err != nil {
		return err
	}
	defer st.Close()
	d := &daemon{app: a, parts: a.join(st)}
	d.cycle.Backups = backups
	d.puzzles.LimitHeap()
	private, err := a.listen("http.listen", a.config.HTTP.Listen)
	if err != nil {
		return err
	}
	public, err := a.listen("web.listen", a.config.Web.Listen)
	if err != nil {
		return err
	}
	a.log.Info("starting", "version", a.version, "store", d.store.Path(), "offline", a.config.NRK.Offline)
	d.take(a.config)

	_ = d.directory.Sync(a.ctx) // or the first post would go to the console; Run reports a failure
	d.configureCycle(a.config)
	d.companions.Go(func() { d.directory.Run(a.ctx, func() { d.configureCycle(*d.live.Load()) }) })
	_ = st.Probe(a.ctx) // creates the file, for the first backup; the cycle reports a failure
	d.companions.Go(func() { backups.Run(a.ctx, d.cycle.Wake) })

	report := monitor.Monitor{Version: a.version, Status: d.cycle.Status, Backups: backups}
	if a.config.Discord.Token != "" {
		d.cycle.DiscordTime = d.directory.DiscordTime
		bot := bot.New(a.config, bot.Parts{Client: d.discord, Puzzles: d.puzzles, Destinations: d.directory, Scores: d.scores, Log: a.log})
		d.onReload = append(d.onReload, bot.Reload)
		report.Heartbeat = bot.LastHeartbeat
		d.accompany("/former has stopped until the next start", func() error { return bot.Run(a.ctx) })
	}
	if private != nil {
		a.log.Info("serving /healthz and /metrics", "address", private.Addr().String())
		d.accompany("/healthz and /metrics have stopped", func() error { return report.Serve(a.ctx, private) })
	}
	if public != nil {
		site := pages.New(d.puzzles, a.config.Web, a.log)
		d.onReload = append(d.onReload, func(cfg config.Config) { site.Configure(cfg.Web) })
		a.log.Info("serving the web pages", "address", public.Addr().String())
		d.accompany("the web pages have stopped", func() error { return site.Serve(a.ctx, public) })
	}
	d.companions.Go(func() { d.reloadOn(hangUps) })

	d.cycle.Run(a.ctx)
	d.companions.Wait()
	backups.MakeLast()
	a.log.Info("stopped")
	return nil
}

// listen returns nil for an empty address.
func (a *app) listen(key, address string) (net.Listener, error) {
	if address == "" {
		return nil, nil
	}
	listener, err := new(net.ListenConfig).Listen(a.ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", key, err)
	}
	return listener, nil
}

// accompany runs something beside the daily cycle, which its failure does not stop.
func (d *daemon) accompany(failure string, run func() error) {
	d.companions.Go(func() {
		if err := run(); err != nil && d.ctx.Err() == nil {
			d.log.Error(failure, "error", err)
		}
	})
}

// take makes cfg the configuration that the daemon runs with.
func (d *daemon) take(cfg config.Config) {
	d.live.Store(&cfg)
	for _, skip := range cfg.Skips(time.Now()) {
		d.log.Warn(skip.String())
	}
}

func (d *daemon) reloadOn(hangUps <-chan os.Signal) {
	for {
		select {
		case <-d.ctx.Done():
			return
		case <-hangUps:
			d.reload()
		}
	}
}

func (d *daemon) reload() {
	read, err := d.loadConfig()
	if err != nil {
		d.log.Error("the configuration was not reloaded, and the old one stays", "error", err)
		return
	}
	cfg, restart := d.live.Load().Reload(read)
	d.take(cfg)
	d.directory.Reload(cfg) // which passes it on to the cycle
	for _, configure := range d.onReload {
		configure(cfg)
	}
	d.log.Info("reloaded the configuration")
	if len(restart) > 0 {
		d.log.Warn("some changes take effect only after a restart", "keys", strings.Join(restart, ", "))
	}
}
