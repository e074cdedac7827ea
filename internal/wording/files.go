//go:build !js

package wording

import (
	"embed"
	"encoding/json"
	"io/fs"

	"go.yaml.in/yaml/v4"
)

//go:embed */*.yaml
var files embed.FS

func decode[T any](path string, phrases *T) error {
	text, err := files.ReadFile(path)
	if err != nil {
		return err
	}
	return yaml.Load(text, phrases, yaml.WithKnownFields())
}

// AsJSON returns the topics that match some patterns, in every language, as a browser's build of this package takes them.
func AsJSON(patterns ...string) ([]byte, error) {
	byPath := map[string]any{}
	for _, pattern := range patterns {
		paths, _ := fs.Glob(files, "*/"+pattern+".yaml") // a faulty pattern matches nothing
		for _, path := range paths {
			var phrases any
			if err := decode(path, &phrases); err != nil {
				return nil, err
			}
			byPath[path] = phrases
		}
	}
	return json.Marshal(byPath)
}
