package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math"
	"net"
	"net/http"
	"runtime/debug"
	"strings"
	"sync"
	"testing"

	"former/internal/test/midnight"
	"former/puzzle"
)

// startPlay runs former play on loopback. It returns the URL that the command
// prints, and a function that stops the command and returns its exit status.
func startPlay(t *testing.T, configuration string) (url string, stop func() int) {
	t.Helper()
	heapLimit := debug.SetMemoryLimit(math.MaxInt64)
	ctx, cancel := context.WithCancel(t.Context())
	output, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- Run(ctx, "test", Daemon{}, []string{"play", "--offline", "--config", configuration, "--listen", "127.0.0.1:0"}, nil, stdout, t.Output())
	}()
	stop = sync.OnceValue(func() int { cancel(); return <-status })
	t.Cleanup(func() {
		stop()
		debug.SetMemoryLimit(heapLimit)
	})
	if _, err := fmt.Sscanf(firstLine(output), "Play at %s", &url); err != nil {
		t.Fatal(err)
	}
	return url, stop
}

func TestPlayOffersTodayOnLoopbackUntilItIsStopped(t *testing.T) {
	midnight.WaitOut()
	configuration := tempFile(t, "former.yaml", fmt.Sprintf("data_dir: %q", t.TempDir()))
	address, stop := startPlay(t, configuration)
	for date, want := range map[puzzle.Date]int{puzzle.Today(): http.StatusOK, puzzle.Today() + 2: http.StatusNotFound} {
		response, err := http.Get(address + "play/" + date.String() + "?moves=A1")
		if err != nil {
			t.Fatal(err)
		}
		if response.Body.Close(); response.StatusCode != want {
			t.Errorf("%s: status %d, want %d", date, response.StatusCode, want)
		}
	}

	taken := strings.Trim(strings.TrimPrefix(address, "http:"), "/")
	for listen, want := range map[string]int{taken: 1, "8081": 2} {
		if got := formerWith(t.Context(), "", "play", "--offline", "--config", configuration, "--listen", listen); got.status != want || !strings.Contains(got.stderr, "--listen") {
			t.Errorf("--listen %s: %+v", listen, got)
		}
	}
	if stop() != 0 {
		t.Error("stopping is no failure")
	}
}

func TestPlayLimitsTheHeapToItsShareOfSolverMemory(t *testing.T) {
	startPlay(t, tempFile(t, "former.yaml", fmt.Sprintf("{data_dir: %q, solver: {memory: 128MiB}}", t.TempDir())))
	if limit := debug.SetMemoryLimit(-1); limit >= 128<<20 {
		t.Errorf("the heap may grow to %d MiB", limit>>20)
	}
}

func TestPlayGivesTheAddressesThatAPhoneCanUse(t *testing.T) {
	const local, phone = "Play at http://127.0.0.1:8081/ (Ctrl-C stops it)\n", "From a phone on the same network: "
	host := []hostAddress{
		{net.ParseIP("127.0.0.1"), "lo"},
		{net.ParseIP("::1"), "lo"},
		{net.ParseIP("169.254.3.4"), "eth1"},
		{net.ParseIP("fe80::1"), "wlan0"},
		{net.ParseIP("fd00::5"), "wlan0"},
		{net.ParseIP("192.168.1.5"), "wlan0"},
		{net.ParseIP("10.0.0.7"), "eth0"},
	}
	for _, c := range []struct {
		listen string
		host   []hostAddress
		want   string
	}{
		{"127.0.0.1", host, local},
		{"192.168.1.5", host, "Play at http://192.168.1.5:8081/ (Ctrl-C stops it)\n"},
		{"::", host, local + phone + "http://192.168.1.5:8081/ (wlan0)\n" + phone + "http://10.0.0.7:8081/ (eth0)\n"},
		{"::", host[:5], local + phone + "http://[fd00::5]:8081/ (wlan0)\n"},
		{"0.0.0.0", host[:4], local + "Found no network address for a phone to use.\n"},
	} {
		if got := whereToPlay(net.TCPAddr{IP: net.ParseIP(c.listen), Port: 8081}, c.host); got != c.want {
			t.Errorf("on %s with %d addresses:\n%swant:\n%s", c.listen, len(c.host), got, c.want)
		}
	}
}

func firstLine(r io.Reader) string {
	line, _ := bufio.NewReader(r).ReadString('\n')
	return line
}
