package puzzle

import (
	_ "embed"
	"time"
)

// osloZone is Europe/Oslo from IANA's time zone database. A browser needs no other zone, and all zones together are 400 kB.
//
//go:embed oslo.tzif
var osloZone []byte

func loadOslo() (*time.Location, error) { return time.LoadLocationFromTZData("Europe/Oslo", osloZone) }
