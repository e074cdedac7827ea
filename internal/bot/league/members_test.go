package league_test

import (
	"bytes"
	"net/http"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"former/internal/discord"
	"former/internal/store"
	"former/internal/test/discordtest"
)

func (r *rig) wantPlayers(want ...store.Player) {
	r.Helper()
	if got := must(r.store.Players(r.Context(), discordtest.GuildID)); !slices.Equal(got, want) {
		r.Errorf("the players are %+v, want %+v", got, want)
	}
}

func TestANameFollowsItsPlayersLatestUse(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		score(r.member(1, "Ada"), 14)
		r.settle()
		r.member(1, "Ada L").Command("former", Options{"show": "count"}).Answer()
		r.settle()
		r.wantPlayers(store.Player{ID: "1", Name: "Ada L"})
		discordtest.User{ID: "1", Name: "Lovelace", Channel: r.channel.NewThread()}.Say("Good morning")
		r.settle()
		r.wantPlayers(store.Player{ID: "1", Name: "Lovelace"})

		before := must(os.ReadFile(r.store.Path()))
		r.member(1, "Lovelace").Command("former-help", nil).Answer()
		r.member(2, "Onlooker").Command("former-league me", nil).Answer()
		r.member(2, "Onlooker").Say("Hello")
		discordtest.User{ID: "1", Channel: r.server.NewDirect()}.Command("former-help", nil).Answer()
		r.settle()
		if !bytes.Equal(before, must(os.ReadFile(r.store.Path()))) {
			r.Error("the store was written, though no player's name changed")
		}
		r.wantPlayers(store.Player{ID: "1", Name: "Lovelace"})
		r.expect(askTable(r.member(1, "Countess"), nil), "Countess **9**")
	})
}

func TestALeaverDropsOutAndComesBack(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		r.server.EnforceLimits()
		ada, bo, guild := r.member(1, "Ada"), r.member(2, "Bo"), r.server.Guild()
		score(ada, 14)
		score(bo, 13)
		guild.Leave(bo.ID, true)
		askTable(ada, nil)
		r.settle()
		before := r.server.Requests()
		for range 5 {
			r.expect(askTable(ada, nil), "**1.** Ada", "!Bo")
		}
		if time.Sleep(time.Hour); r.server.Requests()-before != 2 {
			r.Errorf("five tables of two players caused %d look-ups", r.server.Requests()-before)
		}

		// The daily check needs no table, and no score.
		guild.Leave(bo.ID, false)
		guild.Leave(ada.ID, true)
		time.Sleep(time.Until(clockOn(wednesday, "23:59:00")))
		r.wantPlayers(store.Player{ID: "1", Name: "Ada", HasLeft: true}, store.Player{ID: "2", Name: "Bo"})
		guild.Leave(ada.ID, false)
		r.expect(askTable(ada, nil), "**1.** Bo **10**", "**2.** Ada **9**")
	})
}

func TestAFailedLookUpIsNoLeaving(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		const id = "777000111222333444"
		ada := discordtest.User{ID: id, Channel: r.channel}
		score(ada, 14)
		for _, status := range []int{http.StatusNotFound, http.StatusForbidden, http.StatusBadGateway} {
			r.server.Guild().FailLookUps(status)
			askTable(ada, nil)
			time.Sleep(time.Hour)
			r.wantPlayers(store.Player{ID: id})
		}
		if !r.log.Has("cannot check who has left") || r.log.Has(id) {
			r.Error("the log should have the failure, and no user's id")
		}
	})
}

func TestALookUpWaitsForABurstOfPosts(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		var posts sync.WaitGroup
		before := r.server.Requests()
		for range 150 {
			channel := r.server.NewChannel()
			posts.Go(func() { must(r.bot.Client.Send(r.Context(), channel.ID, discord.Content{Text: "post"}, "")) })
		}
		time.Sleep(100 * time.Millisecond)
		lastPost := make(chan time.Time, 1)
		go func() {
			posts.Wait()
			lastPost <- time.Now()
		}()
		_, _, err := r.bot.Client.Member(r.Context(), discordtest.GuildID, "1")
		must(0, err)
		if answered := time.Now(); !answered.After((<-lastPost).Add(time.Second/2)) || r.server.Requests()-before != 151 {
			r.Errorf("the look-up did not wait for a lull, among %d requests", r.server.Requests()-before)
		}
	})
}

func TestTheCheckForLeaversTakesNamesAndDropsAnIDThatIsNobodys(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		r.boss().Press(r.importFile(r.boss(), "date,<@1>,<@"+discordtest.Nobody+">\n"+wednesday.String()+",14,13").Message, "Yes, import").Answer()
		r.server.Guild().Rename("1", "Ada")
		r.expect(askTable(r.boss(), nil), "<@1>", discordtest.Nobody)
		r.settle()
		r.expect(askTable(r.boss(), nil), "**1.** Ada", "!"+discordtest.Nobody)
	})
}
