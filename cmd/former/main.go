// Former finds the shortest solution to NRK's daily puzzle Former, proves it,
// and posts it to Discord.
//
// This package only joins the daemon's parts. The rest lies in folders by feature, most of
// them under internal. Each folder imports only folders that are listed later:
//
//	fronts     cli ops web bot refusal advice
//	cycle      daily
//	notifier   notify channels message
//	protocol   discord
//	features   scores reading store dates picture coach
//	settings   config
//	rules      league link fetch formula solve delivery timetable
//	words      wording puzzle board
//
// The fronts word and lay out answers, and bot also decides what counts as help and checks who has
// left a server. Each other decision is made once, in a package below the fronts.
//
// To follow a post, start in daily. It works out what is due from the time and the
// store, so that a restart is no special case, and owns all retrying. Daily gets the
// solved board from dates and hands it to notify, which words the post and has
// channels try once, through the one paced client in discord.
//
// To follow a score, start in bot, which hands the gateway's event to the command
// that bot/league declares. Package scores checks the score by the rules in league,
// and gives it to the store. Every table is worked out anew from the scores. Package
// league/sheet reads scores from a workbook or CSV, and writes both.
//
// To follow a question, start in bot/former, web/pages or cli. Package reading
// finds the board in what the player sent, dates alone knows which board a date has,
// and coach answers, sharing the solver fairly and within one memory budget. None of
// those three imports the store, so they and web/pages also build for a browser.
// The folder web/site, which is no part of this program, makes a static site of that build.
//
// Below them, formula turns a date into a board, which is how tomorrow's board can be
// solved tonight, and fetch asks NRK whether that board was right. Package solve proves, and
// knows nothing of dates, files or networks.
//
// The store is one SQLite file, which is backed up after every change and restored if lost. The
// phrases of Discord and the pages are in wording. The folder test has the stand-ins for NRK and
// Discord, and the tests of the built binary, among them those of the manual's examples.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"former/internal/cli"
)

// version is set in a release by -ldflags "-X main.version=…".
var version string

var daemonCommands = cli.Daemon{Run: runDaemon, Post: post, Preview: preview}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	os.Exit(cli.Run(ctx, buildVersion(), daemonCommands, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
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
