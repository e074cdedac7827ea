package scores

import (
	"cmp"
	"context"
	"slices"

	"former/internal/league"
	"former/internal/league/sheet"
)

// Export returns all of a server's scores, oldest first. The scores of leavers are included.
func (s *Service) Export(ctx context.Context, server string) ([]sheet.Line, error) {
	h, err := s.store.HistoryWithLeavers(ctx, server)
	if err != nil {
		return nil, err
	}
	return s.lines(ctx, h)
}

// ExportPlayer returns one player's scores in a server, oldest first.
func (s *Service) ExportPlayer(ctx context.Context, server, player string) ([]sheet.Line, error) {
	h, err := s.store.PlayerHistory(ctx, server, player)
	if err != nil {
		return nil, err
	}
	return s.lines(ctx, h)
}

func (s *Service) lines(ctx context.Context, h league.History) ([]sheet.Line, error) {
	if err := s.addPars(ctx, h); err != nil {
		return nil, err
	}
	lines := make([]sheet.Line, 0, len(h.Tries))
	for score := range h.AllScores() {
		lines = append(lines, sheet.Line{Try: score.Try, Name: h.Names[score.Player], Par: h.Pars[score.Date].Moves})
	}
	slices.SortFunc(lines, func(a, b sheet.Line) int {
		return cmp.Or(cmp.Compare(a.Date, b.Date), league.CompareIDs(a.Player, b.Player))
	})
	return lines, nil
}
