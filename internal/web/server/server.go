// Package server serves the web pages over HTTP. It tells clients apart, also behind
// a proxy, keeps each within an allowance, and takes uploads. Nothing else is kept
// about a visitor.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"golang.org/x/net/netutil"
	"golang.org/x/text/language"

	"former/config"
	"former/internal/coach"
	"former/internal/coach/queue"
	"former/internal/reading"
	"former/internal/web/pages"
)

// The limits that all clients share.
const (
	maxConnections = 1024
	maxHeaderBytes = 16 << 10
	headerTimeout  = 10 * time.Second
	uploadTimeout  = time.Minute
	answerTimeout  = 30 * time.Second
	patience       = 2 * time.Second
	idleTimeout    = 30 * time.Second
	stopTimeout    = time.Second
)

var securityHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
	"X-Content-Type-Options": "nosniff",
	"Referrer-Policy":        "same-origin",
}

// A Server is safe for concurrent use.
type Server struct {
	site  *pages.Site
	coach *coach.Coach
	log   *slog.Logger
	web   atomic.Pointer[config.Web]

	proxyAdvice sync.Once

	// Tests change these.
	requests, searches, uploads            queue.Allowance // by client
	uploadTimeout, answerTimeout, patience time.Duration
}

func New(reader *reading.Reader, web config.Web, log *slog.Logger) *Server {
	s := &Server{
		site: pages.New(reader, log), coach: reader.Calendar.Coach, log: log,
		requests: queue.NewAllowance(300, time.Second/30), searches: queue.NewAllowance(60, time.Second/2), uploads: queue.NewAllowance(20, 5*time.Second),
		uploadTimeout: uploadTimeout, answerTimeout: answerTimeout, patience: patience,
	}
	s.Configure(web)
	return s
}

// Configure applies new settings from the next request on. It ignores web.Listen: Serve's caller listens.
func (s *Server) Configure(web config.Web) { s.web.Store(&web) }

// Serve answers requests until ctx ends, and returns when the searches that
// they started have stopped. It can be called once.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer s.site.Close()
	compress, _ := gzhttp.NewWrapper(gzhttp.EnableZstd(false)) // fails only for a bad option
	server := &http.Server{
		Handler:           compress(http.HandlerFunc(s.handle)),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       s.uploadTimeout,
		WriteTimeout:      s.uploadTimeout + s.answerTimeout + headerTimeout,
		IdleTimeout:       idleTimeout,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(netutil.LimitListener(listener, maxConnections)) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	stopping, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopTimeout)
	defer cancel()
	if err := server.Shutdown(stopping); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}

func (s *Server) handle(w http.ResponseWriter, r *http.Request) {
	for name, value := range securityHeaders {
		w.Header().Set(name, value)
	}
	web := *s.web.Load()
	s.adviseOnProxy(r, web.Proxies)
	client := clientOf(r, web.Proxies)
	asked := pages.Request{
		Path: r.URL.Path, Query: r.URL.RawQuery, Languages: languagesOf(r), Web: web.Links(),
		Asker: s.coach.Web(client), PaySearch: func() error { return s.searches.Spend(client, time.Now()) }, Patience: s.patience, AnswerTimeout: s.answerTimeout,
	}
	// A reverse proxy may pass on the path of web.url, or strip it.
	if rest, ok := strings.CutPrefix(asked.Path, web.Links().Base()); ok && (rest == "" || rest[0] == '/') {
		asked.Path = cmp.Or(rest, "/")
	}
	if r.Header.Get("Prefer") == "wait=0" { // sent by the pages' script, which asks again for what is pending
		asked.Patience = 0
	}
	if strings.HasPrefix(asked.Path, "/play/") {
		w.Header().Set("X-Robots-Tag", "noindex, nofollow")
	}

	if clean := path.Clean(r.URL.Path); clean != r.URL.Path && clean+"/" != r.URL.Path {
		http.Redirect(w, r, (&url.URL{Path: clean, RawQuery: r.URL.RawQuery}).String(), http.StatusTemporaryRedirect)
		return
	}
	// A static file is outside the allowance, or the page that explains a refusal would lack its style sheet.
	if name, found := staticFile(asked.Path); found && (r.Method == http.MethodGet || r.Method == http.MethodHead) {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		http.ServeFileFS(w, r, pages.Files, name)
		return
	}
	switch err := s.requests.Spend(client, time.Now()); {
	case r.Method == http.MethodPost && strings.TrimSuffix(asked.Path, "/") == pages.FormPath:
		ctx, cancel := context.WithTimeout(r.Context(), s.uploadTimeout+s.answerTimeout)
		defer cancel()
		// The copy of the request gets a limit on its body, and r keeps the whole body to be discarded.
		sent := s.submission(w, r.WithContext(ctx), client)
		sent.Err = cmp.Or(err, sent.Err) // the form comes back with its text
		send(w, r, s.site.Submit(ctx, asked, sent))
	case err != nil:
		send(w, r, s.site.Refuse(r.Context(), asked, err))
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		if w.Header().Set("Allow", "GET, HEAD"); asked.Path == pages.FormPath {
			w.Header().Set("Allow", "GET, HEAD, POST")
		}
		send(w, r, s.site.Refuse(r.Context(), asked, pages.ErrMethod))
	case asked.Path == "/robots.txt": // the games' links form an endless tree
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		fmt.Fprintf(w, "User-agent: *\nDisallow: %s/play\n", web.Links().Base())
	default:
		send(w, r, s.site.Get(r.Context(), asked))
	}
}

// languagesOf returns the languages that a browser asks for, the most wanted first.
func languagesOf(r *http.Request) (names []string) {
	tags, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // a faulty header names none
	for _, tag := range tags {
		names = append(names, tag.String())
	}
	return names
}

// staticFile returns the name in [pages.Files] of an address under /static, with or without a version's folder.
func staticFile(address string) (name string, found bool) {
	folder, name := path.Split(address)
	name = "static/" + name
	_, err := fs.Stat(pages.Files, name)
	return name, err == nil && (folder == "/static/" || path.Dir(path.Dir(folder)) == "/static")
}

func send(w http.ResponseWriter, r *http.Request, page pages.Page) {
	if page.Location != "" {
		http.Redirect(w, r, page.Location, page.Status)
		return
	}
	discardUnreadBody(r)
	header := w.Header()
	header.Set("Content-Type", "text/html; charset=utf-8")
	header.Set("Content-Language", string(page.Language))
	header.Set("Cache-Control", "no-cache")
	header.Add("Vary", "Accept-Language")
	if page.RetryAfter > 0 {
		header.Set("Retry-After", strconv.Itoa(page.RetryAfter))
	}
	w.WriteHeader(page.Status)
	_, _ = w.Write(page.HTML) // a visitor may leave at any time
}
