//go:build browser && linux

package server

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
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

// BenchmarkStaticSite opens a date, asks for a hint, and makes three random moves half a second apart.
// After a pause of two seconds it asks the coach one question, in turn of each kind.
func BenchmarkStaticSite(b *testing.B) {
	folder := fortyDates()
	for _, slow := range []bool{false, true} {
		b.Run(map[bool]string{false: "full speed", true: "slowed four times"}[slow], func(b *testing.B) {
			t, dice := newTab(b, static, phone, true), rand.New(rand.NewPCG(22, 1))
			_, t.base = serveFiles(b, func() string { return folder })
			if t.open("/"); slow {
				t.slowDown()
			}
			var firsts, moves, answers []float64
			for b.Loop() {
				t.open(fmt.Sprint("/play/", firstDate+puzzle.Date(len(answers)%40)))
				firsts = append(firsts, t.timeClick(`document.getElementById("coach-hint")`, `location.hash.includes("coach=")`))
				for made := 1; made <= 3; made++ {
					time.Sleep(time.Second / 2)
					group := fmt.Sprintf(`document.querySelectorAll("a.group")[%d]`, dice.IntN(20))
					moves = append(moves, t.timeClick(group, fmt.Sprintf(`document.getElementById("moves").textContent == "%d"`, made)))
				}
				time.Sleep(2 * time.Second)
				question := []string{"par", "plan", "hint", "costs"}[len(answers)%4]
				answers = append(answers, t.timeClick(fmt.Sprintf(`document.getElementById("coach-%s")`, question), `location.hash.includes("coach=")`))
			}
			b.ReportMetric(median(moves), "move-median-ms")
			b.ReportMetric(slices.Max(moves), "move-slowest-ms")
			b.ReportMetric(median(firsts), "first-hint-median-ms")
			b.ReportMetric(slices.Max(firsts), "first-hint-slowest-ms")
			b.ReportMetric(median(answers), "coach-median-ms")
			b.ReportMetric(slices.Sorted(slices.Values(answers))[(len(answers)*95+99)/100-1], "coach-p95-ms")
			b.ReportMetric(slices.Max(answers), "coach-slowest-ms")
		})
	}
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

// BenchmarkStaticFirstVisit times a first visit at 10 Mbit/s, with 40 ms for each request, until a move has been made, and then a return.
func BenchmarkStaticFirstVisit(b *testing.B) {
	files, pace := http.FileServer(http.Dir(builtSite())), rate.NewLimiter(10e6/8, 32<<10)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(40 * time.Millisecond)
		files.ServeHTTP(slowLine{w, pace}, r)
	}))
	b.Cleanup(server.Close)
	var painted, moved, returned []float64
	for b.Loop() {
		t := newTab(b, static, phone, true)
		t.base = server.URL + "/#"
		firstMove := func() float64 {
			t.open(thursdayPage)
			return eval[float64](t, `performance.now()`) + t.timeClick(`document.querySelector("a.group")`, `document.getElementById("moves").textContent == "1"`)
		}
		moved = append(moved, firstMove())
		painted = append(painted, eval[float64](t, `performance.getEntriesByName("first-contentful-paint")[0].startTime`))
		t.until(keptOffline)
		t.do(chromedp.Navigate("about:blank"))
		returned = append(returned, firstMove())
		t.do(chromedp.Navigate("about:blank"))
	}
	program := must(os.Stat(must(filepath.Glob(builtSite() + "/*/pages.bin"))[0]))
	b.ReportMetric(float64(program.Size())/1e6, "program-MB")
	b.ReportMetric(median(returned), "return-ms")
	b.ReportMetric(median(painted), "first-paint-ms")
	b.ReportMetric(median(moved), "first-move-ms")
}
