package scores

import (
	"fmt"
	"testing"
	"time"
)

func shared(moves int) string { return fmt.Sprintf("Eg klarte dagens Former på %d trekk!", moves) }

func TestATryFollowsItsMessage(t *testing.T) {
	atNoon(t, func(r *rig) {
		message := r.from("1")
		for i, step := range []struct {
			text  string
			fate  Fate
			moves int
		}{
			{"back in 15", Unchanged, 0},
			{shared(15), Counted, 15},
			{shared(15), Unchanged, 15},
			{shared(16), Counted, 16},
			{shared(5), Refused, 0},
			{shared(5), Unchanged, 0},
			{shared(99), Refused, 0},
			{shared(15), Counted, 15},
			{shared(5), Refused, 0},
			{shared(14), Counted, 14},
			{"never mind the 14", Removed, 0},
			{shared(5), Refused, 0},
			{"Kari: " + shared(14), Unclear, 0},
			{"Ola: " + shared(14), Unchanged, 0},
			{"never mind", Removed, 0},
			{shared(17) + shared(16), Counted, 16},
			{shared(17) + shared(5), Refused, 0},
			{shared(14) + " (27.01.2020)", Refused, 0},
			{shared(17) + shared(14), Counted, 14},
		} {
			fate, err := r.Pasted(r.Context(), Paste{Request: message, Text: step.text, Edited: time.Now()})
			if fate != step.fate || (err != nil) != (fate == Refused) {
				r.Errorf("step %d, %q: fate %d and %v, want fate %d", i, step.text, fate, err, step.fate)
			}
			r.wantScore("1", today, step.moves)
		}

		r.play("1", today, 20)
		must(0, r.Deleted(r.Context(), server, message.ID))
		must(r.Pasted(r.Context(), Paste{Request: message, Text: shared(17) + shared(14)})) // delivered again
		r.wantScore("1", today, 20)
	})
}

func TestAMessageThatWasRecordedByCommandNeedsNoShareText(t *testing.T) {
	atNoon(t, func(r *rig) {
		message := r.from("1")
		must(r.Record(r.Context(), r.from("1"), Paste{Request: message, Text: "15"}))
		must(r.Pasted(r.Context(), Paste{Request: message, Text: "15, phew", Edited: time.Now()}))
		r.wantScore("1", today, 15)
		must(r.Pasted(r.Context(), Paste{Request: message, Text: "16, I mean", Edited: time.Now()}))
		r.wantScore("1", today, 16)
	})
}

func TestAClosedDateDoesNotFollowItsMessages(t *testing.T) {
	atNoon(t, func(r *rig) {
		message := r.from("1")
		must(r.Pasted(r.Context(), Paste{Request: message, Text: shared(16)}))
		time.Sleep(24 * time.Hour)
		must(r.Pasted(r.Context(), Paste{Request: message, Text: shared(15), Edited: time.Now()}))
		time.Sleep(24 * time.Hour)
		must(r.Pasted(r.Context(), Paste{Request: message, Text: shared(13), Edited: time.Now()}))
		must(0, r.Deleted(r.Context(), server, message.ID))
		r.wantScore("1", today, 15)
		r.wantScore("1", today+1, 0)
	})
}
