package puzzles

import (
	"context"

	"former/board"
	"former/puzzle"
)

// Date is [Asker.Date] for a caller that names no user.
func (s *Service) Date(ctx context.Context, date puzzle.Date) (puzzle.Puzzle, error) {
	return s.Discord(date.String()).Date(ctx, date)
}

// Position is [Asker.Position] for a caller that names no user.
func (s *Service) Position(ctx context.Context, b board.Board) (puzzle.Puzzle, error) {
	return s.Discord(b.String()).Position(ctx, b)
}

// Review is [Asker.Review] for a caller that names no user.
func (s *Service) Review(ctx context.Context, b board.Board, moves []board.Cell) (puzzle.Review, error) {
	return s.Discord(b.String()).Review(ctx, b, moves)
}
