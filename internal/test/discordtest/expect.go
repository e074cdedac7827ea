package discordtest

import (
	"strings"
	"testing"
)

// Says checks that an answer says each part, or does not say a part that starts with "!".
// It also checks that the answer pings nobody, and that each picture has alt text.
func (a Answer) Says(t testing.TB, parts ...string) {
	t.Helper()
	for _, part := range append(parts, "!%!") {
		if text, absent := strings.CutPrefix(part, "!"); strings.Contains(a.Content, text) == absent {
			t.Errorf("want %q in:\n%s", part, a.Content)
		}
	}
	if len(a.Pings) > 0 {
		t.Errorf("this pings %v:\n%s", a.Pings, a.Content)
	}
	for _, file := range a.Files {
		if file.Alt == "" {
			t.Errorf("%s has no alt text", file.Name)
		}
	}
}

// SaysPrivately is [Answer.Says] for an answer that only its user may see.
func (a Answer) SaysPrivately(t testing.TB, parts ...string) {
	t.Helper()
	if !a.Ephemeral {
		t.Errorf("this is not private:\n%s", a.Content)
	}
	a.Says(t, parts...)
}
