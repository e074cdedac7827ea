package league

import (
	"fmt"
	"strings"

	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/picture"
	"former/internal/wording"
	"former/puzzle"
)

// addChart adds a chart of a player's latest scores, and on another player's page the asker's scores of the same dates.
func addChart(l wording.Language, m *message.Draft, v league.View, name string) {
	var bars []picture.Bar
	asker := map[puzzle.Date]int{}
	for _, score := range v.AskersScores {
		asker[score.Date] = score.Over
	}
	for _, score := range v.Scores {
		bars = append(bars, picture.Bar{Date: score.Date, Over: score.Over})
		if over, both := asker[score.Date]; both {
			bars = append(bars, picture.Bar{Date: score.Date, Over: over, Second: true})
		}
	}
	paired := len(bars) > len(v.Scores)
	bars = picture.LatestBars(bars, paired)

	w, distances := profileWords.In(l), map[bool][]string{}
	for _, bar := range bars {
		distances[bar.Second] = append(distances[bar.Second], fmt.Sprint(bar.Over))
	}
	caption, alt := w.Caption.With(wording.Date(l, bars[0].Date)), w.Alt.With(strings.Join(distances[false], ", "))
	if paired {
		caption = w.Rival.Caption.With(name)
	}
	if askers := distances[true]; len(askers) > 0 {
		alt += " " + w.Rival.Alt.With(strings.Join(askers, ", "))
	}
	m.Add("", message.Small(caption))
	m.Pictures = []message.Picture{{
		File:    discord.File{Name: "chart.png", Alt: alt},
		Subject: fmt.Sprint("chart", bars, paired),
		Draw:    func() ([]byte, error) { return picture.Chart(bars, paired) },
	}}
}
