package cli

import (
	"fmt"
	"testing"
	"time"

	"former/internal/delivery"
	"former/puzzle"
)

func TestHistoryNamesFewDestinationsAndCountsMany(t *testing.T) {
	date := puzzle.NewDate(2024, time.November, 28)
	for _, c := range []struct {
		sent, unconfirmed int
		want              string
	}{
		{0, 0, "-"},
		{2, 1, "c0 (00:00:00), c1 (00:00:01), c2 (unconfirmed)"},
		{1000, 0, "1000 destinations (00:00:00 to 00:16:39)"},
		{5, 6, "5 destinations (00:00:00 to 00:00:04), c5 (unconfirmed), c6 (unconfirmed), c7 (unconfirmed), c8 (unconfirmed), 2 more unconfirmed"},
	} {
		posts := make([]delivery.Record, c.sent+c.unconfirmed)
		for i := range posts {
			if posts[i].Key = (delivery.Key{Date: date, Destination: fmt.Sprint("c", i)}); i < c.sent {
				posts[i].Sent = date.Midnight().Add(time.Duration(i) * time.Second)
			}
		}
		if got := describePosts(posts); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
