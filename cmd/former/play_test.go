package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"former/puzzle"
)

func TestPlayOffersTodayOnLoopbackUntilItIsStopped(t *testing.T) {
	configuration := tempFile(t, "former.yaml", fmt.Sprintf("data_dir: %q", t.TempDir()))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	output, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- run(ctx, []string{"play", "--offline", "--config", configuration, "--listen", "127.0.0.1:0"}, nil, stdout, t.Output())
	}()
	var address string
	if _, err := fmt.Sscanf(firstLine(output), "Play at %s", &address); err != nil {
		t.Fatal(err)
	}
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
		if got := formerWith(ctx, "", "play", "--offline", "--config", configuration, "--listen", listen); got.status != want || !strings.Contains(got.stderr, "--listen") {
			t.Errorf("--listen %s: %+v", listen, got)
		}
	}
	if stop(); <-status != 0 {
		t.Error("stopping is no failure")
	}
}

func firstLine(r io.Reader) string {
	line, _ := bufio.NewReader(r).ReadString('\n')
	return line
}
