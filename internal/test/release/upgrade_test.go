//go:build unix

package release

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"former/internal/test/discordtest"
	"former/internal/test/nrktest"
)

// everyKey is a configuration with each released key but discord.token_file.
// It never solves tomorrow's board, which may be hard.
const everyKey = `
language: en
data_dir: data
heartbeat_url: %q
schedule: {timezone: Europe/Oslo, solve: "0 0 29 2 *", post: "0 0 0 * * *"}
nrk: {offline: false, page_url: %q, seed_url: %q}
solver: {search: exact, weight: 4, threads: 1, memory: 512MiB, timeout: 2h}
discord:
  api_url: %q
  token: %q
  channels: [%s]
  webhooks: ["${HOOK}"]
  reveal: spoiler
  mention_role: %s
  allow_future: true
  admin: %s
http: {listen: "127.0.0.1:0"}
`

func TestUpgradeAtMidday(t *testing.T) {
	t.Parallel()
	in := install(t)
	nrk, discord := nrktest.New(t), discordtest.New(t)
	channel, hooked, admin := discord.NewChannel(), discord.NewChannel(), discord.NewChannel()
	var heartbeats atomic.Int32
	monitor := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { heartbeats.Add(1) }))
	defer monitor.Close()
	in.env = append(in.env, "HOOK="+hooked.Webhook)
	in.configure(everyKey, monitor.URL, nrk.PageURL, nrk.SeedURL, discord.URL, discordtest.Token, channel.ID, discordtest.RoleID, admin.ID)

	// The channels are empty, so only the store can keep the daemon from posting.
	today := in.today()
	destinations := []string{"channel:" + channel.ID, "webhook:" + hooked.ID}
	in.writeFormat1(today, destinations...)
	d := in.startDaemon()
	in.await("the heartbeat that follows the day's posts", func() bool { return heartbeats.Load() > 0 })

	wantCommand(in, discord)
	wantButtons(t, discord.NewChannel(), today)
	wantMetrics(d, today, destinations)
	d.stop()
	in.run(0, "post")
	for _, c := range []*discordtest.Channel{channel, hooked, admin} {
		if messages := c.Messages(); len(messages) > 0 {
			t.Errorf("after the upgrade came %q", messages[0].Content)
		}
	}

	in.run(0, "post --again")
	if posts := channel.Messages(); len(posts) != 1 || len(posts[0].Pings) != 1 || len(hooked.Messages()) != 1 {
		t.Errorf("post --again did not post once to each, with the role")
	}
}

func TestUpgradeOnTheConsole(t *testing.T) {
	t.Parallel()
	in := install(t)
	const config = `{nrk: {offline: true}, schedule: {solve: "0 0 29 2 *"}, http: {listen: %q}}`
	in.configure(config, "127.0.0.1:0")
	today := in.today()
	in.writeFormat1(today, "console")
	d := in.startDaemon()
	d.awaitMetric(`former_today_posted_timestamp_seconds\{destination="console"\} [1-9]`)
	in.configure(config, d.address)
	if answer := in.run(0, "health"); answer != "ok\n" {
		t.Errorf("former health says %q", answer)
	}
	// The console prints an edit too, so this also shows that the stored digest still matches.
	if printed := d.stop() + in.run(0, "post"); printed != "" {
		t.Errorf("after the upgrade came %q", printed)
	}
	in.run(1, "health")
}

func TestHistoryOfFormat1(t *testing.T) {
	t.Parallel()
	in := install(t)
	in.writeFormat1(in.today())
	lines := slices.Collect(strings.Lines(in.run(0, "history --json")))
	if len(lines) != 2 {
		t.Fatalf("got %q, want two dates", lines)
	}
	wantJSON(t, lines[0], `{"date":"2024-11-28","board":`+pastRows+`,"length":13,"optimal":true,"lower_bound":13,
		"seed":"`+pastSeed+`","confirmed":true,"openings":{"best":9,"all":34},"posts":[
		{"destination":"channel:123456789012345678","delivered":true,"sent":"2024-11-28T00:00:01+01:00","message_id":"323456789012345678"},
		{"destination":"webhook:223456789012345678","delivered":false,"sent":null,"message_id":null}]}`)
	wantClearing(t, parseBoard(t, pastGrid), field(t, lines[0], "moves"))
	wantJSON(t, lines[1], `{"posts":[]}`)
}

func TestOtherSourcesOfTheToken(t *testing.T) {
	t.Parallel()
	in := install(t)
	discord := discordtest.New(t)
	channel, admin := discord.NewChannel(), discord.NewChannel()
	write(t, in.path("token"), []byte(discordtest.Token+"\n"))
	in.configure(`{language: no, discord: {api_url: %q, token_file: token, channels: [%s], reveal: buttons, admin: %q}}`, discord.URL, channel.ID, admin.Webhook)
	in.run(0, "doctor --offline")

	in.env = append(in.env, "DISCORD_TOKEN="+discordtest.Token)
	in.configure(`discord: {api_url: %q, channels: [%s], reveal: open}`, discord.URL, channel.ID)
	in.run(0, "doctor --offline")
}

