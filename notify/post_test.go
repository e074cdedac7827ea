package notify

import (
	"regexp"
	"strings"
	"testing"

	"former/board"
	"former/config"
	"former/internal/channels"
	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/test/corpus"
	"former/internal/wording"
	"former/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func revealing(l wording.Language, reveal config.Reveal) Notifier {
	to := channels.Console(config.Default(), nil)
	to.Settings.Language, to.Settings.Reveal = l, reveal
	return Notifier{to}
}

func speaking(l wording.Language) Notifier { return revealing(l, config.RevealSpoiler) }

const thursdayMoves = "F9 G2 D4 D4 G4 A5 C1 A3 A1 A4 C2 A2 A1"

func thursday() puzzle.Puzzle {
	return puzzle.Puzzle{
		Date: puzzle.NewDate(2024, 11, 28), Confirmed: true, Board: corpus.On("2024-11-28").Board,
		Moves: must(board.ParseMoves(thursdayMoves)), LowerBound: 13, Openings: puzzle.Openings{Best: 3, All: 35},
	}
}

// monday has a made-up board.
func monday() puzzle.Puzzle {
	b := must(board.Parse(strings.Repeat(".", 56) + "....OPG"))
	return puzzle.Puzzle{Date: puzzle.NewDate(2024, 12, 2), Board: b, Moves: must(board.ParseMoves("E1 F1 G1")), LowerBound: 3}
}

func TestThePostOfADestinationWithNoLeague(t *testing.T) {
	m := must(revealing(wording.English, config.RevealSpoiler).Post(Post{Puzzle: thursday(), Link: "https://nrk.example"}).Draw())
	const want = `**Former · Thursday 28 November 2024**
**13 moves**, proven shortest.
Hard: 3 of 35 first clicks lead to 13
||` + thursdayMoves + `||
-# Columns A–G, rows 1–9 from the bottom
Play: <https://nrk.example>`
	if m.Text != want || len(m.Buttons) != 4 || len(m.Files) != 1 || !m.Files[0].Spoiler || m.Files[0].Name != "former-2024-11-28.png" {
		t.Errorf("%d buttons, %d files and\n%s", len(m.Buttons), len(m.Files), m.Text)
	}
}

func TestANextDayPostGivesOnlyTheEarlierSolution(t *testing.T) {
	cell := regexp.MustCompile(`\b[A-G][1-9]\b`)
	for _, l := range wording.Languages {
		first := must(revealing(l, config.RevealNextDay).Post(Post{Puzzle: monday()}).Draw())
		if cell.MatchString(first.Text) || len(first.Files) != 0 || !strings.Contains(first.Text, "Par ") {
			t.Errorf("a first post has %d files and\n%s", len(first.Files), first.Text)
		}
		m := must(revealing(l, config.RevealNextDay).Post(Post{Puzzle: monday(), Previous: thursday(), PreviousURL: "https://x.example/play"}).Draw())
		if strings.Join(cell.FindAllString(m.Text, -1), " ") != thursdayMoves || !strings.Contains(m.Text, wording.Date(l, thursday().Date)) ||
			!strings.Contains(m.Text, "<https://x.example/play>") || len(m.Files) != 1 || m.Files[0].Name != "former-2024-11-28.png" {
			t.Errorf("%d files and\n%s", len(m.Files), m.Text)
		}
	}
}

func TestEachDeliveryIsToldFromTheOthers(t *testing.T) {
	for _, l := range wording.Languages {
		drafts := map[delivery.Key]Message{
			{Date: thursday().Date, Kind: delivery.Post}:       revealing(l, config.RevealButtons).Post(Post{Puzzle: thursday()}),
			{Date: monday().Date, Kind: delivery.Post}:         revealing(l, config.RevealNextDay).Post(Post{Puzzle: monday(), Previous: thursday()}),
			{Date: thursday().Date, Kind: delivery.Correction}: speaking(l).Correction(thursday().Date),
			{Date: monday().Date, Kind: delivery.Correction}:   speaking(l).Correction(monday().Date),
		}
		for sent, draft := range drafts {
			m := must(draft.Draw())
			forms := []discord.Content{m, {Text: m.Text}, {Text: "<@&5>\n" + m.Text}}
			if sent.Kind == delivery.Post {
				forms = append(forms, discord.Content{Text: "other words", Buttons: m.Buttons})
			}
			for sought := range drafts {
				for _, form := range forms {
					if message.Is(form, sought) != (sent == sought) {
						t.Errorf("looking for %v gives %t for\n%s", sought, sent != sought, form.Text)
					}
				}
			}
		}
	}
}

func TestDestinationsShareOnePicture(t *testing.T) {
	english := must(revealing(wording.English, config.RevealSpoiler).Post(Post{Puzzle: thursday()}).Draw())
	norwegian := must(revealing(wording.Norwegian, config.RevealNextDay).Post(Post{Puzzle: monday(), Previous: thursday()}).Draw())
	if &english.Files[0].Data[0] != &norwegian.Files[0].Data[0] {
		t.Error("the same solution was drawn twice")
	}
}

func BenchmarkPost(b *testing.B) {
	to, post := speaking(wording.English), Post{Puzzle: thursday(), Link: "https://nrk.example"}
	must(to.Post(post).Draw())
	b.ReportAllocs()
	for b.Loop() {
		must(to.Post(post).Draw())
	}
}
