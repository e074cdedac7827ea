package server

import (
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"former/board"
	"former/config"
	"former/internal/dates"
	"former/internal/link"
	"former/internal/test/corpus"
	"former/puzzle"
)

// timeRequests reports the median and the slowest of a benchmark's requests,
// each to its last compressed byte.
func timeRequests(b *testing.B, r *rig, address func(n int) string) {
	var times []time.Duration
	for b.Loop() {
		request := must(http.NewRequest(http.MethodGet, r.url+address(len(times)), nil))
		request.Header.Set("Accept-Encoding", "gzip")
		began := time.Now()
		response, err := r.client.Do(request)
		if err != nil || response.StatusCode != http.StatusOK {
			b.Fatalf("%s: %v, %v", request.URL, response, err)
		}
		must(io.Copy(io.Discard, response.Body))
		response.Body.Close()
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
}

// BenchmarkMove makes each move of a shortest game but the last, which ends it.
func BenchmarkMove(b *testing.B) {
	r := newRig(b, config.Web{}, unlimited)
	moves := r.shortest(thursday.Date)
	timeRequests(b, r, func(n int) string { return thursdayAfter(moves[:1+n%(len(moves)-1)]) })
}

// BenchmarkCoach asks about the dates of the recorded boards in turn, each after up
// to five random moves. Up to 75 runs, no date has been solved or asked about before.
func BenchmarkCoach(b *testing.B) {
	for _, q := range []string{"par", "hint", "costs"} {
		b.Run(q, func(b *testing.B) {
			recorded, random := corpus.Puzzles(), rand.New(rand.NewPCG(1, 2))
			timeRequests(b, newRig(b, config.Web{}, unlimited), func(n int) string {
				p := must(dates.Predicted(puzzle.NewDate(recorded[n%len(recorded)].Date.Date())))
				var moves []board.Cell
				for at := p.Board; len(moves) < n%6; at = at.Click(moves[len(moves)-1]) {
					moves = append(moves, at.Clicks()[random.IntN(len(at.Clicks()))])
				}
				return strings.Replace(link.Path(p, moves)+"&coach="+q, p.Date.String()+"&", p.Date.String()+"?", 1)
			})
		})
	}
}

// BenchmarkSize reports compressed bytes. A browser fetches the static files once.
func BenchmarkSize(b *testing.B) {
	r := newRig(b, config.Web{}, unlimited)
	for b.Loop() {
		b.ReportMetric(float64(r.compressedSize(thursdayPage+"?moves=B2")), "move-B")
		b.ReportMetric(float64(r.compressedSize(thursdayAfter(corpus.SmallestGroups(thursday.Board)))), "long-review-B")
		b.ReportMetric(float64(r.compressedSize("/?month=2024-12")), "archive-B")
		b.ReportMetric(float64(r.staticSize(r.get(thursdayPage))), "static-B")
	}
}
