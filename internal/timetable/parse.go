package timetable

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var timePattern = regexp.MustCompile(`^(?:kl\.?|klokk(?:a|en)|at)? ?(\d\d?)(?:[:., ]?(\d\d)(?::00)?)? ?(?:([ap])\.?m\.?)?$`)

// ParseTime reads 07:00, 7.30, 0730, kl. 7, 7 pm and the like.
func ParseTime(text string) (t Time, ok bool) {
	text = tidy(text)
	switch text {
	case "midnight", "midnatt":
		return 0, true
	case "noon":
		return 12 * 60, true
	}
	parts := timePattern.FindStringSubmatch(text)
	if parts == nil {
		return 0, false
	}
	hour, _ := strconv.Atoi(parts[1])
	minute, _ := strconv.Atoi(parts[2]) // 0 if left out
	if half := parts[3]; half != "" {
		if hour < 1 || hour > 12 {
			return 0, false
		}
		if hour %= 12; half == "p" {
			hour += 12
		}
	}
	return Time(hour%24*60 + minute), minute < 60 && hour*60+minute <= 24*60
}

// A vocabulary is one language's words for days.
type vocabulary struct {
	days         []string // from Sunday, in the longest form, since any prefix matches; with o for ø
	sets         map[string]Days
	until, noise []string
}

var norwegian = vocabulary{
	days: strings.Fields("sondager mandager tirsdager onsdager torsdager fredager lordager"),
	sets: map[string]Days{
		"dag": EveryDay, "dager": EveryDay, "daglig": EveryDay, "alle": EveryDay, "uka": EveryDay, "uken": EveryDay,
		"hverdag": Weekdays, "hverdager": Weekdays, "ukedag": Weekdays, "ukedager": Weekdays, "virkedager": Weekdays, "arbeidsdager": Weekdays,
		"helg": Weekends, "helga": Weekends, "helgen": Weekends, "helger": Weekends, "helgene": Weekends,
	},
	until: []string{"-", "til"},
	noise: []string{"og", "hver", "hele", "alle", "på", "i", "fra", "bare", "kun"},
}

var english = vocabulary{
	days: strings.Fields("sundays mondays tuesdays wednesdays thursdays fridays saturdays"),
	sets: map[string]Days{
		"day": EveryDay, "days": EveryDay, "daily": EveryDay, "everyday": EveryDay, "all": EveryDay, "week": EveryDay, "*": EveryDay,
		"weekday": Weekdays, "weekdays": Weekdays, "workdays": Weekdays,
		"weekend": Weekends, "weekends": Weekends,
	},
	until: []string{"-", "to", "through", "thru"},
	noise: []string{"and", "every", "all", "on", "from", "only"},
}

// ParseDays reads weekdays, hver dag, mon-fri, "man, ons og fre", 1-5 and the like.
func ParseDays(text string) (days Days, ok bool) {
	words := strings.Fields(strings.NewReplacer(
		"-", " - ", "–", " - ", "—", " - ", ",", " ", ".", " ", ";", " ", "/", " ", "&", " ", "+", " ", "_", " ", "ø", "o").Replace(tidy(text)))
	// All the words must be in one language, since "to" and "on" are days in Norwegian.
	if days, ok = norwegian.read(words); ok {
		return days, true
	}
	return english.read(words)
}

func (v vocabulary) read(words []string) (days Days, ok bool) {
	if len(words) > 1 { // "all" alone is every day
		words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(v.noise, word) })
	}
	for ; len(words) > 0; words = words[1:] {
		if set, named := v.sets[words[0]]; named {
			days |= set
			continue
		}
		first := v.day(words[0])
		last := first
		if len(words) > 2 && slices.Contains(v.until, words[1]) {
			last, words = v.day(words[2]), words[2:]
		}
		if first < 0 || last < 0 {
			return 0, false
		}
		if last < first {
			last += 7
		}
		for day := first; day <= last; day++ {
			days |= 1 << (day % 7)
		}
	}
	return days, days != 0
}

// day returns a word's weekday, with Sunday as 0 or 7. It returns -1 for any other word.
func (v vocabulary) day(word string) int {
	if len(word) == 1 {
		return strings.Index("01234567", word)
	}
	return slices.IndexFunc(v.days, func(day string) bool { return strings.HasPrefix(day, word) })
}

func tidy(text string) string { return strings.Join(strings.Fields(strings.ToLower(text)), " ") }
