package pages

import (
	"context"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"former/internal/coach"
	"former/internal/link"
	"former/internal/wording"
	"former/puzzle"
)

// cutEscape is the end of an address that has been cut off inside an escape such as %2C.
var cutEscape = regexp.MustCompile(`%[[:xdigit:]]?$`)

// A visit is a request on its way to becoming a page.
type visit struct {
	Request
	ctx   context.Context
	site  *Site
	today puzzle.Date
	page  Page
	pay   func() error // charges the visitor's allowance, at most once

	address  string // of the page itself
	query    url.Values
	badQuery bool // it cannot be read, or repeats a parameter

	language wording.Language
	chosen   wording.Language // the language that the address names, which every link then carries; or ""
	words    *words
}

// visit calls handle to render a page. If handle fails, visit renders a page that explains the error.
func (s *Site) visit(ctx context.Context, r Request, handle func(*visit) error) Page {
	query, err := url.ParseQuery(cutEscape.ReplaceAllString(r.Query, ""))
	v := &visit{Request: r, ctx: ctx, site: s, today: puzzle.Today(), query: query, pay: sync.OnceValue(r.PaySearch)}
	v.address, v.Path = v.base()+(&url.URL{Path: r.Path, RawQuery: r.Query}).String(), strings.TrimSuffix(r.Path, "/")
	v.badQuery = err != nil || slices.ContainsFunc(slices.Collect(maps.Values(query)), func(values []string) bool { return len(values) > 1 })
	v.language, v.chosen = languageOf(query.Get("lang"), r.Languages)
	v.chooseWords(true)
	err = handle(v)
	if err != nil {
		err = v.showRefusal(err, anchor{})
	}
	if err != nil {
		s.log.Error("cannot draw a web page", "error", err)
		return Page{Status: statusInternalServerError, HTML: []byte("Internal Server Error")}
	}
	return v.page
}

func languageOf(inAddress string, accepted []string) (shown, chosen wording.Language) {
	if l, found := wording.Named(inAddress); found {
		return l, l
	}
	for _, name := range accepted {
		if l, found := wording.Named(name); found {
			return l, ""
		}
	}
	return wording.English, ""
}

// base is what every link starts with.
func (v *visit) base() string {
	if v.OnDevice {
		return "#"
	}
	return v.Web.Base()
}

// link returns the address of a page of the site, in the visit's language.
func (v *visit) link(page string) string {
	return v.base() + link.With(page, "lang", string(v.chosen))
}

func (v *visit) latest() puzzle.Date { return v.Web.Latest(v.today) }

func (v *visit) offered(date puzzle.Date) bool { return v.Web.Offered(v.today, date) }

// asker returns the visitor's asker for questions about a puzzle's board. The first search costs the visitor's allowance.
func (v *visit) asker(p puzzle.Puzzle) coach.Asker {
	asker := v.site.calendar.About(v.Asker, p)
	asker.Pay = v.pay
	return asker
}

// ask gives a question to the coach at most limit to finish.
func ask[Answer any](v *visit, limit time.Duration, question func(context.Context) (Answer, error)) (Answer, error) {
	ctx, cancel := context.WithTimeout(v.ctx, limit)
	defer cancel()
	return question(ctx)
}

// await charges the visitor's allowance and starts work in the background, unless work for
// that page is running or the allowance is spent. It waits at most limit for the work to end.
func (v *visit) await(page string, limit time.Duration, work func(context.Context)) {
	s := v.site
	v.page.Awaited = page
	done := s.background.DoChan(page, func() (any, error) {
		s.searching.RLock()
		defer s.searching.RUnlock()
		if s.open.Err() == nil && v.pay() == nil {
			work(s.open)
		}
		return nil, nil
	})
	select {
	case <-done:
	case <-time.After(limit):
	case <-v.ctx.Done():
	}
}
