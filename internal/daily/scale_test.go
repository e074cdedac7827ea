package daily

import (
	"io"
	"log/slog"
	"os"
	"testing"
	"time"

	"former/config"
	"former/internal/channels"
	"former/internal/discord"
	"former/internal/test/discordtest"
)

// The real client and destinations post to the test Discord, with its limits on.
func TestTenTimesTheChannelsTakeTenTimesAsLong(t *testing.T) {
	t.Parallel()
	few := 40
	if os.Getenv("FORMER_CAMPAIGN") == "long" {
		few = 1000
	}
	for _, n := range []int{few, 10 * few} {
		simulate(t, at(monday, "06:59:00"), func(w *world) {
			took, least := w.postThroughDiscord(n), time.Duration(n)*time.Second/50
			w.Logf("%d channels took %s", n, took)
			if took > least {
				w.Errorf("%d channels took %s, where Discord's limit needs %s", n, took, least)
			}
		})
	}
}

func (w *world) postThroughDiscord(n int) (took time.Duration) {
	server, network := discordtest.NewInMemory(w)
	server.EnforceLimits()
	w.cfg.Discord.Token, w.cfg.Discord.Reveal = discordtest.Token, config.RevealButtons // ten thousand pictures would take a gigabyte
	w.cfg.Schedule.Post = w.schedule("TZ=Europe/Oslo 0 7 * * *")
	var all []*discordtest.Channel
	for range n {
		all = append(all, server.NewChannel())
		w.cfg.Discord.Destinations = append(w.cfg.Discord.Destinations, config.Destination{Channel: all[len(all)-1].ID})
	}
	client := discord.NewClient(server.URL, discordtest.Token, discord.WithTransport(network.Transport))
	w.destinations = nil
	for _, to := range channels.NewDirectory(w.cfg, client, nil, io.Discard, slog.New(slog.DiscardHandler)).All() {
		w.destinations = append(w.destinations, channels.Destination{Sender: to.Sender, Settings: to.Settings, Channel: to.Channel})
	}

	w.start()
	w.until(at(monday, "07:10:00"))
	for _, sent := range w.cycle.Status().Posted {
		took = max(took, sent.Sub(at(monday, "07:00:00")))
	}
	w.start()
	w.until(at(monday, "07:20:00"))
	w.stop()
	if server.Requests() != n {
		w.Errorf("%d channels and a restart took %d requests", n, server.Requests())
	}
	for _, c := range all {
		if posts := len(c.Messages()); posts != 1 {
			w.Fatalf("a channel has %d posts", posts)
		}
	}
	return took
}
