//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"former/board"
	"former/config"
	"former/fetch"
	"former/internal/picture"
	"former/internal/test/corpus"
	"former/internal/test/discordtest"
)

// These tests keep the promise that a program which follows the README and the manual keeps working.
// They read each example from the manual, so a new example is tested without a change here.

const (
	repository = "../../.."
	manualDate = "2024-11-28" // the date of the manual's examples
)

// A manual is the Markdown of some pages, or of one section.
type manual struct {
	testing.TB
	text string
}

func readManual(t testing.TB, patterns ...string) manual {
	m := manual{TB: t}
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(filepath.Join(repository, pattern))
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			m.text += string(text)
		}
	}
	return m
}

func wholeManual(t testing.TB) manual { return readManual(t, "README.md", "docs/*.md") }

// find returns the first group of each match. It fails if nothing matches, so
// that a change in the manual's layout cannot leave a test with nothing to check.
func (m manual) find(pattern string) (found []string) {
	m.Helper()
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(m.text, -1) {
		if !slices.Contains(found, match[1]) {
			found = append(found, match[1])
		}
	}
	if len(found) == 0 {
		m.Fatalf("nothing in the manual matches %s", pattern)
	}
	return found
}

// only returns the parts that find gives, as a manual.
func (m manual) only(pattern string) manual {
	m.Helper()
	return manual{m.TB, strings.Join(m.find(pattern), "\n")}
}

func (m manual) section(heading string) manual {
	m.Helper()
	return m.only(`(?s)\n## ` + heading + `\n(.*?)(?:\n## |$)`)
}

// codeBlock returns a pattern for the content of a fenced block.
func codeBlock(language string) string { return "(?s)```" + language + "\n(.*?)```" }

// inlineCode returns a pattern for inline code whose content matches another pattern.
func inlineCode(pattern string) string { return "`(" + pattern + ")`" }

func TestTheManualsProgramPostsTodaysSolution(t *testing.T) {
	t.Parallel()
	r, page := newRig(t), readManual(t, "docs/packages.md")
	clone, err := filepath.Abs(repository)
	r.must(err)
	// go mod tidy needs the network, so the example gets the repository's own requirements and sums.
	requirements := readManual(t, "go.mod").only(`(?s)(require \(.*?\)\n)`).text
	r.write("requirements", []byte(requirements))
	r.write("go.sum", []byte(readManual(t, "go.sum").text))
	r.write("main.go", []byte(page.find(codeBlock("go"))[0]))
	setUp := strings.ReplaceAll(page.find(codeBlock("sh"))[0], "../former", `"$CLONE"`)

	shell := exec.Command("sh", "-ec", setUp+"cat requirements >>go.mod\ngo run -mod=mod -buildvcs=false .")
	shell.Dir, shell.Env = r.dir, append(os.Environ(), "CLONE="+clone, "GOPROXY=off", "GOWORK=off", "DISCORD_TOKEN=")
	out, err := shell.CombinedOutput()
	cells := regexp.MustCompile(`\b[A-G][1-9]\b`).FindAllString(string(out), -1)
	moves, _ := board.ParseMoves(strings.Join(cells, " "))
	if err != nil || !strings.Contains(string(out), "proven shortest") || !fetch.Board(predicted(r.today)).ClearedBy(moves) {
		t.Errorf("the program ends with %v, and prints:\n%s", err, out)
	}
}

// manualPosition returns the position of the manual's example of review --at.
func manualPosition() string {
	moves, _ := board.ParseMoves("F9 G2 D4 D4 G4")
	return corpus.Play(corpus.On(manualDate).Board, moves).String()
}

// newManualRig returns an offline rig with the default solver, a store, and the files that the manual's commands name.
func newManualRig(t *testing.T) *rig {
	r := newRig(t)
	r.config = map[string]string{"nrk": "{offline: true}", "schedule": `{solve: "0 0 29 2 *"}`}
	r.write("scores.db", r.useSample(lastOldFormat))
	screenshot, err := picture.Board(fetch.Board(predicted(r.today)))
	r.must(err)
	r.write("screenshot.png", screenshot)
	return r
}

