// Package wording holds everything that players read: the folder en in English
// and the folder no in Norwegian, with a file for each topic.
package wording

import (
	"embed"
	"fmt"
	"reflect"
	"sync"

	"go.yaml.in/yaml/v4"
)

//go:embed en no
var files embed.FS

// A Language is named as in the configuration.
type Language string

// The languages.
const (
	English   Language = "en"
	Norwegian Language = "no"
)

// A Phrase is a format for package fmt.
type Phrase string

// With fills in the phrase.
func (p Phrase) With(args ...any) string { return fmt.Sprintf(string(p), args...) }

// A Topic is one file's phrases in both languages. T is a struct with a field
// for each key of the file.
type Topic[T any] struct{ english, norwegian func() *T }

// Load returns the topic of en/name.yaml and no/name.yaml, which are read on first use.
func Load[T any](name string) Topic[T] {
	return Topic[T]{
		english:   sync.OnceValue(func() *T { return read[T]("en/" + name + ".yaml") }),
		norwegian: sync.OnceValue(func() *T { return read[T]("no/" + name + ".yaml") }),
	}
}

// In returns the phrases of a language, or English ones for an unknown language.
func (t Topic[T]) In(l Language) *T {
	if l == Norwegian {
		return t.norwegian()
	}
	return t.english()
}

// read panics unless the file's keys are exactly T's fields. The files are
// compiled in, so any test that uses the topic finds that out.
func read[T any](path string) *T {
	phrases := new(T)
	text, err := files.ReadFile(path)
	if err == nil {
		err = yaml.Load(text, phrases, yaml.WithKnownFields())
	}
	if err != nil {
		panic(fmt.Sprintf("wording: %s: %v", path, err))
	}
	requireAll(path, reflect.ValueOf(phrases).Elem())
	return phrases
}

func requireAll(path string, phrases reflect.Value) {
	for field, value := range phrases.Fields() {
		if value.IsZero() {
			panic(fmt.Sprintf("wording: %s lacks %s", path, field.Name))
		}
		if value.Kind() == reflect.Struct {
			requireAll(path, value)
		}
	}
}
