package config

import (
	"errors"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"former/solve"
)

const (
	secret  = "MTIzNDU2Nzg5MDEyMzQ1Njc4.GabCdE.hush-hush_0123456789abcdefghijklmnopq"
	webhook = "https://discord.com/api/webhooks/1/" + secret
)

func TestMain(m *testing.M) {
	os.Unsetenv("DISCORD_TOKEN")
	m.Run()
}

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "former.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t *testing.T, text string) Config {
	t.Helper()
	t.Chdir(filepath.Dir(write(t, text)))
	c, err := Load("")
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestTheExampleHoldsEveryKeyAndItsDefault(t *testing.T) {
	example, err := os.ReadFile("../config.example.yaml")
	if err != nil {
		t.Fatal(err)
	}
	got, want := load(t, string(example)), Default()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the example gives\n%+v, want\n%+v", got, want)
	}
	var f file
	f.parse(string(example), want.keys(""))
	for _, k := range want.keys("") {
		if _, found := f.entries[k.name]; !found {
			t.Errorf("the example lacks %s", k.name)
		}
	}
}

func TestNothingGivesTheDefaults(t *testing.T) {
	for _, text := range []string{"", "# only a comment\n", "---\n", "discord:\nsolver:\n  memory:\n"} {
		if got := load(t, text); !reflect.DeepEqual(got, Default()) {
			t.Errorf("%q gives %+v", text, got)
		}
	}
}

func TestOnlyTheDefaultPathMayBeMissing(t *testing.T) {
	t.Chdir(filepath.Dir(write(t, "language: no")))
	if c, err := Load(""); err != nil || c.Language != Norwegian {
		t.Errorf("former.yaml in the working folder gives %q, %v", c.Language, err)
	}
	t.Chdir(t.TempDir())
	if c, err := Load(""); err != nil || !reflect.DeepEqual(c, Default()) {
		t.Errorf("no file gives %+v, %v", c, err)
	}
	if _, err := Load("former.yaml"); err == nil || !strings.Contains(err.Error(), "former.yaml") {
		t.Errorf("a missing file that was asked for gives %v", err)
	}
}

func TestEveryKeyAsEditorsSaveIt(t *testing.T) {
	t.Setenv("HOOK", webhook)
	t.Setenv("CORES", "3")
	const text = `language: no
data_dir: /srv/blåbær$1
heartbeat_url: https://example.org/ping/${CORES}-${CORES}
nrk: {offline: yes, page_url: "http://localhost:1/p", seed_url: "http://localhost:1/s"}
solver:
  search: log
  weight: 2.5
  threads: ${CORES}
  memory: 1 GiB
  timeout: 90s
discord:
  token: Bot ` + secret + `
  channels: [&main 1234567890123456789, "42", 42]
  webhooks: ${HOOK}
  reveal: open
  mention_role: 18446744073709551615
  allow_future: true
  admin: *main
  api_url: http://localhost:2/
  privacy_url: https://example.org/rules?of=bot#privacy
http:
  listen: :8080
backup: {dir: /mnt/copies, keep: 0}
web: {listen: ":80", url: "https://example.org/former/", today: on, proxies: ["::1", 10.1.2.3/8]}
`
	want := Config{
		Language: Norwegian, DataDir: "/srv/blåbær$1", HeartbeatURL: "https://example.org/ping/3-3", Schedule: Default().Schedule,
		NRK:    NRK{true, "http://localhost:1/p", "http://localhost:1/s"},
		Solver: Solver{solve.Log, 2.5, 3, 1 << 30, 90 * time.Second},
		Discord: Discord{
			Token: secret, Destinations: []Destination{{Channel: "1234567890123456789"}, {Channel: "42"}, {Webhook: webhook}}, Reveal: RevealOpen,
			MentionRole: "18446744073709551615", AllowFuture: true, AdminChannel: "1234567890123456789", APIURL: "http://localhost:2",
			PrivacyURL: "https://example.org/rules?of=bot#privacy",
		},
		HTTP: HTTP{":8080"}, Backup: Backup{Dir: "/mnt/copies"},
		Web: Web{":80", "https://example.org/former", true, []netip.Prefix{netip.MustParsePrefix("::1/128"), netip.MustParsePrefix("10.0.0.0/8")}},
	}
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for name, text := range map[string]string{"plain": text, "Notepad": "\ufeff" + crlf, "PowerShell": utf16} {
		if got := load(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives\n%+v, want\n%+v", name, got, want)
		}
	}
}

