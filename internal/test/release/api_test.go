//go:build unix

package release

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestAnotherModuleUsesTheAPI(t *testing.T) {
	t.Parallel()
	if out := goOutside(t, "run", ".", t.TempDir()); out != "ok\n" {
		t.Errorf("it prints %q", out)
	}
}

func TestTheManualsProgramCompiles(t *testing.T) {
	t.Parallel()
	_, program, _ := strings.Cut(string(read(t, "../../../docs/packages.md")), "```go\n")
	program, _, _ = strings.Cut(program, "```")
	file := filepath.Join(t.TempDir(), "main.go")
	write(t, file, []byte(program))
	goOutside(t, "list", "-export", file) // compiles without linking
}

// goOutside runs the go tool offline in another module, which borrows our
// requirements and sums in place of those that go mod tidy would fetch.
func goOutside(t *testing.T, verb string, args ...string) string {
	t.Helper()
	const outside = "testdata/outside"
	dir := t.TempDir()
	requirements := regexp.MustCompile(`(?ms)^require \(.*?^\)\n`).FindAll(read(t, "../../../go.mod"), -1)
	write(t, filepath.Join(dir, "go.mod"), slices.Concat(read(t, outside+"/go.mod"), slices.Concat(requirements...)))
	write(t, filepath.Join(dir, "go.sum"), read(t, "../../../go.sum"))

	dependOnSources()
	cmd := exec.Command("go", append([]string{verb, "-buildvcs=false", "-modfile", filepath.Join(dir, "go.mod")}, args...)...)
	cmd.Dir, cmd.Env = outside, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", verb, err, out)
	}
	return string(out)
}
