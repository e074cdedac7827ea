//go:build unix

package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"former/board"
	"former/fetch"
	"former/internal/test/discordtest"
	"former/internal/test/midnight"
	"former/internal/test/nrktest"
	"former/puzzle"
)

const heartbeatSecret = "loopback-heartbeat-secret"

var (
	long   = os.Getenv("FORMER_CAMPAIGN") == "long"
	binary string
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "8") // these tests mostly wait
	dir, err := sharedTempDir()
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "former")
	m.Run()
}

// sharedTempDir returns a folder that another user may enter.
func sharedTempDir() (string, error) {
	dir, err := os.MkdirTemp("", "former-e2e")
	if err != nil {
		return "", err
	}
	return dir, os.Chmod(dir, 0o755)
}

var build = sync.OnceValue(func() error {
	// Looking at the sources makes go test's cache depend on them.
	_ = filepath.WalkDir("../../..", func(path string, _ fs.DirEntry, _ error) error {
		if strings.HasSuffix(path, ".git") {
			return fs.SkipDir
		}
		return nil
	})
	args := []string{"build", "-buildvcs=false", "-ldflags=-s -w", "-o", binary}
	info, _ := debug.ReadBuildInfo()
	if slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		args = append(args, "-race") // so that go test -race also watches the daemon
	}
	if out, err := exec.Command("go", append(args, "former/cmd/former")...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	return nil
})

// A rig is one installation, with an NRK and a Discord of its own.
type rig struct {
	testing.TB
	dir     string
	today   puzzle.Date
	nrk     *nrktest.Server
	discord *discordtest.Server
	channel *discordtest.Channel // for the bot
	hooked  *discordtest.Channel // for a webhook

	// config holds the sections of former.yaml, in flow style.
	config map[string]string
	// prepare, if set, changes each command before it starts.
	prepare func(*exec.Cmd)
}

func newRig(t testing.TB) *rig {
	if err := build(); err != nil {
		t.Fatal(err)
	}
	midnight.WaitOut()
	r := &rig{TB: t, today: puzzle.Today(), nrk: nrktest.New(t), discord: discordtest.New(t)}
	var err error
	r.dir, err = sharedTempDir()
	r.must(err)
	t.Cleanup(func() { os.RemoveAll(r.dir) })
	r.channel, r.hooked = r.discord.NewChannel(), r.discord.NewChannel()
	r.config = map[string]string{
		"nrk":    fmt.Sprintf("{page_url: %q, seed_url: %q}", r.nrk.PageURL, r.nrk.SeedURL),
		"solver": "{timeout: 20ms}", // today's board may be a hard one
		"http":   `{listen: "127.0.0.1:0"}`,
	}
	r.configureDiscord("")
	return r
}

func (r *rig) configureDiscord(more string) {
	r.config["discord"] = fmt.Sprintf("{api_url: %q, token: %q, channels: [%s], webhooks: [%q], %s}",
		r.discord.URL, discordtest.Token, r.channel.ID, r.hooked.Webhook, more)
}

// manyChannels makes the destinations so many of the bot's channels, five to a server.
func (r *rig) manyChannels(n int) (channels []*discordtest.Channel) {
	var ids []string
	for guild := r.discord.Guild(); len(channels) < n; guild = r.discord.NewGuild() {
		for range 5 {
			c := guild.NewChannel(discordtest.Text)
			channels, ids = append(channels, c), append(ids, c.ID)
		}
	}
	r.config["discord"] = fmt.Sprintf("{api_url: %q, token: %q, channels: [%s]}", r.discord.URL, discordtest.Token, strings.Join(ids, ", "))
	return channels
}

// postIn schedules the post for a whole second at least wait from now.
func (r *rig) postIn(wait time.Duration) time.Time {
	due := time.Now().Add(wait + time.Second).Truncate(time.Second)
	r.config["schedule"] = fmt.Sprintf("{post: %q}", due.In(puzzle.Oslo).Format("5 4 15 * * *"))
	return due
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

// write makes a file in the rig's folder.
func (r *rig) write(name string, content []byte) {
	r.Helper()
	r.must(os.WriteFile(filepath.Join(r.dir, name), content, 0o644))
}

func (r *rig) storePath() string { return filepath.Join(r.dir, "data", "former.db") }

func predicted(date puzzle.Date) string {
	seed, _ := fetch.Seed(date.Midnight())
	return seed
}

// await is as patient as the longest time-out that a test waits for.
func (r *rig) await(what string, done func() bool) {
	r.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			r.Fatalf("gave up waiting for %s", what)
		}
	}
}

// shows reports whether a message's moves clear a seed's board.
func shows(m discordtest.Message, seed string) bool {
	hidden := regexp.MustCompile(`(?s)\|\|(.*?)\|\|`).FindString(m.Content)
	moves, err := board.ParseMoves(strings.Join(regexp.MustCompile(`\b[A-G][1-9]\b`).FindAllString(hidden, -1), " "))
	return err == nil && fetch.Board(seed).ClearedBy(moves)
}

// awaitPost waits until a channel's latest post solves a seed's board.
func (r *rig) awaitPost(c *discordtest.Channel, seed string) {
	r.Helper()
	r.await("a post that clears the board", func() bool {
		posts := postsIn(c)
		return len(posts) > 0 && shows(posts[len(posts)-1], seed)
	})
}

// postsIn leaves out the messages that have no picture.
func postsIn(c *discordtest.Channel) []discordtest.Message {
	return slices.DeleteFunc(c.Messages(), func(m discordtest.Message) bool { return len(m.Files) == 0 })
}

func (r *rig) wantMessages(c *discordtest.Channel, n int) {
	r.Helper()
	messages := c.Messages()
	for _, m := range messages {
		r.wantNoSecret(m.Content)
	}
	if len(messages) != n {
		r.Errorf("a channel holds %d messages, want %d", len(messages), n)
	}
}

// wantOnePostEach lets the daemon finish today's posts, stops it, and counts them.
func (r *rig) wantOnePostEach(daemon *process, seed string) {
	r.Helper()
	r.awaitPost(r.channel, seed)
	r.awaitPost(r.hooked, seed)
	daemon.awaitDelivered(2)
	daemon.stop()
	r.wantMessages(r.channel, 1)
	r.wantMessages(r.hooked, 1)
}

// A day is a line of former history --json.
type day struct {
	Date, Seed         string
	Optimal, Confirmed bool
	Openings           struct{ All int }
	Posts              []struct{ Delivered bool }
}

func (r *rig) history() map[string]day {
	r.Helper()
	days := map[string]day{}
	for line := range strings.Lines(r.run(0, "history --json").stdout.String()) {
		var d day
		r.must(json.Unmarshal([]byte(line), &d))
		days[d.Date] = d
	}
	return days
}
