package league_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"
	"time"

	"former/internal/league/sheet"
	"former/internal/store"
	"former/internal/test/discordtest"
)

// office returns a manager and a player who have names, and a score each today.
func (r *rig) office() (ada, bo discordtest.User) {
	ada, bo = r.player(1), r.player(2)
	ada.Name, ada.Manager, bo.Name = "Åse", true, "=Bo"
	score(ada, 15)
	score(bo, 16)
	return ada, bo
}

func (r *rig) importFile(u discordtest.User, text string) discordtest.Answer {
	return u.Command("former-league import", Options{"file": r.server.Upload([]byte(text))}).Answer()
}

func TestAPlayerExportsTheirOwnScoresAndAManagerTheServers(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada, bo := r.office()
		r.expect(r.player(3).Command("former-league export", nil).Answer(), "no scores")
		const headings, adas, bos = "date,player,name,moves,par,helped\n", "2025-01-29,<@1>,Åse,15,13,no\n", "2025-01-29,<@2>,'=Bo,16,13,no\n"
		if own := r.expect(bo.Command("former-league export", Options{"format": "csv"}).Answer(), "Your 1 score").Files[0]; string(own.Data) != headings+bos {
			t.Errorf("a player's export is %q", own.Data)
		}
		must(0, r.store.Apply(r.Context(), store.PlayerLeft(discordtest.GuildID, bo.ID)))
		all := r.expect(ada.Command("former-league export", Options{"format": "csv"}).Answer(), "server's 2 scores").Files[0]
		if all.Name != "former-2025-01-29.csv" || string(all.Data) != headings+adas+bos {
			t.Errorf("a manager's export is %s: %q", all.Name, all.Data)
		}
		r.expect(r.importFile(ada, string(all.Data)), "nothing new", "2 are left out")
		workbook := ada.Command("former-league export", nil).Answer().Files[0]
		if r.expect(r.importFile(ada, string(workbook.Data)), "nothing new", "2 are left out"); workbook.Name != "former-2025-01-29.xlsx" {
			t.Errorf("the default export is %s", workbook.Name)
		}
	})
}

func TestAnExportKeepsToTheInteractionsUploadLimit(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada, _ := r.office()
		ada.UploadLimit = 1000
		zipped := r.expect(ada.Command("former-league export", nil).Answer(), "zipped CSV").Files[0]
		csv := must(fs.ReadFile(must(zip.NewReader(bytes.NewReader(zipped.Data), int64(len(zipped.Data)))), "former-2025-01-29.csv"))
		if zipped.Name != "former-2025-01-29.csv.zip" || strings.Count(string(csv), "\n") != 3 {
			t.Errorf("%s holds %q", zipped.Name, csv)
		}
		refusal := r.expect(r.importFile(ada, "dato,Åse\n"+strings.Repeat("i dag,14\n", 100)), "and 90 more", "list has 13")
		if len(refusal.Files) != 1 {
			t.Error("the list of problems is missing")
		}
		ada.UploadLimit = 100
		r.expect(ada.Command("former-league export", nil).Answer(), "upload limit", "former league --export")
	})
}

func TestAnImportAsksFirstAndAddsOnce(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada, bo := r.office()
		const file = "Former\n\nDato;åse;=Bo\n28.01.2025;14;17\n29.01.2025;13;18\n"
		r.expect(r.importFile(bo, file), "Manage Server")
		offer := r.expect(r.importFile(ada, file), "Add **3 scores** for 2 players, from 2025-01-28 to 2025-01-29?", "1 beats", "1 is left out")

		demoted := ada
		demoted.Manager = false
		r.expect(demoted.Press(offer.Message, "Yes, import").Answer(), "Manage Server")
		r.wantScores(wednesday-1, "")

		r.expect(ada.Press(offer.Message, "Yes, import").Answer(), "Added **3 scores**")
		r.expect(ada.Press(offer.Message, "Yes, import").Answer(), "nothing new")
		r.wantScores(wednesday-1, "1:14 2:17")
		r.wantScores(wednesday, "1:13 2:16")
		r.wantButtons(r.expect(r.importFile(ada, file), "nothing new"))

		time.Sleep(16 * time.Minute)
		r.expect(ada.Press(offer.Message, "Yes, import").Answer(), "expired")
	})
}

