package reading

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"former/internal/dates"
	"former/internal/reading/screenshot"
)

// BenchmarkPeakMemory has ten users ask about hard boards while twenty users and
// visitors send the largest pictures, and files that are none. It reports the
// peak of the whole process, so run each size alone.
func BenchmarkPeakMemory(b *testing.B) {
	for _, memory := range []int64{128, 512} {
		b.Run(fmt.Sprint(memory, "MiB"), func(b *testing.B) {
			s := newReader(memory * mib)
			files := [][]byte{largestPicture(s.pixelCap), make([]byte, min(s.fileCap, 20*mib))}
			debug.FreeOSMemory()
			defer debug.SetMemoryLimit(debug.SetMemoryLimit(-1))
			s.Calendar.Coach.Budget.LimitHeap()
			if err := os.WriteFile("/proc/self/clear_refs", []byte("5"), 0); err != nil { // forget the peak so far
				b.Fatal(err)
			}

			var pictures atomic.Int64
			keepAsking(b, 10, func(ctx context.Context, goroutine, n int) {
				hard := hardBoard(n)
				_, _ = s.Calendar.Coach.Discord(fmt.Sprint("solver", goroutine)).Count(ctx, hard, hard)
			})
			keepAsking(b, 20, func(ctx context.Context, goroutine, _ int) {
				asker, file := s.Calendar.Coach.Web(fmt.Sprint(goroutine)), files[goroutine%2]
				if goroutine >= 10 {
					asker = s.Calendar.Coach.Discord(fmt.Sprint(goroutine))
				}
				_, err := s.Screenshot(ctx, asker, dates.Scope{Today: easy}, int64(len(file)), bytes.NewReader(file))
				if errors.Is(err, screenshot.ErrNoBoard) {
					pictures.Add(1)
				}
			})
			for b.Loop() {
				time.Sleep(time.Second)
			}
			if pictures.Load() == 0 {
				b.Fatal("no picture was decoded")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(peakMiB(), "peak-MiB")
			b.ReportMetric(float64(pictures.Load()), "pictures")
		})
	}
}

func peakMiB() float64 {
	_, rest, _ := strings.Cut(string(must(os.ReadFile("/proc/self/status"))), "VmHWM:")
	return must(strconv.ParseFloat(strings.Fields(rest)[0], 64)) / 1024
}

// largestPicture returns a PNG with about as many pixels as fit in pixelCap bytes.
func largestPicture(pixelCap int64) []byte {
	for side := 4800; ; side = side * 19 / 20 {
		var file bytes.Buffer
		_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, image.NewNRGBA(image.Rect(0, 0, side, side)))
		if need, err := screenshot.Memory(file.Bytes()); err == nil && need <= pixelCap {
			return file.Bytes()
		}
	}
}
