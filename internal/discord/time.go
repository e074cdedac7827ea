package discord

import (
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A timeReading is the time that Discord gave in one answer.
type timeReading struct {
	given    time.Time
	received time.Time // read only as a monotonic time, which setting the host's clock does not move
}

// Time returns the time by Discord's clock, to about a second. It is known once
// a request has succeeded, and does not depend on the host's clock being right.
func (c *Client) Time() (now time.Time, known bool) {
	reading := c.timeReading.Load()
	if reading == nil {
		return time.Time{}, false
	}
	return reading.given.Add(time.Since(reading.received)), true
}

// noteTime takes the Date header of an answer. A missing or malformed header changes nothing.
func (c *Client) noteTime(header string) {
	if given, err := http.ParseTime(header); err == nil {
		c.timeReading.Store(&timeReading{given, time.Now()})
	}
}

// timeOf returns the time that is encoded in a Discord id, or the zero time for a malformed id.
func timeOf(id string) time.Time {
	made, _ := discordgo.SnowflakeTimestamp(id)
	return made
}