// runAsShown runs a command line of the manual, with values for the placeholders.
// The command must exit with 0, and runAsShown returns its output.
func (r *rig) runAsShown(line string) string {
	r.Helper()
	line = regexp.MustCompile(`[][]|\.\.\.`).ReplaceAllString(line, "")
	line = strings.NewReplacer(
		"BOARD ROW COL", `"1003 2000 0002 3010" 1 0`, "BOARD", manualDate, "DATE", manualDate, "MOVE", "B2 G5", "POSITION", manualPosition(),
		"FILE", "scores.db", "SERVER", "900", "COMMAND", "solve",
	).Replace(line)
	args := regexp.MustCompile(`"[^"]*"|\S+`).FindAllString(line, -1)[1:]
	for i := range args {
		args[i] = strings.Trim(args[i], `"`)
	}
	if args[0] == "play" {
		args = append(args, "--listen", "127.0.0.1:0") // the manual's port may be taken
	}
	p := r.start(args...)
	if ready, keepsRunning := map[string]string{"run": "Picture:", "play": "http://"}[args[0]]; keepsRunning {
		r.await(ready+" from "+line, func() bool { return strings.Contains(p.stdout.String(), ready) || p.hasEnded() })
		p.stop()
	}
	p.wantExit(0)
	return p.stdout.String()
}

func TestTheManualsCommandsSucceed(t *testing.T) {
	t.Parallel()
	m := wholeManual(t)
	// Inline code with no argument after the command may only name the command, so TestTheManualsFlagsExist checks that code.
	lines := slices.Concat(
		m.only(codeBlock("sh")).find(`(?m)^(?:go run \./cmd/)?(former .*?)(?: +[#>].*)?$`),
		m.find(inlineCode("former [^-`][^ `]* [^-`][^`]*")),
	)
	for _, line := range lines {
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			newManualRig(t).runAsShown(line)
		})
	}
}

func TestTheManualsCommandsPrintWhatIsShown(t *testing.T) {
	t.Parallel()
	r := newManualRig(t)
	for _, block := range wholeManual(t).find(codeBlock("console")) {
		command, shown, _ := strings.Cut(strings.TrimPrefix(block, "$ "), "\n")
		pattern := "(?s)^" + strings.ReplaceAll(regexp.QuoteMeta(shown), "…\n", ".*") + "$"
		if printed := r.runAsShown(command); !regexp.MustCompile(pattern).MatchString(printed) {
			t.Errorf("%s prints\n%s\nand the manual shows\n%s", command, printed, shown)
		}
	}
}

func TestTheManualsFlagsExist(t *testing.T) {
	t.Parallel()
	r, helps := newRig(t), map[string]string{}
	wantFlags := func(command, text string) {
		if helps[command] == "" {
			helps[command] = r.run(0, command+" --help").stdout.String()
		}
		for _, flag := range regexp.MustCompile(`--[a-z][a-z-]*`).FindAllString(text, -1) {
			if !regexp.MustCompile(`(?m)^ +(-\w, )?` + flag + `[ =]`).MatchString(helps[command]) {
				t.Errorf("former %s has no %s", command, flag)
			}
		}
	}
	for _, line := range wholeManual(t).find("`(?:time )?former ([a-z][^`]*)`") {
		wantFlags(strings.Fields(line)[0], line)
	}
	page := readManual(t, "docs/cli.md")
	for _, command := range page.find(`(?m)^## ([a-z]+)$`) {
		wantFlags(command, page.section(command).text)
	}
	for command := range helps {
		wantFlags(command, page.find(`(?s)^(.*?)\n## `)[0]) // the page opens with the flags of every command
	}
}

func TestTheManualsJSONIsPrinted(t *testing.T) {
	t.Parallel()
	r, page := newManualRig(t), readManual(t, "docs/cli.md")
	r.config["data_dir"] = "unused" // the sample's solution is not the one that the solver finds
	examples := wholeManual(t).find(codeBlock("json"))
	commands := []string{"solve DATE", "analyse DATE", "review DATE B2 G5 A1", "review DATE --at POSITION", "league"}
	if len(examples) != len(commands) {
		t.Fatalf("the manual has %d examples of JSON, and this test has the commands for %d", len(examples), len(commands))
	}
	for i, command := range commands[:len(commands)-1] {
		r.wantJSON(r.runAsShown("former "+command+" --json"), examples[i])
	}

	// The league's example has made-up figures, so only the fields and their types must match.
	delete(r.config, "data_dir")
	sheet := []byte("date,player,name,moves\n")
	for date := r.today - 7; date < r.today; date++ {
		sheet = fmt.Appendf(sheet, "%s,<@%d>,Åse,40\n", date, firstPlayer)
	}
	r.write("sheet.csv", sheet)
	r.run(0, "league "+discordtest.GuildID+" --import sheet.csv")
	var printed, shown map[string]any
	r.must(json.Unmarshal([]byte(r.runAsShown("former league "+discordtest.GuildID+" --period all --json")), &printed))
	r.must(json.Unmarshal([]byte(examples[len(examples)-1]), &shown))
	for field, value := range shown {
		if reflect.TypeOf(printed[field]) != reflect.TypeOf(value) {
			t.Errorf("former league gives %s as %#v, and the manual shows %#v", field, printed[field], value)
		}
	}

	r.execute(`UPDATE deliveries SET server = '900'`)
	r.run(0, "correct 2024-11-29 "+corpus.On("2024-11-24").Board.String())
	history := r.jsonLines("history --json")
	for _, field := range page.section("history").only(`(?m)^- (.*)`).find(inlineCode("[a-z_]+")) {
		if !strings.Contains(history, `"`+field+`":`) {
			t.Errorf("former history has no field %s:\n%s", field, history)
		}
	}
}

func TestTheManualsYAMLLoads(t *testing.T) {
	t.Setenv("DISCORD_TOKEN", discordtest.Token)
	t.Setenv("DISCORD_WEBHOOK", "https://discord.com/api/webhooks/123456789012345678/first")
	t.Setenv("OFFICE_WEBHOOK", "https://discord.com/api/webhooks/223456789012345678/second")
	m, example := wholeManual(t), readManual(t, "config.example.yaml")
	files := append(m.find(codeBlock("yaml")), example.text)
	for _, commented := range example.find(`((?:  #   .*\n)+)`) {
		files = append(files, "discord:\n"+strings.ReplaceAll(commented, "  # ", ""))
	}
	// A key with no value keeps its default, and is refused if the key is unknown.
	sections := strings.Join(example.find(`(?m)^(\w+):$`), "|")
	for _, setting := range m.find(inlineCode("(?:" + sections + ")\\.\\w+(?:: [^`]+)?")) {
		if setting != "nrk.no" { // a host, and no key
			path, value, _ := strings.Cut(setting, ":")
			files = append(files, strings.Replace(path, ".", ":\n  ", 1)+":"+value)
		}
	}

	path := filepath.Join(t.TempDir(), "former.yaml")
	for _, file := range files {
		if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := config.Load(path); err != nil {
			t.Errorf("%s\nis refused: %v", file, err)
		}
	}
}

func TestTheManualsAddressesAnswer(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	delete(r.config, "solver")
	r.config["web"] = `{listen: "127.0.0.1:0", today: true}`
	daemon := r.startPosted()

	monitoring := readManual(t, "docs/daemon.md").section("Monitoring")
	for _, series := range monitoring.find("`(former_[a-z_]+|go_)[`{]") {
		daemon.awaitPage("/metrics", `(?s)\n`+series+`.*`, 1)
	}
	site := "http://" + daemon.awaitLog(`web pages.* address=(\S+)\n`)
	for _, path := range monitoring.find(inlineCode("/[a-z]+")) {
		private, _ := daemon.get(path)
		if public, _ := r.get(site + path); private != http.StatusOK || public != http.StatusNotFound {
			t.Errorf("%s answers %d at http.listen, and %d at web.listen", path, private, public)
		}
	}

	// In the table, "…&name=value" adds a parameter to a game's address, and a bare word is another value of that parameter.
	game, parameter := "/play/"+manualDate+"?moves=B2,G5", ""
	textOf := func(page string) string { return regexp.MustCompile(`<[^>]*>`).ReplaceAllString(page, "") } // links repeat even an unknown parameter
	_, plainGame := r.get(site + game)
	placeholders := strings.NewReplacer("…&", game+"&", "<63 cells>", manualPosition(), "=…", "=A1")
	for _, address := range readManual(t, "docs/web.md").section("Addresses").only(`(?m)^\| (.*?) \|`).find(inlineCode("[^`]+")) {
		if address = placeholders.Replace(address); !strings.HasPrefix(address, "/") {
			address = parameter + address
		}
		parameter = address[:strings.LastIndex(address, "=")+1]
		status, page := r.get(site + address)
		if status != http.StatusOK {
			t.Errorf("%s answers %d", address, status)
		}
		if address != game && address != game+"&lang=en" && textOf(page) == textOf(plainGame) {
			t.Errorf("%s shows the same as %s", address, game)
		}
	}
}

func TestTheManualsDiscordCommandsAreRegistered(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.start("run")
	r.await("the commands", func() bool { return len(r.discord.Commands()) > 0 })
	var registered []string
	for _, command := range r.discord.Commands() {
		registered = append(registered, command.Name, command.Names["no"])
		for _, option := range command.Options {
			registered = append(registered, command.Name+" "+option.Name, command.Names["no"]+" "+option.Names["no"])
		}
		if command.Name == "former-setup" && command.Permissions != "32" {
			t.Errorf("/former-setup needs the permissions %q, want Manage Server", command.Permissions)
		}
	}
	for _, command := range wholeManual(t).find("`/(former(?:-[a-z]+)?(?: \\pL+)?)[ :`]") {
		if !slices.Contains(registered, command) {
			t.Errorf("/%s is not registered", command)
		}
	}
}
