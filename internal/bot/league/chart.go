package league

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/picture"
	"former/internal/wording"
)

// addChart adds a chart of a player's latest scores, and of the asker's too on another player's page.
func addChart(l wording.Language, m *message.Draft, v league.View, name string) {
	var bars []picture.Bar
	for _, score := range v.Scores {
		bars = append(bars, picture.Bar{Date: score.Date, Over: score.Over})
	}
	for _, score := range v.AskersScores {
		bars = append(bars, picture.Bar{Date: score.Date, Over: score.Over, Second: true})
	}
	slices.SortStableFunc(bars, func(a, b picture.Bar) int { return cmp.Compare(a.Date, b.Date) })
	paired := len(v.AskersScores) > 0
	bars = picture.LatestBars(bars, paired)

	w, distances := profileWords.In(l), map[bool][]string{}
	for _, bar := range bars {
		distances[bar.Second] = append(distances[bar.Second], fmt.Sprint(bar.Over))
	}
	caption, alt := w.Caption.With(wording.Date(l, bars[0].Date)), w.Alt.With(strings.Join(distances[false], ", "))
	if paired {
		caption, alt = w.Rival.Caption.With(name), alt+" "+w.Rival.Alt.With(strings.Join(distances[true], ", "))
	}
	m.Add("", message.Small(caption))
	m.Pictures = []message.Picture{{
		File:    discord.File{Name: "chart.png", Alt: alt},
		Subject: fmt.Sprint("chart", bars, paired),
		Draw:    func() ([]byte, error) { return picture.Chart(bars, paired) },
	}}
}
