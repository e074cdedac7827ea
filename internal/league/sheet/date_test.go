package sheet

import "testing"

func TestADateNeedsAYearAndAClearOrder(t *testing.T) {
	t.Parallel()
	unsettled := func() dateOrder { return dateOrder{true, true} }
	for _, cell := range []string{
		"2025-03-01", "2025/3/1", "2025/03/01", "1.3.25", "1.Mar2025", "1.mar25", "1 Mar 2025", "1-Mar-25", "Mar 1, 2025", "Saturday, March 1, 2025",
		"2025-03-01T12:30:00", "01.03.2025, kl. 12.30", "lør 01.03.2025", "2025-03-01 23:59:59.999", "01.03.2025 11:30 PM",
		"2025-02-28T23:30:00Z", "2025-03-01T22:59:00.000Z", "2025-03-01T00:30:00+01:00", "2025-03-02T03:00:00+0530", "2025-02-28 18:00:00 -05:00",
		"2025/02/28 11:30:00 PM GMT", "2025/03/01 11:30:00 p.m. GMT+1", "2025-03-01 23:30 CET", "2025-02-28 23:30:00 UTC",
	} {
		if date, fault := readDate(cell).settle(unsettled); fault != "" || date.String() != "2025-03-01" {
			t.Errorf("%q gives %s, %q", cell, date, fault)
		}
	}
	for want, cells := range map[Fault][]string{
		EitherOrder: {"01/03/2025", "1-3-25", "1 3 25", "1/3/2025 08:00"},
		BadDate:     {"1.3", "1. mars", "i dag", "i morgen", "lørdag", "14", "mandag 1. mars 2025", "2025-03-01 12:00 EST", "13/13/2025", "0001-01-01"},
	} {
		for _, cell := range cells {
			if date, fault := readDate(cell).settle(unsettled); fault != want {
				t.Errorf("%q gives %s, %q", cell, date, fault)
			}
		}
	}
}
