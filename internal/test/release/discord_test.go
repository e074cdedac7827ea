//go:build unix

package release

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"former/internal/test/discordtest"
)

// addedCommands has a line for each command, option and choice that 62be460 added, as describe writes them.
const addedCommands = `former/score no=resultat type=4
former-setup type=1 contexts=[0] permissions=32
former-setup/start type=1
former-setup/start/language no=språk type=3
former-setup/start/language=en
former-setup/start/language=no
former-setup/start/time no=klokkeslett type=3
former-setup/start/days no=dager type=3 autocomplete
former-setup/start/reveal no=løsning type=3
former-setup/start/reveal=spoiler
former-setup/start/reveal=open
former-setup/start/reveal=buttons
former-setup/start/reveal=next_day
former-setup/start/role no=rolle type=8
former-setup/start/league no=liga type=5
former-setup/show type=1
former-setup/stop type=1
former-league no=former-liga type=1 contexts=[0]
former-league/table no=tabell type=1
former-league/table/period no=periode type=3
former-league/table/period=week
former-league/table/period=month
former-league/table/period=all
former-league/table/public no=offentlig type=5
former-league/me no=meg type=1
former-league/remind no=påminnelse type=1
former-league/forget no=glem type=1
former-league/remove no=fjern type=1
former-league/remove/player no=spiller type=6 required
former-league/remove/date no=dato type=3 autocomplete
Record Former score no=Registrer Former-resultat type=3 contexts=[0]`

func describe(parent string, commands []discordtest.Command) (lines []string) {
	for _, c := range commands {
		line := parent + c.Name
		add := func(present bool, text string) {
			if present {
				line += " " + text
			}
		}
		add(c.Names["no"] != "", "no="+c.Names["no"])
		add(true, fmt.Sprint("type=", c.Type))
		add(c.Required, "required")
		add(c.Autocomplete, "autocomplete")
		add(c.Contexts != nil, fmt.Sprint("contexts=", c.Contexts))
		add(c.Permissions != "", "permissions="+c.Permissions)
		lines = append(lines, line)
		for _, choice := range c.Choices {
			lines = append(lines, parent+c.Name+"="+choice.Value)
		}
		lines = append(lines, describe(parent+c.Name+"/", c.Options)...)
	}
	return lines
}

func TestSetupAndTheListOfCommands(t *testing.T) {
	t.Parallel()
	in := install(t)
	g := in.writeFormat2()
	in.startDaemon()
	in.await("the commands to be registered", func() bool { return len(g.discord.Commands()) > 0 })
	got := describe("", g.discord.Commands())
	for want := range strings.SplitSeq(addedCommands, "\n") {
		if !slices.Contains(got, want) {
			t.Errorf("there is no %q among %q", want, got)
		}
	}

	manager := discordtest.User{ID: "70", Channel: g.discord.NewChannel(), Manager: true}
	manager.Command("former-setup start", discordtest.Options{
		"language": "no", "time": "00:00", "days": "every day", "reveal": "open", "role": discordtest.Role(discordtest.RoleID), "league": false,
	}).Answer()
	post := manager.Channel.AwaitMessages(1)[0]
	if !names(post.Content, "trekk "+strings.Join(g.today.moves, " ")) || strings.Contains(post.Content, "||") || len(post.Pings) != 1 || hasButton(post, "league:enter") {
		t.Errorf("want an open Norwegian post with a ping and no league, got %q", post.Content)
	}
	manager.Command("former-setup stop", nil).Answer()
	manager.Command("former-setup show", nil).Answer().SaysPrivately(t, "!00:00")
}

