package league

import (
	"context"
	"errors"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"former/internal/bot"
	"former/internal/discord"
	"former/internal/league/sheet"
	"former/internal/message"
	"former/internal/scores"
	"former/internal/wording"
)

const (
	// longestImport leaves time to answer within the 15 minutes that Discord allows.
	longestImport = 14 * time.Minute
	// offerLife is how long the button under an offer works.
	offerLife  = 15 * time.Minute
	mostOffers = 64
	// The most problems that a reply names in its text, and in its attachment.
	shownProblems, attachedProblems = 10, 20_000
)

// imports holds the offers that wait for a manager's press. An offer holds its source and
// not its plan, which may be large, and may be outdated by the time of the press.
type imports struct {
	offers *lru.Cache[offerKey, source]
	turn   *semaphore.Weighted // held while a plan is in memory
}

type offerKey struct{ server, command string }

func newImports() *imports {
	offers, _ := lru.New[offerKey, source](mostOffers) // fails only for a size below 1
	return &imports{offers: offers, turn: semaphore.NewWeighted(1)}
}

// offer shows what an import would add, and asks.
func (i *imports) offer(r *request, ctx context.Context) (message.Draft, error) { //nolint:revive // shaped as a handler
	if err := r.Charge(); err != nil {
		return message.Draft{}, err
	}
	w := sheetWords.In(r.Language()).Import
	return r.slowly(ctx, func(ctx context.Context, p *progress) (message.Draft, error) {
		from, err := r.findSource(ctx, p)
		if err != nil {
			return message.Draft{}, err
		}
		return i.withPlan(ctx, r, from, p, func(plan scores.Import) (message.Draft, error) {
			key := offerKey{r.Server, r.ID}
			i.offers.Add(key, from)
			time.AfterFunc(offerLife, func() { i.offers.Remove(key) })

			m := message.Text(r.describeImport(w.Ask, plan))
			m.Add(r.remarks(from, plan)...)
			m.Buttons = []discord.Button{press{Action: confirmImport, Source: r.ID}.button(w.Button)}
			return m, nil
		})
	})
}

// confirm makes the import that was offered above a button.
func (i *imports) confirm(r *request, ctx context.Context) (message.Draft, error) { //nolint:revive // shaped as a handler
	w := sheetWords.In(r.Language())
	from, offered := i.offers.Get(offerKey{r.Server, r.press.Source})
	if !offered {
		return message.Draft{}, bot.Refusal(w.Refused.Expired)
	}
	return r.slowly(ctx, func(ctx context.Context, p *progress) (message.Draft, error) {
		return i.withPlan(ctx, r, from, p, func(plan scores.Import) (message.Draft, error) {
			if err := r.scores.Import(ctx, plan, p.counting(w.Progress.Saving)); err != nil {
				r.Log.Error("an import stopped before its end", "server", r.Server, "error", err)
				return message.Text(w.Refused.Stopped), nil //nolint:nilerr // the answer must replace the sign of progress
			}
			r.Log.Info("a manager imported scores", "server", r.Server, "scores", len(plan.Tries))
			return message.Text(r.describeImport(w.Import.Done, plan)), nil
		})
	})
}

// slowly runs work with a sign of progress, and ends the work while Discord still takes an answer.
func (r *request) slowly(ctx context.Context, work func(context.Context, *progress) (message.Draft, error)) (message.Draft, error) {
	ctx, cancel := context.WithTimeout(ctx, longestImport)
	defer cancel()
	p := r.showProgress(ctx)
	defer p.stop()
	m, err := work(ctx, p)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return message.Text(sheetWords.In(r.Language()).Refused.Slow), nil
	}
	return m, err
}

// withPlan hands a source's plan to use, unless the plan is refused or adds nothing.
func (i *imports) withPlan(ctx context.Context, r *request, from source, p *progress, use func(scores.Import) (message.Draft, error)) (message.Draft, error) {
	w := sheetWords.In(r.Language())
	p.set(w.Progress.Waiting)
	if err := i.turn.Acquire(ctx, 1); err != nil {
		return message.Draft{}, err
	}
	defer i.turn.Release(1)
	switch plan, err := r.planImport(ctx, from, p); {
	case err != nil:
		return message.Draft{}, err
	case from.isFile() && len(plan.Problems) > 0:
		return r.refuseFile(plan.Problems), nil
	case len(plan.Tries) == 0:
		return message.Text(append([]string{w.Import.Nothing}, r.remarks(from, plan)...)...), nil
	default:
		return use(plan)
	}
}

// describeImport fills a phrase with how many scores and players a plan has, and its first and last dates.
func (r *request) describeImport(phrase wording.Phrase, plan scores.Import) string {
	w := sheetWords.In(r.Language())
	return phrase.With(w.Scores.Of(len(plan.Tries)), w.Players.Of(plan.Players()), plan.Tries[0].Date, plan.Tries[len(plan.Tries)-1].Date)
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
	if skipped := len(plan.Problems) + from.transcript.Unclear; skipped > 0 {
		lines = append(lines, message.Small(w.Skipped.Of(skipped)))
	}
	if !from.isFile() {
		lines = append(lines, message.Small(w.Channel))
	}
	return lines
}

// refuseFile names the first problems, and attaches the list if there are more.
func (r *request) refuseFile(problems []sheet.Problem) message.Draft {
	w := sheetWords.In(r.Language()).Refused
	var lines []string
	for _, p := range problems[:min(len(problems), attachedProblems)] {
		lines = append(lines, p.Explain(r.Language(), message.Quote))
	}
	m := message.Text(w.File)
	for shown := min(len(lines), shownProblems); ; shown-- {
		if m.Lines = append(m.Lines[:1], lines[:shown]...); shown < len(problems) {
			m.Add(w.More.With(len(problems)-shown, len(lines)))
			m.Files = []discord.File{{Name: "problems.txt", Alt: w.File, Data: []byte(strings.Join(lines, "\n") + "\n")}}
		}
		if m.Fits() {
			return m
		}
	}
}
