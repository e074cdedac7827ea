package league_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"former/internal/scores"
	"former/internal/test/discordtest"
)

func (r *rig) wantReactions(m discordtest.Message, want ...string) {
	r.Helper()
	r.settle()
	all := r.channel.Messages()
	if now := all[slices.IndexFunc(all, func(other discordtest.Message) bool { return other.ID == m.ID })]; !slices.Equal(now.Reactions, want) {
		r.Errorf("%q has the reactions %q, want %q", now.Content, now.Reactions, want)
	}
}

// wantReplies takes a part of each of the bot's replies to a message.
func (r *rig) wantReplies(m discordtest.Message, parts ...string) {
	r.Helper()
	replies := slices.DeleteFunc(r.channel.Messages(), func(other discordtest.Message) bool { return other.RepliesTo != m.ID })
	if !slices.EqualFunc(replies, parts, func(reply discordtest.Message, part string) bool {
		return strings.Contains(reply.Content, part) && len(reply.Pings) == 0
	}) {
		r.Errorf("the replies are %+v, want %q with no pings", replies, parts)
	}
}

func TestAPastedResultAndItsReactionFollowTheMessage(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada := r.player(1)
		paste := ada.Say(shareText(15) + " https://www.nrk.no/spill/former-1.17105310")
		r.wantReactions(paste, "✅")
		r.wantScores(wednesday, "1:15")

		ada.Edit(paste, shareText(5))
		ada.Edit(paste, shareText(5)) // as when Discord adds a preview
		r.wantReactions(paste, "❌")
		r.wantReplies(paste, "/former score:5 date:yesterday")
		r.wantScores(wednesday, "")

		r.restart()
		ada.Edit(paste, shareText(14))
		r.wantReactions(paste, "✅")
		r.wantScores(wednesday, "1:14")
		ada.Edit(paste, "never mind")
		r.wantReactions(paste)
		r.wantScores(wednesday, "")

		ada.Say(shareText(17))
		r.channel.DeleteMessage(ada.Say(shareText(13)).ID)
		r.settle()
		r.wantScores(wednesday, "1:17")
	})
}

func TestOnlyAMembersOwnShareTextInALeaguesChannelCounts(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		chat := r.server.NewChannel()
		elsewhere := discordtest.User{ID: "1", Channel: chat}.Say(shareText(14))
		for _, m := range []discordtest.Message{
			r.player(2).Say("see you at 14"),
			r.player(3).Say("> " + shareText(14)),
			r.player(4).Forward(elsewhere),
			discordtest.User{ID: "5", Channel: r.channel, Bot: true}.Say(shareText(14)),
		} {
			r.wantReactions(m)
			r.wantReplies(m)
		}
		discordtest.User{ID: "6", Channel: chat.NewThread()}.Say(shareText(14))
		thread := r.channel.NewThread()
		discordtest.User{ID: "7", Channel: thread}.Say(shareText(14))
		r.settle()
		r.restart()
		discordtest.User{ID: "8", Channel: thread}.Say(shareText(14))
		r.settle()
		r.wantScores(wednesday, "7:14 8:14")
	})
}

func TestAPasteCountsThoughTheBotMayNotReact(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		r.channel.Deny(discordtest.AddReactions)
		r.wantReactions(r.player(1).Say(shareText(14)))
		r.wantScores(wednesday, "1:14")
		if !r.log.Has("Add Reactions") {
			r.Error("the log does not name the permission")
		}
	})
}

func TestAPasteCountsInAThreadThatTheBotCouldNotSeeAtFirst(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		r.channel.Deny(discordtest.ViewChannel)
		thread := r.channel.NewThread()
		r.channel.Deny(0)
		discordtest.User{ID: "1", Channel: thread}.Say(shareText(14))
		r.settle()
		r.wantScores(wednesday, "1:14")
	})
}

func TestAPlayerWhoHasBlockedTheBotIsNoFaultOfItsPermissions(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada := r.player(1)
		paste := ada.Say(shareText(15))
		r.wantReactions(paste, "✅")
		ada.BlockBot()
		ada.Edit(paste, shareText(5))
		r.wantReactions(paste)
		r.wantReplies(paste, "/former score:5 date:yesterday")
		r.wantReactions(ada.Say(shareText(14)))
		r.wantScores(wednesday, "1:14")
		if r.log.Has("WARN") {
			r.Error("the log has a warning")
		}
	})
}

