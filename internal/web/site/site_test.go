package site

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The browser tests of package server build and use the whole site.

func TestAnotherSiteIsNotOverwritten(t *testing.T) {
	t.Parallel()
	target := t.TempDir()
	if err := os.WriteFile(filepath.Join(target, "index.html"), []byte("<h1>My blog</h1>"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := Build(t.Context(), target, false, nil); err == nil || !strings.Contains(err.Error(), "another site") {
		t.Errorf("got %v", err)
	}
}

func TestTheTopFilesNameOneVersionByRelativeAddresses(t *testing.T) {
	t.Parallel()
	assets := folder{"pages.bin": []byte("a")}
	version := versionOf(assets, false)
	if version == versionOf(assets, true) || version == versionOf(folder{"pages.bin": []byte("b")}, false) {
		t.Error("a different site has the same version")
	}
	top, err := makeTop(version, assets, false)
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range top {
		if (name == "index.html" || name == "manifest.json") && !strings.Contains(string(content), version) || regexp.MustCompile(`(href=|src=|"src": )"(/|http)`).Match(content) {
			t.Errorf("%s lacks the version, or has an absolute address:\n%s", name, content)
		}
	}
	if target := t.TempDir(); top.write(target) != nil || checkTarget(target) != nil {
		t.Error("the site cannot replace itself")
	}
}
