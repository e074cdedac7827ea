//go:build unix

package e2e

import (
	"encoding/json"
	"slices"
	"strings"
)

// jsonLines runs a command, and returns the lines that the command prints as one JSON array.
func (r *rig) jsonLines(args string) string {
	r.Helper()
	return "[" + strings.Join(slices.Collect(strings.Lines(r.run(0, args).stdout.String())), ",") + "]"
}

// wantJSON allows got more keys than want has. In want, a null stands for an
// absent key, and "…" for the rest of a list, as in the manual.
func (r *rig) wantJSON(got, want string) {
	r.Helper()
	var gotValue, wantValue any
	r.must(json.Unmarshal([]byte(got), &gotValue))
	r.must(json.Unmarshal([]byte(want), &wantValue))
	if !includes(gotValue, wantValue) {
		r.Errorf("got %s\nwant at least %s", got, want)
	}
}

func includes(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		for key, value := range want {
			ok = ok && includes(object[key], value)
		}
		return ok
	case []any:
		list, ok := got.([]any)
		if shown := slices.Index(want, "…"); shown >= 0 && shown < len(list) {
			list, want = list[:shown], want[:shown]
		}
		return ok && slices.EqualFunc(list, want, includes)
	}
	return got == want
}
