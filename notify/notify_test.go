package notify

import (
	"bytes"
	"context"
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
	"former/internal/discordtest"
	"former/puzzle"
	"former/solve"
)

const moves = "B2 G5 F4 E3 C1 F1 A2 G2 B1 B2 G1 F1 D1"

func post() Post {
	date := puzzle.NewDate(2024, time.November, 28)
	seed, _ := fetch.Seed(date.Midnight())
	cells, _ := board.ParseMoves(moves)
	return Post{Link: "https://www.nrk.no/former", Puzzle: puzzle.Puzzle{
		Date: date, Seed: seed, Board: fetch.Board(seed), Moves: cells, LowerBound: 13, Openings: solve.Openings{Best: 3, All: 34},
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
	r.cfg.Discord.Channels, r.cfg.Discord.Webhooks = []string{c.ID}, []string{c.Webhook}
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
3 of 34 first clicks lead to 13.
||` + moves + `||
-# Columns are A–G from the left, and rows 1–9 from the bottom.
Play: <https://www.nrk.no/former>`
	for i, buttons := range []int{3, 0} {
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
			"torsdag 28. november 2024**\n**13 trekk**, bevist kortest.\n3 av 34", "moves", nil},
		"unproven":    {func(_ *config.Config, p *Post) { p.Puzzle.LowerBound = 11 }, "at least 11", "proven", nil},
		"no bound":    {func(_ *config.Config, p *Post) { p.Puzzle.LowerBound = 1 }, "best found", "at least", nil},
		"doubtful":    {func(_ *config.Config, p *Post) { p.Doubtful = true }, "may be wrong", "Corrected", nil},
		"no openings": {func(_ *config.Config, p *Post) { p.Puzzle.Openings = solve.Openings{} }, "proven", "first clicks", nil},
		"no link":     {func(_ *config.Config, p *Post) { p.Link = "" }, config.Default().NRK.PageURL, "<>", nil},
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

func TestEdit(t *testing.T) {
	r := newRig(t)
	r = r.in(r.NewThread())
	corrected := post()
	corrected.Puzzle.Seed, corrected.Puzzle.Confirmed = "unexpected", true
	for _, d := range []Destination{r.bot, r.hook} {
		id := send(t, d, post(), "")
		if err := d.Edit(t.Context(), id, corrected); err != nil {
			t.Fatal(err)
		}
		if m := r.Messages()[0]; !strings.Contains(m.Content, "Corrected") || len(m.Files) != 1 {
			t.Errorf("%s: %s\nhas %d pictures", d.ID(), m.Content, len(m.Files))
		}
		r.DeleteMessage(id)
		if err := d.Edit(t.Context(), id, corrected); !errors.Is(err, ErrGone) {
			t.Errorf("%s: editing a deleted post gives %v", d.ID(), err)
		}
	}
}

func TestFailures(t *testing.T) {
	echo := func(w http.ResponseWriter, r *http.Request) {
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprintf(w, `{"code":50035,"message":"%s %s"}`, r.URL.Path, r.Header.Get("Authorization"))
	}
	for name, c := range map[string]struct {
		fault   discordtest.Fault
		refused bool
		wait    time.Duration
	}{
		"429":             {fault: discordtest.RateLimit(1500 * time.Millisecond), wait: 1500 * time.Millisecond},
		"429 in HTML":     {fault: discordtest.RateLimitHTML(time.Minute), wait: time.Minute},
		"429 bare":        {fault: discordtest.Status(429), wait: 5 * time.Second},
		"502":             {fault: discordtest.Status(502)},
		"lost reply":      {fault: discordtest.LoseReply},
		"401":             {fault: discordtest.Status(401), refused: true},
		"403":             {fault: discordtest.Status(403), refused: true},
		"404":             {fault: discordtest.Status(404), refused: true},
		"echoes a secret": {fault: discordtest.Instead(echo), refused: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.FailAlways(c.fault)
			for i, d := range []Destination{r.bot, r.hook} {
				_, err := d.Send(t.Context(), post(), "")
				if err == nil || errors.Is(err, ErrRefused) != c.refused || RetryAfter(err) != c.wait || r.Requests() != i+1 {
					t.Errorf("%s: %v, with a wait of %v, after %d requests", d.ID(), err, RetryAfter(err), r.Requests())
				}
				for _, secret := range discordtest.Secrets() {
					if strings.Contains(fmt.Sprint(d.ID(), err), secret) {
						t.Errorf("%s: %v holds a secret", d.ID(), err)
					}
				}
			}
		})
	}
}

func TestAHangEndsWithTheContext(t *testing.T) {
	r := newRig(t)
	r.Fail(discordtest.Hang)
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := r.hook.Send(ctx, post(), ""); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("the error is %v", err)
	}
}

func TestFind(t *testing.T) {
	r := newRig(t)
	date := post().Puzzle.Date
	find := func(d Destination, when, wantID string, wantErr error) {
		t.Helper()
		if id, err := d.Find(t.Context(), date); id != wantID || !errors.Is(err, wantErr) {
			t.Errorf("%s: found %q, %v; want %q, %v", when, id, err, wantID, wantErr)
		}
	}
	find(r.bot, "in an empty channel", "", nil)
	find(r.hook, "through a webhook", "", ErrCannotTell)

	yesterday := post()
	yesterday.Puzzle.Date--
	send(t, r.bot, yesterday, "")
	send(t, r.hook, post(), "")
	r.Chat(r.Messages()[1].Content)
	find(r.bot, "among other days' and other authors' posts", "", nil)

	id := send(t, r.bot, post(), "")
	for range 250 {
		r.Chat("good morning")
	}
	r.FailReads(discordtest.Around(nil, nil), discordtest.RateLimit(time.Millisecond))
	find(r.bot, "three pages back, past a rate limit", id, nil)
	r.cfg.Language = config.Norwegian
	find(r.in(r.Channel).bot, "after a change of language", id, nil)

	r.Deny(discordtest.ReadMessageHistory)
	find(r.bot, "without the history", "", ErrCannotTell)
	r.Deny(discordtest.ViewChannel)
	find(r.bot, "without a view", "", ErrCannotTell)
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
	for range 2 * 14 {
		p.Puzzle.Date++
		send(t, console, p, "")
	}
	send(t, console, post(), "")
	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	if len(files) != 14+1 || files[0] != own || files[1] != first || !strings.Contains(files[14], p.Puzzle.Date.String()) {
		t.Errorf("the folder holds %v", files)
	}

	out.Reset()
	cfg.DataDir = own // a file, so that nothing can be saved under it
	send(t, Console(cfg, &out), post(), "")
	if !strings.Contains(out.String(), moves) || !strings.Contains(out.String(), "could not be saved") {
		t.Errorf("the console shows\n%s", &out)
	}
}
