//go:build unix

package e2e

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

	"former/fetch"
	"former/internal/test/discordtest"
	"former/puzzle"
)

// lastOldFormat is the latest format whose rows these tests write.
const lastOldFormat = 6

// oldMessage is the id of a message that an earlier release sent.
const oldMessage = "423456789012345678"

// inOldFormats runs a test on the sample store of each format from first on.
func inOldFormats(t *testing.T, first int, test func(*rig, oldStore)) {
	t.Parallel()
	for format := first; format <= lastOldFormat; format++ {
		t.Run(fmt.Sprint("format ", format), func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			test(r, r.oldStore(format))
		})
	}
}

// An oldStore is a sample store, to which a test adds rows as the format's release wrote them.
type oldStore struct {
	rig    *rig
	format int
}

func (r *rig) oldStore(format int) oldStore {
	r.useSample(format)
	r.config["schedule"] = `{solve: "0 0 29 2 *"}` // tomorrow's board may be a hard one
	return oldStore{r, format}
}

// A storedDay is a row of the table puzzles.
type storedDay struct {
	date        puzzle.Date
	seed, board string
	moves       []string
}

func (d storedDay) solution() string { return strings.Join(d.moves, " ") }

// addDay stores a date's board with a plain solution. The row calls the solution
// proven, which spares the daemon a search of a board that may be hard.
func (s oldStore) addDay(date puzzle.Date) storedDay {
	b := fetch.Board(predicted(date))
	d := storedDay{date: date, seed: predicted(date), board: strings.Join(b.Lines(), "")}
	for ; !b.Cleared(); b = b.Click(b.Clicks()[0]) {
		d.moves = append(d.moves, b.Clicks()[0].String())
	}
	s.rig.execute(`INSERT INTO puzzles VALUES (?, ?, 1, ?, ?, ?, 3, 30)`, date.String(), d.seed, d.board, d.solution(), len(d.moves))
	return d
}

// addPost records that a day was posted at its midnight. Format 1 kept neither server nor style.
func (s oldStore) addPost(d storedDay, destination, server, style string) {
	digest := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%s %s %d 3 30 false\n", d.board, d.moves, len(d.moves))))
	values := []any{d.date.String(), destination, d.seed, digest, d.date.Midnight().UnixMilli(), oldMessage}
	if s.format == 1 {
		s.rig.execute(`INSERT INTO posts VALUES (?1, ?2, 0, ?3, ?4, ?5, ?5, ?6)`, values...)
		return
	}
	s.rig.execute(`INSERT INTO deliveries (date, destination, kind, seed, content, begun, sent, message_id, server, style)
		VALUES (?1, ?2, 'post', ?3, ?4, ?5, ?5, ?6, ?7, ?8)`, append(values, server, style)...)
}

// addDelivery records that a channel has had a date's table or reminder.
func (s oldStore) addDelivery(date puzzle.Date, to *discordtest.Channel, kind string) {
	s.rig.execute(`INSERT INTO deliveries (date, destination, kind, server, begun, sent, message_id) VALUES (?1, ?2, ?3, ?4, ?5, ?5, ?6)`,
		date.String(), "channel:"+to.ID, kind, discordtest.GuildID, date.Midnight().UnixMilli(), oldMessage)
}

func (s oldStore) addTry(date puzzle.Date, player string, moves int, helped bool) {
	s.rig.execute(`INSERT OR IGNORE INTO players (server, player) VALUES (?, ?)`, discordtest.GuildID, player)
	s.rig.execute(`INSERT INTO tries VALUES (?, ?, ?, ?, ?, ?, ?)`,
		discordtest.GuildID, date.String(), player, fmt.Sprint("5234567890123456", moves), moves, date.Midnight().UnixMilli(), helped)
}

