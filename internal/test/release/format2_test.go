//go:build unix

package release

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"former/internal/test/discordtest"
)

// A server is a Discord server as a store of format 2 knows it.
type server struct {
	discord          *discordtest.Server
	daily, weekly    *discordtest.Channel // set up with /former-setup
	today, yesterday day
}

// writeFormat2 leaves a store in which both set-up channels have had all that is due today.
// Player 70 has played today, and player 72 a week ago. Player 71 has a reminder, and has been
// shown a move today.
func (in *installation) writeFormat2() server {
	discord, today := discordtest.New(in.T), in.today()
	daysAgo := func(n int) day { return in.dayAt(today.midnight.AddDate(0, 0, -n)) }
	g := server{discord, discord.NewChannel(), discord.NewChannel(), today, daysAgo(1)}
	weekAgo, monday := daysAgo(7), daysAgo((int(today.midnight.Weekday())+6)%7)
	s := in.createStore(string(read(in.T, "testdata/format2.sql")), today, g.yesterday, weekAgo)
	defer s.Close()

	const guild = discordtest.GuildID
	midnight := today.midnight.UnixMilli()
	s.exec(`INSERT INTO channels VALUES (?2, ?1, 0), (?3, ?1, 0)`, guild, g.daily.ID, g.weekly.ID)
	s.exec(`INSERT INTO setups VALUES (?, ?, 'no', '00:00', 0, 'next_day', ?, 1)`, g.daily.ID, guild, discordtest.RoleID)
	s.exec(`INSERT INTO setups VALUES (?, ?, '', '07:15', ?, '', '', 0)`, g.weekly.ID, guild, 1<<today.midnight.Weekday())
	deliver := func(d day, to *discordtest.Channel, kind, seed, content, style string) {
		s.exec(`INSERT INTO deliveries VALUES (?1, 'channel:' || ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?8, '423456789012345678', 0, '', '')`,
			d.date, to.ID, kind, guild, seed, content, style, d.midnight.UnixMilli())
	}
	deliver(today, g.daily, "post", today.seed, today.digest(), "no next_day league=true")
	deliver(today, g.weekly, "post", today.seed, today.digest(), "en spoiler league=false")
	deliver(today, g.daily, "reminder", "", "", "")
	deliver(monday, g.daily, "table", "", "", "")

	s.exec(`UPDATE players SET reminder = ? WHERE player = '71'`, g.daily.ID)
	s.exec(`INSERT INTO shown VALUES ('71', ?, ?)`, today.date, midnight)
	s.exec(`INSERT INTO players VALUES (?, '72', NULL)`, guild)
	s.exec(`INSERT INTO tries VALUES (?, ?, '72', '523456789012345674', ?, ?, 0)`, guild, weekAgo.date, len(weekAgo.moves)+3, weekAgo.midnight.UnixMilli())
	s.exec(`INSERT INTO tries VALUES (?, ?, '70', '523456789012345675', ?, ?, 0)`, guild, today.date, len(today.moves)+1, midnight)
	s.exec(`INSERT INTO handled VALUES ('523456789012345675', ?)`, today.date)
	in.configureBot(discord, "")
	return g
}

// configureBot writes a configuration that never solves tomorrow's board, with more keys in its section discord.
func (in *installation) configureBot(discord *discordtest.Server, keys string) {
	in.configure(`{nrk: {offline: true}, schedule: {solve: "0 0 29 2 *"}, http: {listen: "127.0.0.1:0"}, discord: {api_url: %q, token: %q, %s}}`,
		discord.URL, discordtest.Token, keys)
}

