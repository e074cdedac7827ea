package channels

import (
	"testing"
	"testing/synctest"
	"time"

	"former/internal/test/discordtest"
)

func TestDiscordsTimeIsKnownOnceItsServersAreStored(t *testing.T) {
	inRig(t, func(r *rig) {
		const ahead = 400 * 24 * time.Hour
		r.server.SetClock(ahead)
		r.open()
		must(r.client.Roles(r.Context(), discordtest.GuildID))
		if _, known := r.DiscordTime(); known {
			r.Error("the time is given before the login")
		}

		r.run()
		time.Sleep(time.Hour)
		if now, known := r.DiscordTime(); !known || (time.Until(now)-ahead).Abs() > time.Second {
			r.Errorf("Discord's time is %v (%t) when the host's is %v", now, known, time.Now())
		}
	})
}

func TestARemovalIsDatedByTheLaterClock(t *testing.T) {
	const year = 365 * 24 * time.Hour
	for _, ahead := range []time.Duration{year, -year} {
		t.Run(ahead.String(), func(t *testing.T) {
			inRig(t, func(r *rig) {
				r.server.SetClock(ahead)
				r.run()
				r.addPlayer(discordtest.GuildID)
				r.server.Guild().RemoveBot(true)
				synctest.Wait()
				r.wantAbsentSince(discordtest.GuildID, time.Now().Add(max(ahead, 0)))
			})
		})
	}
}
