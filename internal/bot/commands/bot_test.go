package commands

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"

	"former/board"
	"former/config"
	"former/internal/test/discordtest"
)

func TestRegistration(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.server.Await("the commands", func() bool { return len(r.server.Commands()) > 0 })
	var names []string
	for _, o := range r.server.Commands()[0].Options {
		names = append(names, o.Name)
		if o.Required || o.Type <= 2 || o.Names["no"] == "" || o.Descriptions["no"] == "" {
			t.Errorf("%+v is required, a subcommand, or not translated", o)
		}
	}
	if !strings.HasPrefix(strings.Join(names, " "), "date show public screenshot board moves") {
		t.Errorf("the options are %v", names)
	}
	if !r.log.Has("client_id=" + discordtest.BotID + "&scope=bot") {
		t.Error("no invitation was logged")
	}
}

func TestOnlyTheListedServersAreServed(t *testing.T) {
	t.Parallel()
	r := newRig(t, func(c *config.Config) { c.Discord.Servers = []string{discordtest.GuildID} })
	other := r.server.NewGuild()
	stranger := discordtest.User{ID: "7", Channel: other.NewChannel(discordtest.Text)}
	count := Options{"show": "count"}
	a := r.ask(count)
	r.expect(a, "13 moves")
	r.expect(stranger.Command("former", Options{"public": true}).Answer(), "not opened it to this server")
	r.expect(stranger.Press(a.Message, "Solution").Answer(), "not opened it to this server")
	if choices := stranger.Type("former", "date", "").Answer().Choices; len(choices) > 0 {
		t.Errorf("a stranger was offered %v", choices)
	}

	direct := discordtest.User{ID: "7", Channel: r.server.NewDirect()}
	r.server.Await("/former in private messages", func() bool { return direct.Channel.Offered("former") })
	r.expect(direct.Command("former", count).Answer(), "13 moves")

	r.cfg.Discord.Servers = []string{other.ID}
	r.bot.Reload(r.cfg)
	r.expect(stranger.Command("former", count).Answer(), "13 moves")
	r.expect(r.ask(count), "not opened it")
}

func TestAnInteractionThatComesTwiceIsHandledOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	var downloads atomic.Int32
	r.beforeDownload.Store(new(func(ctx context.Context) error {
		downloads.Add(1)
		return ctx.Err()
	}))
	use := r.user().Command("former", Options{"screenshot": r.server.Upload([]byte("hello"))})
	use.Answer()
	use.Repeat()
	r.ask(Options{"screenshot": r.server.Upload([]byte("hello"))})
	r.stop()
	if n := downloads.Load(); n != 2 {
		t.Errorf("two interactions led to %d downloads", n)
	}
}

func TestASlowRefusalOfAPublicRequestIsPrivate(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	release := r.hold()
	use := r.user().Command("former", Options{"screenshot": r.server.Upload([]byte("hello")), "public": true})
	use.AwaitFirstReply()
	release()
	r.expect(use.Answer(), "not a whole PNG")
	if messages := r.channel.Messages(); len(messages) > 0 {
		t.Errorf("the channel has %+v", messages)
	}
}

func TestSlowWorkIsDeferred(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	release := r.hold()
	shot := r.screenshot(must(board.Parse(lateGame)))
	private := r.user().Command("former", Options{"screenshot": shot})
	public := r.user().Command("former", Options{"screenshot": shot, "public": true})
	private.AwaitFirstReply()
	public.AwaitFirstReply()
	r.expect(r.ask(nil), "13 moves")
	release()
	r.expect(private.Answer(), "3 moves")
	if a := public.Answer(); !a.Deferred || a.Ephemeral || len(a.Files) != 2 {
		t.Errorf("deferred: %v, private: %v, pictures: %d", a.Deferred, a.Ephemeral, len(a.Files))
	}
}

func TestStoppingTellsThoseWhoWait(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.hold()
	waiting := r.user().Command("former", Options{"screenshot": r.screenshot(r.puzzle.Board)})
	waiting.AwaitFirstReply()
	r.stop()
	r.expect(waiting.Answer(), "restarting")
}

func TestAPanicHarmsNothingElse(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.beforeDownload.Store(new(func(context.Context) error { panic("a private detail") }))
	r.expect(r.ask(Options{"screenshot": r.screenshot(r.puzzle.Board)}), "went wrong", "!private detail")
	r.expect(r.ask(nil), "13 moves")
	if !r.log.Has("a private detail") || !r.log.Has("bot_test.go") {
		t.Error("the panic was not logged with its stack")
	}
}
