package puzzle

import "testing"

func TestDifficulty(t *testing.T) {
	for best, want := range map[int]Difficulty{1: Hard, 7: Hard, 8: Medium, 14: Medium, 15: Easy, 35: Easy} {
		if got := (Openings{Best: best, All: 35}).Difficulty(); got != want {
			t.Errorf("%d of 35: got %d, want %d", best, got, want)
		}
	}
}
