package notify

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"former/config"
	"former/internal/test/discordtest"
)

// A kind is a sort of place that a Destination can stand for.
type kind struct {
	channel          discordtest.ChannelType
	thread           bool
	webhook, console bool
}

// A place is a Destination, with a view of what its readers see.
type place struct {
	Destination
	*testing.T
	kind
	at      *discordtest.Channel
	printed strings.Builder
}

func (k kind) open(t *testing.T) *place {
	r := newRig(t, func(cfg *config.Config) { cfg.DataDir, cfg.Discord.Reveal = t.TempDir(), config.RevealButtons })
	p := &place{T: t, kind: k, at: r.server.Guild().NewChannel(k.channel)}
	if k.thread {
		p.at = p.at.NewThread()
	}
	switch r = r.in(p.at); {
	case k.console:
		p.Destination = Console(r.cfg, &p.printed)
	case k.webhook:
		p.Destination = r.hook
	default:
		p.Destination = r.bot
	}
	return p
}

// seen returns the text of each message. The console's end at the line about the picture.
func (p *place) seen() (texts []string) {
	if p.console {
		return strings.Split(strings.TrimSuffix(p.printed.String(), ".png\n"), ".png\n")
	}
	for _, c := range append(p.at.Threads(), p.at) {
		for _, m := range c.Messages() {
			texts = append(texts, m.Content)
		}
	}
	return texts
}

func (p *place) wantError(doing string, err, want error) {
	p.Helper()
	if !errors.Is(err, want) {
		p.Errorf("%s gives %v, want %v", doing, err, want)
	}
	for _, secret := range discordtest.Secrets() {
		if strings.Contains(fmt.Sprint(p.ID(), err), secret) {
			p.Errorf("%s: %s or %v holds a secret", doing, p.ID(), err)
		}
	}
}

func TestEveryKindOfDestinationConforms(t *testing.T) {
	kinds := map[string]kind{
		"channel":        {},
		"thread":         {thread: true},
		"announcement":   {channel: discordtest.Announcement},
		"forum":          {channel: discordtest.Forum},
		"webhook":        {webhook: true},
		"thread webhook": {webhook: true, thread: true},
		"forum webhook":  {webhook: true, channel: discordtest.Forum},
		"console":        {console: true},
	}
	for name, k := range kinds {
		for duty, test := range map[string]func(*place){"posts": (*place).posts, "says": (*place).says, "fails": (*place).fails} {
			if !k.console || duty != "fails" {
				t.Run(name+" "+duty, func(t *testing.T) { test(k.open(t)) })
			}
		}
	}
}

func (p *place) posts() {
	ctx, today, yesterday := p.Context(), post(), post()
	yesterday.Puzzle.Date--
	find := func(want string) {
		p.Helper()
		var wantErr error
		if p.webhook || p.console {
			want, wantErr = "", ErrCannotTell
		}
		id, err := p.Find(ctx, today.Puzzle.Date)
		if p.wantError("Find", err, wantErr); id != want {
			p.Errorf("found %q, want %q", id, want)
		}
	}
	find("")
	send(p.T, p, yesterday, "")
	find("")
	id := send(p.T, p, today, "")
	find(id)
	p.wantError("Check", p.Check(ctx), nil)
	if seen := p.seen(); id == "" || len(seen) != 2 || !strings.Contains(seen[1], "Thursday 28 November") {
		p.Fatalf("the id is %q, and readers see %q", id, seen)
	}
	if threads := p.at.Threads(); p.channel == discordtest.Forum && threads[1].Name != "Former · Thursday 28 November 2024" {
		p.Errorf("the thread is named %q", threads[1].Name)
	}

	today.Puzzle.Seed, today.Puzzle.Confirmed = "unexpected", true
	p.wantError("Edit", p.Edit(ctx, id, today), nil)
	if seen := p.seen(); !strings.Contains(seen[len(seen)-1], "Corrected") || len(seen) != 2 && !p.console {
		p.Errorf("after an edit, readers see %q", seen)
	}
	if p.console {
		return
	}
	if p.channel == discordtest.Forum {
		p.at.Threads()[1].Delete(true)
	} else {
		p.at.DeleteMessage(id)
	}
	p.wantError("editing a deleted post", p.Edit(ctx, id, today), ErrGone)
	find("")
}

func (p *place) says() {
	p.wantError("Say", p.Say(p.Context(), "the disk is full"), nil)
	if seen := p.seen(); len(seen) != 1 || !strings.Contains(seen[0], "the disk is full") {
		p.Errorf("readers see %q", seen)
	}
}

func (p *place) fails() {
	try := func() error {
		_, err := p.Send(p.Context(), post(), "")
		return err
	}
	p.at.Fail(discordtest.Status(http.StatusBadGateway), discordtest.RateLimit(time.Millisecond), discordtest.Status(http.StatusForbidden))
	for _, wait := range []time.Duration{0, time.Millisecond} {
		if err := try(); err == nil || errors.Is(err, ErrRefused) || RetryAfter(err) != wait {
			p.Errorf("a passing fault gives %v, with a wait of %s", err, RetryAfter(err))
		}
	}
	p.wantError("a 403", try(), ErrRefused)
	p.at.Delete(true)
	p.wantError("posting to what is deleted", try(), ErrRefused)
	p.wantError("checking what is deleted", p.Check(p.Context()), ErrRefused)
	if seen := p.seen(); len(seen) > 0 {
		p.Errorf("readers see %q", seen)
	}
}