func TestLeagueCommandsAndButtons(t *testing.T) {
	t.Parallel()
	in := install(t)
	g := in.writeFormat2()
	g.discord.AllowMessageContent()
	in.configureBot(g.discord, "read_messages: true, servers: ["+discordtest.GuildID+"]")
	in.startDaemon()
	channel, today, par := g.discord.NewChannel(), g.today.date, len(g.today.moves)
	player := func(id string) discordtest.User { return discordtest.User{ID: id, Channel: channel} }
	submit := func(user discordtest.User, id string, moves int) {
		form := pressID(user, id, true)
		form.Form.ID = id
		user.Submit(form, strconv.Itoa(moves)).Answer()
	}
	wantPoints := func(want string) {
		t.Helper()
		var rows []struct {
			User   string
			Points int
		}
		must(t, json.Unmarshal([]byte(in.runLines("league --json --period all")), &rows))
		if got := fmt.Sprint(rows); got != want {
			t.Errorf("players and points are %s, want %s", got, want)
		}
	}

	player("80").Command("former", discordtest.Options{"score": par + 4}).Answer()
	submit(player("81"), "league:enter", par+5)
	player("82").CommandOn(player("82").Say(strconv.Itoa(par+6)), "Record Former score").Answer()
	pressID(player("83"), fmt.Sprintf("league:late:%s:%d", today, len(g.yesterday.moves)+7), true)
	discordtest.User{ID: "84", Channel: g.daily}.Say(fmt.Sprintf("Eg klarte dagens Former på %d trekk!", par+8))
	in.await("the pasted result to count", func() bool { return len(g.daily.Messages()[0].Reactions) > 0 })
	wantPoints("[{70 19} {71 8} {72 7} {80 6} {81 5} {82 4} {83 3} {84 2}]")

	if told := pressID(player("80"), "league:tell:"+today, true); told.Ephemeral || !names(told.Content, fmt.Sprint("80 ", par+4)) {
		t.Errorf("league:tell answers %q, ephemeral: %t", told.Content, told.Ephemeral)
	}
	for _, id := range []string{"league:page:week:0", "league:page:month:0", "league:page:all:0", "league:page:all:2"} {
		if page := pressID(player("80"), id, true); !page.InPlace || !names(page.Content, "80 6 81 5") {
			t.Errorf("%s answers %q, in place: %t", id, page.Content, page.InPlace)
		}
	}
	if table := player("80").Command("former-league table", discordtest.Options{"public": true}).Answer(); table.Ephemeral || !names(table.Content, "70 9 80 6") {
		t.Errorf("the week's table is %q, ephemeral: %t", table.Content, table.Ephemeral)
	}
	if profile := player("80").Command("former-league me", nil).Answer(); !hasButton(profile.Message, "league:correct:"+today) {
		t.Errorf("/former-league me answers %q with %v", profile.Content, profile.Buttons)
	}

	manager := discordtest.User{ID: "90", Channel: channel, Manager: true}
	submit(player("80"), "league:correct:"+today, par+9)
	pressID(player("81"), "league:withdraw:"+today, true)
	pressID(player("82"), "league:forget", true)
	pressID(manager, "league:remove:84", true)
	manager.Command("former-league remove", discordtest.Options{"player": discordtest.Member("71"), "date": "2024-11-28"}).Answer()
	wantPoints("[{70 19} {72 7} {83 3} {80 1}]")

	// Yesterday's par allows 63 moves, whatever the board.
	said := player("85").Say("63")
	player("85").CommandOn(said, "Record Former score").Answer()
	if moved := pressID(player("85"), "league:yesterday:"+today+":"+said.ID, true); !hasButton(moved.Message, "league:withdraw:"+g.yesterday.date) {
		t.Errorf("league:yesterday answers %q with %v", moved.Content, moved.Buttons)
	}
}

func TestButtonsOfTotalsReviewsAndConsent(t *testing.T) {
	t.Parallel()
	in := install(t)
	g := in.writeFormat2()
	in.startDaemon()
	const (
		dated    = "2024-11-28:333ca0d2:eea53363"
		position = "2024-11-28+3:0fm5ac616mmjnm6n9b96bihegh8hjdc1cN5GzChTVVWNU" // pastPosition and its solution
		game     = "2024-11-28+0:lhm66cbo8m9in7cl9id6b8gelg8hcdc10OyU"          // pastGrid and B2 G5 A1
		best     = "A1 A2 A5 A7 A8 B2 B9 C1 C4 D9 F9 G2 G5"
	)
	moves := strings.Join(g.today.moves, " ")
	withheld := fmt.Sprintf("%s:%.4x:%.4x", g.today.date, sha256.Sum256([]byte(g.today.board)), sha256.Sum256([]byte(moves)))
	presses := 0
	for id, cells := range map[string]string{
		"t1:" + dated: best, "T1:" + dated: best, "!h2:" + dated: "B2",
		"h2:" + position: "A2", "S5:" + position: "D4", "a0:" + position: "A2 F9 A3 A4 D4 D7 G2 B1 B1 C1 A2 A1",
		"r0:" + game: "B2 13 G5 13 A1 15", "!R2:" + game: "B2 13 G5 13 A1 15",
		"!a0:" + withheld: moves, "!A0:" + withheld: moves,
	} {
		presses++
		turnsPage := strings.TrimPrefix(id, "!")[0] < 'a'
		answer := pressID(discordtest.User{ID: fmt.Sprint(100 + presses), Channel: g.daily}, id, turnsPage)
		if !names(answer.Content, cells) || answer.InPlace != turnsPage || !turnsPage && !answer.Ephemeral {
			t.Errorf("%s answers %q (in place: %t, ephemeral: %t), want %s", id, answer.Content, answer.InPlace, answer.Ephemeral, cells)
		}
	}
	if answer := pressID(discordtest.User{ID: "100", Channel: g.daily}, "a0:"+withheld, false); names(answer.Content, moves) {
		t.Errorf("a channel with next_day shows today's moves without asking: %q", answer.Content)
	}
}

// pressID presses a button that an earlier release left under a message.
func pressID(user discordtest.User, id string, ephemeral bool) discordtest.Answer {
	old := discordtest.Message{ID: "423456789012345678", Ephemeral: ephemeral, Buttons: []discordtest.Button{{Type: 2, Style: 2, Label: "old", CustomID: id}}}
	return user.Press(old, "old").Answer()
}
