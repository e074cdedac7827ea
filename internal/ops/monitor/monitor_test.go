package monitor

import (
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"former/internal/daily"
	"former/internal/store"
)

type botHeardAt time.Time

func (b botHeardAt) LastHeartbeat() time.Time { return time.Time(b) }

func (botHeardAt) Unregistered() error { return nil }

func TestHealthNeedsRecentSignsOfLife(t *testing.T) {
	now, stale := time.Now(), time.Now().Add(-time.Hour)
	for _, c := range []struct {
		status    daily.Status
		heartbeat time.Time
		want      string
	}{
		{daily.Status{At: now}, now, ""},
		{daily.Status{At: stale}, now, "cycle is not running"},
		{daily.Status{At: now}, stale, "gateway"},
		{daily.Status{At: now, Problems: []string{"no post"}}, now, "no post"},
	} {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		m := Monitor{
			Status:  func() daily.Status { return c.status },
			Backups: func() store.BackupStatus { return store.BackupStatus{} },
			Bot:     botHeardAt(c.heartbeat),
		}
		go func() { _ = m.Serve(t.Context(), listener) }()

		// An address for every interface is asked on loopback.
		err = Ask(t.Context(), strings.Replace(listener.Addr().String(), "127.0.0.1", "0.0.0.0", 1))
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestMetricsTellTheStateOfTheBackups(t *testing.T) {
	expect := func(status store.BackupStatus, want, unwanted string) {
		t.Helper()
		m := Monitor{Status: func() daily.Status { return daily.Status{} }, Backups: func() store.BackupStatus { return status }}
		page := httptest.NewRecorder()
		m.handler().ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/metrics", nil))
		if text := page.Body.String(); !strings.Contains(text, "\n"+want) || strings.Contains(text, "\n"+unwanted) {
			t.Errorf("want %q and no %q in:\n%s", want, unwanted, text)
		}
	}
	expect(store.BackupStatus{Err: os.ErrPermission}, "former_backup_failing 1", "former_backup_age_seconds")
	made := store.Survey{Newest: store.Backup{Path: "a backup", Made: time.Now().Add(-time.Hour)}}
	expect(store.BackupStatus{Survey: made}, "former_backup_age_seconds 3600", "former_backup_failing 1")
}
