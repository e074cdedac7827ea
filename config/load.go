package config

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	defaultPath  = "former.yaml"
	maxFileBytes = 8 << 20
)

// Load reads the file at path. An empty path means former.yaml in the working
// folder, or the defaults if there is none. Relative paths in the file start from the file's folder.
//
// The error has a line for each mistake, with its place, key and remedy. It
// never holds a value from the file or the environment.
func Load(path string) (Config, error) {
	f := file{path: cmp.Or(path, defaultPath)}
	text, err := readText(f.path)
	if err != nil && (path != "" || !errors.Is(err, fs.ErrNotExist)) {
		return Config{}, fmt.Errorf("%s: cannot read the configuration: %w", f.path, err)
	}

	c := Default()
	keys := c.keys(folderOf(f.path))
	f.parse(text, keys)
	for _, k := range keys {
		f.apply(k)
	}
	f.resolveFolder("data_dir", &c.DataDir, "former.db", "backups/former-*.db")
	f.resolveFolder("backup.dir", &c.Backup.Dir, "former-*.db")
	if c.Discord.Token == "" {
		if c.Discord.Token, err = parseToken(os.Getenv("DISCORD_TOKEN")); err != nil {
			return Config{}, errors.Join(f.err(), fmt.Errorf("DISCORD_TOKEN: %w", err))
		}
	}
	// After another mistake, such as a misspelt token key, a conflict may be a false alarm.
	if name, err := c.Discord.conflict(); err != nil && len(f.mistakes) == 0 {
		f.report(f.entries[name].line, name, err)
	}
	if err := f.err(); err != nil {
		return Config{}, err
	}
	return c, nil
}

// readText reads a file. Its error leaves out the path, in case a token was pasted as the path.
func readText(path string) (text string, err error) {
	defer func() {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
	}()
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return "", errors.New("it is a folder, which Docker makes when the file of a bind mount is missing; remove the folder, create the file, and start again")
	}
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(unicode.UTF8.NewDecoder())), maxFileBytes+1))
	if len(data) > maxFileBytes {
		return "", errors.New("the file is larger than 8 MiB")
	}
	return string(data), err
}

// expand replaces each ${NAME}. Unlike os.Expand it leaves a bare $ alone.
func expand(text string) (string, error) {
	before, rest, found := strings.Cut(text, "${")
	if !found {
		return text, nil
	}
	name, after, closed := strings.Cut(rest, "}")
	if !closed || !isName(name) {
		return "", errors.New("not a reference to the environment; write it as ${NAME}, with only letters, digits and _")
	}
	value, set := os.LookupEnv(name)
	if !set {
		return "", fmt.Errorf("${%s} is not set; set it in the environment, or write the value here", name)
	}
	after, err := expand(after)
	return before + value + after, err
}

func isName(text string) bool {
	return text != "" && !strings.ContainsFunc(strings.ToLower(text), func(r rune) bool {
		return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyz0123456789_", r)
	})
}