func TestARefusedPasteIsAnsweredThoughItWasDeleted(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		deleted := make(chan struct{})
		r.channel.Fail(discordtest.Around(func() { <-deleted }, nil))
		r.channel.DeleteMessage(r.player(1).Say(shareText(5)).ID)
		close(deleted)
		r.settle()
		if all := r.channel.Messages(); len(all) != 1 || !strings.Contains(all[0].Content, "/former score:5") || r.log.Has("WARN") {
			r.Errorf("want the reason and no warning; the channel has %+v", all)
		}
	})
}

func TestAScoreThatIsGoneStaysGoneWhenItsMessageIsUpdated(t *testing.T) {
	for name, remove := range map[string]func(*rig, discordtest.User, discordtest.Answer){
		"withdrawn": func(_ *rig, u discordtest.User, receipt discordtest.Answer) {
			u.Press(receipt.Message, "Withdraw").Answer()
		},
		"removed": func(r *rig, u discordtest.User, _ discordtest.Answer) {
			must(r.scores.RemovePlayer(r.Context(), scores.Request{ID: "2", Server: discordtest.GuildID, Sent: time.Now()}, u.ID))
		},
		"forgotten": func(r *rig, u discordtest.User, _ discordtest.Answer) {
			must(r.scores.Forget(r.Context(), u.ID, time.Now()))
		},
	} {
		t.Run(name, func(t *testing.T) {
			playOn(t, wednesday, func(r *rig) {
				ada := r.player(1)
				r.cfg.Discord.ReadMessages = false // so that only the command enters the score
				r.restart()
				said := ada.Say(shareText(14))
				receipt := r.expect(ada.CommandOn(said, "Record Former score").Answer(), "**14 moves**")
				r.cfg.Discord.ReadMessages = true
				r.restart()
				remove(r, ada, receipt)
				ada.Edit(said, shareText(14)) // as when Discord adds a preview
				r.wantReactions(said)
				r.wantScores(wednesday, "")
			})
		})
	}
}

func TestAMessageCountsOnOneDate(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada := r.player(1)
		said := ada.Say(shareText(14))
		r.settle()
		ada.Press(ada.CommandOn(said, "Record Former score").Answer().Message, "That was yesterday's").Answer()
		ada.Edit(said, shareText(14))
		r.settle()
		r.wantScores(wednesday, "")
		r.wantScores(wednesday-1, "1:14")

		ada.CommandOn(said, "Record Former score").Answer()
		r.wantScores(wednesday, "1:14")
		r.wantScores(wednesday-1, "")
	})
}

func TestEditsAndDeletionsWaitForAStoreThatIsOutOfUse(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		journal := r.store.Path() + "-journal"
		var pastes []discordtest.Message
		for id := range 4 {
			pastes = append(pastes, r.player(id+1).Say(shareText(14)))
		}
		r.settle()
		must(0, os.Mkdir(journal, 0o700)) // stops even root
		r.channel.DeleteMessage(pastes[0].ID)
		r.player(2).Edit(pastes[1], "never mind")
		r.player(3).Edit(pastes[2], "never mind")
		r.player(3).Edit(pastes[2], shareText(15))
		time.Sleep(time.Hour)
		must(0, os.Remove(journal))
		time.Sleep(time.Minute)

		r.wantReactions(pastes[1])
		r.wantReactions(pastes[2], "✅")
		r.wantReplies(pastes[2])
		r.wantScores(wednesday, "4:14 3:15")
	})
}

func TestAnEditedPasteHasTheHelpMarkOnlyIfItGotBetter(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		improved, trimmed := r.player(1).Say(shareText(20)), r.player(2).Say(shareText(21)+"\n"+shareText(15))
		r.settle()
		must(0, errors.Join(r.scores.Shown(r.Context(), "", "1", wednesday), r.scores.Shown(r.Context(), "", "2", wednesday)))
		r.settle()
		r.player(1).Edit(improved, shareText(13))
		r.player(2).Edit(trimmed, shareText(15))
		r.settle()
		r.expect(r.player(1).CommandOn(r.channel.Messages()[0], "Record Former score").Answer(), "13 moves", "💡")
		r.expect(r.player(2).Command("former-league me", nil).Answer(), "15 moves", "!💡")
	})
}
