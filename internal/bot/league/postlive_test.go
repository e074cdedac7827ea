package league_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"former/config"
	"former/internal/daily"
	"former/internal/dates"
	"former/internal/league"
	"former/internal/store"
	"former/internal/test/discordtest"
	"former/internal/test/leaguetest"
	"former/internal/timetable"
	"former/puzzle"
)

var boardMonday = wednesday + 5

// A liveRig is a bot with the daily cycle beside it.
type liveRig struct {
	*rig
	cycle     *daily.Cycle
	stopCycle func()
}

// withCycle runs a test from a time on a date. The test starts the cycle. Par is 13 on the days around the date.
func withCycle(t *testing.T, date puzzle.Date, clock string, test func(*liveRig)) {
	playOn(t, date, func(base *rig) {
		r := &liveRig{rig: base, stopCycle: func() {}}
		r.cfg.Discord.Reveal = config.RevealButtons // which draws no picture
		r.cfg.Schedule.Solve = never{}
		r.server.EnforceLimits()
		for d := date - 2; d <= date+2; d++ {
			p := leaguetest.Puzzle(d, 13)
			p.Seed, p.Openings = must(dates.Predicted(d)).Seed, puzzle.Openings{Best: 1, All: 4}
			leaguetest.Save(t, r.store, p)
		}
		time.Sleep(time.Until(clockOn(date, clock)))
		defer func() { r.stopCycle() }()
		test(r)
	})
}

type never struct{}

func (never) Next(time.Time) time.Time { return time.Time{} }

// startCycle starts a cycle that knows only what is in the store, and waits until the cycle may edit.
func (r *liveRig) startCycle() {
	r.restartCycle()
	r.pass(10 * time.Second)
}

func (r *liveRig) restartCycle() {
	r.stopCycle()
	r.bot.Channels.Reload(r.cfg)
	r.bot.Channels.LookUp(r.Context())
	cycle := &daily.Cycle{Store: r.store, Dates: r.calendar, League: r.scores, Log: r.bot.Log}
	cfg, directory := r.cfg, r.bot.Channels
	configure := func() { cycle.Configure(daily.Setup{Config: cfg, Destinations: directory.All()}) }
	configure()
	r.cycle = cycle
	r.onChange.Store(&configure)
	ctx, cancel := context.WithCancel(r.Context())
	var running sync.WaitGroup
	running.Go(func() { cycle.Run(ctx) })
	r.stopCycle = func() { cancel(); running.Wait() }
}

func (*liveRig) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// enter stores a score, as any process may.
func (r *liveRig) enter(player int, name string, date puzzle.Date, moves int) {
	id := fmt.Sprint(player, date, moves, name)
	request := store.Request{ID: id, Server: discordtest.GuildID, Player: fmt.Sprint(player), Name: name, Sent: time.Now()}
	try := league.Try{Player: request.Player, Date: date, Moves: moves}
	must(0, r.store.ReplaceTries(r.Context(), request, store.Entry{Try: try, Source: id, Sent: time.Now()}))
}

// wantMessage checks the channel's nth message. A part that starts with ! must be absent.
func (r *liveRig) wantMessage(n, edits int, parts ...string) discordtest.Message {
	r.Helper()
	m := r.channel.Messages()[n]
	right := m.Edits == edits
	for _, part := range parts {
		text, absent := strings.CutPrefix(part, "!")
		right = right && strings.Contains(m.Content, text) != absent
	}
	if !right {
		r.Errorf("want %d edits and %q, but after %d edits message %d says\n%s", edits, parts, m.Edits, n, m.Content)
	}
	return m
}

func TestScoresShowInThePostAtMostEveryTenSeconds(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		r.cfg.Discord.Reveal, r.cfg.Discord.MentionRole = config.RevealSpoiler, discordtest.RoleID
		r.startCycle()
		sent := r.wantMessage(0, 0, "No scores yet")

		r.enter(1, "Ada", wednesday, 13)
		r.pass(time.Second)
		r.wantMessage(0, 1, "🎯 **13** Ada\n", "!No scores yet")
		for player := 2; player < 6; player++ {
			r.enter(player, fmt.Sprint("*P", player), wednesday, 15)
			r.pass(time.Second)
		}
		r.restartCycle()
		r.pass(9 * time.Second)
		r.wantMessage(0, 1)
		r.pass(time.Second)
		edited := r.wantMessage(0, 2, "<@&"+discordtest.RoleID+">\n", `**15** \*P2, \*P3, \*P4, \*P5`)
		if len(edited.Files) != 1 || &edited.Files[0].Data[0] != &sent.Files[0].Data[0] || len(r.channel.Messages()) != 1 {
			r.Errorf("the picture was not kept, or a message was added")
		}

		r.enter(1, "Ada", wednesday, 13) // changes nothing
		r.pass(time.Minute)
		r.wantMessage(0, 2)
	})
}

