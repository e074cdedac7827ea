package league

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"

	"former/internal/bot"
	"former/internal/discord"
	"former/internal/league/sheet"
	"former/internal/message"
)

// export gives a manager the server's scores, and anyone else their own.
func (r *request) export(ctx context.Context) (m message.Draft, err error) {
	if r.Server == "" {
		return m, bot.Refusal(r.refusals().Place.Direct)
	}
	if err := r.Charge(); err != nil {
		return m, err
	}
	w := sheetWords.In(r.Language()).Export
	var lines []sheet.Line
	summary := w.Own
	if r.Permissions.Has(discord.ManageServer) {
		summary = w.Server
		lines, err = r.scores.Export(ctx, r.Server)
	} else {
		lines, err = r.scores.ExportPlayer(ctx, r.Server, r.User)
	}
	if err != nil || len(lines) == 0 {
		return message.Text(w.None), err
	}

	var csv bytes.Buffer
	if err := sheet.Write(&csv, lines); err != nil {
		return m, err
	}
	m = message.Text(summary.Of(len(lines)))
	file := discord.File{Name: "former-" + r.Today.String() + ".csv", Alt: m.String(), Data: csv.Bytes()}
	if len(file.Data) > discord.LargestUpload {
		m.Add(message.Small(w.Zipped))
		file, err = zipped(file)
	}
	m.Files = []discord.File{file}
	return m, err
}

func zipped(file discord.File) (discord.File, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	entry, err := archive.Create(file.Name)
	if err == nil {
		_, err = entry.Write(file.Data)
	}
	err = cmp.Or(err, archive.Close())
	return discord.File{Name: file.Name + ".zip", Alt: file.Alt, Data: data.Bytes()}, err
}
