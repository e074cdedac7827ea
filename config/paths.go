package config

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// folderOf returns the folder from which a configuration's relative paths start. A pipe, such
// as /dev/stdin, lies in no folder of the operator's, and so stands for the working folder.
func folderOf(configuration string) string {
	if file, err := os.Stat(configuration); err != nil || !file.Mode().IsRegular() {
		return "."
	}
	return filepath.Dir(configuration)
}

func startFrom(folder, path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}

// resolveFolder makes a key's folder start from the configuration's folder. It reports a mistake if the files that
// match the patterns lie only where the working folder would put them, so that no league starts empty beside its scores.
func (f *file) resolveFolder(name string, folder *string, patterns ...string) {
	holdsFiles := func(dir string) bool {
		return dir != "" && slices.ContainsFunc(patterns, func(pattern string) bool {
			found, _ := fs.Glob(os.DirFS(dir), pattern) // fails only for a bad pattern
			return len(found) > 0
		})
	}
	written := *folder
	if *folder = startFrom(folderOf(f.path), written); holdsFiles(written) && !holdsFiles(*folder) {
		absolute, _ := filepath.Abs(written) // fails only without a working folder, which then holds no files
		quoted, _ := yaml.Marshal(absolute)  // any text can be written as YAML
		f.report(cmp.Or(f.entries[name].line, 1), name, fmt.Errorf("a relative path starts from this file's folder, "+
			"but the files lie under the working folder; to go on using them, write %s: %s", strings.TrimPrefix(name, "backup."), bytes.TrimSpace(quoted)))
	}
}
