package channels

import "time"

// DiscordTime returns the time by Discord's clock, for deciding what has expired on a host
// whose clock may be wrong. It reports false until a login has listed the bot's servers. Before
// that, the store may show a server as left even though the server has invited the bot back.
func (d *Directory) DiscordTime() (time.Time, bool) {
	if !d.loggedIn.Load() {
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
