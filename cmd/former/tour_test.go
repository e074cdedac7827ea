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
	order := []string{"cmd"}
	for _, layer := range regexp.MustCompile(`(?m)^//\t\w* +(.*)$`).FindAllStringSubmatch(string(source), -1) {
		order = append(order, strings.Fields(layer[1])...)
	}

	listed, err := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	ours, found := regexp.MustCompile(`(?:^| )former/(?:internal/)?(\w+)`), map[string]bool{}
	for line := range strings.Lines(string(listed)) {
		folders := ours.FindAllStringSubmatch(line, -1)
		if len(folders) == 0 {
			continue
		}
		importer := folders[0][1]
		if found[importer] = true; !slices.Contains(order, importer) {
			t.Errorf("the tour does not name %s", importer)
		}
		for _, imported := range folders[1:] {
			if slices.Index(order, imported[1]) < slices.Index(order, importer) {
				t.Errorf("%s imports %s, which the tour does not name after it", strings.Fields(line)[0], imported[1])
			}
		}
	}
	if len(found) != len(order) {
		t.Errorf("the tour names %d folders, and the daemon has %d", len(order), len(found))
	}
}

func TestWhatRunsInABrowserImportsNeitherTheStoreNorSpreadsheets(t *testing.T) {
	listed, err := exec.Command("go", "list", "-deps", "former/internal/web/site/local").Output()
	if all := strings.Fields(string(listed)); err != nil || !slices.Contains(all, "former/internal/coach") || slices.Contains(all, "former/internal/store") ||
		strings.Contains(string(listed), "excelize") {
		t.Errorf("the pages depend on %v (%v)", all, err)
	}
}