func TestWhatWasPostedStaysTrue(t *testing.T) {
	const sundays, mondays, table = 0, 1, 2
	withCycle(t, boardMonday-1, "23:59:00", func(r *liveRig) {
		r.cfg.Discord.MentionRole = discordtest.RoleID
		r.startCycle()
		score(r.member(1, "Ada"), 15)
		r.pass(2 * time.Minute)
		r.wantMessage(sundays, 1, "**15** Ada")
		r.wantMessage(mondays, 0, "**15** Ada")

		r.enter(2, "Bo", boardMonday-1, 13)
		r.pass(time.Second)
		r.wantMessage(mondays, 1, "**13** Bo")
		r.wantMessage(table, 0)
		r.pass(30 * time.Second)
		r.wantMessage(sundays, 2, "**13** Bo")
		r.wantMessage(table, 1, "**2.**", "!<@&")

		must(0, r.store.Apply(r.Context(), store.PlayerSeen(discordtest.GuildID, "1", "Åse"), store.PlayerLeft(discordtest.GuildID, "2")))
		r.pass(30 * time.Second)
		r.wantMessage(sundays, 3, "Åse", "!Ada", "!Bo")
		r.wantMessage(table, 2, "**1.**", "!**2.**")

		must(r.store.ChangeRules(r.Context(), discordtest.GuildID, func(rules *league.Rules) { rules.Days = 1 << time.Monday }))
		r.pass(30 * time.Second)
		r.wantMessage(mondays, 2)
		r.wantMessage(table, 3)

		r.stopCycle()
		must(r.scores.Forget(r.Context(), "1", time.Now()))
		r.startCycle()
		r.pass(30 * time.Second)
		r.wantMessage(sundays, 4, "!Åse")
		r.wantMessage(mondays, 3, "!Åse")
		r.wantMessage(table, 4, "final table for week 5", "The week has no scores.", "!Åse", "!<@")
	})
}

func TestOnlyTodaysPostFollowsAChangeOfSettings(t *testing.T) {
	withCycle(t, wednesday, "23:59:00", func(r *liveRig) {
		r.cfg.Discord.Reveal = config.RevealSpoiler
		r.enter(1, "Ada", wednesday, 14)
		r.startCycle()
		r.pass(time.Minute)
		r.stopCycle()
		r.cfg.Language, r.cfg.Discord.Reveal = config.Norwegian, config.RevealButtons
		r.startCycle()
		r.enter(2, "Kari", wednesday+1, 14)
		r.pass(time.Minute)
		r.wantMessage(0, 0)
		r.wantMessage(1, 2, "Kari", "trekk")

		r.enter(2, "Kari", wednesday, 14)
		r.pass(time.Minute)
		if m := r.wantMessage(0, 1, "Kari", "moves", "||"); len(m.Files) != 1 {
			r.Errorf("the post, which keeps its settings, has %d pictures", len(m.Files))
		}
	})
}

func TestACorrectedBoardRevisesTheTable(t *testing.T) {
	withCycle(t, boardMonday, "12:00:30", func(r *liveRig) {
		r.enter(1, "Ada", boardMonday-2, 13)
		r.startCycle()
		r.wantMessage(1, 0, "10 points")
		easier := leaguetest.Puzzle(boardMonday-2, 12)
		p := dates.Correction(easier.Date, easier.Board)
		p.Moves, p.LowerBound = easier.Moves, easier.LowerBound
		must(0, r.store.Correct(r.Context(), p))
		r.pass(time.Minute)
		r.wantMessage(1, 1, "9 points")
	})
}

func TestADeletedPostIsNotEditedAgain(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		r.startCycle()
		r.channel.DeleteMessage(r.channel.Messages()[0].ID)
		r.pass(time.Minute)
		before := r.channel.Requests()
		for player := range 3 {
			r.enter(player+1, "Ada", wednesday, 14)
			r.pass(30 * time.Second)
			r.startCycle()
		}
		if tries := r.channel.Requests() - before; tries != 1 || r.log.Has("WARN") {
			r.Errorf("want one request and no warning, got %d requests", tries)
		}
	})
}

