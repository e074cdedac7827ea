package discordtest

import (
	"log/slog"
	"strings"
	"sync"
	"testing"
)

// Secrets returns what no log line, error or reply may hold.
func Secrets() []string { return []string{Token, WebhookSecret, InteractionSecret} }

// A Log collects log lines, and fails the test on one that holds a secret.
type Log struct {
	t    testing.TB
	mu   sync.Mutex
	text strings.Builder
}

// NewLog returns a logger and what it has written.
func NewLog(t testing.TB) (*slog.Logger, *Log) {
	l := &Log{t: t}
	return slog.New(slog.NewTextHandler(l, nil)), l
}

func (l *Log) Write(line []byte) (int, error) {
	for _, secret := range Secrets() {
		if strings.Contains(string(line), secret) {
			l.t.Errorf("a secret was logged: %s", line)
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

// Has reports whether text has been logged.
func (l *Log) Has(text string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return strings.Contains(l.text.String(), text)
}
