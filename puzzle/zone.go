//go:build !js

package puzzle

import (
	"time"
	_ "time/tzdata" // a scratch image has no zone files
)

func loadOslo() (*time.Location, error) { return time.LoadLocation("Europe/Oslo") }
