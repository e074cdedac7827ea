//go:build unix

package deploy

import (
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

func TestNoLinkIsDead(t *testing.T) {
	for _, link := range deadLinks(t, os.DirFS("..")) {
		t.Error(link)
	}
}

func TestNoLinkIsDeadInAnArchive(t *testing.T) {
	archive := t.TempDir()
	run(t, "./manual", archive)
	if _, err := os.Stat(archive + "/docs/install.md"); err != nil {
		t.Fatal(err)
	}
	for _, link := range deadLinks(t, os.DirFS(archive)) {
		t.Error(link)
	}
}

func TestDeadLinksAreFound(t *testing.T) {
	got := deadLinks(t, fstest.MapFS{
		"README.md": {Data: []byte("[a](docs/a.md#på-web_url-too) [b](docs/a.md#twice-1) [c](docs/a.md#comment) [d](docs/b.md) " +
			"`[e](code)` [f](https://example.org/x) <img src=\"gone.png\">")},
		"docs/a.md": {Data: []byte("# På `web_url`, too\n## Twice\n## Twice\n```\n# comment\n```\n[g](#twice) [h](#gone) [i](../README.md) ![j](../../up.png)")},
	})
	want := []string{"README.md: docs/a.md#comment", "README.md: docs/b.md", "README.md: gone.png", "docs/a.md: #gone", "docs/a.md: ../../up.png"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// deadLinks returns the relative links in a tree's Markdown that lead to no file or heading.
func deadLinks(t *testing.T, tree fs.FS) (dead []string) {
	pages := map[string]page{}
	must(t, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if (name == ".git" || name == "dist" || name == "data") && entry.IsDir() {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".md" {
			return err
		}
		source, err := fs.ReadFile(tree, name)
		pages[name] = parsePage(source)
		return err
	}))
	for name, p := range pages {
		for _, link := range p.links {
			address, err := url.Parse(link)
			must(t, err)
			if address.IsAbs() {
				continue
			}
			target := name
			if address.Path != "" {
				target = path.Join(path.Dir(name), address.Path)
			}
			_, err = fs.Stat(tree, target)
			if err != nil || address.Fragment != "" && !slices.Contains(pages[target].anchors, address.Fragment) {
				dead = append(dead, name+": "+link)
			}
		}
	}
	slices.Sort(dead)
	return dead
}

type page struct{ links, anchors []string }

var (
	htmlLink    = regexp.MustCompile(`<(?:a|img)\s[^>]*?\b(?:href|src)="([^"]*)"`)
	punctuation = regexp.MustCompile(`[^\pL\pN_ -]`)
)

func parsePage(source []byte) (p page) {
	for _, match := range htmlLink.FindAllSubmatch(source, -1) {
		p.links = append(p.links, string(match[1]))
	}
	_ = ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			switch node := node.(type) {
			case *ast.Link:
				p.links = append(p.links, string(node.Destination))
			case *ast.Image:
				p.links = append(p.links, string(node.Destination))
			case *ast.Heading:
				p.addAnchor(plainText(node, source))
			}
		}
		return ast.WalkContinue, nil
	})
	return p
}

// addAnchor names a heading as GitHub does.
func (p *page) addAnchor(heading string) {
	plain := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
	anchor := plain
	for n := 1; slices.Contains(p.anchors, anchor); n++ {
		anchor = plain + "-" + strconv.Itoa(n)
	}
	p.anchors = append(p.anchors, anchor)
}

func plainText(node ast.Node, source []byte) string {
	if leaf, ok := node.(*ast.Text); ok {
		return string(leaf.Value(source))
	}
	var all strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all.WriteString(plainText(child, source))
	}
	return all.String()
}
