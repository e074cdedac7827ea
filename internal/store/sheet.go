package store

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/jmoiron/sqlx"

	"former/internal/league"
	"former/puzzle"
)

// importSource starts the source of an imported try, and is followed by the import's id.
const importSource = "import "

// ImportTries adds some of an import's tries in one transaction, and is safe to repeat. A player with no name gets the name in names.
func (s *Store) ImportTries(ctx context.Context, server, id string, tries []league.Try, names map[string]string) error {
	rows, players := make([][]any, len(tries)), map[string]string{}
	for i, try := range tries {
		rows[i] = []any{try.Date.String(), try.Player, try.Moves, try.Date.Midnight().UnixMilli(), try.Helped}
		players[try.Player] = names[try.Player]
	}
	// One statement for all the rows is several times as quick as one for each. Neither value can fail to encode.
	rowsJSON, _ := json.Marshal(rows)
	playersJSON, _ := json.Marshal(players)
	return s.write(ctx, server, func(tx *sqlx.Tx) error {
		_, err := tx.ExecContext(ctx, `INSERT INTO players (server, player, name) SELECT ?, key, value FROM json_each(?) WHERE TRUE
			ON CONFLICT DO UPDATE SET name = excluded.name WHERE name = '' AND excluded.name != ''`, server, string(playersJSON))
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `INSERT INTO tries (server, date, player, source, moves, sent, helped)
			SELECT ?, value ->> 0, value ->> 1, ?, value ->> 2, value ->> 3, value ->> 4 FROM jsonb_each(?) WHERE TRUE
			ON CONFLICT DO NOTHING`, server, importSource+id, string(rowsJSON))
		return err
	})
}

// UndoImport deletes an import's tries, and each player whom that leaves with no try and no reminder. It returns
// the number of tries. Each player is a transaction of their own, so that no score waits for a whole large import.
func (s *Store) UndoImport(ctx context.Context, server, id string) (deleted int, err error) {
	const ofImport = ` FROM tries WHERE server = ?1 AND player = %s AND (source = ?2 OR instr(source, ?2 || ' ') = 1)` // a merge may have added to the source
	players, err := selectAll[string](ctx, s, `SELECT player FROM players WHERE server = ?1 AND EXISTS (SELECT 1`+fmt.Sprintf(ofImport, "players.player")+`)`, server, importSource+id)
	if err != nil || len(players) == 0 {
		return 0, err
	}
	var gone []string
	err = s.Safely(func() error {
		deleted, gone = 0, nil
		for _, player := range players {
			err := s.write(ctx, server, func(tx *sqlx.Tx) error {
				tries, err := changedRows(ctx, tx, `DELETE`+fmt.Sprintf(ofImport, "?3"), server, importSource+id, player)
				if deleted += int(tries); err != nil {
					return err
				}
				removed, err := changedRows(ctx, tx, `DELETE FROM players WHERE server = ?1 AND player = ?2 AND reminder IS NULL
					AND NOT EXISTS (SELECT 1 FROM tries WHERE server = ?1 AND player = ?2)`, server, player)
				if removed > 0 {
					gone = append(gone, player)
				}
				return err
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
	if len(gone) > 0 {
		s.forgetNames(ctx, server, gone...)
	}
	return deleted, err
}

// MessageTaken reports whether a message has been handled lately, or is the source of a try on any date that the message can count for.
func (s *Store) MessageTaken(ctx context.Context, r Request) (bool, error) {
	sent := puzzle.DateAt(r.Sent)
	return selectValue[bool](ctx, s, `SELECT EXISTS (SELECT 1 FROM handled WHERE id = ?1)
		OR EXISTS (SELECT 1 FROM tries WHERE server = ?2 AND date IN (?3, ?4) AND player = ?5 AND source = ?1)`,
		r.ID, r.Server, sent.String(), (sent - 1).String(), r.Player)
}