func TestARefusedFileHasEveryProblemNamed(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada, _ := r.office()
		ada.Locale = "no"
		file := "dato,navn,trekk\n28.01.2025,Åse,14\n28.01.2025,=Bo,12\n30.01.2025,Åse,14\n01.01.2024,Åse,14\n" + strings.Repeat("28.01.2025,Åse,@everyone1\n", 30)
		refusal := r.expect(r.importFile(ada, file), "Ingenting ble importert", "Linje 3: `=Bo` har 12 trekk 2025-01-28, men brettet krever minst 13",
			"Linje 4: 2025-01-30 er fram i tid", "Linje 5: 2024-01-01 er før", "Linje 6: `@everyone1` er ikke", "og 23 til")
		r.wantButtons(refusal)
		if list := string(refusal.Files[0].Data); strings.Count(list, "\n") != 33 || !strings.Contains(list, "Linje 35:") {
			t.Errorf("the attached list is:\n%s", list)
		}
		r.wantScores(wednesday-1, "")

		large := r.server.Upload([]byte("dato,navn,trekk\n28.01.2025,Åse,14\n"))
		large.Size = sheet.MaxBytes + 1
		r.expect(ada.Command("former-league import", Options{"file": large}).Answer(), "for stor", "64 MiB")
	})
}

func TestAnImportWithNoFileReadsTheChannel(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		r.cfg.Discord.ReadMessages = false
		r.restart()
		ada, bo := r.office()
		say := func(u discordtest.User, text string) {
			u.At = clockOn(wednesday-2, "09:00:00")
			u.Say(text)
		}
		say(ada, shareText(17))
		say(ada, shareText(14))
		say(bo, shareText(12))
		say(discordtest.User{ID: "9", Channel: r.channel, Bot: true}, shareText(13))
		for range 120 {
			say(bo, "God morgen")
		}
		say(r.player(3), shareText(20))
		r.expect(ada.Command("former-league import", nil).Answer(), "read_messages")

		r.cfg.Discord.ReadMessages = true
		r.server.RefuseMessageContent()
		r.restart()
		r.expect(ada.Command("former-league import", nil).Answer(), "Message Content Intent", "!nothing new")

		r.server.AllowMessageContent()
		r.restart()
		withdrawn := r.player(4)
		withdrawn.Say(shareText(19))
		r.settle()
		must(r.scores.Withdraw(r.Context(), store.Request{ID: "w", Server: discordtest.GuildID, Player: "4", Sent: time.Now()}, wednesday))

		offer := r.expect(ada.Command("former-league import", nil).Answer(), "**2 scores** for 2 players", "1 is left out as unclear or impossible")
		r.expect(ada.Press(offer.Message, "Yes, import").Answer(), "Added")
		r.wantScores(wednesday-2, "1:14 3:20")
		r.wantScores(wednesday, "1:15 2:16")
	})
}

func TestASlowImportShowsItsProgress(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada, _ := r.office()
		ada.At = clockOn(wednesday-2, "09:00:00")
		ada.Say(shareText(14))
		for range 100 {
			ada.Say("God morgen")
		}
		ada.At = time.Time{}
		r.settle()
		r.channel.FailReads(discordtest.Around(nil, nil), discordtest.Around(nil, func() { time.Sleep(5 * time.Second) }))
		asked := ada.Command("former-league import", nil)
		r.expect(asked.Answer(), "Reading the channel, back to Monday 27 January")
		r.settle()
		r.wantButtons(r.expect(asked.Answer(), "Add **1 score**"), "Yes, import")
	})
}
