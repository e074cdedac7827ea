// Former finds the shortest solution to NRK's daily puzzle Former, proves it,
// and posts it to Discord.
//
// This package holds only the flags and the wiring: one file for each command,
// and parts.go, which joins what the daemon is made of. The rest lies in layers,
// most of it under internal. Each imports only those named after it:
//
//	fronts    monitor daily notify slash web doctor
//	services  destination scores puzzles
//	parts     backup link config fetch solve solve/cards store discord screenshot
//	pure      message terminal league picture timetable wording
//	types     delivery puzzle board
//
// To follow a post, start in daily. It works out what is due from the time and
// the store, so that a restart is no special case, and owns all retrying. It gets
// the board and its solution from puzzles, has message word them, and hands that
// to a destination, which tries once through discord's one paced client.
//
// To follow a player, start in slash for Discord or in web for the pages. Both put
// their questions to puzzles, which alone knows which board a date has, and whose
// one queue shares the solver fairly and within one memory budget. Scores go to
// scores, which stores them, and league works out every table from them anew.
//
// The store is one SQLite file. Package backup keeps checked copies of that file,
// and the store falls back on the newest copy when the file is lost.
//
// Under puzzles, fetch turns a date into a board, which is how tomorrow's can be
// solved tonight, and asks NRK whether that was right. Package screenshot finds a
// board in a picture. Package solve proves, and knows nothing of dates, files or
// networks. Package notify is the way for other programs to post.
//
// The tests run all of this against nrktest and discordtest. Package e2e does so
// with the built binary, and release holds it to what earlier releases offered.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"former/config"
	"former/fetch"
)

// version is set in a release by -ldflags "-X main.version=…".
var version string

const description = `Finds the shortest solution to NRK's daily puzzle Former, proves it, and posts it to Discord.

Examples:

	former solve                    today's board
	former solve screenshot.png     your own game, from where you are
	former review today B2 G5 F4    where did it go wrong?
	former review --at shot.png     is par still on?
	former run                      the daemon: a post every midnight

Exit status: 0 done, 1 failed, 2 bad usage, input or configuration.`

type commands struct {
	Config  string           `placeholder:"FILE" help:"The configuration (default: former.yaml, if there is one)."`
	Offline bool             `help:"Never contact NRK."`
	Version kong.VersionFlag `help:"Show the version."`

	Run     runCommand     `cmd:"" help:"Run the daemon: solve each evening, post at midnight, and answer /former."`
	Solve   solveCommand   `cmd:"" help:"Find the shortest solution of each board."`
	Analyse analyseCommand `cmd:"" aliases:"analyze" help:"Show what every click is worth, and count the shortest games."`
	Review  reviewCommand  `cmd:"" help:"Name each move of a game that lost ground, or tell whether par is still on."`
	Play    playCommand    `cmd:"" help:"Play in a browser, with a coach."`
	Post    postCommand    `cmd:"" help:"Post a date's solution once, without the daemon."`
	History historyCommand `cmd:"" help:"List what is stored and posted."`
	League  leagueCommand  `cmd:"" help:"Show each server's standings."`
	Correct correctCommand `cmd:"" help:"Give a date its real board, if NRK changes its formula."`
	Backup  backupCommand  `cmd:"" help:"Write a checked copy of the store."`
	Restore restoreCommand `cmd:"" help:"Put a backup in the store's place."`
	Doctor  doctorCommand  `cmd:"" help:"Check the set-up, and say how to mend it."`
	Health  healthCommand  `cmd:"" help:"Ask the running daemon whether it is healthy."`
	Bench   benchCommand   `cmd:"" help:"Time the solver."`
	Cards   cardsCommand   `cmd:"" help:"Clear a board of card pairs in the fewest key presses."`
}

// An app is what every command is given.
type app struct {
	ctx            context.Context // ends on Ctrl-C or SIGTERM
	stdin          io.Reader
	stdout, stderr io.Writer
	config         config.Config // with --offline applied
	loadConfig     func() (config.Config, error)
	log            *slog.Logger // writes to stderr
	version        string
}

// nrk returns a new client for the configured addresses, or nil when offline.
func (a *app) nrk() *fetch.Client {
	if a.config.NRK.Offline {
		return nil
	}
	return &fetch.Client{
		PageURL:   a.config.NRK.PageURL,
		SeedURL:   a.config.NRK.SeedURL,
		UserAgent: "former/" + a.version + " (a self-hosted solver for the daily puzzle)",
	}
}

// warn writes a message for whoever ran the command, apart from its results.
func (a *app) warn(message string) {
	for line := range strings.SplitSeq(message, "\n") {
		fmt.Fprintln(a.stderr, "former:", line)
	}
}

var errInterrupted = errors.New("interrupted")

// A usageError is bad usage, input or configuration, which gives exit status 2.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run is the whole program, and returns its exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{
		ctx: ctx, stdin: stdin, stdout: stdout, stderr: stderr,
		log:     slog.New(slog.NewTextHandler(stderr, nil)),
		version: buildVersion(),
	}
	err := a.dispatch(args)
	if err == nil {
		return 0
	}
	a.warn(err.Error())
	if _, ok := errors.AsType[usageError](err); ok {
		return 2
	}
	return 1
}

func (a *app) dispatch(args []string) error {
	var (
		cli      commands
		answered bool // by --help or --version
	)
	parser := kong.Must(&cli,
		kong.Name("former"),
		kong.Description(description),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.Vars{"version": "former " + a.version},
		kong.Writers(a.stdout, a.stderr),
		kong.Exit(func(int) { answered = true }),
	)
	if len(args) == 0 {
		parser.Stdout = a.stderr
		_, _ = parser.Parse([]string{"--help"})
		return usagef("name a command")
	}
	if args[0] == "help" {
		args = slices.Concat(args[1:], []string{"--help"})
	}
	command, err := parser.Parse(shieldValues(args))
	if answered {
		return nil
	}
	if err != nil {
		return usagef("%w; see former --help", err)
	}
	a.loadConfig = func() (config.Config, error) {
		cfg, err := config.Load(cli.Config)
		cfg.NRK.Offline = cfg.NRK.Offline || cli.Offline
		return cfg, err
	}
	if a.config, err = a.loadConfig(); err != nil {
		return usageError{err}
	}
	return command.Run(a)
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "devel"
}
