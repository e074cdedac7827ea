package league

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"

	"former/internal/bot"
	"former/internal/discord"
	"former/internal/league/sheet"
	"former/internal/message"
	"former/internal/wording"
)

// These are the values of the option "format".
const asWorkbook, asCSV = "xlsx", "csv"

// export gives a manager the server's scores, and anyone else their own.
func (r *request) export(ctx context.Context) (m message.Draft, err error) {
	if r.Server == "" {
		return m, bot.Refusal(r.refusals().Place.Direct)
	}
	if err := r.Charge(); err != nil {
		return m, err
	}
	w := sheetWords.In(r.Language()).Export
	if !r.Permissions.Has(discord.ManageServer) { // one player's export is small, so it does not wait for other spreadsheets
		lines, err := r.scores.ExportPlayer(ctx, r.Server, r.User)
		if err != nil {
			return m, err
		}
		return r.attachExport(ctx, w.Own, lines)
	}
	return r.sheets.inTurn(ctx, func() (message.Draft, error) {
		lines, err := r.scores.Export(ctx, r.Server)
		if err != nil {
			return m, err
		}
		return r.attachExport(ctx, w.Server, lines)
	})
}

// attachExport gives the format that was asked for or, if that is too large for Discord, zipped CSV.
func (r *request) attachExport(ctx context.Context, summary wording.Counted, lines []sheet.Line) (m message.Draft, err error) {
	w := sheetWords.In(r.Language()).Export
	if len(lines) == 0 {
		return message.Text(w.None), nil
	}
	m = message.Text(summary.Of(len(lines)))
	name, format, write := "former-"+r.Today.String()+".", asWorkbook, sheet.WriteWorkbook
	if option, _ := r.Option("format"); option.Text == asCSV {
		format, write = asCSV, sheet.WriteCSV
	}
	file, alt := &upload{room: r.UploadLimit}, m.String()
	if err = write(ctx, file, lines); errors.Is(err, errNoRoom) || errors.Is(err, sheet.ErrTooManyRows) {
		m.Add(message.Small(w.Zipped))
		file, format = &upload{room: r.UploadLimit}, asCSV+".zip"
		archive := zip.NewWriter(file)
		entry, _ := archive.Create(name + asCSV) // a failure to write shows in Close
		err = cmp.Or(sheet.WriteCSV(ctx, entry, lines), archive.Close())
	}
	if errors.Is(err, errNoRoom) {
		return m, bot.Refusal(w.Large.With(float64(r.UploadLimit) / (1 << 20)))
	}
	m.Files = []discord.File{{Name: name + format, Alt: alt, Data: file.data.Bytes()}}
	return m, err
}

var errNoRoom = errors.New("the file is over Discord's limit")

// An upload is a file that refuses to grow past Discord's limit.
type upload struct {
	data bytes.Buffer
	room int
}

func (u *upload) Write(p []byte) (int, error) {
	if u.data.Len()+len(p) > u.room {
		return 0, errNoRoom
	}
	return u.data.Write(p)
}