func TestTheTokensSources(t *testing.T) {
	t.Setenv("DISCORD_TOKEN", "environment\n")
	for text, want := range map[string]string{
		"discord: {channels: [1]}":                                    "environment",
		"discord: {token: inline}":                                    "inline",
		"discord: {token_file: '" + write(t, "\ufefffile\r\n") + "'}": "file",
	} {
		if got := load(t, text).Discord.Token; got != want {
			t.Errorf("%s gives the token %q, want %q", text, got, want)
		}
	}
}

func TestSchedulesKeepTheirZone(t *testing.T) {
	from := time.Date(2025, time.July, 1, 12, 0, 0, 0, time.UTC)
	for text, want := range map[string]string{
		"":                                    "2025-07-01 22:00:00",
		"timezone: Asia/Tokyo":                "2025-07-01 15:00:00",
		`post: "30 0 7 * * *"`:                "2025-07-02 05:00:30",
		`post: "@midnight"`:                   "2025-07-01 22:00:00",
		`post: 0 7 * * MON, timezone: UTC`:    "2025-07-07 07:00:00",
		`post: "CRON_TZ=UTC	0 7 * * *"`:       "2025-07-02 07:00:00",
		`post: "0 0 29 2 *", timezone: "UTC"`: "2028-02-29 00:00:00",
	} {
		if got := load(t, "schedule: {"+text+"}").Schedule.Post.Next(from).UTC().Format(time.DateTime); got != want {
			t.Errorf("%s fires at %s UTC, want %s", text, got, want)
		}
	}
}

