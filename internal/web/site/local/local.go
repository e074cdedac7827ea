// Package local makes the web pages on the player's own device, with no server. The site runs it in two
// workers: a worker that only draws pages, so that a move never waits, and a worker that also searches.
package local

import (
	"bytes"
	"context"
	"log/slog"
	"time"

	"former/internal/coach"
	"former/internal/coach/queue"
	"former/internal/dates"
	"former/internal/link"
	"former/internal/reading"
	"former/internal/web/pages"
	"former/solve"
)

// The limits of a search on a phone. The manual and the site's wording state them.
const (
	timeLimit   = 20 * time.Second
	MemoryLimit = 128 << 20
)

// Settings are what a worker is started with.
type Settings struct {
	Today    bool // whether today's date is offered
	Searches bool // if false, a page that needs a search has status 503, or something pending
}

// A Fact is a search's result, which spares another worker that search. One of its fields is set.
type Fact struct {
	Dates    string        `json:",omitzero"` // a [Line] for each date
	Position pages.Finding `json:",omitzero"`
}

// A Request is an address, or a form that is sent to an address.
type Request struct {
	Path, Query string
	Languages   []string

	IsForm  bool
	Typed   string
	Picture []byte `json:"-"` // nil for a typed board

	Facts []Fact // those that the worker has not been given before
}

// An Answer is a page, or where to go instead.
type Answer struct {
	Status         int
	HTML, Location string
	Awaited        string // as in [pages.Page]
}

// Pages answers one request at a time.
type Pages struct {
	site        *pages.Site
	template    pages.Request
	solved      *solvedDates
	report      func(Fact)
	lastFinding pages.Finding
}

// New returns pages that report each fact as soon as it is found, since their worker may be ended at any time.
func New(s Settings, report func(Fact)) *Pages {
	log := slog.Default()
	solver := coach.ForCommand(solve.Options{Threads: 1, Memory: MemoryLimit}, timeLimit, log)
	maySearch := func() error {
		if !s.Searches {
			return queue.ErrBusy
		}
		return nil
	}
	// A worker can do nothing else while it searches, so a page waits for all its searches.
	const longestPage = 3 * timeLimit
	solved := newSolvedDates(func(line string) { report(Fact{Dates: line}) })
	return &Pages{
		site: pages.New(reading.New(dates.New(solved, solver, log), log), log), solved: solved, report: report,
		template: pages.Request{
			Web: link.Web{Today: s.Today}, OnDevice: true, Asker: solver.Operator(), PaySearch: maySearch, Patience: longestPage, AnswerTimeout: longestPage,
		},
	}
}

func (p *Pages) Answer(ctx context.Context, r Request) Answer {
	asked := p.template
	asked.Path, asked.Query, asked.Languages = r.Path, r.Query, r.Languages
	for _, fact := range r.Facts {
		if p.solved.learn(fact.Dates); fact.Position.Board != "" {
			p.site.Learn(asked, fact.Position)
			p.lastFinding = fact.Position
		}
	}
	var page pages.Page
	switch {
	case r.Picture != nil:
		page = p.site.Submit(ctx, asked, pages.Submission{Picture: bytes.NewReader(r.Picture), Size: int64(len(r.Picture))})
	case r.IsForm:
		page = p.site.Submit(ctx, asked, pages.Submission{Typed: r.Typed})
	default:
		page = p.site.Get(ctx, asked)
	}
	if page.Finding.Board != "" && page.Finding != p.lastFinding {
		p.lastFinding = page.Finding
		p.report(Fact{Position: page.Finding})
	}
	return Answer{Status: page.Status, HTML: string(page.HTML), Location: page.Location, Awaited: page.Awaited}
}
