package monitor

import (
	"net"
	"strings"
	"testing"
	"time"

	"former/internal/daily"
)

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
		m := Monitor{Status: func() daily.Status { return c.status }, Heartbeat: func() time.Time { return c.heartbeat }}
		go func() { _ = m.Serve(t.Context(), listener) }()

		// An address for every interface is asked on loopback.
		err = Ask(t.Context(), strings.Replace(listener.Addr().String(), "127.0.0.1", "0.0.0.0", 1))
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
