package e2e

import (
	"bytes"
	binaryencoding "encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"former/internal/test/discordtest"
	"former/puzzle"
)

// storeFaults are what can befall an installation while scores arrive. Each ends the daemon.
var storeFaults = map[string]func(*campaign){
	"stop": func(c *campaign) {
		c.daemon.stop()
		c.collectReceipts()
		c.backedUp = len(c.acknowledged)
	},
	"kill": func(c *campaign) { c.daemon.kill() },
	"delete the store": func(c *campaign) {
		c.daemon.kill()
		c.must(os.Remove(c.storePath()))
		c.storeLost = true
	},
	"delete the store under the daemon": func(c *campaign) {
		c.must(os.Remove(c.storePath()))
		c.sendScores(3)
		c.awaitScore("moves**")
		c.daemon.kill()
	},
	"empty the store": func(c *campaign) {
		c.daemon.kill()
		c.must(os.Truncate(c.storePath(), 0))
		c.storeLost = true
	},
	"empty the store under the daemon": func(c *campaign) {
		c.must(os.Truncate(c.storePath(), 0))
		c.sendScores(3).Answer()
		c.daemon.kill()
		c.storeLost = true
	},
	"restore a backup": func(c *campaign) {
		c.daemon.kill()
		c.run(0, "restore", "Restored")
		c.storeLost = true
	},
	"fill the disk": func(c *campaign) {
		c.limitFileSize(0)
		c.awaitScore("could not save")
		c.wantHealth(http.StatusServiceUnavailable)
		c.limitFileSize(unix.RLIM_INFINITY)
		c.awaitScore("moves**")
		c.limitFileSize(uint64(c.random.IntN(100_000))) // a write may now fail half-way
		c.sendScores(3).Answer()
		c.daemon.kill()
	},
	"turn the date back":    func(c *campaign) { c.restartDaysOff(-1) },
	"turn the date forward": func(c *campaign) { c.restartDaysOff(+1) },
}

// A campaign is one installation that suffers every fault, in a random order.
type campaign struct {
	*rig
	random *rand.Rand
	daemon *process

	sent         int
	unanswered   map[string]*discordtest.Interaction // by player
	acknowledged []string                            // the players whose only score got a receipt, in order
	backedUp     int                                 // how many of them are older than the last backup
	storeLost    bool                                // since the last check
	tally        map[string]int
}

func TestStoreCampaign(t *testing.T) {
	t.Parallel()
	runs := 1
	if long {
		runs = 100
	}
	tally := map[string]int{}
	for run := range runs {
		t.Run(fmt.Sprint(run), func(t *testing.T) {
			c := &campaign{rig: newRig(t), random: rand.New(rand.NewPCG(18, uint64(run))), tally: tally}
			c.unanswered = map[string]*discordtest.Interaction{}
			channels := append(c.manyChannels(5), c.setUpChannel())
			faults := slices.Sorted(maps.Keys(storeFaults))
			c.random.Shuffle(len(faults), func(i, j int) { faults[i], faults[j] = faults[j], faults[i] })
			for _, fault := range faults {
				c.restart()
				c.sendScores(c.random.IntN(12))
				t.Log(fault)
				storeFaults[fault](c)
			}
			c.restart()
			c.daemon.awaitDelivered(5)
			c.daemon.awaitPage("/metrics", `managed_channels\{state="posted"\} 1`, 1)
			c.daemon.stop()
			c.run(0, "backup "+filepath.Join(c.dir, "checked.db"))
			for _, channel := range channels {
				c.wantNoPostTwice(channel)
			}
		})
	}
	t.Logf("%d runs of %d faults: %v", runs, len(storeFaults), tally)
}

// setUpChannel returns a channel that only the store and its first backup know of.
func (c *campaign) setUpChannel() *discordtest.Channel {
	c.daemon = c.start("run")
	c.daemon.awaitLog("connected to Discord")
	discordtest.User{ID: "1", Channel: c.channel, Manager: true}.Command("former-setup start", nil).Answer()
	c.daemon.stop()
	return c.channel
}

