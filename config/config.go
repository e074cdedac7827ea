// Package config reads former.yaml. Every key is optional, and a Config that
// [Load] returns is valid as a whole.
package config

import (
	"net/netip"
	"time"

	"github.com/robfig/cron/v3"

	"former/internal/link"
	"former/internal/wording"
	"former/puzzle"
	"former/solve"
)

// A Config mirrors the YAML file.
type Config struct {
	Language     Language
	DataDir      string
	Schedule     Schedule
	NRK          NRK
	Solver       Solver
	Discord      Discord
	HTTP         HTTP
	HeartbeatURL string // secret; "" for none
	Web          Web
	Backup       Backup
}

// A Language is the language of a daily post, by a name such as "en".
type Language = wording.Language

// The languages that a post can have.
const (
	English   = wording.English
	Norwegian = wording.Norwegian
)

// A Schedule says when to solve tomorrow's board and when to post today's. Both
// cron schedules carry their zone, so Next may be given a time in any zone.
type Schedule struct {
	Timezone    *time.Location
	Solve, Post cron.Schedule
}

// NRK says where the game is served.
type NRK struct {
	Offline          bool
	PageURL, SeedURL string
}

// A Solver holds the search's method and limits.
type Solver struct {
	Search  solve.Search
	Weight  float64
	Threads int           // 0 means every core
	Memory  int64         // in bytes
	Timeout time.Duration // for one board; above zero
}

// Options returns the solver's settings but for the timeout, which belongs in the search's context.
func (s Solver) Options() solve.Options {
	return solve.Options{Search: s.Search, Weight: s.Weight, Threads: s.Threads, Memory: s.Memory}
}

// Discord says where to post, and how.
type Discord struct {
	Token        string        // secret; from token, token_file or DISCORD_TOKEN, without "Bot "
	Destinations []Destination // those of discord.channels and then of discord.webhooks, each once
	Reveal       Reveal
	MentionRole  string // an id, or ""
	AllowFuture  bool
	APIURL       string // scheme and host, with no final slash

	// The key discord.admin sets either AdminChannel or AdminWebhook.
	AdminChannel string
	AdminWebhook string // secret

	Servers      []string // ids of the servers that the bot serves; empty for any server
	ReadMessages bool     // whether pasted results count in the league

	PrivacyURL string // the operator's own privacy page; "" for the built-in text
}

// A Reveal is how much of the solution a post shows.
type Reveal string

// The ways to reveal a solution.
const (
	RevealSpoiler Reveal = "spoiler"  // behind a spoiler
	RevealOpen    Reveal = "open"     // in plain sight
	RevealButtons Reveal = "buttons"  // only the move count, with buttons for the rest
	RevealNextDay Reveal = "next_day" // only the move count, and the solution of the last date posted
)

// HTTP says where the daemon serves /healthz and /metrics.
type HTTP struct {
	Listen string // host:port, or "" for nowhere
}

// Web says where the daemon serves the pages, and what they offer.
type Web struct {
	Listen  string         // host:port, or "" for nowhere
	URL     string         // the public address, with no final slash; "" for no links from Discord
	Today   bool           // whether today's board is offered
	Proxies []netip.Prefix // the reverse proxies whose X-Forwarded-For is believed
}

// Links writes the addresses of the pages.
func (w Web) Links() link.Web { return link.Web{URL: w.URL, Today: w.Today} }

// Backup says where the daemon keeps its copies of the store, and for how long.
type Backup struct {
	Dir  string // "" for the folder backups in DataDir
	Keep int    // in days; 0 makes no backups
}

// Default returns the configuration of an empty file and an empty environment.
func Default() Config {
	// These constant cron lines cannot fail, and a test loads the same lines from a file.
	evening, _ := parseCron("0 21 * * *", puzzle.Oslo)
	midnight, _ := parseCron("0 0 * * *", puzzle.Oslo)
	return Config{
		Language: English,
		DataDir:  "data",
		Schedule: Schedule{Timezone: puzzle.Oslo, Solve: evening, Post: midnight},
		NRK: NRK{
			PageURL: "https://www.nrk.no/spill/former-1.17105310",
			SeedURL: "https://www.nrk.no/konkurranse/api/v1/minispill/former/seed",
		},
		Solver:  Solver{Search: solve.Exact, Weight: 4, Memory: 512 << 20, Timeout: 2 * time.Hour},
		Discord: Discord{Reveal: RevealSpoiler, APIURL: "https://discord.com"},
		Backup:  Backup{Keep: 7},
	}
}
