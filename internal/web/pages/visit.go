package pages

import (
	"context"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"golang.org/x/text/language"

	"former/internal/coach"
	"former/internal/web/link"
	"former/internal/wording"
	"former/puzzle"
)

// patience is how long a page that is not a move waits for a search that the
// visitor did not ask for, before it is sent without the answer.
const patience = 2 * time.Second

// A visit is one request, with what is known of its client.
type visit struct {
	site     *Site
	settings *settings
	today    puzzle.Date

	w     http.ResponseWriter
	r     *http.Request
	body  io.Reader // the request's body, without the limit that a handler puts on r.Body
	query url.Values

	allowance *allowance
	solver    coach.Asker
	patience  time.Duration

	language wording.Language
	chosen   wording.Language // by the address, and so carried by every link; or ""
	words    *words
}

// route gives a handler its visit, and turns its error into a page.
func (s *Site) route(handle func(*visit) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v, err := s.newVisit(w, r)
		if err == nil {
			err = handle(v)
		}
		if err != nil {
			v.refuse(err)
		}
	}
}

// newVisit returns a visit even with an error, so that it can be refused.
func (s *Site) newVisit(w http.ResponseWriter, r *http.Request) (*visit, error) {
	v := &visit{site: s, settings: s.settings.Load(), today: puzzle.Today(), w: w, r: r, body: r.Body, patience: s.patience}
	s.adviseOnProxy(r, v.settings.Proxies)
	client := clientOf(r, v.settings.Proxies)
	v.allowance, v.solver = s.clients.allowance(client, s.rates), s.service.Web(client)
	if r.Header.Get("Prefer") == "wait=0" { // the script, which asks again for what is pending
		v.patience = 0
	}
	var queryErr error
	v.query, queryErr = url.ParseQuery(r.URL.RawQuery)
	v.language, v.chosen = languageOf(v.query.Get("lang"), r.Header.Get("Accept-Language"))
	v.words = siteWords.In(v.language)

	if err := v.allowance.spend(anyRequest); err != nil {
		return v, err
	}
	for _, values := range v.query {
		if len(values) > 1 {
			return v, errAddress
		}
	}
	if queryErr != nil {
		return v, errAddress
	}
	return v, nil
}

func languageOf(inAddress, accepted string) (shown, chosen wording.Language) {
	if l := wording.Language(inAddress); l == wording.English || l == wording.Norwegian {
		return l, l
	}
	tags, _, _ := language.ParseAcceptLanguage(accepted)
	for _, tag := range tags {
		switch base, _ := tag.Base(); base.String() {
		case "no", "nb", "nn":
			return wording.Norwegian, ""
		case "en":
			return wording.English, ""
		}
	}
	return wording.English, ""
}

// link returns the address of a page of the site, in the visit's language.
func (v *visit) link(page string) string {
	return v.settings.base + with(page, "lang", string(v.chosen))
}

// with adds a parameter to an address, unless its value is empty.
func with(address, name, value string) string {
	switch {
	case value == "":
		return address
	case strings.Contains(address, "?"):
		return address + "&" + name + "=" + url.QueryEscape(value)
	}
	return address + "?" + name + "=" + url.QueryEscape(value)
}

func (v *visit) latest() puzzle.Date { return link.Latest(v.settings.Web, v.today) }

func (v *visit) offered(date puzzle.Date) bool { return link.Offered(v.settings.Web, v.today, date) }

// ask puts a question to the solver, at the client's expense and within a time.
func ask[Answer any](v *visit, limit time.Duration, question func(context.Context) (Answer, error)) (answer Answer, err error) {
	if err := v.allowance.spend(search); err != nil {
		return answer, err
	}
	ctx, cancel := context.WithTimeout(v.r.Context(), limit)
	defer cancel()
	return question(ctx)
}

// await starts work in the background, and waits at most so long for its end.
func (v *visit) await(name string, limit time.Duration, work func(context.Context)) {
	select {
	case <-v.site.background.start(name, v.allowance, work):
	case <-time.After(limit):
	case <-v.r.Context().Done():
	}
}
