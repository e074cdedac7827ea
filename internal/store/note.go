package store

import "context"

const (
	// RestoredOnNote names the note with the date of the restore. A message of that date may lack its record.
	RestoredOnNote = "restored on"
	// RestoredFromNote names the note with a restored store's origin, kept until the admin has been told.
	RestoredFromNote = "restored from"

	// forgottenNote starts the name of each note of [Forgotten]. Every format has notes, so every backup can hold these.
	forgottenNote = "forgotten "
)

// Notes returns the small facts that must outlive a restart, by name.
func (s *Store) Notes(ctx context.Context) (map[string]string, error) {
	rows, err := selectAll[struct{ Name, Value string }](ctx, s, `SELECT name, value FROM notes WHERE name NOT GLOB ?`, forgottenNote+"*")
	notes := map[string]string{}
	for _, row := range rows {
		notes[row.Name] = row.Value
	}
	return notes, err
}

// SaveNote replaces a note, or deletes the note if value is "".
func SaveNote(name, value string) Change {
	if value == "" {
		return statement(noServer, `DELETE FROM notes WHERE name = ?`, name)
	}
	return statement(noServer, `REPLACE INTO notes VALUES (?, ?)`, name, value)
}
