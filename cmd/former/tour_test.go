package main

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestTheTourMatchesTheImports(t *testing.T) {
	source, err := os.ReadFile("main.go")
	if err != nil {
		t.Fatal(err)
	}
	order := []string{"cmd/former"}
	for _, layer := range regexp.MustCompile(`(?m)^//\t\w* +(.*)$`).FindAllStringSubmatch(string(source), -1) {
		order = append(order, strings.Fields(layer[1])...)
	}

	listed, err := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".", "former/notify").Output()
	if err != nil {
		t.Fatal(err)
	}
	ours, found := regexp.MustCompile(`(?:^| )former/(?:internal/)?(\S+)`), 0
	for line := range strings.Lines(string(listed)) {
		names := ours.FindAllStringSubmatch(line, -1)
		if len(names) == 0 {
			continue
		}
		found++
		importer := slices.Index(order, names[0][1])
		if importer < 0 {
			t.Errorf("the tour does not name %s", names[0][1])
		}
		for _, imported := range names[1:] {
			if slices.Index(order, imported[1]) < importer {
				t.Errorf("%s imports %s, which the tour does not name after it", names[0][1], imported[1])
			}
		}
	}
	if found != len(order) {
		t.Errorf("the tour names %d packages, and there are %d", len(order), found)
	}
}

func TestWhatRunsInABrowserDoesNotImportTheStore(t *testing.T) {
	listed, err := exec.Command("go", "list", "-deps", "former/internal/web/pages").Output()
	if all := strings.Fields(string(listed)); err != nil || !slices.Contains(all, "former/internal/coach") || slices.Contains(all, "former/internal/store") {
		t.Errorf("the pages depend on %v (%v)", all, err)
	}
}
