package bot

import (
	"slices"
	"strings"
	"time"

	"former/internal/discord"
	"former/internal/message"
	"former/internal/timetable"
	"former/internal/wording"
)

var timetableWords = wording.Load[struct {
	Days    struct{ Every, Weekdays, Weekends string }
	Refusal struct{ Time, Days wording.Phrase }
}]("timetable")

// ParseTime reads a typed time of day.
func (r *Request) ParseTime(text string) (timetable.Time, error) {
	if at, ok := timetable.ParseTime(text); ok {
		return at, nil
	}
	return 0, Refusal(timetableWords.In(r.PlayerLanguage).Refusal.Time.With(message.Quote(text)))
}

// ParseDays reads typed days of the week.
func (r *Request) ParseDays(text string) (timetable.Days, error) {
	if days, ok := timetable.ParseDays(text); ok {
		return days, nil
	}
	return 0, Refusal(timetableWords.In(r.PlayerLanguage).Refusal.Days.With(message.Quote(text)))
}

// SuggestDays offers the typed days as they are understood, and then the usual sets. Each
// value is in English, which [timetable.ParseDays] reads whatever the player's language.
func SuggestDays(r *Request, typed string) (choices []discord.Choice) {
	sets := []timetable.Days{timetable.EveryDay, timetable.Weekdays, timetable.Weekends}
	if days, ok := timetable.ParseDays(typed); ok {
		sets = slices.Insert(slices.DeleteFunc(sets, func(d timetable.Days) bool { return d == days }), 0, days)
	}
	for _, days := range sets {
		choices = append(choices, discord.Choice{Name: wording.Capital(NameDays(r.PlayerLanguage, days)), Value: NameDays(wording.English, days)})
	}
	return choices
}

// NameDays names days of the week, as in the middle of a sentence.
func NameDays(l wording.Language, days timetable.Days) string {
	switch w := timetableWords.In(l).Days; days {
	case timetable.EveryDay:
		return w.Every
	case timetable.Weekdays:
		return w.Weekdays
	case timetable.Weekends:
		return w.Weekends
	}
	var list []string
	for i := range 7 {
		if day := (time.Monday + time.Weekday(i)) % 7; days.Has(day) {
			list = append(list, wording.Weekday(l, day))
		}
	}
	return strings.Join(list, ", ")
}