// addSetups makes the only set-ups those of two channels that have had all that is due today.
// The daily channel is Norwegian, with a league and a ping, and withholds the moves.
func (s oldStore) addSetups(today storedDay) (daily, weekly *discordtest.Channel) {
	r, weekday := s.rig, today.date.Midnight().Weekday()
	daily, weekly = r.discord.NewChannel(), r.discord.NewChannel()
	r.config["discord"] = fmt.Sprintf("{api_url: %q, token: %q}", r.discord.URL, discordtest.Token)
	r.execute(`DELETE FROM setups`)
	r.execute(`INSERT INTO servers VALUES (?, NULL)`, discordtest.GuildID)
	r.execute(`INSERT INTO channels VALUES (?2, ?1, 0), (?3, ?1, 0)`, discordtest.GuildID, daily.ID, weekly.ID)
	r.execute(`INSERT INTO setups VALUES (?, ?, 'no', '00:00', 0, 'next_day', ?, 1)`, daily.ID, discordtest.GuildID, discordtest.RoleID)
	r.execute(`INSERT INTO setups VALUES (?, ?, '', '07:15', ?, '', '', 0)`, weekly.ID, discordtest.GuildID, 1<<weekday)
	s.addPost(today, "channel:"+daily.ID, discordtest.GuildID, "no next_day league=true")
	s.addPost(today, "channel:"+weekly.ID, discordtest.GuildID, "en spoiler league=false")
	s.addDelivery(today.date, daily, "reminder")
	s.addDelivery(today.date-puzzle.Date(weekday+6)%7, daily, "table")
	return daily, weekly
}

// The stand-in's channels are empty, so only the store can keep the daemon from posting.
func TestAnUpgradeAtMiddayPostsNothingAgain(t *testing.T) {
	inOldFormats(t, 1, func(r *rig, old oldStore) {
		var heartbeats atomic.Int64
		watcher := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { heartbeats.Add(1) }))
		defer watcher.Close()
		r.config["heartbeat_url"] = watcher.URL
		admin := r.discord.NewChannel()
		r.configureDiscord(fmt.Sprintf("mention_role: %s, admin: %s", discordtest.RoleID, admin.ID))
		today := old.addDay(r.today)
		old.addPost(today, "channel:"+r.channel.ID, discordtest.GuildID, "en spoiler league=true")
		old.addPost(today, "webhook:"+r.hooked.ID, "", "en spoiler league=false")

		daemon := r.start("run")
		r.await("the heartbeat that follows the day's posts", func() bool { return heartbeats.Load() > 0 })
		sent := regexp.QuoteMeta(strconv.FormatFloat(float64(r.today.Midnight().Unix()), 'g', -1, 64))
		for _, series := range []string{
			`former_today_posted_timestamp_seconds\{destination="channel:` + r.channel.ID + `"\} ` + sent,
			`former_today_posted_timestamp_seconds\{destination="webhook:` + r.hooked.ID + `"\} ` + sent,
			fmt.Sprint(`former_today_moves `, len(today.moves)),
			`former_today_proven 1`, `former_today_confirmed 1`, `former_formula_trusted 1`, `former_healthy 1`,
			`former_tasks_total\{task="heartbeat"\} 1`, `former_task_failures_total\{task="heartbeat"\} 0`,
			`former_gateway_heartbeat_timestamp_seconds [1-9].*`, `former_build_info\{version="[^"]+"\} 1`,
		} {
			daemon.awaitPage("/metrics", "(?m)^"+series+"$", 1)
		}
		daemon.stop()
		r.run(0, "post")
		for _, c := range []*discordtest.Channel{r.channel, r.hooked, admin} {
			r.wantMessages(c, 0)
		}

		r.run(0, "post --again")
		if posts := r.channel.Messages(); len(posts) != 1 || len(posts[0].Pings) != 1 || len(r.hooked.Messages()) != 1 {
			r.Error("post --again did not post once to each destination, with the role")
		}
	})
}

// The console prints an edit too, so silence also shows that the upgrade edits no post.
func TestAnUpgradeAtMiddayPrintsNothingOnTheConsole(t *testing.T) {
	inOldFormats(t, 1, func(r *rig, old oldStore) {
		delete(r.config, "discord")
		old.addPost(old.addDay(r.today), "console", "", "en open league=false")
		daemon := r.start("run", "--offline")
		daemon.awaitDelivered(1)
		daemon.stop()
		if printed := daemon.stdout.String() + r.run(0, "post --offline").stdout.String(); printed != "" {
			r.Errorf("after the upgrade came %q", printed)
		}
	})
}

