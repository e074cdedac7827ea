package discord

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"former/internal/test/discordtest"
)

func TestHistoryGoesBackToATimeAcrossPages(t *testing.T) {
	inRig(t, func(r *rig) {
		time.Sleep(time.Until(time.Date(2025, time.March, 1, 12, 0, 0, 0, time.UTC)))
		r.channel.Chat("too old")
		time.Sleep(time.Minute)
		since, left := time.Now(), 7*pageSize
		for i := range left {
			r.channel.Chat(strconv.Itoa(i))
		}
		for m, err := range r.client.History(r.Context(), r.channel.ID, since) {
			if left--; err != nil || m.Text != strconv.Itoa(left) {
				r.Fatalf("got %q and %v, want message %d", m.Text, err, left)
			}
		}
		if left != 0 {
			r.Errorf("%d messages were left out", left)
		}
	})
}

func TestAClosedHistoryIsNotAnEmptyOne(t *testing.T) {
	inRig(t, func(r *rig) {
		r.channel.Chat("hello")
		for _, denied := range []int{discordtest.ReadMessageHistory, discordtest.ViewChannel} {
			r.channel.Deny(denied)
			var last error
			for _, err := range r.client.History(r.Context(), r.channel.ID, time.Time{}) {
				last = err
			}
			if !errors.Is(last, ErrUnreadable) {
				r.Errorf("without permission %d: %v, want ErrUnreadable", denied, last)
			}
		}
	})
}
