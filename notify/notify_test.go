package notify

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"former/board"
	"former/config"
	"former/fetch"
	"former/internal/test/discordtest"
	"former/puzzle"
)

const moves = "B2 G5 F4 E3 C1 F1 A2 G2 B1 B2 G1 F1 D1"

func post() Post {
	date := puzzle.NewDate(2024, time.November, 28)
	seed, _ := fetch.Seed(date.Midnight())
	cells, _ := board.ParseMoves(moves)
	return Post{Link: "https://www.nrk.no/former", Puzzle: puzzle.Puzzle{
		Date: date, Seed: seed, Board: fetch.Board(seed), Moves: cells, LowerBound: 13, Openings: puzzle.Openings{Best: 3, All: 34},
	}}
}

// A rig is one channel, with a bot and a webhook that post to it.
type rig struct {
	*discordtest.Channel
	server    *discordtest.Server
	cfg       config.Config
	bot, hook Destination
}

func newRig(t *testing.T, configure ...func(*config.Config)) rig {
	t.Parallel()
	r := rig{server: discordtest.New(t), cfg: config.Default()}
	r.cfg.Discord.APIURL, r.cfg.Discord.Token = r.server.URL, discordtest.Token
	for _, change := range configure {
		change(&r.cfg)
	}
	return r.in(r.server.NewChannel())
}

func (r rig) in(c *discordtest.Channel) rig {
	r.cfg.Discord.Destinations = []config.Destination{{Channel: c.ID}, {Webhook: c.Webhook}}
	all := Destinations(r.cfg, nil)
	r.Channel, r.bot, r.hook = c, all[0], all[1]
	return r
}

func send(t *testing.T, d Destination, p Post, key string) string {
	t.Helper()
	id, err := d.Send(t.Context(), p, key)
	if err != nil {
		t.Fatal(err)
	}
	return id
}

func TestPost(t *testing.T) {
	r := newRig(t, func(c *config.Config) { c.Discord.MentionRole = discordtest.RoleID })
	send(t, r.bot, post(), "")
	send(t, r.hook, post(), "")
	role := "<@&" + discordtest.RoleID + ">"
	want := role + `
**Former · Thursday 28 November 2024**
**13 moves**, proven shortest.
Hard: 3 of 34 first clicks lead to 13
||` + moves + `||
-# Columns A–G, rows 1–9 from the bottom
Play: <https://www.nrk.no/former>`
	for i, buttons := range []int{4, 0} {
		m := r.Messages()[i]
		if m.Content != want || !slices.Equal(m.Pings, []string{role}) || len(m.Buttons) != buttons {
			t.Errorf("%s\npings %v and has the buttons %v", m.Content, m.Pings, m.Buttons)
		}
		picture := m.Files[0]
		if _, err := png.DecodeConfig(bytes.NewReader(picture.Data)); err != nil || !picture.Spoiler() || picture.Alt == "" || strings.Contains(picture.Alt, "G5") {
			t.Errorf("the picture %s has the alt text %q (error %v)", picture.Name, picture.Alt, err)
		}
	}
}

