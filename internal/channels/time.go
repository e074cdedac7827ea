package channels

import "time"

// DiscordTime returns the time by Discord's clock, for deciding what has expired on a host whose clock may be wrong. It reports
// false until the store knows which servers have the bot, since a server that seems to have left may have invited the bot back.
func (d *Directory) DiscordTime() (time.Time, bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.recorded {
		return time.Time{}, false
	}
	return d.client.Time()
}

// latestTime returns the later of the host's time and Discord's, so that a host
// whose clock is behind does not shorten the time for which scores are kept.
func (d *Directory) latestTime() time.Time {
	now := time.Now()
	if discords, known := d.client.Time(); known && discords.After(now) {
		return discords
	}
	return now
}
