package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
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

// bareEntry matches a destination that is written as a plain value.
var bareEntry = regexp.MustCompile(`^\s*- +(\d+|\$\{\w+\}|http\S+)\s*$`)

// reportSyntax names the usual causes of broken YAML, going by the line's text.
// The library's own message can quote the file, so it is left out.
func (f *file) reportSyntax(text string, err error, keys []key) {
	lines := strings.Split(strings.TrimRight(text, "\r\n"), "\n")
	line := 1
	if loadErr, ok := errors.AsType[*yaml.LoadError](err); ok {
		line = loadErr.Mark.Line
		// An open quote or bracket is noticed late: blame the line where it opens.
		if strings.Contains(loadErr.ContextMsg, "quoted") || strings.Contains(loadErr.ContextMsg, "flow") || strings.Contains(loadErr.ContextMsg, "simple key") {
			line = loadErr.ContextMark.Line
		}
	}
	line = min(max(line, 1), len(lines))
	word, value, _ := strings.Cut(lines[line-1], ":")
	value = strings.TrimSpace(value)

	remedy := `write "key: value", line up the keys of a section, and close each quote and bracket`
	switch {
	case strings.HasPrefix(word, "```"):
		remedy = "remove the lines of backticks around it"
	case line > 1 && bareEntry.MatchString(lines[line-2]) && strings.Contains(lines[line-1], ":"):
		remedy = `to give the entry above its own settings, start it with "- id:", or "- url:" for a webhook`
	case strings.Contains(word, "\t"):
		remedy = "indent with spaces, not tabs"
	case strings.HasPrefix(value, "*"), strings.HasPrefix(value, "@"):
		remedy = "put the value in quotes"
	case strings.Contains(word, "{") && strings.Contains(value, "${"):
		remedy = `put quotes around the value, as in {url: "${NAME}"}`
	case strings.HasPrefix(value, "[") && strings.Contains(value, "${"):
		remedy = `put quotes around each entry, as in ["${NAME}"]`
	case strings.HasPrefix(value, `"`) && strings.Contains(value, `\`):
		remedy = "put a Windows path in single quotes"
	}
	f.report(line, keyOn(lines[:line], keys), errors.New("not valid YAML; "+remedy))
}

// keyOn returns the full name of the key on the last of the lines, or "".
func keyOn(lines []string, keys []key) string {
	var section, word string
	sections := namesUnder("", keys)
	for _, line := range lines {
		word, _, _ = strings.Cut(line, ":")
		if slices.Contains(sections, word) {
			section = word
		}
	}
	for _, k := range keys {
		if k.name == word || k.name == section+"."+strings.TrimSpace(word) {
			return k.name
		}
	}
	return ""
}
