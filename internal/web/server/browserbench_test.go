//go:build browser && linux

package server

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"golang.org/x/time/rate"

	"former/puzzle"
)

// timeClick clicks an element, and returns the milliseconds until the frame after a condition has come true.
func (b *tab) timeClick(element, condition string) float64 {
	eval[bool](b, fmt.Sprintf(`{
		const start = performance.now();
		window.took = 0;
		new MutationObserver((_, observer) => {
			if (!(%s)) return;
			observer.disconnect();
			requestAnimationFrame(() => setTimeout(() => { took = performance.now() - start; }));
		}).observe(document.body, {childList: true});
		%s.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true})), true }`, condition, element))
	b.until(`took && !document.getAnimations().length`)
	return eval[float64](b, `took`)
}

// slowDown stops the whole browser for three quarters of the time, until the benchmark ends.
// Chromium's own throttling leaves the workers at full speed.
func (b *tab) slowDown() {
	group, done := -chromedp.FromContext(b.ctx).Browser.Process().Pid, make(chan struct{})
	go func() {
		defer close(done)
		for b.Context().Err() == nil {
			_ = syscall.Kill(group, syscall.SIGSTOP)
			time.Sleep(9 * time.Millisecond)
			_ = syscall.Kill(group, syscall.SIGCONT)
			time.Sleep(3 * time.Millisecond)
		}
	}()
	b.Cleanup(func() { <-done })
}

func median(numbers []float64) float64 { return slices.Sorted(slices.Values(numbers))[len(numbers)/2] }

var fortyDates = sync.OnceValue(func() string { return buildSite(firstDate + 39) })

// BenchmarkStaticSite opens a date, makes three random moves and asks the coach one question, in turn of each kind.
func BenchmarkStaticSite(b *testing.B) {
	folder := fortyDates()
	for _, slow := range []bool{false, true} {
		b.Run(map[bool]string{false: "full speed", true: "slowed four times"}[slow], func(b *testing.B) {
			t, dice := newTab(b, static, phone, true), rand.New(rand.NewPCG(22, 1))
			_, t.base = serveFiles(b, func() string { return folder })
			if t.open("/"); slow {
				t.slowDown()
			}
			var moves, answers []float64
			for b.Loop() {
				t.open(fmt.Sprint("/play/", firstDate+puzzle.Date(len(answers)%40)))
				for made := 1; made <= 3; made++ {
					group := fmt.Sprintf(`document.querySelectorAll("a.group")[%d]`, dice.IntN(20))
					moves = append(moves, t.timeClick(group, fmt.Sprintf(`document.getElementById("moves").textContent == "%d"`, made)))
				}
				question := []string{"par", "plan", "hint", "costs"}[len(answers)%4]
				answers = append(answers, t.timeClick(fmt.Sprintf(`document.getElementById("coach-%s")`, question), `location.hash.includes("coach=")`))
			}
			b.ReportMetric(median(moves), "move-median-ms")
			b.ReportMetric(slices.Max(moves), "move-slowest-ms")
			b.ReportMetric(median(answers), "coach-median-ms")
			b.ReportMetric(slices.Max(answers), "coach-slowest-ms")
		})
	}
}

// BenchmarkStaticFirstTotals asks for the costs of the first clicks on dates that were built into the site.
func BenchmarkStaticFirstTotals(b *testing.B) {
	t, folder := newTab(b, static, phone, true), fortyDates()
	_, t.base = serveFiles(b, func() string { return folder })
	var drawn []float64
	for b.Loop() {
		t.open(fmt.Sprint("/play/", firstDate+puzzle.Date(len(drawn)%40)))
		drawn = append(drawn, t.timeClick(`document.getElementById("coach-costs")`, `location.hash.includes("coach=")`))
	}
	b.ReportMetric(median(drawn), "drawn-median-ms")
}

// A slowLine writes at the pace of its limiter, which counts bytes.
type slowLine struct {
	http.ResponseWriter
	pace *rate.Limiter
}

func (l slowLine) Write(data []byte) (int, error) {
	time.Sleep(l.pace.ReserveN(time.Now(), len(data)).Delay())
	return l.ResponseWriter.Write(data)
}

// BenchmarkStaticFirstVisit times a first visit at 10 Mbit/s, with 40 ms for each request, until a move has been made.
func BenchmarkStaticFirstVisit(b *testing.B) {
	files, pace := http.FileServer(http.Dir(builtSite())), rate.NewLimiter(10e6/8, 32<<10)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(40 * time.Millisecond)
		files.ServeHTTP(slowLine{w, pace}, r)
	}))
	b.Cleanup(server.Close)
	var painted, moved []float64
	for b.Loop() {
		t := newTab(b, static, phone, true)
		t.base = server.URL + "/#"
		t.open(thursdayPage)
		opened := eval[float64](t, `performance.now()`)
		moved = append(moved, opened+t.timeClick(`document.querySelector("a.group")`, `document.getElementById("moves").textContent == "1"`))
		painted = append(painted, eval[float64](t, `performance.getEntriesByName("first-contentful-paint")[0].startTime`))
		t.until(keptOffline)
	}
	b.ReportMetric(median(painted), "first-paint-ms")
	b.ReportMetric(median(moved), "first-move-ms")
}