func TestAnUpgradeAtMiddayKeepsTheSetupsAndTheLeague(t *testing.T) {
	inOldFormats(t, 2, func(r *rig, old oldStore) {
		today, weekAgo, sampleDate := old.addDay(r.today), old.addDay(r.today-7), puzzle.NewDate(2024, 11, 28)
		daily, weekly := old.addSetups(today)
		r.execute(`UPDATE deliveries SET server = ? WHERE date = ?`, discordtest.GuildID, sampleDate.String())
		old.addTry(sampleDate, "70", 13, false)
		old.addTry(r.today, "70", len(today.moves)+1, false)
		old.addTry(sampleDate, "71", 18, false)
		old.addTry(sampleDate, "71", 15, true)
		old.addTry(weekAgo.date, "72", len(weekAgo.moves)+3, false)
		r.execute(`UPDATE players SET reminder = ? WHERE player = '71'`, daily.ID)
		r.execute(`INSERT INTO shown VALUES ('71', ?, ?)`, r.today.String(), r.today.Midnight().UnixMilli())

		daemon := r.start("run", "--offline")
		daemon.awaitPage("/metrics", `(?m)^former_managed_channels\{state=("posted"\} 2|"(waiting|failing)"\} 0)$`, 3)
		showSetup := func(c *discordtest.Channel) discordtest.Answer {
			return discordtest.User{ID: "70", Channel: c, Manager: true}.Command("former-setup show", nil).Answer()
		}
		showSetup(daily).SaysPrivately(r, "Norsk", "00:00", "<@&"+discordtest.RoleID+">")
		showSetup(weekly).SaysPrivately(r, "English", "07:15", r.today.Midnight().Weekday().String(), "!<@&")

		user := discordtest.User{ID: "71", Channel: r.channel}
		if table := user.Command("former-league table", discordtest.Options{"period": "all"}).Answer(); !saysInOrder(table.Content, "70 19 71 8 72 7") {
			r.Errorf("the table is %q", table.Content)
		}
		r.wantJSON(r.jsonLines("league --json --period all "+discordtest.GuildID), `[
			{"user":"70","rank":1,"points":19,"played":2,"at_par":1,"helped":0,"streak":2},
			{"user":"71","rank":2,"points":8,"played":1,"at_par":0,"helped":1,"streak":1},
			{"user":"72","rank":3,"points":7,"played":1,"at_par":0,"helped":0,"streak":1}]`)
		if toggled := user.Command("former-league remind", nil).Answer(); !saysInOrder(toggled.Content, "off") || saysInOrder(toggled.Content, "20:00") {
			r.Errorf("the stored reminder was not on: %q", toggled.Content)
		}
		user.Command("former", discordtest.Options{"score": len(today.moves)}).Answer().SaysPrivately(r, "💡")

		// The stand-in's channels are empty, so only the store can keep the daemon from posting.
		daemon.stop()
		r.run(0, "post --offline")
		r.wantMessages(daily, 0)
		r.wantMessages(weekly, 0)

		r.run(0, "post --offline --again")
		r.wantMessages(daily, 1)
		r.wantMessages(weekly, 1)
		if post := daily.AwaitMessages(1)[0]; !saysInOrder(post.Content, "trekk") || saysInOrder(post.Content, today.solution()) || len(post.Pings) != 1 || !takesScores(post) {
			r.Errorf("want a Norwegian post with a ping, the league and no moves, got %q", post.Content)
		}
		if post := weekly.AwaitMessages(1)[0]; !saysInOrder(post.Content, "moves "+today.solution()) || len(post.Pings) != 0 || takesScores(post) {
			r.Errorf("want an English post with the moves, and no ping or league, got %q", post.Content)
		}
	})
}

func TestHistoryListsWhatAnOldFormatStored(t *testing.T) {
	inOldFormats(t, 1, func(r *rig, _ oldStore) {
		r.wantJSON(r.jsonLines("history --json"), `[{"date":"2024-11-28","board":["OBPGPBO","OOOPPOP","…"],"length":13,"optimal":true,"lower_bound":13,
			"moves":[{"cell":"B2"},{"cell":"G5"},"…"],"seed":"seed","confirmed":true,"openings":{"best":3,"all":34},"posts":[
			{"destination":"a","delivered":true,"sent":"2024-11-28T00:00:01.02+01:00","message_id":"42"},
			{"destination":"b","delivered":false,"sent":null,"message_id":null}]}]`)
	})
}

