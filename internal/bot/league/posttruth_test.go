package league_test

import (
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"former/config"
	"former/internal/league"
	"former/internal/test/discordtest"
)

func TestARefusedEditIsLoggedAndTriedAgain(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		r.startCycle()
		r.channel.Fail(discordtest.Refuse(http.StatusBadRequest, 50035))
		r.enter(1, "Ada", wednesday, 14)
		r.pass(15 * time.Second)
		r.wantMessage(0, 1, "Ada")
		if !r.log.Has("WARN") || r.log.Has("check the id") {
			r.Error("the refusal was not logged, or was blamed on the id or the permissions")
		}
	})
}

func TestAThreadThatReopensGetsItsEdit(t *testing.T) {
	withCycle(t, wednesday, "06:00:30", func(r *liveRig) {
		r.channel = r.channel.NewThread()
		r.cfg.Discord.Destinations = []config.Destination{{Channel: r.channel.ID}}
		r.startCycle()
		r.channel.Archive(true)
		r.enter(1, "Ada", wednesday, 14)
		r.pass(10 * time.Hour)
		if tries := r.channel.Requests(); tries > 25 {
			r.Errorf("an archived thread got %d requests", tries)
		}
		r.channel.Archive(false)
		r.pass(time.Second)
		r.wantMessage(0, 1, "Ada")
	})
}

func TestALockedThreadHoldsUpNoOtherInItsForum(t *testing.T) {
	withCycle(t, wednesday, "23:59:00", func(r *liveRig) {
		forum := r.server.Guild().NewChannel(discordtest.Forum)
		r.cfg.Discord.Destinations = []config.Destination{{Channel: forum.ID}}
		r.startCycle()
		r.pass(2 * time.Minute)
		threads := forum.Threads()
		threads[1].Lock()
		r.channel = threads[0]
		for i, name := range []string{"Ada", "Bo"} {
			r.enter(i+1, name, wednesday, 14)
			r.pass(15 * time.Second)
			r.wantMessage(0, i+1, name)
		}
	})
}

func TestAnEditKeepsTheRolesMention(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		r.cfg.Discord.MentionRole = discordtest.RoleID
		r.startCycle()
		r.enter(1, "", wednesday, 14)
		r.pass(time.Second)
		if m := r.wantMessage(0, 1, "<@1>"); !slices.Equal(m.Mentions, []string{"<@&" + discordtest.RoleID + ">"}) {
			r.Errorf("the edited post mentions %q", m.Mentions)
		}
	})
}

func TestARefusedPictureHoldsUpNoScore(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		r.cfg.Discord.Reveal = config.RevealSpoiler
		r.startCycle()
		r.channel.Deny(discordtest.AttachFiles)
		r.cfg.Language = config.Norwegian
		r.startCycle()
		r.enter(1, "Ada", wednesday, 14)
		r.pass(15 * time.Second)
		m := r.channel.Messages()[0]
		if problems := r.cycle.Status().Problems; !strings.Contains(m.Content, "Ada") || len(m.Files) != 1 || len(problems) > 0 {
			r.Errorf("the problems are %q, and the post has %d pictures and says\n%s", problems, len(m.Files), m.Content)
		}

		r.channel.Deny(0)
		r.pass(time.Hour)
		if alt := r.channel.Messages()[0].Files[0].Alt; !strings.Contains(alt, "trekk") {
			r.Errorf("the picture was not replaced in the end: %q", alt)
		}
	})
}

func TestAnOddMessageHidesNoPostFromASearch(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		r.channel.Fail(discordtest.AcceptAndHang)
		r.startCycle()
		r.player(1).SayOddly("hello")
		r.server.ExpireNonces()
		r.pass(time.Hour)
		if messages := r.channel.Messages(); len(messages) != 2 {
			r.Errorf("the channel has %d messages, want the post and the odd message", len(messages))
		}
	})
}

func TestNoHelpIsShownThatWouldCostPointsAndCannotBeMarked(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		getsHint := func(u discordtest.User) bool {
			return strings.Contains(u.Command("former", Options{"show": "hint"}).Answer().Content, "The next click")
		}
		elsewhere := discordtest.User{ID: "1", Channel: r.server.NewDirect()}
		score(r.player(1), 20)
		getsHint(r.player(3))
		must(r.store.ChangeRules(r.Context(), discordtest.GuildID, func(rules *league.Rules) { rules.Helped = false }))
		r.settle()

		unlock := r.lockStore()
		for who, refused := range map[discordtest.User]bool{
			r.player(2): true, elsewhere: true, r.player(3): false, {ID: "4", Channel: elsewhere.Channel}: false,
		} {
			if getsHint(who) == refused {
				r.Errorf("player %s was refused: %t", who.ID, !refused)
			}
		}
		r.expect(r.player(2).Command("former", Options{"show": "count"}).Answer(), "13 moves")
		unlock()
		if !getsHint(r.player(2)) {
			r.Error("with the lock gone, there is no hint")
		}
	})
}

func TestAfterARestoreThePostShowsWhatTheStoreHas(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		r.startCycle()
		r.pass(time.Minute)
		r.stopCycle()
		r.stop()
		earlier := must(os.ReadFile(r.store.Path()))
		r.restart()
		r.startCycle()
		r.enter(1, "Ada", wednesday, 14)
		r.pass(time.Minute)
		r.wantMessage(0, 1, "Ada")

		r.stopCycle()
		r.stop()
		r.restore(earlier)
		r.restart()
		r.startCycle()
		r.wantMessage(0, 2, "!Ada")
	})
}
