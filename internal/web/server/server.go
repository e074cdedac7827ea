// Package pages serves the pages on which a board is played, with a coach beside it.
//
// A page follows from its address alone, so nothing is kept about a visitor but
// what is left of their allowance (allowance.go). Each request becomes a visit
// (visit.go), and a handler either renders a template or returns an error, which
// refusal.go words. The one script only fetches those same pages.
package pages

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"golang.org/x/net/netutil"

	"former/config"
	"former/internal/coach"
)

// The limits that all clients share.
const (
	maxConnections = 1024
	maxHeaderBytes = 16 << 10
	headerTimeout  = 10 * time.Second
	uploadTimeout  = time.Minute
	answerTimeout  = 30 * time.Second
	idleTimeout    = 30 * time.Second
	stopTimeout    = time.Second
)

var securityHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
	"X-Content-Type-Options": "nosniff",
	"Referrer-Policy":        "same-origin",
}

// A Site is the pages. It is safe for concurrent use.
type Site struct {
	service  *coach.Service
	log      *slog.Logger
	settings atomic.Pointer[settings]

	clients     clients
	proxyAdvice sync.Once
	background  *background

	// Tests change these.
	rates                        rates
	uploadTimeout, answerTimeout time.Duration
	patience                     time.Duration
}

type settings struct {
	config.Web
	base string // the path of URL, which every link starts with
}

// New returns the pages of a service's puzzles.
func New(service *coach.Service, web config.Web, log *slog.Logger) *Site {
	s := &Site{
		service: service, log: log, background: newBackground(),
		rates: clientRates, uploadTimeout: uploadTimeout, answerTimeout: answerTimeout, patience: patience,
	}
	s.Configure(web)
	return s
}

// Configure applies new settings from the next request on. Listen is the
// business of whoever calls Serve.
func (s *Site) Configure(web config.Web) {
	next := settings{Web: web}
	if public, err := url.Parse(web.URL); err == nil {
		next.base = public.Path
	}
	s.settings.Store(&next)
}

// Serve answers requests until ctx ends, and returns when the searches that
// they started have stopped. It can be called once.
func (s *Site) Serve(ctx context.Context, listener net.Listener) error {
	defer s.background.stop()
	server := &http.Server{
		Handler:           s.handler(),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       s.uploadTimeout,
		WriteTimeout:      s.uploadTimeout + answerTimeout + headerTimeout,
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

func (s *Site) handler() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /{$}", s.route((*visit).archive))
	routes.Handle("GET /play/{board}", s.route((*visit).play))
	routes.Handle("GET /board", s.route((*visit).showForm))
	routes.Handle("POST /board", s.route((*visit).readForm))
	routes.Handle("GET "+privacyPage, s.route((*visit).privacy))
	routes.Handle("GET /static/{file}", s.route((*visit).static))
	routes.Handle("GET /robots.txt", s.route((*visit).robots))
	routes.Handle("/", s.route((*visit).unknown))

	compress, _ := gzhttp.NewWrapper(gzhttp.EnableZstd(false)) // which fails only for a bad option
	return compress(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range securityHeaders {
			w.Header().Set(name, value)
		}
		// A reverse proxy may pass on the path of web.url, or strip it.
		if rest, ok := strings.CutPrefix(r.URL.Path, s.settings.Load().base); ok && (rest == "" || rest[0] == '/') {
			r = r.Clone(r.Context())
			r.URL.Path, r.URL.RawPath = cmp.Or(rest, "/"), ""
		}
		routes.ServeHTTP(w, r)
	}))
}
