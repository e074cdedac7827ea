package league

import (
	"context"
	"maps"
	"strings"
	"sync"
	"time"

	"former/internal/bot"
	"former/internal/discord"
	"former/internal/league/sheet"
	"former/internal/message"
	"former/internal/scores"
	"former/internal/wording"
)

const (
	// offerLife is how long the buttons under an offer work after their last use.
	offerLife = 15 * time.Minute
	// largestFreeFile is the size up to which a file costs none of the manager's allowance, so that a mended file can be tried at once.
	largestFreeFile = 1 << 20
	// shownProblems is how many problems a reply names in its text.
	shownProblems = 10
)

// An offer is an import that waits for a manager's press. An offer holds its source and
// not its plan, which may be large, and may be outdated by the time of the press.
type offer struct {
	source
	id     string // of the command
	expiry *time.Timer

	mu     sync.Mutex
	picked map[int]scores.Player // see [scores.Choices]
}

type offerKey struct{ server, command string }

func (o *offer) pick(name int, player scores.Player) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.picked[name] = player
}

func (o *offer) choices() scores.Choices {
	o.mu.Lock()
	defer o.mu.Unlock()
	return scores.Choices{Picked: maps.Clone(o.picked), Guests: true, AmbiguousGuests: true}
}

// offerImport shows what an import would add, and asks.
func (r *request) offerImport(ctx context.Context) (message.Draft, error) {
	if file, given := r.Option("file"); !given || file.Attachment.Size > largestFreeFile {
		if err := r.Charge(); err != nil {
			return message.Draft{}, err
		}
	}
	return r.slowly(ctx, func(ctx context.Context, p *progress) (m message.Draft, err error) {
		o, key := &offer{id: r.ID, picked: map[int]scores.Player{}}, offerKey{r.Server, r.ID}
		if o.source, err = r.findSource(ctx, p); err != nil {
			return m, err
		}
		return r.withPlan(ctx, o, p, func(plan scores.Import) (message.Draft, error) {
			o.expiry = time.AfterFunc(offerLife, func() { r.sheets.offers.Remove(key) })
			r.sheets.offers.Add(key, o)
			return r.preview(o, plan, 0), nil
		})
	})
}

// withOffer hands use the present plan of the offer whose button was pressed. change, if set, first changes the offer.
func (r *request) withOffer(ctx context.Context, change func(*offer), use func(context.Context, *offer, scores.Import, *progress) (message.Draft, error)) (message.Draft, error) {
	o, offered := r.sheets.offers.Get(offerKey{r.Server, r.press.Source})
	if !offered {
		return message.Draft{}, bot.Refusal(sheetWords.In(r.Language()).Refused.Expired)
	}
	if o.expiry.Reset(offerLife); change != nil {
		change(o)
	}
	return r.slowly(ctx, func(ctx context.Context, p *progress) (message.Draft, error) {
		return r.withPlan(ctx, o, p, func(plan scores.Import) (message.Draft, error) { return use(ctx, o, plan, p) })
	})
}

// confirmImport makes the import that was offered above a button.
func (r *request) confirmImport(ctx context.Context) (message.Draft, error) {
	return r.withOffer(ctx, nil, func(ctx context.Context, o *offer, plan scores.Import, p *progress) (m message.Draft, _ error) {
		w := sheetWords.In(r.Language())
		if len(plan.Tries) == 0 {
			return r.nothingNew(o, plan), nil
		} else if err := r.scores.Import(ctx, plan, p.counting(w.Progress.Saving)); err != nil {
			r.Log.Error("an import stopped before its end", "server", r.Server, "error", err)
			m.Add(w.Refused.Stopped) // not an error, since the answer must replace the sign of progress
		} else {
			r.Log.Info("a manager imported scores", "server", r.Server, "scores", len(plan.Tries))
			m.Add(r.describeImport(w.Import.Done, plan))
		}
		m.Buttons = []discord.Button{press{Action: undoImport, Source: plan.ID}.button(w.Import.Undo)}
		return m, nil
	})
}

