//go:build unix

package release

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

func TestAnotherModuleUsesTheAPI(t *testing.T) {
	t.Parallel()
	const outside = "testdata/outside"
	// The module borrows our requirements and sums, as go mod tidy would fetch them.
	dir := t.TempDir()
	requirements := regexp.MustCompile(`(?ms)^require \(.*?^\)\n`).FindAll(read(t, "../../go.mod"), -1)
	write(t, filepath.Join(dir, "go.mod"), slices.Concat(read(t, outside+"/go.mod"), slices.Concat(requirements...)))
	write(t, filepath.Join(dir, "go.sum"), read(t, "../../go.sum"))

	dependOnSources()
	cmd := exec.Command("go", "run", "-buildvcs=false", "-modfile", filepath.Join(dir, "go.mod"), ".", dir)
	cmd.Dir, cmd.Env = outside, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	if out, err := cmd.CombinedOutput(); err != nil || string(out) != "ok\n" {
		t.Errorf("%v\n%s", err, out)
	}
}
