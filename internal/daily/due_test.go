package daily

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"former/config"
	"former/fetch"
	"former/internal/channels"
	"former/internal/delivery"
	"former/puzzle"
)

// ordinary returns the facts of a Monday at 07:00, when today's board is proven
// and confirmed, nothing is left to ask NRK, and one channel awaits its post.
func ordinary(destinations int) facts {
	setup := &Setup{Config: config.Default(), Admin: &chat{}}
	for i := range destinations {
		id := "chat" + strconv.Itoa(i)
		setup.Destinations = append(setup.Destinations, channels.Destination{Sender: &chat{id: id}, Channel: id, Settings: setup.Config.Settings(config.Destination{})})
	}
	solved := puzzle.Puzzle{Date: monday, Seed: "today", Confirmed: true, Board: fetch.Board("today")}
	solved.Moves = firstSolution(solved.Board)
	solved.LowerBound = len(solved.Moves)
	attempts := map[task]attempt{}
	for _, to := range setup.Destinations {
		attempts[editTask(to.ID())] = attempt{finished: true}
	}
	return facts{
		Setup: setup, agenda: newAgenda(setup, monday), now: at(monday, "07:00:00"), uptime: time.Hour,
		today: monday, solveDue: at(monday, "21:00:00"), online: true,
		day: day{Puzzle: solved, digest: "digest"}, nextDay: day{Puzzle: puzzle.Puzzle{Date: monday + 1, Seed: "tomorrow"}},
		entries: entries{records: map[delivery.Key]delivery.Record{}, notes: map[string]string{linkDateNote: monday.String()}}, attempts: attempts,
	}
}

func TestDue(t *testing.T) {
	post := task{sendPost, monday, "chat0"}
	posted := func(f *facts) {
		to := f.destinations[0]
		f.records[f.key(delivery.Post, to)] = delivery.Record{Sent: f.now, MessageID: "1", Server: to.Server, Content: "digest", Style: style(to.Settings)}
	}
	withLeague := func(f *facts) {
		f.Destinations[0].Server = "900"
		f.agenda = newAgenda(f.Setup, monday)
		posted(f)
	}
	const untilEvening = 14 * time.Hour
	for name, c := range map[string]struct {
		change func(*facts)
		want   string
		wait   time.Duration
	}{
		"the post is due":          {func(*facts) {}, "post", untilEvening},
		"all is done":              {posted, "", untilEvening},
		"it is under way":          {func(f *facts) { f.attempts[post] = attempt{stop: func() {}} }, "", untilEvening},
		"it is not yet due":        {func(f *facts) { f.destinations[0].postDue = f.now.Add(time.Hour) }, "", time.Hour},
		"the schedule skips today": {func(f *facts) { f.destinations[0].postDue = time.Time{} }, "", untilEvening},
		"it backs off": {func(f *facts) {
			f.attempts[post] = attempt{err: errOutage, failingSince: f.uptime, next: f.uptime + time.Second}
		}, "", time.Second},
		"it was refused": {func(f *facts) { f.attempts[post] = attempt{err: delivery.ErrRefused, next: 2 * f.uptime} }, "fault_notice", time.Hour},
		"it may be mended": {func(f *facts) {
			f.attempts[post], f.notes[toldNote+"chat0"] = attempt{err: delivery.ErrRefused, next: 2 * f.uptime, revision: -1}, "yes"
		}, "post", untilEvening},
		"the board is unsolved":    {func(f *facts) { f.day.Moves = nil }, "solve", lateSolveLimit},
		"the board is predicted":   {func(f *facts) { f.day.Confirmed = false }, "settle post", untilEvening},
		"the solution has changed": {func(f *facts) { posted(f); f.day.digest = "other" }, "post", untilEvening},
		"the formula is distrusted": {func(f *facts) {
			f.now, f.day.Confirmed, f.day.distrusted, f.notes[toldNote+schemeTopic] = at(monday, "00:10:00"), false, true, "yes"
		}, "settle", 20 * time.Minute},
		"it is evening":          {func(f *facts) { posted(f); f.now = at(monday, "21:00:00") }, "solve", 3 * time.Hour},
		"the store is faulty":    {func(f *facts) { f.storeFault = errOutage }, "store post", untilEvening},
		"the heartbeat is due":   {func(f *facts) { posted(f); f.Config.HeartbeatURL = "x" }, "heartbeat", untilEvening},
		"the server has changed": {func(f *facts) { posted(f); f.Destinations[0].Revision++ }, "scoreboard", untilEvening},
		"an edit waits for a post that is under way": {func(f *facts) {
			f.attempts[post], f.attempts[editTask("chat0")] = attempt{stop: func() {}}, attempt{}
		}, "", untilEvening},
		"the table follows": {withLeague, "table", 13 * time.Hour},
		"the reminder is due": {func(f *facts) {
			withLeague(f)
			f.now, f.attempts[task{sendTable, monday, "chat0"}] = at(monday, "20:00:00"), attempt{successes: 1}
		}, "reminder", time.Hour},
	} {
		f := ordinary(1)
		c.change(&f)
		plan := due(f)
		var kinds []string
		for _, t := range slices.Concat(plan.start, plan.queue) {
			kinds = append(kinds, string(t.kind))
		}
		if got := strings.Join(kinds, " "); got != c.want || plan.wait != c.wait {
			t.Errorf("%s: got %q and a wait of %s, want %q and %s", name, got, plan.wait, c.want, c.wait)
		}
	}
}

func BenchmarkDue(b *testing.B) {
	for _, destinations := range []int{1000, 10000} {
		b.Run(strconv.Itoa(destinations), func(b *testing.B) {
			for f := ordinary(destinations); b.Loop(); {
				due(f)
			}
		})
	}
}
