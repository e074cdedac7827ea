// Package monitor serves the daemon's /healthz and /metrics, and has a client for /healthz.
package monitor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"former/internal/daily"
	"former/internal/store"
)

// longestSilence is how long the cycle or the gateway may be silent before the daemon is unhealthy.
// The cycle plans every 20 seconds, and the gateway's heartbeat comes about every 41 seconds.
const longestSilence = 3 * time.Minute

// A Monitor reports on a running daemon.
type Monitor struct {
	Version string
	Status  func() daily.Status
	Backups func() store.BackupStatus
	Bot     Bot // nil if there is no token
}

// A Bot tells whether players can use the commands.
type Bot interface {
	LastHeartbeat() time.Time
	Unregistered() error
}

// Serve answers requests until ctx ends.
func (m Monitor) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{Handler: m.handler(), ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (m Monitor) handler() http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(
		prometheus.CollectorFunc(m.collect),
		collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
	)
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{DisableCompression: true}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if problems := m.problems(m.Status()); len(problems) > 0 {
			http.Error(w, strings.Join(problems, "\n"), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return mux
}

func (m Monitor) problems(status daily.Status) []string {
	problems := slices.Clone(status.Problems)
	if time.Since(status.At) > longestSilence {
		problems = append(problems, "the daily cycle is not running")
	}
	if m.Bot == nil {
		return problems
	}
	if time.Since(m.Bot.LastHeartbeat()) > longestSilence {
		problems = append(problems, "Discord's gateway does not answer, so /former and the buttons are down")
	}
	if err := m.Bot.Unregistered(); err != nil {
		problems = append(problems, "the commands are not registered: "+err.Error())
	}
	return problems
}

// Ask returns nil if the daemon that listens on an address is healthy, and
// otherwise what is wrong.
func Ask(ctx context.Context, listen string) error {
	host, port, err := net.SplitHostPort(listen)
	if err != nil {
		return err
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(host, port)+"/healthz", nil)
	if err != nil {
		return err
	}
	client := http.Client{Timeout: 5 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}} // never through a proxy
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("the daemon does not answer: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		return nil
	}
	body, _ := io.ReadAll(io.LimitReader(response.Body, 64<<10)) // the status alone is an answer
	return fmt.Errorf("unhealthy: %s", strings.TrimSpace(string(body)))
}
