package wording

import "encoding/json"

// Files has the phrases by their file's path, and must be set from the output of AsJSON before any phrase is used.
// A browser gets JSON because the YAML parser would be a tenth of the static site's download.
var Files map[string]json.RawMessage

func decode[T any](path string, phrases *T) error { return json.Unmarshal(Files[path], phrases) }
