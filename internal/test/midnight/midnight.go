// Package midnight keeps the date in Norway from changing under a test that uses the real clock.
package midnight

import (
	"time"

	"former/puzzle"
)

// longestTest is the longest that one test may take on a busy machine.
const longestTest = 3 * time.Minute

// WaitOut sleeps past midnight in Norway if midnight could come before a test ends.
// Call WaitOut once, after t.Parallel and before the test first reads the date.
func WaitOut() {
	if left := time.Until((puzzle.Today() + 1).Midnight()); left < longestTest {
		time.Sleep(left + time.Second)
	}
}
