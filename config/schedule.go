package config

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
)

// setTimezone sets the zone, and moves the default schedules to that zone.
func (s *Schedule) setTimezone(name string) error {
	zone, err := time.LoadLocation(name)
	if err != nil || name == "" { // LoadLocation takes "" for UTC
		return errors.New("unknown time zone; use a name from the tz database, such as Europe/Oslo")
	}
	s.Timezone = zone
	s.Solve.(*cron.SpecSchedule).Location = zone
	s.Post.(*cron.SpecSchedule).Location = zone
	return nil
}

// cronParser returns a parser of cron lines, which uses s.Timezone as it is at each call.
// Equal lines give the same schedule, so that thousands of destinations share a few schedules.
func (s *Schedule) cronParser() func(string) (cron.Schedule, error) {
	parsed := map[string]cron.Schedule{}
	return func(line string) (schedule cron.Schedule, err error) {
		if parsed[line] == nil {
			parsed[line], err = parseCron(line, s.Timezone)
		}
		return parsed[line], err
	}
}

// parseCron reads a cron line in zone, unless the line names its own.
func parseCron(line string, zone *time.Location) (cron.Schedule, error) {
	const remedy = `write minute, hour, day, month and weekday, as in "0 21 * * *", or six fields with seconds first`
	fields := strings.Fields(line)
	hasZone := strings.HasPrefix(line, "TZ=") || strings.HasPrefix(line, "CRON_TZ=")
	if hasZone && len(fields) == 1 { // the parser would panic
		return nil, errors.New("a zone with no time after it; put the zone in schedule.timezone, and " + remedy)
	}
	if len(fields) >= 5 {
		fields[len(fields)-1] = sundayAsZero(fields[len(fields)-1])
	}
	parser := cron.NewParser(cron.SecondOptional | cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.Dow | cron.Descriptor)
	parsed, err := parser.Parse(strings.Join(fields, " "))
	if err != nil {
		// The parser's message quotes the value after its colon, and errors must not hold values.
		cause, _, _ := strings.Cut(err.Error(), ":")
		if !strings.HasPrefix(cause, "expected") && !strings.Contains(cause, "of range") {
			cause = "a field cannot be read"
		}
		return nil, fmt.Errorf("not a cron line (%s); %s", cause, remedy)
	}
	schedule, ok := parsed.(*cron.SpecSchedule)
	if !ok {
		return nil, errors.New("@every names no time of day; " + remedy)
	}
	if !hasZone {
		schedule.Location = zone
	}
	// Next looks five years ahead, which from here takes in every day of a leap year.
	if schedule.Next(time.Date(2024, time.January, 1, 0, 0, 0, 0, time.UTC)).IsZero() {
		return nil, errors.New("this cron line never fires; check that its day exists in its month")
	}
	return schedule, nil
}

// sundayAsZero rewrites a weekday field for the parser, which knows Sunday only as 0, and
// so cannot end a range with Sunday.
func sundayAsZero(field string) string {
	days := strings.Fields("sun mon tue wed thu fri sat")
	items := strings.Split(strings.ToLower(field), ",")
	for i, item := range items {
		span, step, hasStep := strings.Cut(item, "/")
		first, last, _ := strings.Cut(span, "-")
		from, err := strconv.Atoi(first)
		if err != nil {
			from = slices.Index(days, first)
		}
		every, _ := strconv.Atoi(step)
		if !hasStep {
			every = 1
		}
		switch {
		case every < 1 || every > 7 || from < 0 || from > 7:
		case from == 7 && (last == "" || last == "7"):
			items[i] = "0"
		case last == "7" || from > 0 && (last == "0" || last == "sun"):
			var list []string
			for day := from; day <= 7; day += every {
				list = append(list, days[day%7])
			}
			items[i] = strings.Join(list, ",")
		case from == 7:
			items[i] = "0" + strings.TrimPrefix(item, first)
		}
	}
	return strings.Join(items, ",")
}
