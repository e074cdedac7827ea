package config

import (
	"fmt"
	"slices"
	"time"

	"github.com/robfig/cron/v3"

	"former/puzzle"
)

// A Skip is a date in Norway on which a daily schedule will not fire, because
// of a clock change.
type Skip struct {
	Key  string // where the file has the schedule
	Date puzzle.Date
}

// String is the warning, with its remedy.
func (s Skip) String() string {
	return fmt.Sprintf("%s will skip %s, when the clocks change; use the zone Europe/Oslo, and a time outside 02:00 to 02:59", s.Key, s.Date)
}

// Skips returns the first date that each daily schedule will skip in the year
// after now. A schedule that several destinations share is named once.
func (c Config) Skips(now time.Time) []Skip {
	var skips []Skip
	checked := map[*cron.SpecSchedule]bool{}
	check := func(key string, schedule cron.Schedule) {
		if spec, ok := schedule.(*cron.SpecSchedule); ok && !checked[spec] {
			checked[spec] = true
			if date := firstSkipped(spec, now); date != 0 {
				skips = append(skips, Skip{key, date})
			}
		}
	}
	check("schedule.post", c.Schedule.Post)
	check("schedule.solve", c.Schedule.Solve)
	webhooks := 0
	for _, to := range c.Discord.Destinations {
		name := "channel " + to.Channel
		if to.Webhook != "" { // a webhook is named by its position, since its URL is a secret
			webhooks++
			name = fmt.Sprintf("entry %d of discord.webhooks", webhooks)
		}
		check("the post of "+name, c.Settings(to).Post)
	}
	return skips
}

// firstSkipped returns the first date that s will skip, or 0 if s skips no date or is not daily.
func firstSkipped(s *cron.SpecSchedule, now time.Time) puzzle.Date {
	const everyDay, everyMonth, everyWeekday = 1<<32 - 2, 1<<13 - 2, 1<<7 - 1
	if s.Dom&everyDay != everyDay || s.Month&everyMonth != everyMonth || s.Dow&everyWeekday != everyWeekday {
		return 0
	}
	dates := append(nearClockChanges(puzzle.Oslo, now), nearClockChanges(s.Location, now)...)
	slices.Sort(dates)
	for _, date := range dates {
		if date >= puzzle.DateAt(now) && puzzle.DateAt(s.Next(date.Midnight().Add(-time.Second))) != date {
			return date
		}
	}
	return 0
}

// nearClockChanges returns the dates around the zone's changes in the coming year.
func nearClockChanges(zone *time.Location, now time.Time) (dates []puzzle.Date) {
	offset := func(day puzzle.Date) int {
		_, seconds := day.Midnight().In(zone).Zone()
		return seconds
	}
	today := puzzle.DateAt(now)
	for date := today - 1; date <= today+372; date++ {
		if offset(date) != offset(date+1) {
			dates = append(dates, date-1, date, date+1)
		}
	}
	return dates
}
