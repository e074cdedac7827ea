package league

import (
	"context"
	"sync"
	"time"

	"former/internal/bot"
	"former/internal/league"
	"former/internal/scores"
	"former/internal/timetable"
)

// leaverCheckPause is the least time between two checks that a server's tables ask for.
const leaverCheckPause = time.Minute

// dailyLeaverCheck comes shortly before the midnight post, which shows the players.
var dailyLeaverCheck = timetable.Timetable{Time: 23 * 60, Days: timetable.EveryDay}

// A leaverCheck asks Discord which players are still in their servers, and under which names, since Discord announces a
// member's leaving only under a privileged intent. Each server is checked once a day, and ahead
// of the others when its table is asked for.
type leaverCheck struct {
	scores *scores.Service
	wake   chan struct{}

	mu      sync.Mutex
	asked   map[string]time.Time // by server: when the check that a table has asked for is due
	checked map[string]time.Time // by server: when the last such check began
}

func newLeaverCheck(leagues *scores.Service) *leaverCheck {
	return &leaverCheck{scores: leagues, wake: make(chan struct{}, 1), asked: map[string]time.Time{}, checked: map[string]time.Time{}}
}

// ask has a server checked soon, and does not wait.
func (c *leaverCheck) ask(server string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.asked[server] = c.checked[server].Add(leaverCheckPause)
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

// takeAsked returns the asked server that has been due longest. If none is due, it
// returns "" and the time to look again, which is no later than latest.
func (c *leaverCheck) takeAsked(latest time.Time) (server string, due time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	due = latest
	for s, at := range c.asked {
		if at.Before(due) {
			server, due = s, at
		}
	}
	if server == "" || due.After(time.Now()) {
		return "", due
	}
	delete(c.asked, server)
	c.checked[server] = time.Now()
	return server, due
}

func (c *leaverCheck) run(ctx context.Context, b *bot.Bot) {
	var round []string // the servers that today's check has yet to check
	nextRound := dailyLeaverCheck.Next(time.Now())
	for ctx.Err() == nil {
		if len(round) == 0 && !time.Now().Before(nextRound) {
			round, _ = c.scores.Servers(ctx) // the store reports its own faults
			nextRound = dailyLeaverCheck.Next(time.Now())
		}
		server, due := c.takeAsked(nextRound)
		if server == "" && len(round) > 0 {
			server, round = round[0], round[1:]
		}
		if server == "" {
			select {
			case <-ctx.Done():
			case <-c.wake:
			case <-time.After(time.Until(due)):
			}
		} else if err := c.check(ctx, b, server); err != nil && ctx.Err() == nil {
			b.Log.Warn("cannot check who has left a server", "server", server, "error", err)
		}
	}
}

// check looks up each of a server's players, leavers too. A failed look-up changes nothing for
// that player. Several failures in a row end the check, since the fault is then not a player's.
func (c *leaverCheck) check(ctx context.Context, b *bot.Bot, server string) error {
	const mostFailures = 3
	if !b.Config().Discord.Serves(server) || !b.Channels.League(server) {
		return nil
	}
	players, err := c.scores.Members(ctx, server)
	failures := 0
	for _, p := range players {
		if league.IsGuest(p.ID) {
			continue
		}
		if b.Channels.StillLacksBot(ctx, server) { // only a member may ask about the others
			return nil
		}
		name, isMember, lookUpErr := b.Client.Member(ctx, server, p.ID)
		switch err = lookUpErr; {
		case err != nil:
		case isMember:
			err = c.scores.Seen(ctx, server, p.ID, name)
		case !isMember && !p.HasLeft:
			err = c.scores.Left(ctx, server, p.ID)
		}
		if failures++; err == nil {
			failures = 0
		} else if failures == mostFailures {
			break
		}
	}
	return err
}
