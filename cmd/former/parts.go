package main

import (
	"former/config"
	"former/internal/coach"
	"former/internal/daily"
	"former/internal/discord/api"
	"former/internal/discord/channels"
	"former/internal/league/scores"
	"former/internal/store"
)

// parts are what former run and former post are made of. A process has one of each.
type parts struct {
	store     *store.Store
	discord   *api.Client
	puzzles   *coach.Service
	scores    *scores.Service
	directory *channels.Directory
	cycle     *daily.Cycle
}

// join makes the parts around an open store.
func (a *app) join(st *store.Store) parts {
	p := parts{store: st}
	p.discord = api.NewClient(a.config.Discord.APIURL, a.config.Discord.Token)
	p.puzzles = coach.New(p.store, a.config.Solver.Options(), a.config.Solver.Timeout, a.log)
	p.scores = scores.New(p.store, p.puzzles)
	p.directory = channels.NewDirectory(a.config, p.discord, p.store, a.stdout, a.log)
	p.cycle = &daily.Cycle{Store: p.store, Puzzles: p.puzzles, League: p.scores, NRK: a.nrk(), Log: a.log}
	return p
}

// configureCycle hands the cycle the destinations as they now stand.
func (p parts) configureCycle(cfg config.Config) {
	setup := daily.Setup{Config: cfg, Admin: p.directory.Admin()}
	for _, to := range p.directory.All() {
		setup.Destinations = append(setup.Destinations, forCycle(to))
	}
	p.cycle.Configure(setup)
}

func forCycle(to channels.Destination) daily.Destination {
	return daily.Destination{
		Sender: to.Sender, Settings: to.Settings, Channel: to.Channel, Server: to.Server, FindServer: to.FindServer,
		Announcement: to.Announcement, Managed: to.Managed, Revision: to.Revision,
	}
}
