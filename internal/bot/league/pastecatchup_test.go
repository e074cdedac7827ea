package league_test

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"former/internal/discord"
	"former/internal/league"
	"former/internal/store"
	"former/internal/test/discordtest"
)

// whileDown stops the bot, lets the players act, and starts the bot again. The catch-up has not begun on return.
func (r *rig) whileDown(act func()) {
	r.settle()
	r.stop()
	r.stop = func() {}
	act()
	r.restart()
}

func (r *rig) awaitCatchUp() {
	time.Sleep(30 * time.Second)
	r.settle()
}

func TestWhatHappenedWhileTheBotWasDownIsAppliedOnce(t *testing.T) {
	playOn(t, wednesday-1, func(r *rig) {
		thread := r.channel.NewThread()
		edited, deleted, emptied := r.player(1).Say(shareText(20)), r.player(2).Say(shareText(20)+shareText(21)), r.player(3).Say(shareText(20))
		r.player(4).Say(shareText(20))
		var pasted, refused, unclear discordtest.Message
		r.whileDown(func() {
			r.player(1).Edit(edited, shareText(14))
			r.channel.DeleteMessage(deleted.ID)
			r.player(3).Edit(emptied, "never mind")
			pasted = r.player(5).Say(shareText(15))
			time.Sleep(24 * time.Hour)
			for range 250 {
				r.channel.Chat("hello")
			}
			refused, unclear = r.player(6).Say(shareText(5)), r.player(7).Say("Kari: "+shareText(14))
			discordtest.User{ID: "8", Channel: thread}.Say(shareText(16))
			discordtest.User{ID: "9", Channel: r.server.NewChannel()}.Say(shareText(16))
		})
		for range 2 {
			r.awaitCatchUp()
			r.wantScores(wednesday-1, "1:14 5:15 4:20")
			r.wantScores(wednesday, "8:16")
			r.wantReactions(edited, "✅")
			r.wantReactions(emptied)
			r.wantReactions(pasted, "✅")
			r.wantReactions(unclear, "❓")
			r.wantReactions(refused, "❌")
			r.wantReplies(refused, "below par")
			r.restart()
		}
		before := r.channel.Requests()
		if r.awaitCatchUp(); r.channel.Requests()-before != 3 {
			r.Errorf("a catch-up with nothing to do took %d requests, want the 3 pages", r.channel.Requests()-before)
		}
	})
}

func TestCatchUpLeavesClosedDatesAndThePlayersOwnChanges(t *testing.T) {
	playOn(t, wednesday-2, func(r *rig) {
		closed := r.player(1).Say(shareText(14))
		r.whileDown(func() {
			r.player(2).Say(shareText(14))
			r.channel.DeleteMessage(closed.ID)
			time.Sleep(48 * time.Hour)
		})
		record := func(u discordtest.User, text string) discordtest.Message {
			said := u.Say(text)
			r.settle()
			return u.CommandOn(said, "Record Former score").Answer().Message
		}
		r.player(3).Press(record(r.player(3), shareText(14)), "Withdraw").Answer()
		r.player(4).Press(record(r.player(4), shareText(15)), "That was yesterday's").Answer()
		r.player(5).Press(record(r.player(5), shareText(16)+" (i går)\n"+shareText(17)), "Withdraw").Answer()
		record(r.player(6), "18, phew")
		score(r.player(7), 19)
		r.restart()
		r.awaitCatchUp()
		r.wantScores(wednesday-2, "1:14")
		r.wantScores(wednesday-1, "4:15 5:16")
		r.wantScores(wednesday, "6:18 7:19")
	})
}

func TestAMessageRecordedInAnotherChannelGoesOnlyWhenItIsDeleted(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		chat := r.server.NewChannel()
		ada, bo := discordtest.User{ID: "1", Channel: chat}, discordtest.User{ID: "2", Channel: chat}
		kept, deleted := ada.Say("14"), bo.Say("15")
		ada.CommandOn(kept, "Record Former score").Answer()
		bo.CommandOn(deleted, "Record Former score").Answer()
		r.whileDown(func() { chat.DeleteMessage(deleted.ID) })
		r.awaitCatchUp()
		r.wantScores(wednesday, "1:14")
	})
}

func TestAHistoryThatCannotBeReadRemovesNoScore(t *testing.T) {
	for name, spoil := range map[string]func(*rig){
		"no history": func(r *rig) { r.channel.Deny(discordtest.ReadMessageHistory) },
		"no access":  func(r *rig) { r.channel.Deny(discordtest.ViewChannel) },
		"no channel": func(r *rig) { r.channel.Delete(true) },
		"no content": func(r *rig) { r.server.HideMessageContent() },
		"a bare 404": func(r *rig) { r.channel.FailAlways(discordtest.Status(http.StatusNotFound)) },
		"an outage":  func(r *rig) { r.channel.FailAlways(discordtest.Status(http.StatusBadGateway)) },
	} {
		t.Run(name, func(t *testing.T) {
			playOn(t, wednesday, func(r *rig) {
				r.player(1).Edit(r.player(1).Say(shareText(15)), shareText(14))
				r.whileDown(func() { spoil(r) })
				r.awaitCatchUp()
				r.wantScores(wednesday, "1:14")
			})
		})
	}
}

