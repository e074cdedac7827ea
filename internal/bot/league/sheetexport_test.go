package league

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"

	"former/internal/discord"
)

func TestAZippedExportUnpacks(t *testing.T) {
	t.Parallel()
	csv := bytes.Repeat([]byte("2025-03-01,<@71>,Åse,15,13,no\n"), 1000)
	file, err := zipped(discord.File{Name: "a.csv", Data: csv})
	if err != nil || file.Name != "a.csv.zip" || len(file.Data) > len(csv)/10 {
		t.Fatalf("%s has %d bytes: %v", file.Name, len(file.Data), err)
	}
	archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data)))
	if err != nil {
		t.Fatal(err)
	}
	if unpacked, err := fs.ReadFile(archive, "a.csv"); err != nil || !bytes.Equal(unpacked, csv) {
		t.Errorf("%d of %d bytes are unpacked: %v", len(unpacked), len(csv), err)
	}
}
