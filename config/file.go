package config

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// A file is the YAML being read. Values are taken as they are written, not as
// YAML would type them, so that "no" stays a language and an id keeps its digits.
type file struct {
	path     string
	entries  map[string]entry // by full name, as in solver.memory
	mistakes []mistake
}

type entry struct {
	line  int
	value *yaml.Node
}

type mistake struct {
	line int
	err  error
}

func (f *file) report(line int, name string, err error) {
	if name != "" {
		err = fmt.Errorf("%s: %w", name, err)
	}
	f.mistakes = append(f.mistakes, mistake{line, fmt.Errorf("%s, line %d: %w", f.path, line, err)})
}

func (f *file) err() error {
	slices.SortStableFunc(f.mistakes, func(a, b mistake) int { return a.line - b.line })
	var errs []error
	for _, m := range f.mistakes {
		errs = append(errs, m.err)
	}
	return errors.Join(errs...)
}

func (f *file) parse(text string, keys []key) {
	f.entries = map[string]entry{}
	text = f.reportOddSpaces(text, keys)
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); err != nil {
			if !errors.Is(err, io.EOF) {
				f.reportSyntax(text, err, keys)
			}
			return
		}
		f.section("", document.Content[0], keys)
	}
}

// section records the entries under prefix, which is "" or ends in a full stop.
func (f *file) section(prefix string, node *yaml.Node, keys []key) {
	known := namesUnder(prefix, keys)
	if node.Kind != yaml.MappingNode {
		if !isNull(node) {
			f.report(node.Line, strings.TrimSuffix(prefix, "."), fmt.Errorf(
				`expected keys; write each on its own line as "key: value", with a space after the colon (the keys here are %s)`, strings.Join(known, ", ")))
		}
		return
	}
	for pair := range slices.Chunk(node.Content, 2) {
		word, line, value := pair[0].Value, pair[0].Line, resolve(pair[1])
		name := prefix + word
		if first, repeated := f.entries[name]; repeated {
			f.report(line, name, fmt.Errorf("already set on line %d; keep one of them", first.line))
			continue
		}
		if !slices.Contains(known, word) {
			f.reportUnknown(line, prefix, word, keys)
			continue
		}
		f.entries[name] = entry{line, value}
		if len(namesUnder(name+".", keys)) > 0 {
			f.section(name+".", value, keys)
		}
	}
}

// apply sets k from the file. A key with nothing after it keeps its default.
func (f *file) apply(k key) {
	e, found := f.entries[k.name]
	if !found || isNull(e.value) {
		return
	}
	nodes := []*yaml.Node{e.value}
	if k.list && e.value.Kind == yaml.SequenceNode {
		nodes = e.value.Content
	}
	for _, node := range nodes {
		if k.entry != nil {
			f.applyEntry(k, node)
		} else {
			f.set(k, node)
		}
	}
}

func (f *file) set(k key, node *yaml.Node) {
	if resolve(node).Kind != yaml.ScalarNode {
		f.report(node.Line, k.name, errors.New("expected a single value; remove the brackets, dash or keys from it"))
		return
	}
	text, err := expand(resolve(node).Value)
	if err == nil {
		text = strings.TrimSpace(text)
		if err = k.set(text); err != nil && strings.ContainsFunc(text, isOddSpace) {
			err = fmt.Errorf("%w; %w", err, oddSpaceError(text))
		}
	}
	if err != nil {
		f.report(node.Line, k.name, err)
	}
}

// applyEntry reads one destination: a map of keys, or a plain value for the first key (id or url).
func (f *file) applyEntry(list key, node *yaml.Node) {
	keys, add := list.entry(node.Line)
	inner := file{path: f.path, entries: map[string]entry{}}
	if resolve(node).Kind == yaml.MappingNode {
		inner.section(list.name+".", resolve(node), keys)
		for _, k := range keys {
			inner.apply(k)
		}
	} else {
		inner.set(key{name: list.name, set: keys[0].set}, node)
	}
	f.mistakes = append(f.mistakes, inner.mistakes...)
	if len(inner.mistakes) == 0 {
		if err := add(); err != nil {
			f.report(node.Line, list.name, err)
		}
	}
}

// namesUnder returns the keys and sections directly under prefix.
func namesUnder(prefix string, keys []key) []string {
	var names []string
	for _, k := range keys {
		if rest, ok := strings.CutPrefix(k.name, prefix); ok {
			name, _, _ := strings.Cut(rest, ".")
			names = append(names, name)
		}
	}
	return slices.Compact(names)
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }
