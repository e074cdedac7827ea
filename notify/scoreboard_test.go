package notify

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"former/config"
	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/test/leaguetest"
	"former/internal/wording"
	"former/puzzle"
)

var office = []string{
	"Ada", "Kari Nordmann", "Ola", "Åse Bjørnstad", "Per Christian", "Ingrid", "Mohammed Ali", "Solveig", "Jon Fosse", "Anne Grete",
}

// fullPost has every line that an ordinary day's post can have.
func fullPost(scores Scoreboard) Post {
	post := Post{
		Puzzle: leaguetest.Puzzle(leagueMonday, 13), Previous: leaguetest.Puzzle(leagueMonday-1, 14), Scoreboard: &scores,
		Link: "https://nrk.example", PlayURL: "https://x.example/1", PreviousURL: "https://x.example/2",
	}
	post.Puzzle.Openings = puzzle.Openings{Best: 13, All: 34}
	return post
}

// officeBoard has the first players of office on two dates, with so many different scores.
func officeBoard(players, spread int) Scoreboard {
	h := league.History{Names: map[string]string{}, Pars: map[puzzle.Date]league.Par{
		leagueMonday - 1: {Moves: 14, LowerBound: 14}, leagueMonday: {Moves: 13, LowerBound: 13},
	}}
	for i, name := range office[:players] {
		id := fmt.Sprint(i + 1)
		h.Names[id] = name
		h.Tries = append(h.Tries,
			league.Try{Player: id, Date: leagueMonday - 1, Moves: 14 + (i+1)%spread},
			league.Try{Player: id, Date: leagueMonday, Moves: 13 + i%spread, Helped: i == 2})
	}
	results := league.Results{Today: h.Day(leagueMonday), Days: []league.Day{h.Day(leagueMonday - 1)}, Streak: 12}
	return Scoreboard{Results: results, Live: true, LastPost: leagueMonday - 1}
}

func TestAPostLeadsWithParAndTheScores(t *testing.T) {
	m := withinLimits(t, revealing(wording.English, config.RevealNextDay).Post(fullPost(officeBoard(3, 2))))
	const want = `**Former · Monday 29 September 2025**
Par is **13 moves**, proven shortest.
🎯 **13** Ada, Ola💡
**14** Kari Nordmann
-# Medium: 13 of 34 first clicks lead to 13
-# The solution comes with the next post.
[Play at NRK](<https://nrk.example>) · [Practise with a coach](<https://x.example/1>)

**Sunday 28 September 2025** (par 14)
🎯 **14** Kari Nordmann · **15** Ada, Ola
🔥 The group's streak: 12 days
-# 💡 with help from the bot
Solution for Sunday 28 September:
||A1 A1 A1 A1 C1 C1 C1 C1 E1 E1 E1 E1 G1 G1||
[Play that board again, with a coach](<https://x.example/2>)
-# Buttons are for Monday 29 September`
	if m.Text != want || m.Buttons[0] != (discord.Button{Label: "My score", ID: "league:enter:2025-09-29"}) || m.Buttons[1].Label != "Table" || len(m.Files) != 1 || !m.Files[0].Spoiler {
		t.Errorf("the post has the buttons %v and %d files, and says\n%s", m.Buttons, len(m.Files), m.Text)
	}
}

func TestASolutionIsOpenOnceItsDateIsClosed(t *testing.T) {
	post := fullPost(Scoreboard{})
	post.Previous.Date = leagueMonday - 2
	if m := withinLimits(t, revealing(wording.English, config.RevealNextDay).Post(post)); strings.Contains(m.Text, "||") || m.Files[0].Spoiler {
		t.Errorf("the solution is covered:\n%s", m.Text)
	}
}

func TestTenPlayersFitOnAPhone(t *testing.T) {
	markup := regexp.MustCompile(`\*\*|\|\||-# |\[|\]\(.*?\)`)
	wrapped := regexp.MustCompile(`(?m)^$|\S.{0,39}( |$)`)
	for _, l := range wording.Languages {
		for _, reveal := range []config.Reveal{config.RevealSpoiler, config.RevealOpen, config.RevealButtons, config.RevealNextDay} {
			for _, spread := range []int{1, 5, 10} {
				m := revealing(l, reveal).Post(fullPost(officeBoard(10, spread)))
				text := m.String()
				if lines := len(wrapped.FindAllString(markup.ReplaceAllString(text, ""), -1)); lines > 20 {
					t.Errorf("the post takes %d lines:\n%s", lines, text)
				}
				today, _, _ := strings.Cut(text, "\n\n")
				for _, name := range office {
					if !strings.Contains(today, name) {
						t.Errorf("today's scores lack %s", name)
					}
				}
				if sent := (discord.Content{Text: text}); !message.Is(sent, delivery.Key{Date: leagueMonday, Kind: delivery.Post}) ||
					message.Is(sent, delivery.Key{Date: leagueMonday - 1, Kind: delivery.Post}) {
					t.Error("the post is not recognised by its own date alone")
				}
			}
		}
	}
}
