// Package pages makes the pages on which a board is played, with a coach beside it:
// an address in, a page out. It reaches no store and no socket, and keeps nothing
// about a visitor. The script fetches these same pages, and keeps the player's record
// in the browser from each page's summary (summary.go).
package pages

import (
	"context"
	"log/slog"
	"net/url"
	"strings"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"former/internal/coach"
	"former/internal/dates"
	"former/internal/link"
	"former/internal/reading"
	"former/internal/wording"
)

// The paths of the pages, below web.url.
const (
	FormPath     = "/board"
	gamePages    = "/play/"
	todayPage    = gamePages + "today"
	drillPages   = "/drill/"
	privacyPage  = "/privacy"
	progressPage = "/progress"
	trainingPage = "/train"
)

// The statuses of HTTP. Importing them from net/http would link its client and TLS into the static site.
const (
	statusOK                    = 200
	statusFound                 = 302
	statusSeeOther              = 303
	statusBadRequest            = 400
	statusNotFound              = 404
	statusMethodNotAllowed      = 405
	statusRequestTimeout        = 408
	statusRequestEntityTooLarge = 413
	statusTooManyRequests       = 429
	statusInternalServerError   = 500
	statusServiceUnavailable    = 503
)

// A Site is safe for concurrent use.
type Site struct {
	reader   *reading.Reader
	calendar *dates.Calendar
	log      *slog.Logger
	origins  *lru.Cache[originKey, origin]

	// A search may outlive the request that wanted it, so that a page can be sent
	// without the answer, and the next page have the answer.
	background singleflight.Group
	open       context.Context
	end        context.CancelFunc
	searching  sync.RWMutex // read-locked by each background search
}

func New(reader *reading.Reader, log *slog.Logger) *Site {
	open, end := context.WithCancel(context.Background())
	origins, _ := lru.New[originKey, origin](rememberedOrigins) // fails only for a size below 1
	return &Site{reader: reader, calendar: reader.Calendar, log: log, origins: origins, open: open, end: end}
}

// Close ends the searches that outlived their requests.
func (s *Site) Close() {
	s.end()
	s.searching.Lock()
	defer s.searching.Unlock()
}

// A Request is an address, and what the visitor may ask of the coach.
type Request struct {
	Path, Query string   // the path is below web.url
	Languages   []string // that the browser asks for, the most wanted first
	Web         link.Web
	OnDevice    bool // the page is made on the visitor's device, and its address follows a #

	Asker coach.Asker
	// PaySearch is called before a page's first search, and may refuse with a [queue.WaitError].
	PaySearch func() error
	// Patience is how long a page waits for a search that the visitor did not ask for; the page
	// after a move never waits. AnswerTimeout is how long the visitor's own question may take.
	Patience, AnswerTimeout time.Duration
}

// A Page is the answer to a [Request].
type Page struct {
	Status     int
	Language   wording.Language
	HTML       []byte
	Location   string // where to redirect, in place of HTML
	RetryAfter int    // in seconds, if waiting will help

	Finding Finding // about the position that the page's game starts from, or zero
	Awaited string  // the address of a page whose pars had to be searched for, if any
}

func (s *Site) Get(ctx context.Context, r Request) Page {
	return s.visit(ctx, r, func(v *visit) error {
		switch {
		case v.badQuery:
			return errAddress
		case v.Path == "":
			return v.archive()
		case v.Path == todayPage:
			return v.openToday()
		case strings.HasPrefix(v.Path, gamePages):
			return v.play()
		case strings.HasPrefix(v.Path, drillPages):
			return v.openDrill(strings.TrimPrefix(v.Path, drillPages))
		case v.Path == FormPath:
			return v.showForm("", nil)
		case v.Path == privacyPage:
			return v.privacy()
		case v.Path == progressPage:
			return v.render(statusOK, "progress.html", v.frame(v.words.Progress.Title, progressPage))
		case v.Path == trainingPage:
			return v.render(statusOK, "train.html", v.frame(v.words.Training.Title, trainingPage))
		}
		return ErrNoPage
	})
}

// Refuse returns the page that explains an error.
func (s *Site) Refuse(ctx context.Context, r Request, err error) Page {
	return s.visit(ctx, r, func(*visit) error { return err })
}

func (v *visit) openToday() error {
	if !v.offered(v.today) {
		return v.showRefusal(errNoDate, anchor{v.words.Archive.Latest, v.link(v.anotherDay(0))})
	}
	today := url.URL{Path: gamePages + v.today.String(), RawQuery: v.Query}
	v.page = Page{Status: statusFound, Location: v.base() + today.String()}
	return nil
}