func TestPostVariants(t *testing.T) {
	for name, c := range map[string]struct {
		change   func(*config.Config, *Post)
		has, not string
		pictures []string
	}{
		"open": {func(c *config.Config, _ *Post) { c.Discord.Reveal = config.RevealOpen },
			moves, "||", []string{"former-2024-11-28.png"}},
		"buttons": {func(c *config.Config, _ *Post) { c.Discord.Reveal = config.RevealButtons },
			"13 moves", "G5", []string{}},
		"Norwegian": {func(c *config.Config, _ *Post) { c.Language = config.Norwegian },
			"torsdag 28. november 2024**\n**13 trekk**, bevist kortest.\nVanskelig: 3 av 34", "moves", nil},
		"unproven":    {func(_ *config.Config, p *Post) { p.Puzzle.LowerBound = 11 }, "at least 11", "proven", nil},
		"no bound":    {func(_ *config.Config, p *Post) { p.Puzzle.LowerBound = 1 }, "best found", "at least", nil},
		"doubtful":    {func(_ *config.Config, p *Post) { p.Doubtful = true }, "may be wrong", "Corrected", nil},
		"no openings": {func(_ *config.Config, p *Post) { p.Puzzle.Openings = puzzle.Openings{} }, "proven", "first clicks", nil},
		"next day": {func(c *config.Config, p *Post) {
			c.Discord.Reveal, p.Previous = config.RevealNextDay, p.Puzzle
			p.Puzzle.Date, p.Puzzle.Board, p.Puzzle.Moves = p.Puzzle.Date+1, board.Board{}, nil
		}, "Thursday 28 November 2024, in 13 moves:\n||" + moves + "||", "\n" + moves, []string{"SPOILER_former-2024-11-28.png"}},
		"no link": {func(_ *config.Config, p *Post) { p.Link = "" }, config.Default().NRK.PageURL, "<>", nil},
	} {
		t.Run(name, func(t *testing.T) {
			p := post()
			r := newRig(t, func(cfg *config.Config) { c.change(cfg, &p) })
			send(t, r.bot, p, "")
			m := r.Messages()[0]
			var pictures []string
			for _, file := range m.Files {
				pictures = append(pictures, file.Name)
			}
			if !strings.Contains(m.Content, c.has) || strings.Contains(m.Content, c.not) || len(m.Pings) > 0 ||
				c.pictures != nil && !slices.Equal(pictures, c.pictures) {
				t.Errorf("%s\npings %v and has the pictures %v", m.Content, m.Pings, pictures)
			}
		})
	}
}

func TestNonce(t *testing.T) {
	r := newRig(t)
	r.Fail(discordtest.LoseReply)
	if _, err := r.bot.Send(t.Context(), post(), ""); err == nil {
		t.Fatal("a lost reply gives no error")
	}
	if id := send(t, r.bot, post(), ""); len(r.Messages()) != 1 || id != r.Messages()[0].ID {
		t.Fatalf("the repeat gives %s and leaves %d messages", id, len(r.Messages()))
	}

	tomorrow, other := post(), r.in(r.server.NewChannel())
	tomorrow.Puzzle.Date++
	send(t, r.bot, tomorrow, "")
	send(t, r.bot, post(), "again")
	send(t, other.bot, post(), "")
	if len(r.Messages()) != 3 || len(other.Messages()) != 1 {
		t.Error("another date, key or channel was taken for a repeat")
	}

	r.DeleteMessage(r.Messages()[0].ID)
	if _, err := r.bot.Send(t.Context(), post(), ""); !errors.Is(err, ErrGone) {
		t.Errorf("repeating a deleted post gives %v", err)
	}
}

func TestCheck(t *testing.T) {
	for name, c := range map[string]struct {
		spoil     func(rig) rig
		bot, hook string // part of the error
	}{
		"all is well": {spoil: func(r rig) rig { return r }},
		"permissions": {spoil: func(r rig) rig {
			r.Deny(discordtest.AttachFiles | discordtest.ReadMessageHistory)
			return r
		}, bot: "lacks Attach Files, Read Message History"},
		"not invited": {spoil: func(r rig) rig { r.Deny(discordtest.ViewChannel); return r }, bot: "invite the bot"},
		"deleted":     {spoil: func(r rig) rig { r.Delete(true); return r }, bot: "copy the id", hook: "webhook is deleted"},
		"revoked":     {spoil: func(r rig) rig { r.server.RevokeToken(true); return r }, bot: "get a new one"},
		"thread": {spoil: func(r rig) rig {
			r.Deny(discordtest.SendMessagesInThreads)
			return r.in(r.NewThread())
		}, bot: "lacks Send Messages in Threads;"},
		"wrong role":  {spoil: func(r rig) rig { r.cfg.Discord.MentionRole = "7"; return r.in(r.Channel) }, bot: "no role"},
		"silent role": {spoil: func(r rig) rig { r.cfg.Discord.MentionRole = discordtest.GuildID; return r.in(r.Channel) }, bot: "may not ping"},
	} {
		t.Run(name, func(t *testing.T) {
			r := c.spoil(newRig(t, func(c *config.Config) { c.Discord.MentionRole = discordtest.RoleID }))
			for i, want := range []string{c.bot, c.hook} {
				d := []Destination{r.bot, r.hook}[i]
				if err := d.Check(t.Context()); (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
					t.Errorf("%s: %v; want %q", d.ID(), err, want)
				}
			}
			if err := CheckToken(t.Context(), r.cfg); (err != nil) != (name == "revoked") || len(r.Messages()) > 0 {
				t.Errorf("the token gives %v, and %d messages were posted", err, len(r.Messages()))
			}
		})
	}
}