func TestAnEditWithALostReplyIsTakenBackWithItsScore(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		r.startCycle()
		r.channel.Fail(discordtest.LoseReply)
		r.enter(1, "Ada", wednesday, 14)
		r.pass(time.Second)
		r.wantMessage(0, 1, "Ada")
		must(r.scores.Forget(r.Context(), "1", time.Now()))
		r.pass(10 * time.Second)
		r.wantMessage(0, 2, "!Ada")
	})
}

func TestAScoreThatComesWhileThePostIsSentShows(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		r.channel.Fail(discordtest.Around(func() {
			r.enter(1, "Ada", wednesday, 14)
			time.Sleep(3 * time.Second)
		}, nil))
		r.startCycle()
		r.pass(5 * time.Second)
		r.wantMessage(0, 1, "Ada")
	})
}

func TestAnEditObeysItsLimitAndDoesNotDelayThePost(t *testing.T) {
	for name, fault := range map[string]discordtest.Fault{"limited": discordtest.EditLimit(28 * time.Second), "hanging": discordtest.Hang} {
		t.Run(name, func(t *testing.T) {
			withCycle(t, wednesday, "23:59:36", func(r *liveRig) {
				r.startCycle()
				r.channel.Fail(fault)
				r.enter(1, "Ada", wednesday, 14)
				r.pass(time.Until((wednesday + 1).Midnight().Add(time.Second)))
				r.wantMessage(1, 0, "Ada")
				r.pass(8 * time.Second)
				r.wantMessage(0, 0)
				r.pass(10 * time.Second)
				r.wantMessage(0, 1, "Ada")
			})
		})
	}
}

func TestAnAnnouncementHasNoRunningScores(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		news := r.server.Guild().NewChannel(discordtest.Announcement)
		r.cfg.Discord.Destinations = append(r.cfg.Discord.Destinations, config.Destination{Channel: news.ID})
		r.enter(1, "Ada", wednesday-1, 14)
		r.enter(2, "Kari", wednesday, 14)
		r.startCycle()
		r.enter(3, "Ola", wednesday-1, 14)
		r.pass(time.Minute)
		r.wantMessage(0, 1, "Ada", "Kari", "Ola")
		r.channel = news
		r.wantMessage(0, 0, "Ada", "!Kari", "!Ola", "!No scores yet")
	})
}

func TestTheReminderComesOnceAtTheServersTime(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		remindAt := func(clock string) {
			at := clockOn(wednesday, clock)
			must(r.store.ChangeRules(r.Context(), discordtest.GuildID, func(rules *league.Rules) {
				rules.Reminder = timetable.Time(at.Hour()*60 + at.Minute())
			}))
		}
		wantBy := func(clock string, messages int) {
			r.Helper()
			r.pass(time.Until(clockOn(wednesday, clock)))
			if got := len(r.channel.Messages()); got != messages {
				r.Errorf("at %s the channel has %d messages, want %d", clock, got, messages)
			}
		}
		r.startCycle()
		remindAt("12:01:00")
		wantBy("12:01:30", 1) // nobody has asked for a reminder
		r.player(1).Command("former-league remind", nil).Answer()
		remindAt("12:02:00")
		wantBy("12:01:59", 1)
		wantBy("12:02:01", 2)
		remindAt("12:03:00")
		wantBy("12:04:00", 2)
	})
}

func TestAPostWhoseTextIsNotOnRecordIsEditedOnce(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		r.enter(1, "Ada", wednesday-1, 14)
		r.startCycle()
		r.pass(time.Minute)
		r.stopCycle()
		for _, record := range must(r.store.SentSince(r.Context(), "channel:"+r.channel.ID, wednesday, wednesday)) {
			record.Text = ""
			must(0, r.store.Apply(r.Context(), store.SaveDelivery(record)))
		}
		r.startCycle()
		r.pass(time.Minute)
		r.startCycle()
		r.wantMessage(0, 1, "Ada")
	})
}

func TestEditsGoOnAfterALossOfAccess(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		r.startCycle()
		r.enter(1, "Ada", wednesday, 14)
		r.pass(time.Minute)
		r.channel.Fail(discordtest.Refuse(http.StatusForbidden, 50001))
		r.enter(2, "Bo", wednesday, 15)
		r.pass(time.Minute)
		r.enter(3, "Kari", wednesday, 15)
		must(r.scores.Forget(r.Context(), "1", time.Now()))
		r.startCycle()
		r.pass(time.Hour)
		if m := r.channel.Messages()[0]; strings.Contains(m.Content, "Ada") || !strings.Contains(m.Content, "Kari") {
			t.Error(m.Content)
		}
	})
}