func TestMistakesGiveTheLineTheKeyAndTheRemedy(t *testing.T) {
	for _, test := range []struct{ text, place, remedy string }{
		{"langauge: no", "line 1: langauge", "language, data_dir"},
		{"\nsolver:\n  memroy: 1GiB", "line 3: solver.memroy", "memory"},
		{"språk: no", "line 1: språk", "language"},
		{"discord:\nchannels: [1]", "line 2: channels", `indented under "discord:"`},
		{"solver.memory: 1GiB", "line 1: solver.memory", `indented under "solver:"`},
		{"language: en\nlanguage: no", "line 2: language", "keep one"},
		{"language: en\n---\nlanguage: no", "line 3: language", "keep one"},
		{"language: sv", "line 1: language", "en or no"},
		{"language: [en]", "line 1: language", "single value"},
		{"data_dir: ''", "line 1: data_dir", "name a folder"},
		{"data_dir: ~/former", "line 1: data_dir", "${HOME}"},
		{"solver: fast", "line 1: solver", "search, weight"},
		{"- language", "line 1", "key: value"},
		{"schedule:\n  timezone: Oslo", "line 2: schedule.timezone", "Europe/Oslo"},
		{"schedule:\n  timezone: ''", "line 2: schedule.timezone", "Europe/Oslo"},
		{"schedule:\n  post: 0 24 * * *", "line 2: schedule.post", "above maximum (23)"},
		{"schedule:\n  post: 00:00", "line 2: schedule.post", `"0 21 * * *"`},
		{"schedule:\n  post: ''", "line 2: schedule.post", `"0 21 * * *"`},
		{"schedule:\n  solve: TZ=Europe/Oslo", "line 2: schedule.solve", "schedule.timezone"},
		{"schedule:\n  solve: 0 0 30 2 *", "line 2: schedule.solve", "never fires"},
		{"schedule:\n  solve: 0 , * * *", "line 2: schedule.solve", "never fires"},
		{"schedule:\n  solve: '@every 24h'", "line 2: schedule.solve", "no time of day"},
		{"schedule:\n  post: * * * * *", "line 2: schedule.post", "single quotes"},
		{"```yaml\nlanguage: no\n```", "line 1", "key: value"},
		{"language: no\ndata_dir:\u00a0data\nnrk:", "line 2: data_dir", "no-break space"},
		{"discord:\n\u00a0\u00a0reveal: open", "line 2: discord.reveal", "no-break space"},
		{"language:\u00a0no\ndata_dir: data", "line 1: language", "no-break space"},
		{"language:\u00a0no", "line 1: language", "no-break space"},
		{"language\u202f: no", "line 1: language", "no-break space"},
		{"discord:\u00a0\r\n  reveal: open", "line 1", "no-break space"},
		{"discord:\r  reveal:\u00a0open\r", "line 2: discord.reveal", "no-break space"},
		{"discord:\n  servers:\n    -\u00a0123", "line 3", "no-break space"},
		{"discord:\n  token: a\n  channels: [{id:\u00a01}]", "line 3: discord.channels", "no-break space"},
		{"data_dir: data\u00a0# the store", "line 1: data_dir", "no-break space"},
		{"data_dir: \u00a0'data'", "line 1: data_dir", "no-break space"},
		{"solver:\n  timeout: 30\u00a0s", "line 2: solver.timeout", "no-break space"},
		{"language:\u2003no\ndata_dir: data", "line 1: language", "U+2003"},
		{"lan\u200bguage: no", "line 1: language", "U+200B"},
		{"discord:\n  channels:\n    - 123\n      language: no", "line 4", "line up the keys"},
		{"discord:\n  reveal: later", "line 2: discord.reveal", "use spoiler, open, buttons or next_day"},
		{"schedule:\n\tpost: x", "line 2: schedule.post", "not tabs"},
		{"data_dir: \"C:\\Users\\former\"\nlanguage: no", "line 1: data_dir", "single quotes"},
		{"data_dir: \"data\nlanguage: no\n", "line 1: data_dir", "close each quote"},
		{"solver:\n  memory: lots", "line 2: solver.memory", "512MiB"},
		{"solver:\n  memory: 1,5GiB", "line 2: solver.memory", "1.5GiB"},
		{"solver:\n  memory: 512", "line 2: solver.memory", "with its unit"},
		{"solver:\n  timeout: 60", "line 2: solver.timeout", "30s"},
		{"solver:\n  threads: -1", "line 2: solver.threads", "0 for every core"},
		{"solver:\n  weight: NaN", "line 2: solver.weight", "above 0"},
		{"nrk:\n  offline: maybe", "line 2: nrk.offline", "true"},
		{"nrk:\n  seed_url: www.nrk.no/seed", "line 2: nrk.seed_url", "https://"},
		{"backup:\n  keep: 7d", "line 2: backup.keep", "number of days"},
		{"backup:\n  keep: -1", "line 2: backup.keep", "0 for no backups"},
		{"http:\n  listen: 8080", "line 2: http.listen", ":8080"},
		{"discord:\n  api_url: https://discord.com/api/v10", "line 2: discord.api_url", "scheme and a host"},
		{"discord:\n  privacy_url: example.org/privacy", "line 2: discord.privacy_url", "https://"},
		{"discord:\n  privacy_url: https://me:word@example.org", "line 2: discord.privacy_url", "public page"},
		{"discord:\n  privacy_url: https://example.org/a>b", "line 2: discord.privacy_url", "public page"},
		{"discord:\n  privacy_url: https://example.org/" + strings.Repeat("a", 2000), "line 2: discord.privacy_url", "public page"},
		{"discord:\n  token: ${FORMER_UNSET}", "line 2: discord.token", "${FORMER_UNSET} is not set"},
		{"discord:\n  token: ${OPEN", "line 2: discord.token", "${NAME}"},
		{"discord:\n  webhooks: [${HOOK}]", "line 2: discord.webhooks", "single quotes"},
		{"discord:\n  token: a\n  token_file: b", "line 3: discord.token_file", "keep one"},
		{"discord:\n  token_file: " + write(t, "\n"), "line 2: discord.token_file", "empty"},
		{"discord:\n  channels:\n    - 1", "line 2: discord.channels", "DISCORD_TOKEN"},
		{"discord:\n  admin: 1", "line 2: discord.admin", "DISCORD_TOKEN"},
		{"discord:\n  token: a\n  channels:\n    - 1\n    - general", "line 5: discord.channels", "Developer Mode"},
		{"discord:\n  webhooks: https://discord.com/channels/1/2", "line 2: discord.webhooks", "Integrations"},
		{"schedule:\n  reveal: open", "line 2: schedule.reveal", `write "reveal:" indented under "discord:"`},
		{"schedule.reveal: open", "line 1: schedule.reveal", `write "reveal:" indented under "discord:"`},
		{"discord:\n  language: no", "line 2: discord.language", "no indent"},
		{"discord.language: no", "line 1: discord.language", "no indent"},
		{"discord:\n  web: {}", "line 2: discord.web", "no indent"},
		{"discord:\n  league: false", "line 2: discord.league", "entry of discord.channels"},
		{"listen: :80", "line 1: listen", `under "http:", or write "listen:" indented under "web:"`},
		{"http:\n  listen: *:80", "line 2: http.listen", "single quotes"},
		{"schedule:\n  post: 0 0 * * 8", "line 2: schedule.post", "above maximum"},
		{"discord:\n  channels:\n    - language: no", "line 3: discord.channels", `"id:"`},
		{"discord:\n  channels:\n    - id: 1\n      time: 07:00", "line 4: discord.channels.time", "id, language, post"},
		{"discord:\n  channels:\n    - id: 1\n      timezone: UTC", "line 4: discord.channels.timezone", `under "schedule:"`},
		{"discord:\n  channels:\n    - id: 1\n      reveal: never", "line 4: discord.channels.reveal", "next_day"},
		{"discord:\n  channels:\n    - 1\n    - {id: 1, language: no}", "line 4: discord.channels", "line 3"},
		{"discord:\n  webhooks:\n    - {url: ${HOOK}}", "line 3", "single quotes"},
		{"discord:\n  webhooks:\n    - {url: '" + webhook + "', league: true}", "line 3: discord.webhooks", "no league"},
		{"discord:\n  servers: [mine]", "line 2: discord.servers", "Developer Mode"},
		{"web:\n  url: example.org", "line 2: web.url", "https://"},
		{"web:\n  url: https://example.org/#/play", "line 2: web.url", "/# at the end"},
		{"web:\n  proxies: [nginx]", "line 2: web.proxies", "172.16.0.0/12"},
	} {
		_, err := Load(write(t, test.text))
		if err == nil || !strings.Contains(err.Error(), "former.yaml, "+test.place+": ") || !strings.Contains(err.Error(), test.remedy) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q: %v\nwant one line with %q and %q", test.text, err, test.place, test.remedy)
		}
	}
}