func TestBehindAProxyThatServesOnlyMessages(t *testing.T) {
	r := newRig(t)
	target, _ := url.Parse(r.server.URL)
	mux := http.NewServeMux()
	for _, method := range []string{"GET", "POST"} {
		mux.Handle(method+" /api/v10/channels/{id}/messages", httputil.NewSingleHostReverseProxy(target))
	}
	proxy := httptest.NewServer(mux)
	defer proxy.Close()
	r.cfg.Discord.APIURL = proxy.URL
	r = r.in(r.Channel)

	if err := r.bot.Check(t.Context()); !errors.Is(err, ErrCannotTell) {
		t.Errorf("checking a working channel gives %v", err)
	}
	if err := r.bot.Edit(t.Context(), send(t, r.bot, post(), ""), post()); !errors.Is(err, ErrGone) {
		t.Errorf("an edit that cannot get through gives %v", err)
	}
	r.Delete(true)
	if err := r.bot.Check(t.Context()); !errors.Is(err, ErrRefused) {
		t.Errorf("checking a deleted channel gives %v", err)
	}
}

func TestAdminNoticesStayText(t *testing.T) {
	r := newRig(t)
	if Admin(r.cfg) != nil {
		t.Error("there is an admin destination by default")
	}
	bot, hook := r.cfg, r.cfg
	bot.Discord.AdminChannel, hook.Discord.AdminWebhook = r.ID, r.Webhook
	for i, cfg := range []config.Config{bot, hook} {
		if err := Admin(cfg).Say(t.Context(), "``` @everyone "+strings.Repeat("🙂", 3000)); err != nil {
			t.Fatal(err)
		}
		if m := r.Messages()[i]; len(m.Pings) > 0 || strings.Count(m.Content, "```") != 2 {
			t.Errorf("%.40q pings %v", m.Content, m.Pings)
		}
	}
}

func TestConsole(t *testing.T) {
	cfg := config.Default()
	cfg.DataDir = t.TempDir()
	folder := filepath.Join(cfg.DataDir, "pictures")
	var out strings.Builder
	console, p := Destinations(cfg, &out)[0], post()
	send(t, console, p, "")
	first := filepath.Join(folder, "former-2024-11-28.png")
	if !strings.Contains(out.String(), "\n"+moves+"\n") || !strings.Contains(out.String(), first) || strings.ContainsAny(out.String(), "*|<") {
		t.Errorf("the console shows\n%s", &out)
	}

	own := filepath.Join(folder, "a.png")
	if err := os.Rename(first, own); err != nil {
		t.Fatal(err)
	}
	const kept = 14
	for range 2 * kept {
		p.Puzzle.Date++
		if err := os.WriteFile(filepath.Join(folder, "former-"+p.Puzzle.Date.String()+".png"), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	send(t, console, post(), "")
	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	if len(files) != kept+1 || files[0] != own || files[1] != first || !strings.Contains(files[kept], p.Puzzle.Date.String()) {
		t.Errorf("the folder holds %v", files)
	}

	out.Reset()
	cfg.DataDir = own // a file, so that nothing can be saved under it
	send(t, Console(cfg, &out), post(), "")
	if !strings.Contains(out.String(), moves) || !strings.Contains(out.String(), "could not be saved") {
		t.Errorf("the console shows\n%s", &out)
	}
}