func (r *request) undoImport(ctx context.Context) (message.Draft, error) {
	deleted, err := r.scores.UndoImport(ctx, r.Server, r.press.Source)
	r.Log.Info("a manager undid an import", "server", r.Server, "scores", deleted)
	return message.Text(sheetWords.In(r.Language()).Import.Undone.Of(deleted)), err
}

// withPlan hands an offer's plan to use, unless the plan is refused, or adds nothing whoever is picked.
func (r *request) withPlan(ctx context.Context, o *offer, p *progress, use func(scores.Import) (message.Draft, error)) (message.Draft, error) {
	p.set(sheetWords.In(r.Language()).Progress.Waiting)
	return r.sheets.inTurn(ctx, func() (message.Draft, error) {
		switch plan, err := r.planImport(ctx, o, p); {
		case err != nil:
			return message.Draft{}, err
		case o.isFile() && len(plan.Problems) > 0:
			return r.refuseFile(plan.Problems), nil
		case len(plan.Tries) == 0 && len(unknownNames(plan)) == 0:
			return r.nothingNew(o, plan), nil
		default:
			return use(plan)
		}
	})
}

func (r *request) nothingNew(o *offer, plan scores.Import) message.Draft {
	return message.Text(append([]string{sheetWords.In(r.Language()).Import.Nothing}, r.remarks(o.source, plan)...)...)
}

// describeImport fills a phrase with how many scores and players a plan has, and its first and last dates.
func (r *request) describeImport(phrase wording.Phrase, plan scores.Import) string {
	w := sheetWords.In(r.Language())
	if len(plan.Tries) == 0 {
		return w.Import.Nothing
	}
	players, first, last := plan.Span()
	return phrase.With(w.Scores.Of(len(plan.Tries)), w.Players.Of(players), first, last)
}

// remarks say what a plan improves and what it leaves out.
func (r *request) remarks(from source, plan scores.Import) (lines []string) {
	w := sheetWords.In(r.Language()).Import
	if plan.Better > 0 {
		lines = append(lines, w.Better.Of(plan.Better))
	}
	if plan.Known > 0 {
		lines = append(lines, message.Small(w.Known.Of(plan.Known)))
	}
	if plan.Repeated > 0 && from.isFile() {
		lines = append(lines, w.Repeated.Of(plan.Repeated))
	}
	if skipped := len(plan.Problems) + from.transcript.Unclear; skipped > 0 {
		lines = append(lines, message.Small(w.Skipped.Of(skipped)))
	}
	for _, line := range plan.LeftOut.Explain(r.Language(), message.Quote) {
		lines = append(lines, message.Small(line))
	}
	if !from.isFile() {
		lines = append(lines, message.Small(w.Channel))
	}
	return lines
}

// refuseFile names the first problems, and attaches the list if there are more.
func (r *request) refuseFile(problems []sheet.Problem) message.Draft {
	w := sheetWords.In(r.Language()).Refused
	lines := make([]string, len(problems))
	for i, p := range problems {
		lines[i] = p.Explain(r.Language(), message.Quote)
	}
	list, attached := r.textFile("problems.txt", w.File, lines)
	return message.Longest(min(len(lines), shownProblems), func(shown int) message.Draft {
		m := message.Text(append([]string{w.File}, lines[:shown]...)...)
		if shown < len(problems) {
			m.Add(w.More.With(len(problems)-shown, attached))
			m.Files = []discord.File{list}
		}
		return m
	})
}

// textFile returns a file with as many of the lines as Discord takes, and their number.
func (r *request) textFile(name, alt string, lines []string) (_ discord.File, taken int) {
	var text strings.Builder
	for ; taken < len(lines) && text.Len()+len(lines[taken]) < r.UploadLimit; taken++ {
		text.WriteString(lines[taken] + "\n")
	}
	return discord.File{Name: name, Alt: alt, Data: []byte(text.String())}, taken
}