func TestANoBreakSpaceMayStandInAValueOrAComment(t *testing.T) {
	c := load(t, "# note:\u00a0one\ndata_dir: 'my:\u00a0#data' # note:\u00a0two\nlanguage: \u00a0no\u00a0\n\u00a0\nbackup:\n  dir: my\u00a0copies")
	if c.DataDir != "my:\u00a0#data" || c.Language != "no" || c.Backup.Dir != "my\u00a0copies" {
		t.Errorf("got %q, %q and %q", c.DataDir, c.Language, c.Backup.Dir)
	}
}

func TestAllMistakesAreListedInOrder(t *testing.T) {
	_, err := Load(write(t, "http: {listen: x}\ncolour: red\nlanguage: sv"))
	if err == nil {
		t.Fatal("no error")
	}
	lines := strings.Split(err.Error(), "\n")
	if len(lines) != 3 || !strings.Contains(lines[0], "http.listen") || !strings.Contains(lines[1], "colour") || !strings.Contains(lines[2], "language") {
		t.Error(err)
	}
}

func TestNoErrorHoldsASecret(t *testing.T) {
	t.Setenv("SECRET", secret)
	refused := 0
	for _, k := range new(Config).keys("") {
		for _, value := range []string{
			secret, webhook + "/%zz", "${SECRET} x", "${" + secret + "}", "*" + secret, `"` + secret, "{" + secret + "}", "!!int " + secret,
			"0 0 * * " + secret, "TZ=" + secret + " 0 0 * * *", "x\n" + secret + ": y", "x\n  " + secret,
		} {
			_, err := Load(write(t, strings.Replace(k.name, ".", ":\n  ", 1)+": "+value))
			if err == nil {
				continue
			}
			refused++
			if strings.Contains(err.Error(), "hush") || strings.Contains(err.Error(), "MTIz") {
				t.Errorf("%s: %s: %v", k.name, value, err)
			}
		}
	}
	if refused < 200 {
		t.Errorf("only %d files were refused", refused)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add("schedule: &a\n  post: TZ=UTC 0 0 * * *\ndiscord: {channels: [*a, 1]}\n---\nnrk: *a")
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, "token_file") {
			t.Skip("it would read whatever path the fuzzer made up")
		}
		if c, err := Load(write(t, text)); err == nil && (c.Solver.Timeout <= 0 || c.Schedule.Post == nil) {
			t.Errorf("accepted %+v", c)
		}
	})
}

func TestRelativePathsStartFromTheFilesFolder(t *testing.T) {
	path, working := write(t, "backup: {dir: copies}\ndiscord: {token_file: token}"), filepath.Join(t.TempDir(), "a #1")
	folder := filepath.Dir(path)
	create := func(elements ...string) {
		file := filepath.Join(elements...)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(secret), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	create(folder, "token")
	create(working, "data", "backups", "former-000001-20250129T120000Z-v5.db")
	create(working, "copies", "former-000001-20250129T120000Z-v5.db")
	t.Chdir(working)
	_, err := Load(path)
	for _, line := range []string{"write data_dir: '" + working + "/data'", "write dir: '" + working + "/copies'"} {
		if err == nil || !strings.Contains(err.Error(), filepath.FromSlash(line)) {
			t.Errorf("with the files under the working folder, got %v, want %s", err, line)
		}
	}

	t.Chdir(t.TempDir())
	c, err := Load(path)
	if err != nil || c.DataDir != filepath.Join(folder, "data") || c.Backup.Dir != filepath.Join(folder, "copies") || c.Discord.Token != secret {
		t.Errorf("the folders are %s and %s, and the error is %v", c.DataDir, c.Backup.Dir, err)
	}
}
