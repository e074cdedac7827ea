//go:build unix

package release

import (
	"bufio"
	"net/http"
	"net/url"
	"regexp"
	"testing"
	"time"
)

func TestWebRoutes(t *testing.T) {
	t.Parallel()
	in := install(t)
	// The archive would search for the par of each date that the store lacks.
	today := in.today()
	var days []day
	for n := range 31 {
		days = append(days, in.dayAt(today.midnight.AddDate(0, 0, -n)))
	}
	for _, date := range []int{23, 24, 25, 26, 27, 29, 30} {
		days = append(days, in.dayAt(time.Date(2024, time.November, date, 0, 0, 0, 0, today.midnight.Location())))
	}
	must(t, in.createStore(string(read(t, "testdata/format2.sql")), days...).Close())
	in.configure(`{nrk: {offline: true}, schedule: {solve: "0 0 29 2 *"}, http: {listen: "127.0.0.1:0"}, web: {listen: "127.0.0.1:0", today: true}}`)
	site := *in.startDaemon()
	listening := regexp.MustCompile(`web pages.* address=(\S+)\n`)
	in.await("the pages to be served", func() bool { return listening.Match(read(t, in.path("log"))) })
	site.address = string(listening.FindSubmatch(read(t, in.path("log")))[1])

	for path, pattern := range map[string]string{
		"/play/" + today.date:                         "moves=",
		"/play/2024-11-28?moves=B2,G5":                "moves=B2,G5,A1",
		"/play/" + pastPosition + "?moves=A2":         "moves=A2,F9",
		"/play/2024-11-28?moves=B2,G5,A1&coach=par":   `>[^<]*\b15\b`,
		"/play/2024-11-28?moves=B2,G5,A1&coach=hint":  `>[^<]*\b[A-G]\d\b[^<]*\b15\b`,
		"/play/2024-11-28?moves=B2,G5,A1&coach=costs": `class="cost"`,
		"/play/2024-11-28?step=1":                     "step=2",
		"/board":                                      `name="screenshot"`,
		"/board?lang=no":                              `lang="n`,
		"/board?lang=en":                              `lang="en"`,
		"/static/icon.svg":                            "<svg",
		"/robots.txt":                                 "Disallow: /play",
		"/?month=2024-11":                             "/play/2024-11-28",
		"/":                                           "/play/" + today.date,
	} {
		if status, body := site.get(path); status != http.StatusOK || !regexp.MustCompile(pattern).MatchString(body) {
			t.Errorf("%s answers %d, want a page that matches %q", path, status, pattern)
		}
	}
	for _, path := range []string{"/play/2024-11-22", "/play/" + today.midnight.AddDate(0, 0, 1).Format(time.DateOnly), "/metrics"} {
		if status, _ := site.get(path); status != http.StatusNotFound {
			t.Errorf("%s answers %d, want 404", path, status)
		}
	}
}

func TestPlayReadsATypedBoard(t *testing.T) {
	t.Parallel()
	cmd := install(t).command("play --offline --listen 127.0.0.1:0")
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	defer func() {
		_ = cmd.Process.Kill() // it may have failed
		_ = cmd.Wait()
	}()
	line, err := bufio.NewReader(stdout).ReadString('\n')
	must(t, err)
	response, err := http.PostForm(regexp.MustCompile(`http://\S+/`).FindString(line)+"board", url.Values{"board": {pastGrid}})
	must(t, err)
	defer response.Body.Close()
	if path := response.Request.URL.Path; response.StatusCode != http.StatusOK || path != "/play/2024-11-28" {
		t.Errorf("the form leads to %s, which answers %d", path, response.StatusCode)
	}
}