func TestUpgradeFromFormat2(t *testing.T) {
	t.Parallel()
	in := install(t)
	g := in.writeFormat2()
	d := in.startDaemon()
	for state, count := range map[string]int{"posted": 2, "waiting": 0, "failing": 0} {
		d.awaitMetric(fmt.Sprintf(`former_managed_channels\{state=%q\} %d$`, state, count))
	}

	showSetup := func(c *discordtest.Channel) discordtest.Answer {
		return discordtest.User{ID: "70", Channel: c, Manager: true}.Command("former-setup show", nil).Answer()
	}
	showSetup(g.daily).SaysPrivately(t, "Norsk", "00:00", "<@&"+discordtest.RoleID+">")
	showSetup(g.weekly).SaysPrivately(t, "English", "07:15", g.today.midnight.Weekday().String(), "!<@&")

	user := discordtest.User{ID: "71", Channel: g.discord.NewChannel()}
	if table := user.Command("former-league table", discordtest.Options{"period": "all"}).Answer(); !names(table.Content, "70 19 71 8 72 7") {
		t.Errorf("the table is %q", table.Content)
	}
	if toggled := user.Command("former-league remind", nil).Answer(); !names(toggled.Content, "off") || names(toggled.Content, "20:00") {
		t.Errorf("the stored reminder was not on: %q", toggled.Content)
	}
	user.Command("former", discordtest.Options{"score": len(g.today.moves)}).Answer().SaysPrivately(t, "💡")

	// The channels are empty, so only the store can keep the daemon from posting.
	d.stop()
	in.run(0, "post")
	if messages := slices.Concat(g.daily.Messages(), g.weekly.Messages()); len(messages) > 0 {
		t.Fatalf("after the upgrade came %q", messages[0].Content)
	}

	in.run(0, "post --again")
	daily, weekly, moves := g.daily.Messages(), g.weekly.Messages(), strings.Join(g.today.moves, " ")
	if len(daily) != 1 || len(weekly) != 1 {
		t.Fatalf("post --again made %d and %d posts", len(daily), len(weekly))
	}
	if post := daily[0]; !names(post.Content, "trekk") || names(post.Content, moves) || len(post.Pings) != 1 || !hasButton(post, "league:enter") {
		t.Errorf("want a Norwegian post with a ping, the league and no moves, got %q", post.Content)
	}
	if post := weekly[0]; !names(post.Content, "moves "+moves) || len(post.Pings) != 0 || hasButton(post, "league:enter") {
		t.Errorf("want an English post with the moves, and no ping or league, got %q", post.Content)
	}
}

func TestLeagueAndHistoryOfFormat2(t *testing.T) {
	t.Parallel()
	in := install(t)
	in.writeFormat2()
	wantJSON(t, in.runLines("league --json --period all "+discordtest.GuildID), `[
		{"server":"100000000000000002","user":"70","rank":1,"points":19,"played":2,"at_par":1,"helped":0,"streak":2},
		{"server":"100000000000000002","user":"71","rank":2,"points":8,"played":1,"at_par":0,"helped":1,"streak":1},
		{"server":"100000000000000002","user":"72","rank":3,"points":7,"played":1,"at_par":0,"helped":0,"streak":1}]`)
	in.run(0, "league --forget 72")
	for _, period := range []string{"", "--period week", "--period month"} {
		wantJSON(t, in.runLines("league --json "+period), `[{"user":"70","points":9}]`)
	}
	wantJSON(t, in.runLines("league --json --period all"), `[{"user":"70"},{"user":"71"}]`)
	in.run(2, "league --period never")

	wantJSON(t, in.runLines("history --json"), `[{"date":"2024-11-28","posts":[{"destination":"channel:123456789012345678",
		"server":"100000000000000002","delivered":true,"sent":"2024-11-28T00:00:01+01:00","message_id":"323456789012345678"}]},
		{"posts":[]},{"posts":[]},{"posts":[{"delivered":true},{"delivered":true}]}]`)
}

// runLines returns the JSON lines that a command prints, as one array.
func (in *installation) runLines(args string) string {
	in.Helper()
	return "[" + strings.Join(slices.Collect(strings.Lines(in.run(0, args))), ",") + "]"
}

func hasButton(m discordtest.Message, id string) bool {
	return slices.ContainsFunc(m.Buttons, func(b discordtest.Button) bool { return b.CustomID == id })
}
