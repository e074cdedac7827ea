package pages

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"net/http"
	"strings"
	"sync"

	"former/internal/wording"
)

//go:embed templates static
var files embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(files, "templates/*.html"))
})

// staticVersion is in the address of each static file, which can then be cached for good.
var staticVersion = sync.OnceValue(func() string {
	sum := sha256.New()
	names, _ := fs.Glob(files, "static/*")
	for _, name := range names {
		content, _ := files.ReadFile(name)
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

	OtherLanguage wording.Language
	Translation   string // the page's address in OtherLanguage

	// Pending is where the script can get what the solver has not yet answered.
	Pending string

	base string
}

// frame takes the page's own address, as for [visit.link].
func (v *visit) frame(title, page string) frame {
	other := wording.Norwegian
	if v.language == other {
		other = wording.English
	}
	return frame{
		Title: title, Language: v.language, Words: v.words, Home: v.link("/"), base: v.settings.base,
		OtherLanguage: other, Translation: v.settings.base + with(page, "lang", string(other)),
	}
}

// Static returns the address of an embedded file.
func (f frame) Static(name string) string {
	return f.base + "/static/" + name + "?v=" + staticVersion()
}

func (v *visit) render(status int, name string, page any) error {
	var body bytes.Buffer
	if err := templates().ExecuteTemplate(&body, name, page); err != nil {
		return err
	}
	v.discardUnreadBody()
	header := v.w.Header()
	header.Set("Content-Type", "text/html; charset=utf-8")
	header.Set("Content-Language", string(v.language))
	header.Set("Cache-Control", "no-cache")
	header.Add("Vary", "Accept-Language")
	v.w.WriteHeader(status)
	_, _ = body.WriteTo(v.w) // a visitor may leave at any time
	return nil
}

// discardUnreadBody reads the rest of a request that asks for its connection to
// be closed, as nginx's requests do by default. Closing a socket with unread data
// resets the connection, and nginx then answers 502 in place of the page. The body
// is read before the page is sent, because nginx stops sending once it has an answer.
//
// On any other connection, net/http itself gives the client time to read the page.
func (v *visit) discardUnreadBody() {
	const maxDiscarded = 2 * maxUpload
	if v.r.Close && v.r.ContentLength <= maxDiscarded {
		_, _ = io.CopyN(io.Discard, v.body, maxDiscarded) // the server's ReadTimeout ends a slow upload
	}
}

func (v *visit) static() error {
	name := "static/" + v.r.PathValue("file")
	if _, err := fs.Stat(files, name); err != nil {
		return errNoPage
	}
	v.w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	http.ServeFileFS(v.w, v.r, files, name)
	return nil
}

// robots keeps crawlers out of the games, whose links form an endless tree.
func (v *visit) robots() error {
	v.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = fmt.Fprintf(v.w, "User-agent: *\nDisallow: %s/play\n", v.settings.base)
	return nil
}

func (v *visit) unknown() error {
	if v.r.Method == http.MethodGet || v.r.Method == http.MethodHead {
		return errNoPage
	}
	allowed := []string{http.MethodGet, http.MethodHead}
	if v.r.URL.Path == formPage {
		allowed = append(allowed, http.MethodPost)
	}
	v.w.Header().Set("Allow", strings.Join(allowed, ", "))
	return errMethod
}
