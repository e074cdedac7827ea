package midnight

import (
	"testing"
	"testing/synctest"
	"time"

	"former/puzzle"
)

func TestOnlyATestThatCouldCrossMidnightWaits(t *testing.T) {
	date := puzzle.NewDate(2025, time.January, 27)
	for left, want := range map[time.Duration]puzzle.Date{time.Millisecond: date + 1, 2 * time.Minute: date + 1, 10 * time.Minute: date} {
		synctest.Test(t, func(t *testing.T) {
			time.Sleep(time.Until((date + 1).Midnight()) - left)
			WaitOut()
			if got := puzzle.Today(); got != want {
				t.Errorf("%v before midnight, a test starts on %s, want %s", left, got, want)
			}
		})
	}
}
