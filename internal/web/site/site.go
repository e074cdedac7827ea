// Package site writes the web pages as plain files, which any static server can serve under any path.
//
// The pages are package pages, compiled to WebAssembly through the packages wasm and local. Their scripts
// are the served pages' scripts, except for host.js, which asks a worker where the served pages ask the server.
// All but four files lie in a folder that is named after their contents, so two versions never mix.
package site

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"former/internal/picture"
	"former/internal/web/pages"
	"former/internal/wording"
	"former/puzzle"
)

//go:embed files index.html 404.html offline.js
var own embed.FS

// versionPrefix starts the name of a version's folder.
const versionPrefix = "former-"

// A folder holds files by name.
type folder map[string][]byte

// Build writes the site in a folder, and removes any earlier version's files there. The
// given dates are solved now, and the others in the browser.
func Build(ctx context.Context, target string, offerToday bool, solved []puzzle.Date) error {
	if err := checkTarget(target); err != nil {
		return err
	}
	assets, err := makeAssets(ctx, solved)
	if err != nil {
		return err
	}
	version := versionOf(assets, offerToday)
	top, err := makeTop(version, assets, offerToday)
	if err != nil {
		return err
	}
	if page, err := os.ReadFile(filepath.Join(target, "404.html")); err == nil && !bytes.Contains(page, []byte(`content="former"`)) {
		delete(top, "404.html") // the folder's owner has a page of their own
	}
	earlier, _ := filepath.Glob(filepath.Join(target, versionPrefix+strings.Repeat("[0-9a-f]", 12)))
	// The top files come last, so that a server never has a page whose files are missing.
	if err := assets.write(filepath.Join(target, version)); err != nil {
		return err
	}
	err = top.write(target)
	for _, old := range earlier {
		if err == nil && filepath.Base(old) != version {
			err = os.RemoveAll(old)
		}
	}
	return err
}

func checkTarget(target string) error {
	page, err := os.ReadFile(filepath.Join(target, "index.html"))
	if err == nil && !bytes.Contains(page, []byte(`href="`+versionPrefix)) {
		return fmt.Errorf("%s has another site's index.html; name another folder", target)
	}
	return nil
}

func makeAssets(ctx context.Context, solved []puzzle.Date) (assets folder, err error) {
	assets = folder{}
	if err := errors.Join(assets.add(pages.Files, "static"), assets.add(own, "files")); err != nil {
		return nil, err
	}
	// A name that ends in .gz or .wasm would make some servers unpack or refuse the file.
	if assets["pages.bin"], assets["go.js"], err = compile(ctx); err != nil {
		return nil, err
	}
	if assets["words.txt"], err = wording.AsJSON("language", "game", "advice", "refusal", "privacy", "web*"); err != nil {
		return nil, err
	}
	for _, size := range iconSizes {
		if assets[iconName(size)], err = picture.Icon(size); err != nil {
			return nil, err
		}
	}
	lines, err := solveAll(ctx, solved)
	assets["solved.txt"] = []byte(lines)
	return assets, err
}

// iconSizes are those that a phone's home screen asks for, in pixels.
var iconSizes = []int{192, 512}

func iconName(size int) string { return fmt.Sprintf("icon-%d.png", size) }

func versionOf(assets folder, offerToday bool) string {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(assets)) {
		fmt.Fprintln(sum, name, len(assets[name]))
		sum.Write(assets[name])
	}
	page, _ := own.ReadFile("index.html")
	fmt.Fprintln(sum, offerToday, string(page))
	return fmt.Sprintf("%s%.6x", versionPrefix, sum.Sum(nil))
}

// startWords are what the site says before its pages can be made.
type startWords struct{ Name, Tagline, Rules, Loading, Thinking, Failed, Missing, Policy, Old, File, Script, Lost string }

var words = wording.Load[startWords]("web-start")

// makeTop makes the files whose names never change.
func makeTop(version string, assets folder, offerToday bool) (folder, error) {
	type translation struct {
		Language wording.Language
		Aliases  string
		*startWords
	}
	data := struct {
		Version   string
		Files     string // each file's address and digest, for offline.js
		Size      int
		Today     bool
		Languages []translation
	}{Version: version, Size: len(assets["pages.bin"]), Today: offerToday}
	for _, l := range wording.Languages {
		data.Languages = append(data.Languages, translation{l, strings.Join(wording.About.In(l).Aliases, " "), words.In(l)})
	}
	for _, name := range slices.Sorted(maps.Keys(assets)) {
		digest := sha256.Sum256(assets[name])
		data.Files += fmt.Sprintf(" %s/%s,sha256-%s", version, name, base64.StdEncoding.EncodeToString(digest[:]))
	}
	data.Files = strings.TrimSpace(data.Files)

	script, _ := own.ReadFile("offline.js")
	top := folder{"offline.js": script, "manifest.json": manifest(version)}
	templates := template.Must(template.Must(template.ParseFS(pages.Files, "templates/frame.html")).ParseFS(own, "*.html"))
	for _, name := range []string{"index.html", "404.html"} {
		var page bytes.Buffer
		if err := templates.ExecuteTemplate(&page, name, data); err != nil {
			return nil, err
		}
		top[name] = page.Bytes()
	}
	return top, nil
}

// manifest lets a phone install the site on its home screen.
func manifest(version string) []byte {
	var icons []string
	for _, size := range iconSizes {
		icons = append(icons, fmt.Sprintf(`{"src": "%s/%s", "sizes": "%[3]dx%[3]d", "type": "image/png", "purpose": "any maskable"}`, version, iconName(size), size))
	}
	return fmt.Appendf(nil, `{"name": %q, "short_name": "Former", "start_url": "index.html", "scope": "./", "display": "standalone",
"background_color": "#360d62", "theme_color": "#360d62", "icons": [%s]}
`, words.In(wording.English).Name, strings.Join(icons, ", "))
}

// add copies the files of an embedded folder, in the place of any files of the same names.
func (f folder) add(files fs.FS, from string) error {
	names, err := fs.Glob(files, from+"/*")
	for _, name := range names {
		if err == nil {
			f[path.Base(name)], err = fs.ReadFile(files, name)
		}
	}
	return err
}

func (f folder) write(target string) error {
	err := os.MkdirAll(target, 0o755)
	for name, content := range f {
		if err == nil {
			err = os.WriteFile(filepath.Join(target, name), content, 0o644)
		}
	}
	return err
}
