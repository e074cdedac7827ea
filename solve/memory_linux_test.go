//go:build !race

package solve

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"testing"

	"golang.org/x/sys/unix"

	"former/internal/corpus"
)

// The limit is what ulimit -v sets. It binds a whole process, so a child runs
// the test, and without the race detector, which maps memory as it goes.
func TestASearchGoesOnWhenTheSystemRefusesMemory(t *testing.T) {
	if os.Getenv("FORMER_TEST_CHILD") == "" {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "FORMER_TEST_CHILD=1")
		if out, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		return
	}
	p := corpus.On("2024-11-29")
	runtime.KeepAlive(make([]byte, 128<<20)) // Go's own heap must not need to grow
	runtime.GC()
	var pages uint64
	if statm, err := os.ReadFile("/proc/self/statm"); err != nil {
		t.Fatal(err)
	} else if _, err := fmt.Sscan(string(statm), &pages); err != nil {
		t.Fatal(err)
	}
	limit := pages*uint64(os.Getpagesize()) + 3<<19
	if err := unix.Setrlimit(unix.RLIMIT_AS, &unix.Rlimit{Cur: limit, Max: limit}); err != nil {
		t.Fatal(err)
	}
	a := testAnalysis(t, p.Board, Options{Threads: 1})
	s, err := a.Solve(t.Context(), p.Board)
	if err != nil || !s.Optimal() || len(s.Moves) != p.Optimum || s.Nodes < 8*firstGrowth || a.clearing.memo.bytes() >= hugePage {
		t.Errorf("got %+v, %v, with a memo of %d bytes", s, err, a.clearing.memo.bytes())
	}
}
