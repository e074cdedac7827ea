package main

import (
	"former/config"
	"former/internal/channels"
	"former/internal/cli"
	"former/internal/daily"
	"former/internal/dates"
	"former/internal/discord"
	"former/internal/scores"
	"former/internal/store"
	"former/puzzle"
)

// parts are the components that `former run` and `former post` share. A process has one of each.
type parts struct {
	discord   *discord.Client
	calendar  *dates.Calendar
	scores    *scores.Service
	directory *channels.Directory
	cycle     *daily.Cycle
}

func newParts(a *cli.App, st *store.Store) (p parts) {
	p.discord = discord.NewClient(a.Config.Discord.APIURL, a.Config.Discord.Token)
	p.calendar = a.Calendar(st)
	p.scores = scores.New(st, p.calendar)
	p.directory = channels.NewDirectory(a.Config, p.discord, st, a.Stdout, a.Log)
	p.cycle = &daily.Cycle{Store: st, Dates: p.calendar, League: p.scores, NRK: a.NRK(), Log: a.Log}
	return p
}

func (p parts) configureCycle(cfg config.Config) {
	p.cycle.Configure(daily.Setup{Config: cfg, Destinations: p.directory.All(), Admin: p.directory.Admin()})
}

// post runs `former post`.
func post(a *cli.App, date puzzle.Date, again bool) error {
	st, err := a.OpenToWrite()
	if err != nil {
		return err
	}
	defer st.Close()
	p := newParts(a, st)
	if err := p.directory.Sync(a.Context); err != nil {
		a.Log.Warn("channels set up with /former-setup are left out", "error", err)
	}
	p.directory.LookUp(a.Context)
	p.configureCycle(a.Config)
	return p.cycle.Post(a.Context, date, again)
}

// preview runs `former post --dry-run`.
func preview(a *cli.App, date puzzle.Date) error {
	st, err := a.OpenToLook()
	if err != nil {
		return err
	}
	defer st.Close()
	p := newParts(a, st)
	p.configureCycle(a.Config)
	return p.cycle.Preview(a.Context, date, channels.Console(a.Config, a.Stdout))
}
