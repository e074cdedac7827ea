package league_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"former/internal/league"
	"former/internal/store"
	"former/internal/test/discordtest"
)

func TestANewServerImportsItsSheetByPickingMembers(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		names := strings.Fields("Ada Bo Cato Dag Eli Finn Gro Hege Ida Jon Kari Liv @everyone")
		file := "Former\nDato;" + strings.Join(names, ";") + ";Vinner\n" +
			"27.01.2025" + strings.Repeat(";15", 13) + ";Ada\n28.01.2025;ferie" + strings.Repeat(";14", 12) + ";Bo\n"
		boss := r.boss()
		for range 10 { // more than the allowance
			r.expect(r.importFile(boss, file+"29.01.2025;14*\n"), "Line 5: `14*`")
		}
		offer := r.expect(r.importFile(boss, file), "**25 scores** for 13 players", "Ada (guest) · 1 score\n", "Bo (guest) · 2 scores", "`ferie`", "column `Vinner`")
		r.wantButtons(offer, "Who is Ada?", "Who is Bo?", "Who is Cato?", "Who is Dag?", "Yes, import", "More names (page 1 of 4)")

		offer = boss.Pick(offer.Message, "Ada", r.member(50, "Somebody else")).Answer()
		for i, name := range names[:12] { // each full page leads to the next
			time.Sleep(10 * time.Minute)
			offer = boss.Pick(offer.Message, name, r.member(i+1, name+" N")).Answer()
		}
		r.expect(offer, "`Ada` → Ada N · 1 score", "`Liv` → Liv N", `\@everyone (guest)`)
		r.wantButtons(offer, "Who is @everyone?", "Yes, import", "More names (page 4 of 4)")
		r.wantButtons(boss.Press(offer.Message, "More names (page 4 of 4)").Answer(), "✓ Ada is Ada N", "✓ Bo is Bo N", "✓ Cato is Cato N", "✓ Dag is Dag N", "Yes, import", "More names (page 1 of 4)")
		r.wantScores(wednesday-2, "")

		done := r.expect(boss.Press(offer.Message, "Yes, import").Answer(), "Added **25 scores**")
		r.expect(boss.Press(offer.Message, "Yes, import").Answer(), "nothing new")
		r.expect(askTable(boss, nil), "Liv N **17**", `\@everyone **17**`, "Ada N **8**", "!Somebody")
		before := r.server.Requests()
		r.settle()
		if players := must(r.scores.Members(r.Context(), discordtest.GuildID)); len(players) != 13 || r.server.Requests()-before > 12 {
			r.Errorf("the check for leavers made %d requests about %+v", r.server.Requests()-before, players)
		}

		score(r.member(2, "Bo N"), 16)
		r.restart()
		r.expect(r.player(2).Press(done.Message, "Undo the import").Answer(), "Manage Server")
		r.expect(boss.Press(done.Message, "Undo the import").Answer(), "25 scores are removed")
		r.wantPlayers(store.Player{ID: "2", Name: "Bo N"})
		r.wantScores(wednesday, "2:16")
	})
}

func TestASuggestionIsTakenOnlyWhenAsked(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		for id, name := range []string{"Åse Lien", "Per Moe", "Ola", "Ola"} {
			score(r.member(id+1, name), 20)
		}
		boss := r.boss()
		offer := r.expect(r.importFile(boss, "Dato;Åse;Per;Per Moe;Ola\n28.01.2025;14;15;16;17"),
			"Åse (guest) · 1 score · is that Åse Lien?\n", "Per (guest) · 1 score\n", "\nPer Moe · 1 score\n", "Ola (guest)")
		offer = r.expect(boss.Press(offer.Message, "Use the suggestions").Answer(), "`Åse` → Åse Lien", "Per (guest)")
		offer = boss.Pick(offer.Message, "Ola", r.member(4, "Ola")).Answer()
		r.wantButtons(offer, "✓ Åse is Åse Lien", "Who is Per?", "✓ Ola is Ola", "Yes, import")
		boss.Press(offer.Message, "Yes, import").Answer()
		r.wantScores(wednesday-1, fmt.Sprintf("1:14 %s:15 2:16 4:17", r.guest("Per")))
	})
}

