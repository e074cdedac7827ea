package scores

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"former/internal/league"
	"former/internal/league/sheet"
	"former/puzzle"
)

// A Transcript is the results that are pasted in a channel's history. The zero Transcript is empty.
type Transcript struct {
	Unclear int // how many messages look like a result, but are not clear

	rows  []sheet.Row
	sent  []time.Time            // of each row's message
	names map[string]*sheet.Name // by player
}

// Transcribe adds a message's results to a transcript, unless the league has already taken the message.
func (s *Service) Transcribe(ctx context.Context, t *Transcript, message Request, text string) error {
	results, unclear := league.ReadPasted(text, puzzle.DateAt(message.Sent))
	if errors.Is(unclear, league.ErrNoResult) {
		return nil
	}
	if taken, err := s.store.MessageTaken(ctx, message); taken || err != nil {
		return err
	}
	if unclear != nil {
		t.Unclear++
	}
	if t.names == nil {
		t.names = map[string]*sheet.Name{}
	}
	if t.names[message.Player] == nil { // the latest message is read first
		t.names[message.Player] = &sheet.Name{Player: message.Player, Label: message.Name}
	}
	for _, result := range results {
		if league.CheckMoves(result.Moves) != nil {
			t.Unclear++
			continue
		}
		row := sheet.Row{Name: t.names[message.Player], Place: sheet.Place{Line: len(t.rows) + 1}, Date: result.Date, Moves: result.Moves}
		t.rows, t.sent = append(t.rows, row), append(t.sent, message.Sent)
	}
	return nil
}

// PlanTranscript is [Service.PlanFile] for a channel. Nobody can mend others' messages, so the plan leaves out
// each problem and keeps the rest. It improves no stored score, which its player may have corrected since pasting,
// and leaves out what a player wrote before being forgotten.
func (s *Service) PlanTranscript(ctx context.Context, server string, t Transcript, today puzzle.Date, solving Progress) (Import, error) {
	forgotten, err := s.store.Forgotten(ctx)
	if err != nil {
		return Import{}, err
	}
	var rows []sheet.Row
	for i, row := range t.rows {
		if !forgotten.Covers(row.Name.Player, t.sent[i]) {
			rows = append(rows, row)
		}
	}
	return s.plan(ctx, server, sheet.Sheet{Rows: rows, Names: slices.Collect(maps.Values(t.names))}, today, false, solving)
}