// restart starts the daemon, and checks that no score is lost that must not be.
func (c *campaign) restart() {
	if strings.Contains(c.daemon.output(), "made a backup") { // of all that the last daemon started with
		c.backedUp = max(c.backedUp, len(c.acknowledged))
	}
	c.collectReceipts()
	c.discord.Drop()
	c.discord.ExpireNonces()
	c.daemon = c.start("run")
	// Emptying a file in the middle of a write can damage it, and the error then names the remedy.
	if c.daemon.awaitLog("connected to Discord|former restore") == "former restore" && c.storeLost {
		c.tally["stores that were damaged, and restored by command"]++
		c.daemon.kill()
		c.run(0, "restore", "Restored")
		c.daemon = c.start("run")
	}
	c.daemon.awaitLog("connected to Discord")

	inTable := map[string]bool{}
	for line := range strings.Lines(c.run(0, "league --period all --json").stdout.String()) {
		var row struct{ User string }
		c.must(json.Unmarshal([]byte(line), &row))
		inTable[row.User] = true
	}
	var kept []string
	for i, player := range c.acknowledged {
		switch {
		case inTable[player]:
			kept = append(kept, player)
		case c.storeLost && i >= c.backedUp:
			c.tally["scores lost with the store, newer than its backup"]++
		default:
			c.Fatalf("the score of player %s is lost", player)
		}
	}
	c.acknowledged, c.storeLost = kept, false
}

// sendScores has new players enter a score each, and waits for no answer.
func (c *campaign) sendScores(n int) (last *discordtest.Interaction) {
	for range n {
		c.sent++
		player := discordtest.User{ID: fmt.Sprint(firstPlayer + c.sent), Channel: c.channel}
		last = player.Command("former", discordtest.Options{"score": 40})
		c.unanswered[player.ID] = last
		time.Sleep(time.Duration(c.random.Int64N(int64(20 * time.Millisecond))))
	}
	return last
}

func (c *campaign) awaitScore(says string) {
	c.Helper()
	if reply := c.sendScores(1).Answer().Content; !strings.Contains(reply, says) {
		c.Fatalf("a score was answered with %q, want %q", reply, says)
	}
}

func (c *campaign) collectReceipts() {
	for player, score := range c.unanswered {
		if score.Answered() && strings.Contains(score.Answer().Content, "40 moves**") {
			c.acknowledged = append(c.acknowledged, player)
			c.tally["scores acknowledged"]++
		}
	}
	clear(c.unanswered)
}

// limitFileSize makes the running daemon's writes fail past an offset, as on a full disk.
func (c *campaign) limitFileSize(size uint64) {
	c.must(unix.Prlimit(c.daemon.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
}

func (c *campaign) wantHealth(want int) {
	c.Helper()
	if status, body := c.daemon.get("/healthz"); status != want || !strings.Contains(body, "former.db") {
		c.Errorf("/healthz gives %d, want %d for the store: %s", status, want, body)
	}
}

// restartDaysOff runs the daemon for a while with another date in Norway. A test cannot
// set the host's clock, so the daemon gets a zone file in which Oslo is whole days off.
func (c *campaign) restartDaysOff(days int) {
	c.daemon.kill()
	_, offset := time.Now().In(puzzle.Oslo).Zone()
	zone := bytes.NewBufferString("TZif")
	// RFC 8536: the version and padding, six counts, and one type of local time with an empty name.
	c.must(binaryencoding.Write(zone, binaryencoding.BigEndian, []int32{0, 0, 0, 0, 0, 0, 0, 0, 1, 1, int32(offset + days*24*60*60)}))
	zone.Write([]byte{0, 0, 0})
	c.must(os.MkdirAll(filepath.Join(c.dir, "Europe"), 0o755))
	c.must(os.WriteFile(filepath.Join(c.dir, "Europe", "Oslo"), zone.Bytes(), 0o644))

	c.prepare = func(cmd *exec.Cmd) { cmd.Env = []string{"ZONEINFO=" + c.dir} }
	c.restart()
	c.daemon.awaitLog("next post.* date=" + (c.today + 1 + puzzle.Date(days)).String())
	c.sendScores(c.random.IntN(12))
	c.awaitScore("moves**")
	c.daemon.kill()
	c.prepare = nil
}

func (c *campaign) wantNoPostTwice(channel *discordtest.Channel) {
	posted := map[string]bool{}
	for _, post := range postsIn(channel) {
		date := regexp.MustCompile(`\d+ \pL+ \d{4}`).FindString(post.Content)
		if date == "" || posted[date] {
			c.Errorf("a channel got a second post for its date:\n%s", post.Content)
		}
		posted[date] = true
		c.tally["posts"]++
	}
}
