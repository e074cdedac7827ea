package store

import "context"

// Notes returns the small facts that must outlive a restart, by name.
func (s *Store) Notes(ctx context.Context) (map[string]string, error) {
	rows, err := selectAll[struct{ Name, Value string }](ctx, s, `SELECT name, value FROM notes`)
	notes := map[string]string{}
	for _, row := range rows {
		notes[row.Name] = row.Value
	}
	return notes, err
}

// SaveNote replaces a note, or deletes the note if value is "".
func SaveNote(name, value string) Change {
	if value == "" {
		return statement("note "+name, `DELETE FROM notes WHERE name = ?`, name)
	}
	return statement("note "+name, `REPLACE INTO notes VALUES (?, ?)`, name, value)
}
