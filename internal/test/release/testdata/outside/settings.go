package main

import (
	"net/netip"
	"os"
	"path/filepath"
	"time"

	"github.com/robfig/cron/v3"

	"former/config"
	"former/puzzle"
)

func settingsAPI(c config.Config, s config.Settings, skip config.Skip) {
	is[func(config.Config, config.Config) (config.Config, []string)](new(config.Config.Reload))
	is[func(config.Config, string) config.Settings](new(config.Config.Settings))
	is[func(config.Config, time.Time) []config.Skip](new(config.Config.Skips))
	is[func(config.Discord, string) bool](new(config.Discord.Serves))
	is[func(config.Skip) string](new(config.Skip.String))

	is[config.Web](&c.Web)
	is[string](&c.Web.Listen, &c.Web.URL, &s.MentionRole, &skip.Key)
	is[bool](&c.Web.Today, &c.Discord.ReadMessages, &s.League)
	is[[]netip.Prefix](&c.Web.Proxies)
	is[[]string](&c.Discord.Servers)
	is[map[string]config.Settings](&c.Discord.Settings)
	is[config.Language](&s.Language)
	is[config.Reveal](&s.Reveal, new(config.RevealNextDay))
	is[cron.Schedule](&s.Post)
	is[puzzle.Date](&skip.Date)

	isComparable[config.Settings]()
	isComparable[config.Skip]()
}

// addedKeys is a configuration with each key that 62be460 added.
const addedKeys = `
schedule: {post: "30 2 * * *"}
discord:
  token: token
  reveal: next_day
  channels:
    - 123456789012345678
    - {id: 223456789012345678, language: no, post: "0 7 * * 1-5", reveal: buttons, mention_role: 323456789012345678, league: false}
  webhooks:
    - {url: "http://127.0.0.1:1/api/webhooks/423456789012345678/secret", language: no, post: "0 8 * * *", reveal: open, mention_role: 523456789012345678}
  servers: [623456789012345678]
  read_messages: true
web: {listen: "127.0.0.1:8081", url: "https://former.example.org", today: true, proxies: [127.0.0.1, 172.16.0.0/12]}
`

func settings() {
	file := filepath.Join(os.Args[1], "former.yaml")
	want(os.WriteFile(file, []byte(addedKeys), 0o600), "<nil>")
	c, defaults := must(config.Load(file)), config.Default()
	saturday := puzzle.NewDate(2024, time.November, 30).Midnight()
	for entry, text := range map[string]string{
		"123456789012345678":  "[en Sat 02:30 next_day  true]",
		"223456789012345678":  "[no Mon 07:00 buttons 323456789012345678 false]",
		c.Discord.Webhooks[0]: "[no Sat 08:00 open 523456789012345678 false]",
	} {
		s := c.Settings(entry)
		want([]any{s.Language, s.Post.Next(saturday).In(puzzle.Oslo).Format("Mon 15:04"), s.Reveal, s.MentionRole, s.League}, text)
	}
	want(config.RevealNextDay, "next_day")
	want([]any{c.Web.Listen, c.Web.URL, c.Web.Today, c.Web.Proxies}, "[127.0.0.1:8081 https://former.example.org true [127.0.0.1/32 172.16.0.0/12]]")
	want(all(c.Discord.ReadMessages, c.Discord.Serves("623456789012345678"), c.Discord.Serves("723456789012345678")), "[true true false]")
	want([]any{defaults.Web.Listen + defaults.Web.URL, defaults.Web.Today, defaults.Web.Proxies}, "[ false []]")
	want(all(defaults.Discord.ReadMessages, defaults.Discord.Serves("723456789012345678")), "[false true]")

	skip := c.Skips(saturday)[0]
	want([]any{skip.Key, skip.Date}, "[schedule.post 2025-03-30]")
	next := c
	next.Language, next.DataDir = config.Norwegian, "elsewhere"
	live, restart := c.Reload(next)
	want([]any{live.Language, live.DataDir == c.DataDir, restart}, "[no true [data_dir]]")
}
