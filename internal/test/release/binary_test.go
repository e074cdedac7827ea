//go:build unix

package release

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "former-release")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "former")
	m.Run()
}

// dependOnSources makes go test's cache notice a change in what the go tool builds.
func dependOnSources() {
	_ = filepath.WalkDir("../../..", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		return nil
	})
}

var build = sync.OnceValue(func() error {
	dependOnSources()
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", binary, "former/cmd/former").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	return nil
})

// An installation is a folder in which the binary runs.
type installation struct {
	*testing.T
	dir string
	env []string
}

func install(t *testing.T) *installation {
	must(t, build())
	return &installation{T: t, dir: t.TempDir(), env: []string{"TZ=UTC"}}
}

func (in *installation) path(name string) string { return filepath.Join(in.dir, name) }

func (in *installation) configure(format string, values ...any) {
	write(in.T, in.path("former.yaml"), fmt.Appendf(nil, format, values...))
}

func (in *installation) command(args string) *exec.Cmd {
	cmd := exec.Command(binary, strings.Fields(args)...)
	cmd.Dir, cmd.Env = in.dir, in.env
	return cmd
}

// run checks a command's exit status, and returns its standard output.
func (in *installation) run(status int, args string) string {
	in.Helper()
	var stderr bytes.Buffer
	cmd := in.command(args)
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if cmd.ProcessState.ExitCode() != status {
		in.Fatalf("former %s: got %v, want status %d\n%s%s", args, err, status, stdout, &stderr)
	}
	return string(stdout)
}

// A daemon is a running `former run` with http.listen set.
type daemon struct {
	*installation
	cmd     *exec.Cmd
	stdout  bytes.Buffer
	address string
}

func (in *installation) startDaemon() *daemon {
	d := &daemon{installation: in, cmd: in.command("run")}
	logFile, err := os.Create(in.path("log"))
	must(in.T, err)
	defer logFile.Close()
	d.cmd.Stdout, d.cmd.Stderr = &d.stdout, logFile
	must(in.T, d.cmd.Start())
	in.Cleanup(func() {
		_ = d.cmd.Process.Kill() // it may have been stopped
		_ = d.cmd.Wait()
		if in.Failed() {
			in.Logf("the daemon's log:\n%s", read(in.T, logFile.Name()))
		}
	})
	listening := regexp.MustCompile(`/healthz.* address=(\S+)\n`)
	in.await("the daemon to listen", func() bool {
		match := listening.FindSubmatch(read(in.T, logFile.Name()))
		if match != nil {
			d.address = string(match[1])
		}
		return match != nil
	})
	return d
}

// stop returns what the daemon printed to the console.
func (d *daemon) stop() string {
	d.Helper()
	must(d.T, d.cmd.Process.Signal(syscall.SIGTERM))
	must(d.T, d.cmd.Wait())
	return d.stdout.String()
}

func (d *daemon) get(path string) (status int, body string) {
	d.Helper()
	response, err := http.Get("http://" + d.address + path)
	must(d.T, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(d.T, err)
	return response.StatusCode, string(text)
}

// awaitMetric waits for a line of /metrics that starts with pattern.
func (d *daemon) awaitMetric(pattern string) {
	d.Helper()
	line := regexp.MustCompile("(?m)^" + pattern)
	d.await("the metric "+pattern, func() bool {
		_, metrics := d.get("/metrics")
		return line.MatchString(metrics)
	})
}

func (in *installation) await(what string, done func() bool) {
	in.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			in.Fatalf("gave up waiting for %s", what)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	must(t, os.WriteFile(path, data, 0o644))
}