func (r *rig) guest(name string) string {
	return must(r.scores.Find(r.Context(), discordtest.GuildID, name, league.IsGuest)).ID
}

func TestMergeAndRemoveReachGuests(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		boss, kari := r.boss(), r.member(1, "Kari")
		done := boss.Press(r.importFile(boss, "Dato;Kari;Ola;<@1>\n27.01.2025;14;15\n28.01.2025;16;17;18").Message, "Yes, import").Answer()
		score(kari, 19)
		r.settle()

		if choices := kari.Type("former-league merge", "from", "").Answer().Choices; len(choices) > 0 {
			r.Errorf("a member is offered %v", choices)
		}
		choices := boss.Type("former-league merge", "from", "ka").Answer().Choices
		if len(choices) != 2 || choices[0].Name != "Kari (guest)" || choices[1].Value != "1" {
			r.Fatalf("the choices are %v", choices)
		}
		r.expect(kari.Command("former-league merge", Options{"from": "Kari", "into": kari}).Answer(), "Manage Server")
		r.expect(boss.Command("former-league merge", Options{"from": "Kari", "into": r.player(2)}).Answer(), "More than one")
		r.expect(boss.Command("former-league merge", Options{"from": "Nobody", "into": kari}).Answer(), "nothing in this server")
		elsewhere := discordtest.User{ID: "9", Manager: true, Channel: r.server.NewGuild().NewChannel(discordtest.Text)}
		r.expect(elsewhere.Command("former-league merge", Options{"from": choices[0].Value, "into": kari}).Answer(), "nothing in this server")

		question := r.expect(boss.Command("former-league merge", Options{"from": "kari", "into": kari}).Answer(), "Give all the scores of Kari to <@1>?")
		r.wantScores(wednesday-2, fmt.Sprintf("%s:14 %s:15", r.guest("Kari"), r.guest("Ola")))
		r.expect(boss.Press(question.Message, "Yes, merge").Answer(), "now belong to <@1>")
		r.expect(boss.Press(question.Message, "Yes, merge").Answer(), "nothing in this server")
		if tries := must(r.store.PlayerHistory(r.Context(), discordtest.GuildID, "1")).Tries; len(tries) != 4 {
			r.Errorf("the member has the tries %v, want both players' tries", tries)
		}

		r.expect(boss.Command("former-league remove", nil).Answer(), "either")
		r.expect(boss.Command("former-league remove", Options{"guest": "Ola", "date": "yesterday"}).Answer(), "is removed")
		r.wantScores(wednesday-1, "1:16")
		r.expect(boss.Press(boss.Command("former-league remove", Options{"guest": "Ola"}).Answer().Message, "Yes, remove the player").Answer(), "Ola is removed")

		boss.Press(boss.Command("former-league merge", Options{"from": "1", "into": r.player(2)}).Answer().Message, "Yes, merge").Answer()
		r.wantPlayers(store.Player{ID: "2", Name: "Kari"})
		r.expect(boss.Press(done.Message, "Undo the import").Answer(), "3 scores are removed")
		r.wantScores(wednesday, "2:19")
	})
}

func TestTwoNamesThatArePickedAsOneMemberSayWhatThatLeavesOut(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		boss, ada := r.boss(), r.member(1, "Ada N")
		offer := r.expect(r.importFile(boss, "Dato;Ada;Bo;\u200b\n28.01.2025;14;15;16"), "!guest-")
		offer = r.expect(boss.Pick(offer.Message, "Ada", ada).Answer(), "!same player")
		r.expect(boss.Pick(offer.Message, "Bo", ada).Answer(), "1 is left out, since the file has another score of the same player")
	})
}
