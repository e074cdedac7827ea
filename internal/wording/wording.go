// Package wording holds everything that players read: a folder for each
// language, with a YAML file for each topic. To add a language, translate the
// folder en, and add the new folder's name to Languages.
package wording

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// A Language is the name of a folder of phrases, which is also the language's name in the configuration.
type Language string

// The languages that the configuration's Go API names.
const (
	English   Language = "en"
	Norwegian Language = "no"
)

// Languages lists every language, with English first.
var Languages = []Language{English, Norwegian}

// About holds each language's names.
var About = Load[struct {
	Name    string   // in the language itself
	Locale  string   // as Discord names the language
	Aliases []string // in lower case: what an operator, a browser or Discord may call the language
}]("language")

// Named returns the language that has an alias, or that a locale such as nb_NO.UTF-8 or en-GB belongs to.
func Named(text string) (_ Language, found bool) {
	alias, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "_", "-"), "-")
	for _, l := range Languages {
		if slices.Contains(About.In(l).Aliases, alias) {
			return l, true
		}
	}
	return English, false
}

// A Phrase is a format for package fmt.
type Phrase string

func (p Phrase) With(args ...any) string { return fmt.Sprintf(string(p), args...) }

// Counted is a phrase that takes a number, and has a form of its own for the number 1.
type Counted struct{ One, Many Phrase }

// For returns the form that fits n.
func (c Counted) For(n int) Phrase {
	if n == 1 {
		return c.One
	}
	return c.Many
}

// Of fills n into the form that fits n.
func (c Counted) Of(n int) string { return c.For(n).With(n) }

// A Topic is a file's phrases in every language. T is a struct with a field for each key of the file.
type Topic[T any] map[Language]func() *T

// Load returns the topic of the files name.yaml, which are read on first use.
// With several names, each later file replaces the phrases that it repeats.
func Load[T any](names ...string) Topic[T] {
	topic := Topic[T]{}
	for _, l := range Languages {
		topic[l] = sync.OnceValue(func() *T { return read[T](l, names) })
	}
	return topic
}

// In returns the phrases of a language, or the English phrases for an unknown language.
func (t Topic[T]) In(l Language) *T {
	if phrases, known := t[l]; known {
		return phrases()
	}
	return t[English]()
}

// read panics unless the files' keys are exactly T's fields. The files are
// compiled in, so any test that uses the topic meets the panic.
func read[T any](l Language, names []string) *T {
	phrases := new(T)
	for _, name := range names {
		if err := decode(string(l)+"/"+name+".yaml", phrases); err != nil {
			panic(fmt.Sprintf("wording: %s/%s.yaml: %v", l, name, err))
		}
	}
	requireAll(string(l)+"/"+names[0]+".yaml", reflect.ValueOf(phrases).Elem())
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
