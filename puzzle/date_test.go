package puzzle

import (
	"errors"
	"testing"
	"time"
)

func TestTheDayTurnsAtMidnightInNorway(t *testing.T) {
	for instant, want := range map[string]string{
		"2025-01-27T22:59:59Z":      "2025-01-27",
		"2025-01-27T23:00:00Z":      "2025-01-28",
		"2025-07-01T21:59:59Z":      "2025-07-01",
		"2025-07-01T22:00:00Z":      "2025-07-02",
		"2025-07-02T09:00:00+14:00": "2025-07-01",
	} {
		at, _ := time.Parse(time.RFC3339, instant)
		if got := DateAt(at).String(); got != want {
			t.Errorf("%s is on %s, want %s", instant, got, want)
		}
	}
	for d := NewDate(2025, time.January, 1); d < NewDate(2026, time.January, 1); d++ {
		if DateAt(d.Midnight()) != d || DateAt(d.Midnight().Add(-time.Nanosecond)) != d-1 {
			t.Errorf("%s does not begin at %s", d, d.Midnight())
		}
	}
}

func TestParse(t *testing.T) {
	today := NewDate(2026, time.January, 20)
	for want, texts := range map[string][]string{
		"2025-01-27": {
			"2025-01-27", "27.01.2025", "27.1.25", "27-01-2025", "27/1", "27. januar 2025", "27.1.", "27/01/25", "2025/1/27",
			" 27.JANUAR\u00a02025 ", "27 jan", "27. jan. 2025", "27th January 2025", "January 27, 2025", "`2025-01-27`",
			"20250127", "27012025", "mandag 27. januar 2025", "Mon, 27 Jan 2025",
		},
		"2026-01-20": {"today", "I dag", "idag", "20/1", "tirsdag", "Tuesday", "20012026"},
		"2026-01-22": {"i overmorgen"},
		"2026-01-18": {"forgårs", "i forgårs", "I FORGAARS", "the day before yesterday", "søndag", "sondag", "sun", "søn."},
		"2026-01-14": {"onsdag", "på onsdag", "on Wednesday", "last wed"},
		"2026-01-13": {"forrige tirsdag", "last Tuesday"},
		"2026-01-21": {"Tomorrow", "i morgen", "i morgon", "21.1.26"},
		"2026-01-19": {"yesterday", "i går", "I GÅR", "igår", "19. januar", "mandag", "monday", "måndag"},
		"2025-01-21": {"21/1"},
		"2025-02-01": {"01/02/2025", "1.2"},
		"2025-05-17": {"17. mai", "17 May"},
		"2024-02-29": {"29/2", "29.02.2024"},
	} {
		for _, text := range texts {
			if got, err := ParseDate(text, today); err != nil || got.String() != want {
				t.Errorf("%q is %v, %v; want %s", text, got, err, want)
			}
		}
	}
	for want, texts := range map[error][]string{
		ErrNoSuchDay: {"29.02.2025", "31/4", "1/27/2025", "2025-13-01", "0.1.2025", "20251301", "tirsdag 27. januar 2025"},
		ErrNotDate: {"", "27", "2025-01", "januar 2025", "1.1.202", "1.1.5", "27. ju 2025", "1..2", "2025-01-01..", "+1/+1", "board.txt", "1 2 3 4",
			"12341234", "mandag..fredag", "ma", "mandag.txt"},
	} {
		for _, text := range texts {
			if got, err := ParseDate(text, today); !errors.Is(err, want) {
				t.Errorf("%q is %v, %v; want %v", text, got, err, want)
			}
		}
	}
}
