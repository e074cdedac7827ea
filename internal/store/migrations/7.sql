-- A date's needed joins are kept beside its first totals. Either column is empty until its search has been made.
ALTER TABLE first_totals ADD COLUMN joins BLOB NOT NULL DEFAULT x'';
