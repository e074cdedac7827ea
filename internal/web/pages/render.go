package pages

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"sync"

	"former/internal/formula"
	"former/internal/link"
	"former/internal/wording"
)

// Files holds the templates, and the folder static, whose files the pages link to.
//
//go:embed templates static
var Files embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(Files, "templates/*.html"))
})

// staticVersion is a folder in the address of each static file, which can then be cached for good.
var staticVersion = sync.OnceValue(func() string {
	sum := sha256.New()
	names, _ := fs.Glob(Files, "static/*")
	for _, name := range names {
		content, _ := Files.ReadFile(name)
		sum.Write(content)
	}
	return fmt.Sprintf("%.6x", sum.Sum(nil))
})

// A frame is what every page has.
type frame struct {
	Title    string
	Language wording.Language
	Words    *words
	Home     string

	Translations []translation // of the page, into each other language
	// Pending is the address from which the script can fetch an answer that the solver has not yet found.
	Pending string
	Summary summary

	base string
}

// frame returns a page's frame. The page is its address, in the form that [visit.link] takes.
func (v *visit) frame(title, page string) frame {
	f := frame{Title: title, Language: v.language, Words: v.words, Home: v.link("/"), base: v.base()}
	f.Summary = summary{Base: f.base, FirstDate: formula.FirstDate, Rules: recordRules}
	for _, l := range wording.Languages {
		if l != v.language {
			f.Translations = append(f.Translations, translation{anchor{wording.About.In(l).Name, f.base + link.With(page, "lang", string(l))}, l})
		}
	}
	return f
}

type translation struct {
	anchor
	Language wording.Language
}

// Static returns the address of an embedded file.
func (f frame) Static(name string) string {
	return f.base + "/static/" + staticVersion() + "/" + name
}

func (v *visit) render(status int, name string, page any) error {
	var body bytes.Buffer
	if err := templates().ExecuteTemplate(&body, name, page); err != nil {
		return err
	}
	v.page.Status, v.page.Language, v.page.HTML = status, v.language, body.Bytes()
	return nil
}
