//go:build unix

package e2e

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"former/internal/test/discordtest"
)

// A process is one run of the binary.
type process struct {
	rig            *rig
	cmd            *exec.Cmd
	stdout, stderr transcript
	ended          chan struct{}
	configFile     string
}

type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// start runs the binary. Whatever the test, nothing it prints may hold a secret.
func (r *rig) start(args ...string) *process {
	file, err := os.CreateTemp(r.dir, "*.yaml")
	r.must(err)
	file.Close()
	r.writeConfig(file.Name())
	r.must(os.Chmod(file.Name(), 0o644))

	p := &process{rig: r, cmd: exec.Command(binary, append(args, "--config", file.Name())...), ended: make(chan struct{})}
	p.configFile = file.Name()
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = r.dir, &p.stdout, &p.stderr
	p.cmd.Env = []string{"TZ=Pacific/Kiritimati", "GORACE=atexit_sleep_ms=0"} // the zone is half a day ahead of Norway
	if r.prepare != nil {
		r.prepare(p.cmd)
	}
	r.must(p.cmd.Start())
	go func() {
		_ = p.cmd.Wait() // the exit status is read from ProcessState
		close(p.ended)
	}()
	r.Cleanup(func() {
		p.kill()
		r.wantNoSecret(p.output())
		if strings.Contains(p.output(), "DATA RACE") {
			r.Error("the race detector found a race")
		}
		if r.Failed() {
			r.Logf("former %s:\n%s", args, p.output())
		}
	})
	return p
}

func (r *rig) writeConfig(path string) {
	var yaml strings.Builder
	for section, value := range r.config {
		fmt.Fprintf(&yaml, "%s: %s\n", section, value)
	}
	r.must(os.WriteFile(path, []byte(yaml.String()), 0o644))
}

// reload gives the daemon the rig's present configuration.
func (p *process) reload() {
	p.rig.writeConfig(p.configFile)
	p.signal(syscall.SIGHUP)
}

// run runs a command to its end, and checks its exit status and its output.
func (r *rig) run(status int, args string, says ...string) *process {
	r.Helper()
	p := r.start(strings.Fields(args)...)
	p.wantExit(status)
	for _, text := range says {
		if !strings.Contains(p.output(), text) {
			r.Errorf("former %s does not say %q", args, text)
		}
	}
	return p
}

func (r *rig) wantNoSecret(text string) {
	for _, secret := range []string{discordtest.Token, discordtest.WebhookSecret, heartbeatSecret} {
		if strings.Contains(text, secret) {
			r.Errorf("a secret is shown in:\n%s", text)
		}
	}
}

func (p *process) output() string { return p.stdout.String() + p.stderr.String() }

func (p *process) signal(s os.Signal) { _ = p.cmd.Process.Signal(s) } // it may have ended

func (p *process) kill() {
	p.signal(syscall.SIGKILL)
	<-p.ended
}

func (p *process) stop() {
	p.rig.Helper()
	p.signal(syscall.SIGTERM)
	p.wantExit(0)
}

func (p *process) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

func (p *process) wantExit(status int) {
	p.rig.Helper()
	p.rig.await("the process to end", p.hasEnded)
	if got := p.cmd.ProcessState.ExitCode(); got != status {
		p.rig.Fatalf("%s ended with status %d, want %d", p.cmd.Args[1:], got, status)
	}
}

// awaitLog waits for a pattern in the log, and returns its last group.
func (p *process) awaitLog(pattern string) string {
	p.rig.Helper()
	wanted := regexp.MustCompile(pattern)
	var match []string
	p.rig.await(pattern+" in the log", func() bool {
		ended := p.hasEnded()
		if match = wanted.FindStringSubmatch(p.stderr.String()); match == nil && ended {
			p.rig.Fatalf("the process ended without logging %s", pattern)
		}
		return match != nil
	})
	return match[len(match)-1]
}

// get asks the daemon's own HTTP server.
func (p *process) get(path string) (status int, body string) {
	p.rig.Helper()
	return p.rig.get("http://" + p.address() + path)
}

func (r *rig) get(url string) (status int, body string) {
	r.Helper()
	response, err := http.Get(url)
	r.must(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	r.must(err)
	r.wantNoSecret(string(text))
	return response.StatusCode, string(text)
}

func (p *process) address() string { return p.awaitLog(`/healthz.* address=(\S+)\n`) }

// awaitPage waits until a page of the daemon's matches pattern so many times.
func (p *process) awaitPage(path, pattern string, times int) {
	p.rig.Helper()
	wanted := regexp.MustCompile(pattern)
	p.rig.await(pattern+" at "+path, func() bool {
		_, body := p.get(path)
		found := len(wanted.FindAllString(body, -1)) == times
		if !found {
			time.Sleep(20 * time.Millisecond)
		}
		return found
	})
}

// awaitDelivered waits until the daemon knows that so many destinations have today's post.
func (p *process) awaitDelivered(destinations int) {
	p.rig.Helper()
	p.awaitPage("/metrics", `(?m)^former_today_posted_timestamp_seconds\S+ [1-9]`, destinations)
}

// mebibytes reads one of Linux's figures for the process's memory.
func (p *process) mebibytes(figure string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	p.rig.must(err)
	kibibytes, _ := strconv.Atoi(string(regexp.MustCompile(figure + `:\s*(\d+)`).FindSubmatch(status)[1]))
	return float64(kibibytes) / 1024
}
