package config

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"former/puzzle"
)

func TestAKeyLeftOutTakesTheGlobalValue(t *testing.T) {
	t.Setenv("HOOK", webhook)
	c := load(t, `
discord:
  channels:
    - 1
    - id: 2
      language: en
      post: "0 7 * * 1-5"
      reveal: Next-day
      mention_role: ""
      league: false
    - {mention_role: 8, id: 3}
    - {id: 1}
  webhooks: [{url: "${HOOK}", reveal: open}, "${HOOK}2"]
  token: a
  reveal: buttons
  mention_role: 9
language: nb_NO.UTF-8
schedule: {timezone: UTC}
`)
	mornings, _ := parseCron("0 7 * * 1-5", time.UTC)
	type entry struct {
		place string
		Settings
	}
	var got []entry
	for _, to := range c.Discord.Destinations {
		got = append(got, entry{to.Channel + to.Webhook, c.Settings(to)})
	}
	want := []entry{
		{"1", Settings{Norwegian, c.Schedule.Post, RevealButtons, "9", true}},
		{"2", Settings{English, mornings, RevealNextDay, "", false}},
		{"3", Settings{Norwegian, c.Schedule.Post, RevealButtons, "8", true}},
		{webhook, Settings{Norwegian, c.Schedule.Post, RevealOpen, "9", false}},
		{webhook + "2", Settings{Norwegian, c.Schedule.Post, RevealButtons, "9", false}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSevenIsSunday(t *testing.T) {
	for field, same := range map[string]string{
		"7": "0", "6,7": "0,6", "5-7": "0,5,6", "1-7": "0-6", "0-7": "0-6", "7-7": "0", "7-2": "0-2",
		"1-7/2": "0,1,3,5", "2-7/2": "2,4,6", "SAT-SUN": "0,6", "fri-7": "0,5,6", "sun-sun": "0", "*/7": "0",
	} {
		got, err := parseCron("7 7 * * "+field, time.UTC)
		want, _ := parseCron("7 7 * * "+same, time.UTC)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s is not %s: %v", field, same, err)
		}
	}
}

func TestADailyScheduleThatSkipsADateIsNamed(t *testing.T) {
	now := puzzle.NewDate(2025, time.December, 1).Midnight()
	for text, want := range map[string]string{
		``: "",
		`schedule: {timezone: UTC, post: "0 22 * * *"}`:                                              "schedule.post will skip 2026-03-29",
		`schedule: {timezone: UTC, post: "0 23 * * *"}`:                                              "",
		`schedule: {timezone: UTC, post: "0 22 * * 1-5"}`:                                            "",
		`schedule: {timezone: UTC, post: "0 7,22 * * *"}`:                                            "",
		`schedule: {solve: "30 2 * * 1-7"}`:                                                          "schedule.solve will skip 2026-03-29",
		`schedule: {post: "TZ=America/Denver 0 16 * * *"}`:                                           "schedule.post will skip 2026-03-29",
		`discord: {token: a, channels: [1, {id: 2, post: "0 2 * * *"}, {id: 3, post: "0 2 * * *"}]}`: "the post of channel 2 will skip 2026-03-29",
		`discord: {webhooks: {url: "` + webhook + `", post: "0 2 * * *"}}`:                           "the post of entry 1 of discord.webhooks will skip 2026-03-29",
	} {
		var got []string
		for _, skip := range load(t, text).Skips(now) {
			warning, _, _ := strings.Cut(skip.String(), ",")
			got = append(got, warning)
		}
		if strings.Join(got, "\n") != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
	}
}

func TestAReloadKeepsWhatNeedsARestart(t *testing.T) {
	const live = "language: no\nheartbeat_url: http://a\nschedule: {post: 0 7 * * *}\n"
	running := load(t, "discord: {token: a}")
	got, restart := running.Reload(load(t, live+`data_dir: b
solver: {threads: 1}
discord: {token: b, channels: [1], servers: [2], read_messages: true}
web: {listen: ":1", today: true, proxies: "::1"}`))
	if want := load(t, live+"discord: {token: a, channels: [1], servers: [2]}\nweb: {today: true}"); !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%+v, want\n%+v", got, want)
	}
	if want := strings.Fields("data_dir solver.threads discord.token discord.read_messages web.listen web.proxies"); !slices.Equal(restart, want) {
		t.Errorf("%v need a restart, want %v", restart, want)
	}
}

func TestAFolderInTheFilesPlaceGetsDockersRemedy(t *testing.T) {
	if _, err := Load(t.TempDir()); err == nil || !strings.Contains(err.Error(), "Docker") {
		t.Error(err)
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, channels := range []int{1000, 10000} {
		var text strings.Builder
		text.WriteString("discord:\n  token: a\n  channels:\n")
		for i := range channels {
			fmt.Fprintf(&text, "    - {id: %d, language: no, post: %d 7 * * 1-5}\n", i+1, i%60)
		}
		path := filepath.Join(b.TempDir(), "former.yaml")
		if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint(channels), func(b *testing.B) {
			for b.Loop() {
				if _, err := Load(path); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
