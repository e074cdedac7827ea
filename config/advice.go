package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

func (f *file) reportUnknown(line int, prefix, word string, keys []key) {
	remedy := "the keys here are " + strings.Join(namesUnder(prefix, keys), ", ")
	places := placesOf(word)
	switch inEntry := strings.Count(prefix, ".") > 1; {
	case inEntry && len(places) > 0:
		remedy += "; to set it for all destinations, " + strings.Join(places, ", or ")
	case len(places) > 0:
		remedy = strings.Join(places, ", or ")
	case word == "league" || word == "id":
		remedy = `it belongs to one channel; write that entry of discord.channels as {id: 123456789012345678, league: false}`
	}
	// A misspelt key is named, but not a token or a URL that stands in a key's place.
	if len(word) > 20 && strings.ContainsAny(word, "0123456789") || strings.ContainsAny(word, "/\n") {
		word = ""
	}
	f.report(line, strings.TrimSuffix(prefix+word, "."), errors.New("unknown key; "+remedy))
}

// placesOf returns advice on how to write a misplaced key or section, for each place that has that name.
func placesOf(word string) []string {
	keys := new(Config).keys("")
	if slices.Contains(namesUnder("", keys), word) {
		return []string{fmt.Sprintf(`write "%s:" at the start of its line, with no indent`, word)}
	}
	// For a key in the wrong section, such as schedule.reveal, only the last part can be looked up.
	name := word[strings.LastIndex(word, ".")+1:]
	var places []string
	for _, k := range keys {
		section, last, _ := strings.Cut(k.name, ".")
		place := fmt.Sprintf(`write "%s:" indented under "%s:"`, last, section)
		if word == k.name {
			return []string{place}
		}
		if name == last && last != "" {
			places = append(places, place)
		}
	}
	if places == nil && name != word {
		return placesOf(name)
	}
	return places
}
