package pages

import (
	"bytes"
	"log/slog"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"former/board"
	"former/internal/coach"
	"former/internal/dates"
	"former/internal/link"
	"former/internal/reading"
	"former/internal/test/corpus"
	"former/puzzle"
	"former/solve"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newSite returns a site with no store, and a request that lacks only its address.
func newSite(t *testing.T, searchLimit time.Duration) (*Site, Request) {
	log := slog.New(slog.DiscardHandler)
	calendar := dates.New(nil, coach.New(solve.Options{}, searchLimit, log), log)
	site := New(reading.New(calendar, log), log)
	t.Cleanup(site.Close)
	return site, Request{Asker: calendar.Coach.Web(""), PaySearch: func() error { return nil }, Patience: time.Minute, AnswerTimeout: time.Minute}
}

func TestAPageNeedsNoStoreAndNoSocket(t *testing.T) {
	site, r := newSite(t, time.Minute)
	thursday := puzzle.NewDate(2024, 11, 28)
	cropped := reading.Reading{Board: corpus.Play(corpus.On("2024-11-28").Board, []board.Cell{{}}), Cropped: thursday}
	for address, want := range map[string]string{
		"/play/2024-11-28?coach=hint": "you can finish in 13",
		readingPage(cropped):          "placed to fit Thursday 28 November 2024",
	} {
		r.Path, r.Query, _ = strings.Cut(address, "?")
		if page := site.Get(t.Context(), r); page.Status != http.StatusOK || !bytes.Contains(page.HTML, []byte(want)) {
			t.Errorf("%s has status %d, and should say %q:\n%s", address, page.Status, want, page.HTML)
		}
	}
}

func TestAGameThatIsTooHardToReviewStillGetsItsVerdict(t *testing.T) {
	site, r := newSite(t, time.Nanosecond)
	b := must(board.Parse("OGPOGPGGOGPOGOOGPOGPGPOGPOGPBGOGPOGPOGBOGOOGOGPOPPOBOGPBOPOGOGP"))
	moves := corpus.SmallestGroups(b)
	site.Learn(r, Finding{Board: b.String(), Moves: link.Moves(moves[2:]), LowerBound: len(moves) - 2}) // a made-up par

	r.Path, r.Query = gamePages+b.String(), "coach=par&moves="+link.Moves(moves)
	if page := string(site.Get(t.Context(), r).HTML); !strings.Contains(page, "2 too many") || !strings.Contains(page, "too hard to review") {
		t.Error(page)
	}
}

// The area is what a finger can press, so it must cover the group's tiles and no other.
func TestAGroupsAreaCoversJustItsTiles(t *testing.T) {
	rectangle := regexp.MustCompile(`M(-?\d+) (-?\d+)h(\d+)v(\d+)`)
	b := corpus.On("2024-11-28").Board
	for _, move := range corpus.SmallestGroups(b) {
		for _, click := range b.Clicks() {
			covered := map[board.Cell]bool{}
			for _, m := range rectangle.FindAllStringSubmatch(group{cells: b.Group(click)}.Area(), -1) {
				x, y, width, height := must(strconv.Atoi(m[1])), must(strconv.Atoi(m[2])), must(strconv.Atoi(m[3])), must(strconv.Atoi(m[4]))
				for column := (x + side) / side; column*side < x+width; column++ {
					for row := (y + side) / side; row*side < y+height; row++ {
						covered[board.Cell{X: column, Y: row}] = true
					}
				}
			}
			size := len(covered)
			for _, cell := range b.Group(click) {
				delete(covered, cell)
			}
			if len(covered) > 0 || size != len(b.Group(click)) {
				t.Fatalf("%s of %s: the area has %d cells, with %v too many", click, b, size, covered)
			}
		}
		b = b.Click(move)
	}
}
