//go:build browser && linux

package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"former/board"
)

// A webkitTab is a page of WebKitGTK, driven by the W3C WebDriver protocol. It has the verbs of a tab.
type webkitTab struct {
	testing.TB
	base    string // what open puts before an address
	session string // the address of the driver's session
	screen  screen
}

type object = map[string]any

// newWebKitTab opens a browser on the site at base, which may have a path. Any script error fails the test.
func newWebKitTab(t *testing.T, s screen, base string) *webkitTab {
	b := &webkitTab{TB: t, base: watchScripts(t, base), session: startWebKitDriver(t) + "/session", screen: s}
	var session struct{ SessionID string }
	b.do("", object{"capabilities": object{}}, &session)
	b.session += "/" + session.SessionID

	// The window is larger than the page by its toolbar.
	frame := webkitEval[[2]int64](b, `[outerWidth - innerWidth, outerHeight - innerHeight]`)
	b.do("/window/rect", object{"width": s.width + frame[0], "height": s.height + frame[1]}, nil)
	b.until(fmt.Sprintf(`innerWidth == %d && innerHeight == %d`, s.width, s.height))
	return b
}

// startWebKitDriver returns the address of a new driver. The driver and its browsers are stopped when the test ends.
func startWebKitDriver(t *testing.T) string {
	if os.Getenv("DISPLAY") == "" {
		t.Fatal("WebKit needs a display: run the tests under xvfb-run -a")
	}
	free := must(net.Listen("tcp", "127.0.0.1:0"))
	address := free.Addr().(*net.TCPAddr)
	free.Close()

	// The toolbar's padding would keep the window wider than a phone.
	home := t.TempDir()
	if err := os.CopyFS(home, fstest.MapFS{".config/gtk-3.0/gtk.css": {Data: []byte("* { margin: 0; padding: 0; min-width: 0; }")}}); err != nil {
		t.Fatal(err)
	}
	driver := exec.Command("WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", address.Port))
	driver.Env = []string{
		"DISPLAY=" + os.Getenv("DISPLAY"), "XAUTHORITY=" + os.Getenv("XAUTHORITY"), "HOME=" + home,
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1",
	}
	driver.Stdout, driver.Stderr = t.Output(), t.Output()
	// The browser joins the driver's new process group, so that one signal stops both.
	driver.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	if err := driver.Start(); err != nil {
		t.Fatalf("install webkit2gtk-driver: %v", err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-driver.Process.Pid, syscall.SIGKILL)
		_ = driver.Wait()
	})

	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(25 * time.Millisecond) {
		if connection, err := net.Dial("tcp", address.String()); err == nil {
			connection.Close()
			return "http://" + address.String()
		} else if time.Now().After(deadline) {
			t.Fatalf("WebKitWebDriver never listened: %v", err)
		}
	}
}

var driverClient = &http.Client{Transport: &http.Transport{}, Timeout: time.Minute}

// call sends a command to the session and decodes the answer's value into result. A command without parameters is a GET.
func (b *webkitTab) call(command string, parameters object, result any) error {
	request := must(http.NewRequest(http.MethodGet, b.session+command, nil))
	if parameters != nil {
		request = must(http.NewRequest(http.MethodPost, b.session+command, bytes.NewReader(must(json.Marshal(parameters)))))
	}
	response, err := driverClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return fmt.Errorf("%s: %w", request.URL, err)
	} else if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", request.URL, answer.Value)
	} else if result == nil {
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

func (b *webkitTab) do(command string, parameters object, result any) {
	b.Helper()
	if err := b.call(command, parameters, result); err != nil {
		b.Fatal(err)
	}
}

func (b *webkitTab) evaluate(expression string, result any) error {
	return b.call("/execute/sync", object{"script": "return (" + expression + ")", "args": []any{}}, result)
}

// webkitEval returns the value of one expression. Unlike eval, it takes no block of statements.
func webkitEval[T any](b *webkitTab, expression string) (value T) {
	b.Helper()
	if err := b.evaluate(expression, &value); err != nil {
		b.Fatal(err)
	}
	return value
}

func (b *webkitTab) until(condition string) {
	b.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(25 * time.Millisecond) {
		var met bool
		err := b.evaluate(`document.readyState == "complete" && Boolean(`+condition+`)`, &met)
		if met {
			return
		} else if time.Now().After(deadline) {
			b.Fatalf("never true: %s (%v), on %s", condition, err, webkitEval[string](b,
				`[location.href, innerWidth + " × " + innerHeight, document.querySelector(".caption, .alert")?.innerText].join("\n")`))
		}
	}
}

// sees waits for an element with a text.
func (b *webkitTab) sees(selector, text string) {
	b.Helper()
	b.until(fmt.Sprintf(`document.querySelector(%q)?.textContent.includes(%q)`, selector, text))
}

// after waits until the address and the counter show that the moves are made.
func (b *webkitTab) after(moves []board.Cell) {
	b.Helper()
	b.until(fmt.Sprintf(`(`+here+`.searchParams.get("moves") ?? "") == %q && document.getElementById("moves")?.textContent == "%d"`,
		strings.ReplaceAll(strings.Trim(fmt.Sprint(moves), "[]"), " ", ","), len(moves)))
}

func (b *webkitTab) open(address string) {
	b.Helper()
	b.do("/url", object{"url": b.base + address}, nil)
	b.until(`window.reportToTest`) // or script errors would go unnoticed
}

// tap clicks the middle of an element, once nothing moves. It uses pointer actions, since the driver
// refuses to click an SVG link.
func (b *webkitTab) tap(selector string) {
	b.Helper()
	b.until(fmt.Sprintf(`document.querySelector(%q) && !document.getAnimations().length`, selector))
	b.until(takesTap(selector))
	at := webkitEval[[2]int](b, fmt.Sprintf(`(element => {
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
	})(document.querySelector(%q))`, selector))
	b.do("/actions", object{"actions": []object{{"type": "pointer", "id": "pointer", "actions": []object{
		{"type": "pointerMove", "x": at[0], "y": at[1]}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}}, nil)
}

// play taps moves[from:] on thursday's board, each on the last tile of its group, which is not the one that names it.
func (b *webkitTab) play(moves []board.Cell, from int) {
	b.Helper()
	for i, step := range must(thursday.Board.Replay(moves))[from:] {
		cell := step.Group()[len(step.Group())-1]
		tile := image.Pt(cell.X, cell.Y).Mul(side)
		b.tap(fmt.Sprintf(`.board .tile[x="%d"][y="%d"]`, tile.X, tile.Y))
		b.after(moves[:from+i+1])
	}
}

// look checks that a page is no wider than the screen, and saves a screenshot
// in the folder FORMER_SCREENSHOTS, if that is set.
func (b *webkitTab) look(name string) {
	b.Helper()
	if webkitEval[int64](b, `document.documentElement.scrollWidth`) > b.screen.width {
		b.Errorf("%s scrolls sideways", name)
	}
	if folder := os.Getenv("FORMER_SCREENSHOTS"); folder != "" {
		b.until(`!document.getAnimations().length`)
		var png []byte
		b.do("/screenshot", nil, &png)
		if err := os.WriteFile(filepath.Join(folder, strings.ReplaceAll(b.Name()+"/"+name+".png", "/", "-")), png, 0o644); err != nil {
			b.Fatal(err)
		}
	}
}

// back presses the browser's Back button.
func (b *webkitTab) back() {
	b.Helper()
	b.do("/back", object{}, nil)
}