// Buttons stay under their messages for good, so these ids of earlier releases must always be answered.
func TestButtonsOfEarlierReleasesKeepWorking(t *testing.T) {
	t.Parallel()
	const (
		moves     = "B2 G5 C4 D4 A3 A1 A2 G2 A1 A2 D2 F2 A1"
		bestFirst = "A1 A2 A5 A7 A8 B2 B9 C1 C4 D9 F9 G2 G5"

		dated    = "2024-11-28:333ca0d2:eea53363"                               // the date's board, solved by moves
		ownBoard = "lhm66cbo8m9in7cl9id6b8gelg8hcdc1dOyBCGUNTUNQSU"             // the same board and moves, as a player's own
		position = "2024-11-28+3:0fm5ac616mmjnm6n9b96bihegh8hjdc1cN5GzChTVVWNU" // the board after B2 G5 A1
	)
	r := newRig(t)
	delete(r.config, "solver")
	old := r.oldStore(2)
	r.execute(`UPDATE puzzles SET moves = ?`, moves)
	today := old.addDay(r.today)
	withholding, _ := old.addSetups(today)
	r.start("run", "--offline")

	presses := 0
	wantAnswer := func(in *discordtest.Channel, id, cells string) {
		presses++ // each press is by a new user, to stay within the users' allowances
		turnsPage := strings.TrimPrefix(id, "!")[0] < 'a'
		answer := pressOld(discordtest.User{ID: fmt.Sprint(100 + presses), Channel: in}, id, turnsPage)
		if !saysInOrder(answer.Content, cells) || answer.InPlace != turnsPage || !turnsPage && !answer.Ephemeral {
			t.Errorf("%s answers %q (in place: %t, ephemeral: %t), want %s", id, answer.Content, answer.InPlace, answer.Ephemeral, cells)
		}
	}
	for view, cells := range map[string]string{"h1:": "G", "h2:": "G5", "H3:": "G5", "s1:": "B2", "S4:": "D4", "a0:": moves} {
		wantAnswer(r.channel, view+dated, cells)
		wantAnswer(r.channel, view+ownBoard, cells)
	}
	todays := fmt.Sprintf("%s:%.4x:%.4x", r.today, sha256.Sum256([]byte(today.board)), sha256.Sum256([]byte(today.solution())))
	wantAnswer(r.channel, "a0:"+todays, today.solution())
	for id, cells := range map[string]string{
		"t1:" + dated: bestFirst, "T1:" + dated: bestFirst, "!h2:" + dated: "G5",
		"h2:" + position: "C4", "S5:" + position: "D4", "a0:" + position: "A2 F9 A3 A4 D4 D7 G2 B1 B1 C1 A2 A1",
		"!a0:" + todays: today.solution(), "!A0:" + todays: today.solution(),
	} {
		wantAnswer(withholding, id, cells)
	}

	player := discordtest.User{ID: "80", Channel: withholding}
	if answer := pressOld(player, "a0:"+todays, false); saysInOrder(answer.Content, today.solution()) {
		t.Errorf("a channel with next_day shows today's moves without asking: %q", answer.Content)
	}
	player.Submit(pressOld(player, "league:enter", false), strconv.Itoa(len(today.moves)+5)).Answer()
	r.wantJSON(r.jsonLines("league --json "+discordtest.GuildID), `[{"user":"80","points":5}]`)
}

// pressOld presses a button that an earlier release left under a message.
func pressOld(user discordtest.User, id string, ephemeral bool) discordtest.Answer {
	button := discordtest.Button{Type: 2, Style: 2, Label: "old", CustomID: id}
	return user.Press(discordtest.Message{ID: oldMessage, Ephemeral: ephemeral, Buttons: []discordtest.Button{button}}, "old").Answer()
}

func takesScores(post discordtest.Message) bool {
	return slices.ContainsFunc(post.Buttons, func(b discordtest.Button) bool { return strings.HasPrefix(b.CustomID, "league:enter") })
}

// saysInOrder reports whether a text has the words in order, whatever lies between the words.
func saysInOrder(text, words string) bool {
	return regexp.MustCompile(`(?s)\b` + strings.Join(strings.Fields(words), `\b.*\b`) + `\b`).MatchString(text)
}
