package store

import (
	"context"
	"encoding/json"

	"github.com/jmoiron/sqlx"

	"former/internal/league"
	"former/puzzle"
)

// ImportTries adds tries in one transaction. A try's source is "import" and its number of moves, so
// a try that has been imported is not added again. A player with no name gets the name in names.
func (s *Store) ImportTries(ctx context.Context, server string, tries []league.Try, names map[string]string) error {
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
			SELECT ?, value ->> 0, value ->> 1, 'import ' || (value ->> 2), value ->> 2, value ->> 3, value ->> 4 FROM jsonb_each(?) WHERE TRUE
			ON CONFLICT DO NOTHING`, server, string(rowsJSON))
		return err
	})
}

// MessageTaken reports whether a message has been handled lately, or is the source of a try on any date that the message can count for.
func (s *Store) MessageTaken(ctx context.Context, r Request) (bool, error) {
	sent := puzzle.DateAt(r.Sent)
	return selectValue[bool](ctx, s, `SELECT EXISTS (SELECT 1 FROM handled WHERE id = ?1)
		OR EXISTS (SELECT 1 FROM tries WHERE server = ?2 AND date IN (?3, ?4) AND player = ?5 AND source = ?1)`,
		r.ID, r.Server, sent.String(), (sent - 1).String(), r.Player)
}