func wantMetrics(d *daemon, today day, destinations []string) {
	for _, destination := range destinations {
		sent := strconv.FormatFloat(float64(today.midnight.Unix()), 'g', -1, 64)
		d.awaitMetric(regexp.QuoteMeta(fmt.Sprintf("former_today_posted_timestamp_seconds{destination=%q} %s\n", destination, sent)))
	}
	for _, pattern := range []string{
		`former_build_info\{version="[^"]+"\} 1$`,
		`former_healthy 1$`,
		fmt.Sprintf(`former_today_moves %d$`, len(today.moves)),
		`former_today_proven 1$`,
		`former_today_confirmed 1$`,
		`former_formula_trusted 1$`,
		`former_tasks_total\{task="heartbeat"\} 1$`,
		`former_task_failures_total\{task="heartbeat"\} 0$`,
		`former_gateway_heartbeat_timestamp_seconds [1-9]`,
		`go_goroutines `,
	} {
		d.awaitMetric(pattern)
	}
	if status, body := d.get("/healthz"); status != http.StatusOK || body != "ok\n" {
		d.Errorf("/healthz answers %d %q", status, body)
	}
}

func wantCommand(in *installation, discord *discordtest.Server) {
	var options []string
	in.await("/former to be registered", func() bool {
		for _, command := range discord.Commands() {
			if command.Name != "former" {
				continue
			}
			for _, o := range command.Options {
				text := fmt.Sprintf("%s %s type=%d required=%t autocomplete=%t", o.Name, o.Names["no"], o.Type, o.Required, o.Autocomplete)
				options = append(options, text)
				for _, choice := range o.Choices {
					options = append(options, fmt.Sprint(o.Name, "=", choice.Value))
				}
			}
		}
		return options != nil
	})
	for _, want := range []string{
		"date dato type=3 required=false autocomplete=true",
		"show vis type=3 required=false autocomplete=false", "show=count", "show=hint", "show=solution",
		"public offentlig type=5 required=false autocomplete=false",
		"screenshot skjermbilde type=11 required=false autocomplete=false",
		"board brett type=3 required=false autocomplete=false",
		"moves trekk type=3 required=false autocomplete=false",
	} {
		if !slices.Contains(options, want) {
			in.Errorf("/former has no option %q among %q", want, options)
		}
	}

	user := discordtest.User{ID: "70", Channel: discord.NewChannel()}
	answer := user.Command("former", discordtest.Options{"date": "28.11.2024", "show": "solution", "public": true}).Answer()
	if answer.Ephemeral || !names(answer.Content, pastMoves) {
		in.Errorf("/former answers %q, ephemeral: %t", answer.Content, answer.Ephemeral)
	}
}

func wantButtons(t *testing.T, channel *discordtest.Channel, today day) {
	presses := 0
	press := func(id, cells string) {
		presses++
		user := discordtest.User{ID: fmt.Sprint(100 + presses), Channel: channel}
		turnsPage := id[0] < 'a'
		old := discordtest.Message{ID: "423456789012345678", Ephemeral: turnsPage, Buttons: []discordtest.Button{{Type: 2, Style: 2, Label: "old", CustomID: id}}}
		answer := user.Press(old, "old").Answer()
		if !names(answer.Content, cells) || answer.InPlace != turnsPage || !turnsPage && !answer.Ephemeral {
			t.Errorf("%s answers %q (in place: %t, ephemeral: %t), want %s", id, answer.Content, answer.InPlace, answer.Ephemeral, cells)
		}
	}
	// The release made these for pastMoves: as a date's solution, and as that of a player's own board.
	for _, solution := range []string{"2024-11-28:333ca0d2:eea53363", "lhm66cbo8m9in7cl9id6b8gelg8hcdc1dOyBCGUNTUNQSU"} {
		for view, cells := range map[string]string{"h1": "B", "h2": "B2", "H3": "G5", "s1": "B2", "S4": "D4", "a0": pastMoves} {
			press(view+":"+solution, cells)
		}
	}
	moves := strings.Join(today.moves, " ")
	press(fmt.Sprintf("a0:%s:%.4x:%.4x", today.date, sha256.Sum256([]byte(today.board)), sha256.Sum256([]byte(moves))), moves)
}

// names reports whether text names the cells or columns in order, whatever its wording.
func names(text, cells string) bool {
	return regexp.MustCompile(`(?s)\b` + strings.Join(strings.Fields(cells), `\b.*\b`) + `\b`).MatchString(text)
}
