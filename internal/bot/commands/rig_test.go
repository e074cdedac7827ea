package commands

import (
	"context"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"former/board"
	"former/config"
	"former/fetch"
	"former/internal/bot"
	"former/internal/channels"
	"former/internal/coach"
	"former/internal/dates"
	"former/internal/discord"
	"former/internal/picture"
	"former/internal/reading"
	"former/internal/scores"
	"former/internal/store"
	"former/internal/test/discordtest"
	"former/puzzle"
)

type Options = discordtest.Options

const (
	todaysMoves = "B2 G5 F4 E3 C1 F1 A2 G2 B1 B2 G1 F1 D1"
	// lateGame takes three moves: the pink tile first, so that the orange ones meet.
	lateGame = "....... ....... ....... ....... ....... ....... O...... P...... OO....B"
)

var today = puzzle.NewDate(2024, time.November, 28)

// A rig is a bot on a loopback Discord, with a real store that holds today's puzzle.
type rig struct {
	testing.TB
	server   *discordtest.Server
	channel  *discordtest.Channel
	cfg      config.Config
	store    *store.Store
	puzzle   puzzle.Puzzle
	log      *discordtest.Log
	bot      *bot.Bot
	scores   *scores.Service
	calendar *dates.Calendar
	stop     func()
	users    int

	beforeDownload atomic.Pointer[func(context.Context) error] // if set, runs ahead of each
	elapsed        atomic.Int64                                // on the bot's clock
}

func newRig(t testing.TB, configure ...func(*config.Config)) *rig {
	r := &rig{TB: t, server: discordtest.New(t), cfg: config.Default()}
	r.channel = r.server.NewChannel()
	r.cfg.Discord.APIURL, r.cfg.Discord.Token = r.server.URL, discordtest.Token
	r.cfg.Solver.Threads = 1
	for _, change := range configure {
		change(&r.cfg)
	}
	r.store = must(store.Open(t.Context(), t.TempDir()))
	t.Cleanup(func() { r.store.Close() })
	seed := must(fetch.Seed(today.Midnight()))
	r.puzzle = must(r.store.SavePuzzle(t.Context(), puzzle.Puzzle{
		Date: today, Seed: seed, Board: fetch.Board(seed),
		Moves: must(board.ParseMoves(todaysMoves)), LowerBound: 13, Openings: puzzle.Openings{Best: 3, All: 34},
	}))
	r.start()
	t.Cleanup(func() { r.stop() })
	return r
}

func (r *rig) start() {
	logger, log := discordtest.NewLog(r)
	client := discord.NewClient(r.server.URL, discordtest.Token, discord.WithTransport(r))
	r.calendar = dates.New(r.store, coach.New(r.cfg.Solver.Options(), r.cfg.Solver.Timeout, logger), logger)
	r.scores = scores.New(r.store, r.calendar)
	// It is still the day before in UTC.
	now := func() time.Time { return today.Midnight().Add(time.Duration(r.elapsed.Load())) }
	parts := bot.Parts{Client: client, Channels: channels.NewDirectory(r.cfg, client, r.store, io.Discard, logger), Log: logger, Now: now}
	bot := NewBot(r.cfg, parts, reading.New(r.calendar, logger), r.scores)
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { bot.Channels.Run(ctx, func() {}) })
	running.Go(func() {
		if err := bot.Run(ctx); err != nil {
			r.Error(err)
		}
	})
	r.bot, r.log, r.stop = bot, log, func() {
		cancel()
		running.Wait()
		r.server.Drop()
	}
}

func (r *rig) restart() {
	r.stop()
	r.start()
}

// RoundTrip lets a test hold up or break the download of a screenshot.
func (r *rig) RoundTrip(request *http.Request) (*http.Response, error) {
	if before := r.beforeDownload.Load(); before != nil && strings.HasPrefix(request.URL.Path, "/attachments/") {
		if err := (*before)(request.Context()); err != nil {
			return nil, err
		}
	}
	return http.DefaultTransport.RoundTrip(request)
}

// hold keeps every screenshot from arriving until release is called.
func (r *rig) hold() (release func()) {
	released := make(chan struct{})
	r.beforeDownload.Store(new(func(ctx context.Context) error {
		select {
		case <-released:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}))
	return func() { close(released) }
}

// screenshot uploads a picture of a board.
func (r *rig) screenshot(b board.Board) discordtest.Attachment {
	return r.server.Upload(must(picture.Board(b)))
}

// user returns someone new, whose allowance is full.
func (r *rig) user() discordtest.User {
	r.users++
	return discordtest.User{ID: strconv.Itoa(r.users), Channel: r.channel}
}

func (r *rig) ask(options Options) discordtest.Answer {
	r.Helper()
	return r.user().Command("former", options).Answer()
}

func (r *rig) press(a discordtest.Answer, label string) discordtest.Answer {
	r.Helper()
	return r.user().Press(a.Message, label).Answer()
}

func (r *rig) expect(a discordtest.Answer, parts ...string) {
	r.Helper()
	a.SaysPrivately(r, parts...)
}

func (r *rig) says(a discordtest.Answer, parts ...string) {
	r.Helper()
	a.Says(r, parts...)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// shows checks the names of an answer's pictures.
func (r *rig) shows(a discordtest.Answer, want ...string) {
	r.Helper()
	var names []string
	for _, file := range a.Files {
		names = append(names, file.Name)
	}
	if !slices.Equal(names, want) {
		r.Errorf("the pictures are %v, want %v, with:\n%s", names, want, a.Content)
	}
}

// after returns the position that some moves lead to from today's board.
func (r *rig) after(moves string) board.Board {
	steps := must(r.puzzle.Board.Replay(must(board.ParseMoves(moves))))
	return steps[len(steps)-1].After
}
