// Package cli is the command line, with a file for each command. A command reads its
// arguments, asks the packages below, and words the answer in English or as JSON.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"former/config"
	"former/fetch"
	"former/puzzle"
)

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

	Solve   solveCommand   `cmd:"" group:"For players:" help:"Find the shortest solution of each board."`
	Analyse analyseCommand `cmd:"" group:"For players:" aliases:"analyze" help:"Show what every click is worth, and count the shortest games."`
	Review  reviewCommand  `cmd:"" group:"For players:" help:"Name each move of a game that lost ground, or tell whether par is still on."`
	Play    playCommand    `cmd:"" group:"For players:" help:"Play in a browser, with a coach."`

	Run     runCommand     `cmd:"" group:"For operators:" help:"Run the daemon: solve each evening, post at midnight, and answer /former."`
	Doctor  doctorCommand  `cmd:"" group:"For operators:" help:"Check the set-up, and say how to mend it."`
	Health  healthCommand  `cmd:"" group:"For operators:" help:"Ask the running daemon whether it is healthy."`
	Post    postCommand    `cmd:"" group:"For operators:" help:"Post a date's solution once, without the daemon."`
	History historyCommand `cmd:"" group:"For operators:" help:"List what is stored and posted."`
	League  leagueCommand  `cmd:"" group:"For operators:" help:"Show each server's standings."`
	Correct correctCommand `cmd:"" group:"For operators:" help:"Give a date its real board, if NRK changes its formula."`
	Backup  backupCommand  `cmd:"" group:"For operators:" help:"Write a checked copy of the store."`
	Restore restoreCommand `cmd:"" group:"For operators:" help:"Put a backup in the store's place."`

	Cards cardsCommand `cmd:"" group:"For programmers:" help:"Clear a board of card pairs in the fewest key presses."`
	Bench benchCommand `cmd:"" group:"For programmers:" help:"Time the solver."`
}

// An App is what every command is given.
type App struct {
	Context    context.Context // ends on Ctrl-C or SIGTERM
	Config     config.Config   // with --offline applied
	LoadConfig func() (config.Config, error)
	Log        *slog.Logger // writes to standard error
	Version    string
	Stdout     io.Writer

	stdin  io.Reader
	stderr io.Writer
	daemon Daemon
}

// Daemon holds the commands that package main implements, because they need the daemon's parts joined.
type Daemon struct {
	Run     func(*App) error
	Post    func(a *App, date puzzle.Date, again bool) error
	Preview func(a *App, date puzzle.Date) error
}

// NRK returns a new client for the configured addresses, or nil when offline.
func (a *App) NRK() *fetch.Client {
	if a.Config.NRK.Offline {
		return nil
	}
	return &fetch.Client{
		PageURL:   a.Config.NRK.PageURL,
		SeedURL:   a.Config.NRK.SeedURL,
		UserAgent: "former/" + a.Version + " (a self-hosted solver for the daily puzzle)",
	}
}

// warn writes a message to standard error.
func (a *App) warn(message string) {
	for line := range strings.SplitSeq(message, "\n") {
		fmt.Fprintln(a.stderr, "former:", line)
	}
}

var errInterrupted = errors.New("interrupted")

// A usageError is bad usage, input or configuration, which gives exit status 2.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Run runs the command that args name, and returns the exit status.
func Run(ctx context.Context, version string, daemon Daemon, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &App{
		Context: ctx, Log: slog.New(slog.NewTextHandler(stderr, nil)), Version: version,
		Stdout: stdout, stdin: stdin, stderr: stderr, daemon: daemon,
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

func (a *App) dispatch(args []string) error {
	var (
		cli      commands
		answered bool // by --help or --version
	)
	parser := kong.Must(&cli,
		kong.Name("former"),
		kong.Description(description),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.Vars{"version": "former " + a.Version},
		kong.Writers(a.Stdout, a.stderr),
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
	a.LoadConfig = func() (config.Config, error) {
		cfg, err := config.Load(cli.Config)
		cfg.NRK.Offline = cfg.NRK.Offline || cli.Offline
		return cfg, err
	}
	if a.Config, err = a.LoadConfig(); err != nil {
		return usageError{err}
	}
	return command.Run(a)
}
