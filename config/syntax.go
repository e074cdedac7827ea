package config

import (
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// errSyntax stands in for the library's message, which can quote a value from the file.
var errSyntax = errors.New(`not valid YAML; write "key: value", line up the keys of a section with spaces and not tabs, ` +
	`close each quote and bracket, and put single quotes around a value that has *, @, \ or ${NAME}`)

// reportSyntax reports the line and the key at which the library could not parse text.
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
	f.report(line, keyOn(lines[:line], keys), errSyntax)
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
