package league_test

import (
	"bytes"
	"context"
	"database/sql"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"former/config"
	"former/internal/bot"
	"former/internal/bot/commands"
	"former/internal/channels"
	"former/internal/coach"
	"former/internal/dates"
	"former/internal/discord"
	"former/internal/reading"
	"former/internal/scores"
	"former/internal/store"
	"former/internal/test/discordtest"
	"former/internal/test/leaguetest"
	"former/puzzle"
)

var wednesday = puzzle.NewDate(2025, time.January, 29)

// A rig is a bot that reads messages, with a real store and one channel in its configuration.
type rig struct {
	testing.TB
	server   *discordtest.Server
	channel  *discordtest.Channel
	cfg      config.Config
	options  []discord.ClientOption
	store    *store.Store
	log      *discordtest.Log
	bot      *bot.Bot
	scores   *scores.Service
	calendar *dates.Calendar
	stop     func()
	onChange atomic.Pointer[func()] // called when the destinations have changed
}

func newRig(t testing.TB, server *discordtest.Server, options ...discord.ClientOption) *rig {
	r := &rig{TB: t, server: server, channel: server.NewChannel(), cfg: config.Default(), options: options, stop: func() {}}
	server.AllowMessageContent()
	server.SetHeartbeat(12 * time.Hour) // so that days pass quickly
	r.cfg.DataDir = t.TempDir()
	r.cfg.Discord.APIURL, r.cfg.Discord.Token = server.URL, discordtest.Token
	r.cfg.Discord.Destinations, r.cfg.Discord.ReadMessages = []config.Destination{{Channel: r.channel.ID}}, true
	t.Cleanup(func() { r.stop() })
	return r
}

// playOn runs a test from noon on a date, on a virtual clock. Par is 13 on the days around it.
func playOn(t *testing.T, date puzzle.Date, test func(*rig)) {
	simulateLeague(t, date, func(r *rig) {
		r.restart()
		for d := date - 2; d <= date+2; d++ {
			leaguetest.Save(t, r.store, leaguetest.Puzzle(d, 13))
		}
		test(r)
	})
}

func simulateLeague(t *testing.T, date puzzle.Date, test func(*rig)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(clockOn(date, "12:00:00")))
		server, network := discordtest.NewInMemory(t)
		test(newRig(t, server, discord.WithTransport(network.Transport), discord.WithDialer(network.Dial)))
	})
}

func clockOn(date puzzle.Date, clock string) time.Time {
	return must(time.ParseInLocation(time.DateTime, date.String()+" "+clock, puzzle.Oslo))
}

// restart starts the bot afresh, with nothing but the store's file.
func (r *rig) restart() {
	r.stop()
	logger, log := discordtest.NewLog(r)
	st, client := leaguetest.Open(r, r.cfg.DataDir), discord.NewClient(r.server.URL, discordtest.Token, r.options...)
	r.calendar = dates.New(st, coach.New(r.cfg.Solver.Options(), r.cfg.Solver.Timeout, logger), logger)
	r.scores = scores.New(st, r.calendar)
	parts := bot.Parts{Client: client, Channels: channels.NewDirectory(r.cfg, client, st, io.Discard, logger), Log: logger, Now: time.Now}
	bot := commands.NewBot(r.cfg, parts, reading.New(r.calendar, logger), r.scores)
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		bot.Channels.Run(ctx, func() {
			if changed := r.onChange.Load(); changed != nil {
				(*changed)()
			}
		})
	})
	running.Go(func() {
		if err := bot.Run(ctx); err != nil {
			r.Error(err)
		}
	})
	r.store, r.bot, r.log, r.stop = st, bot, log, func() {
		cancel()
		running.Wait()
		r.server.Drop()
		st.Close()
	}
	r.server.Await("the bot to know its server", func() bool {
		return r.server.Connected() && len(bot.Channels.InServer(discordtest.GuildID)) > 0
	})
}

// lockStore keeps the bot from writing, as another program would.
func (r *rig) lockStore() (unlock func()) {
	other := must(sql.Open("sqlite", r.store.Path()+"?_pragma=busy_timeout(10000)"))
	other.SetMaxOpenConns(1)
	must(other.Exec("BEGIN IMMEDIATE"))
	return func() { must(0, other.Close()) }
}

// restore does as former restore does. The bot must be stopped.
func (r *rig) restore(backup []byte) {
	must(store.BackupsOf(r.cfg, r.bot.Log).Restore(r.Context(), must(store.CopyStream(r.Context(), bytes.NewReader(backup), "a backup", r.cfg.DataDir))))
}

func (r *rig) player(id int) discordtest.User {
	return discordtest.User{ID: fmt.Sprint(id), Channel: r.channel}
}

func score(u discordtest.User, moves int) discordtest.Answer {
	return u.Command("former", Options{"score": moves}).Answer()
}

func shareText(moves int) string { return fmt.Sprintf("Eg klarte dagens Former på %d trekk!", moves) }

// settle lets the bot do all that it is going to.
func (*rig) settle() {
	time.Sleep(10 * time.Second)
	synctest.Wait()
}

func (r *rig) expect(a discordtest.Answer, parts ...string) discordtest.Answer {
	r.Helper()
	a.SaysPrivately(r, parts...)
	return a
}

func (r *rig) wantButtons(a discordtest.Answer, want ...string) {
	r.Helper()
	var labels []string
	for _, b := range a.Buttons {
		if !b.Disabled {
			labels = append(labels, b.Label+b.Placeholder)
		}
	}
	if !slices.Equal(labels, want) {
		r.Errorf("the buttons are %q, want %q, under:\n%s", labels, want, a.Content)
	}
}

// wantScores takes a date's scores in the first server, best first, as in "7:13 5:14".
func (r *rig) wantScores(date puzzle.Date, want string) {
	r.Helper()
	var got []string
	for _, s := range must(r.store.ServerHistory(r.Context(), discordtest.GuildID, date, date)).Day(date).Scores {
		got = append(got, fmt.Sprint(s.Player, ":", s.Moves))
	}
	if strings.Join(got, " ") != want {
		r.Errorf("the scores of %s are %q, want %q", date, got, want)
	}
}

func (r *rig) wantRows(table string, want []string) {
	r.Helper()
	rows := slices.DeleteFunc(strings.Split(table, "\n"), func(line string) bool { return !strings.Contains(line, ".** ") })
	if !slices.Equal(rows, want) {
		r.Fatalf("on %s the table is\n%s\nwant\n%s", puzzle.Today(), table, strings.Join(want, "\n"))
	}
}

type Options = discordtest.Options

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
