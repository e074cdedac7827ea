package main

import (
	"errors"
	"fmt"
	"net"
	"sync"

	"former/internal/daily"
	"former/internal/monitor"
	"former/internal/puzzles"
	"former/internal/store"
	"former/notify"
)

type runCommand struct{}

func (*runCommand) Help() string {
	return `Solves tomorrow's board each evening and posts it at midnight in Norway. With a
bot token it also answers /former. With no channel or webhook it posts to the
console, and saves the picture under data_dir.

Examples:

    former run
    former run --config /etc/former/former.yaml`
}

func (*runCommand) Run(a *app) error {
	cycle, service, err := a.cycle()
	if err != nil {
		return err
	}
	defer cycle.Store.Close()
	release, err := cycle.Store.Claim()
	defer release()
	if errors.Is(err, store.ErrClaimed) {
		return err
	} else if err != nil {
		a.log.Warn("cannot lock data_dir, so nothing keeps a second daemon out", "error", err)
	}
	var listener net.Listener
	if address := a.config.HTTP.Listen; address != "" {
		if listener, err = new(net.ListenConfig).Listen(a.ctx, "tcp", address); err != nil {
			return fmt.Errorf("http.listen: %w", err)
		}
	}
	a.log.Info("starting", "version", a.version, "store", cycle.Store.Path(), "offline", a.config.NRK.Offline)

	// Neither of the cycle's two companions can stop it.
	var companions sync.WaitGroup
	report := monitor.Monitor{Version: a.version, Status: cycle.Status}
	if a.config.Discord.Token != "" {
		bot := notify.NewBot(a.config, service, a.log)
		report.Heartbeat = bot.LastHeartbeat
		companions.Go(func() {
			if err := bot.Run(a.ctx); err != nil && a.ctx.Err() == nil {
				a.log.Error("/former has stopped until the next start", "error", err)
			}
		})
	}
	if listener != nil {
		a.log.Info("serving /healthz and /metrics", "address", listener.Addr().String())
		companions.Go(func() {
			if err := report.Serve(a.ctx, listener); err != nil {
				a.log.Error("/healthz and /metrics have stopped", "error", err)
			}
		})
	}
	cycle.Run(a.ctx)
	companions.Wait()
	a.log.Info("stopped")
	return nil
}

// cycle wires up the daily job. The caller closes its Store.
func (a *app) cycle() (*daily.Cycle, *puzzles.Service, error) {
	st, err := store.Open(a.ctx, a.config.DataDir)
	if err != nil {
		return nil, nil, err
	}
	service := puzzles.New(st, a.config.Solver.Options(), a.config.Solver.Timeout, a.log)
	return &daily.Cycle{
		Config:       a.config,
		Store:        st,
		Solver:       service,
		NRK:          a.nrk(),
		Destinations: notify.Destinations(a.config, a.stdout),
		Admin:        notify.Admin(a.config),
		Log:          a.log,
	}, service, nil
}
