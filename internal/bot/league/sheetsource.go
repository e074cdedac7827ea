package league

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"former/internal/bot"
	"former/internal/dates"
	"former/internal/discord"
	"former/internal/league/sheet"
	"former/internal/scores"
	"former/internal/wording"
	"former/puzzle"
)

// A source is where an import's scores come from: a file, or else a channel's history.
type source struct {
	file       discord.Attachment
	transcript scores.Transcript
}

func (s source) isFile() bool { return s.file.URL != "" }

// findSource takes the command's file or, if there is none, reads the channel.
func (r *request) findSource(ctx context.Context, p *progress) (s source, err error) {
	w := sheetWords.In(r.Language())
	if option, given := r.Option("file"); given {
		return source{file: option.Attachment}, nil
	}
	if !r.Config().Discord.ReadMessages {
		return s, bot.Refusal(w.Refused.Unread)
	}
	// Without Message Content Intent, Discord gives the history with every text empty, and no error.
	if mayRead, err := r.Client.MayReadMessages(ctx); !mayRead && (err == nil || !r.GetsMessages()) {
		return s, bot.Refusal(w.Refused.Switch)
	}
	for m, err := range r.Client.History(ctx, r.Channel.ID, time.Time{}) {
		switch {
		case errors.Is(err, discord.ErrUnreadable):
			return s, bot.Refusal(w.Refused.Closed)
		case err != nil:
			return s, err
		case !dates.HasBoard(puzzle.DateAt(m.Time)):
			return s, nil
		case !m.FromBot && !m.Forwarded:
			message := scores.Request{ID: m.ID, Server: r.Server, Player: m.Author, Name: m.AuthorName, Sent: m.Time}
			if err := r.scores.Transcribe(ctx, &s.transcript, message, m.Text); err != nil {
				return s, err
			}
		}
		p.set(w.Progress.Reading.With(wording.Date(r.Language(), puzzle.DateAt(m.Time))))
	}
	return s, nil
}

// planImport works out what an offer would add now.
func (r *request) planImport(ctx context.Context, o *offer, p *progress) (scores.Import, error) {
	w := sheetWords.In(r.Language())
	solving := p.counting(w.Progress.Solving)
	switch {
	case !o.isFile():
		return r.scores.PlanTranscript(ctx, r.Server, o.transcript, r.Today, solving)
	case o.file.Size > sheet.MaxBytes:
		return scores.Import{Problems: []sheet.Problem{{Fault: sheet.TooLarge}}}, nil
	}
	file, err := r.download(ctx, o.file)
	if err != nil {
		r.Log.Warn("cannot fetch a file to import", "server", r.Server, "error", err)
		return scores.Import{}, cmp.Or[error](ctx.Err(), bot.Refusal(w.Refused.Unfetched))
	}
	return r.scores.PlanFile(ctx, r.Server, file, o.choices(), r.Today, solving)
}

// download stops one byte past the largest sheet, since an attachment may be longer than it says.
func (r *request) download(ctx context.Context, file discord.Attachment) ([]byte, error) {
	body, err := r.Client.Open(ctx, file)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	data := bytes.NewBuffer(make([]byte, 0, max(file.Size, 0)+bytes.MinRead)) // growing would hold the file twice
	_, err = data.ReadFrom(io.LimitReader(body, sheet.MaxBytes+1))
	return data.Bytes(), err
}