func TestCatchUpIsTriedAgainAfterAFailure(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		r.whileDown(func() {
			r.player(1).Say(shareText(14))
			r.channel.FailAlways(discordtest.Status(http.StatusBadGateway))
		})
		r.awaitCatchUp()
		r.wantScores(wednesday, "")
		r.channel.FailAlways(nil)
		time.Sleep(2 * time.Minute)
		r.wantScores(wednesday, "1:14")
	})
}

func TestCatchUpFollowsANewLoginButNoResume(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		r.awaitCatchUp()
		before := r.channel.Requests()
		r.server.Drop()
		if r.awaitCatchUp(); r.server.Resumes() != 1 || r.channel.Requests() != before {
			r.Errorf("%d resumes took %d requests", r.server.Resumes(), r.channel.Requests()-before)
		}
		r.server.InvalidateSession()
		missed := r.player(1).Say(shareText(14))
		r.awaitCatchUp()
		r.wantReactions(missed, "✅")
	})
}

func TestAnEditDuringCatchUpIsNotUndone(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		var edited, deleted discordtest.Message
		r.whileDown(func() {
			edited, deleted = r.player(1).Say(shareText(14)), r.player(2).Say(shareText(14))
			r.channel.FailReads(discordtest.Around(nil, func() { // the page is made, and not yet sent
				r.player(1).Edit(edited, shareText(16))
				r.channel.DeleteMessage(deleted.ID)
				time.Sleep(time.Second)
			}))
		})
		r.awaitCatchUp()
		r.wantScores(wednesday, "1:16")
	})
}

func TestCatchUpKeepsANicknameAndTheTimeOfAnEdit(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada, bo := discordtest.User{ID: "1", Name: "Ada", Channel: r.channel}, r.player(2)
		early, late := ada.Say(shareText(20)), bo.Say(shareText(20))
		r.whileDown(func() { ada.Edit(early, shareText(14)) })
		for _, player := range []string{ada.ID, bo.ID} {
			time.Sleep(time.Second)
			must(0, r.scores.Shown(r.Context(), "", player, wednesday))
		}
		r.whileDown(func() { bo.Edit(late, shareText(15)) })
		r.awaitCatchUp()
		day := must(r.store.ServerHistory(r.Context(), discordtest.GuildID, wednesday, wednesday)).Day(wednesday)
		if s := day.Scores; len(s) != 2 || s[0].Name != "Ada" || s[0].Moves != 14 || s[0].Helped || !s[1].Helped {
			r.Errorf("the scores are %+v", s)
		}
	})
}

func TestCatchUpIsPacedAndStandsStillForPosts(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		var unread, posted []*discordtest.Channel
		r.whileDown(func() {
			for range 40 {
				c := r.channel.NewThread()
				c.Chat("hello")
				unread = append(unread, c)
			}
			for range 200 {
				posted = append(posted, r.server.NewChannel())
			}
		})
		reads := func() (n int) {
			for _, c := range unread {
				n += c.Requests()
			}
			return n
		}
		r.server.Await("the catch-up to start", func() bool { return reads() > 0 })
		time.Sleep(2500 * time.Millisecond)
		before := reads()
		var posting sync.WaitGroup
		for _, c := range posted {
			posting.Go(func() { must(r.bot.Client.Send(r.Context(), c.ID, discord.Content{Text: "post"}, "")) })
		}
		if posting.Wait(); before > 20 || reads() > before+1 {
			r.Errorf("%d channels were read in the first seconds, and %d during the posts", before, reads()-before)
		}
		if r.awaitCatchUp(); reads() != len(unread) {
			r.Errorf("%d channels of %d were read", reads(), len(unread))
		}
	})
}

func TestCatchUpUndoesNoRemovalOrCorrection(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada, boss := r.player(1), r.player(9)
		boss.Manager = true
		r.whileDown(func() {
			for id := 1; id <= 4; id++ {
				r.player(id).Say(shareText(14))
			}
			r.channel.FailAlways(discordtest.Status(http.StatusBadGateway))
		})
		r.awaitCatchUp()
		score(ada, 14)
		ada.Press(ada.Command("former-league forget", nil).Answer().Message, "Yes, delete everything").Answer()
		boss.Command("former-league set", Options{"player": discordtest.Member("2"), "score": 20}).Answer()
		r.player(3).Press(score(r.player(3), 14).Message, "Withdraw").Answer()
		score(r.player(4), 14)
		boss.Command("former-league remove", Options{"player": discordtest.Member("4"), "date": "today"}).Answer()
		r.wantScores(wednesday, "2:20")
		r.channel.FailAlways(nil)
		time.Sleep(3 * time.Minute)
		r.wantScores(wednesday, "2:20")
	})
}

func TestCatchUpKeepsWhatAnEarlierReleaseCounted(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		var said discordtest.Message
		r.whileDown(func() { said = r.player(1).Say(shareText(14) + " I går var verre") })
		try := store.Entry{Try: league.Try{Player: "1", Date: wednesday, Moves: 14}, Source: said.ID, Sent: time.Now()}
		message := store.Request{ID: said.ID, Server: discordtest.GuildID, Player: "1", Sent: time.Now()}
		must(0, r.store.SavePaste(r.Context(), store.Reading{Request: message, Said: "14", Entries: []store.Entry{try}}, store.Paste{}))
		r.awaitCatchUp()
		r.wantScores(wednesday, "1:14")
	})
}
