//go:build unix

package deploy

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"former/config"
)

func TestLicencesCoverWhatIsLinked(t *testing.T) {
	t.Setenv("CGO_ENABLED", "0")
	folder := t.TempDir()
	run(t, "./licences", folder)

	modules := strings.Fields(run(t, "go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", "former/cmd/former"))
	licence := regexp.MustCompile(`^(LICEN[CS]E|COPYING)`)
	slices.Sort(modules)
	for _, module := range slices.Compact(modules) {
		files, _ := os.ReadDir(filepath.Join(folder, module))
		if !slices.ContainsFunc(files, func(f os.DirEntry) bool { return licence.MatchString(f.Name()) }) {
			t.Errorf("%s has neither LICENSE nor COPYING", module)
		}
	}
	for file, holder := range map[string]string{
		"go/LICENSE":                                 "The Go Authors",
		"golang.org/x/image/font/gofont/LICENSE":     "Bigelow & Holmes",
		"modernc.org/libc/LICENSE-3RD-PARTY.md":      "musl",
		"github.com/prometheus/client_golang/NOTICE": "The Prometheus Authors",
		"github.com/prometheus/client_golang/internal/github.com/golang/gddo/LICENSE": "The Go Authors",
	} {
		if text, err := os.ReadFile(filepath.Join(folder, file)); !strings.Contains(string(text), holder) {
			t.Errorf("%s does not name %s (%v)", file, holder, err)
		}
	}
	if _, err := os.Stat(filepath.Join(folder, "github.com/yuin/goldmark")); err == nil {
		t.Error("a module that only tests use is among the licences")
	}
}

func TestTheContainerServesNoPagesUnlessAsked(t *testing.T) {
	c, err := config.Load("container.yaml")
	must(t, err)
	if c.Web.Listen != "" || c.HTTP.Listen != ":8080" || c.DataDir != "/data" {
		t.Errorf("web.listen is %q, http.listen %q and data_dir %q", c.Web.Listen, c.HTTP.Listen, c.DataDir)
	}
}

func run(t *testing.T, name string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command(name, args...)
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, &stderr)
	}
	return string(stdout)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
