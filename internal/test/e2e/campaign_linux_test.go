package e2e

import (
	"bytes"
	binaryencoding "encoding/binary"
	"encoding/json"
	"errors"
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

// storeFaults are what can befall an installation while scores arrive, besides its losses. Each ends the daemon.
var storeFaults = map[string]func(*campaign){
	"stop": func(c *campaign) { c.daemon.stop() },
	"kill": func(c *campaign) { c.daemon.kill() },
	"restore the newest backup": func(c *campaign) {
		c.daemon.kill()
		c.run(0, "restore", "Restored")
	},
	"delete the data folder under the daemon": func(c *campaign) {
		c.must(os.Rename(filepath.Dir(c.storePath()), filepath.Join(c.dir, "gone")))
		c.must(os.RemoveAll(filepath.Join(c.dir, "gone")))
		c.awaitScore("moves**")
		c.daemon.kill()
	},
	"delete the log": func(c *campaign) {
		c.daemon.kill()
		c.must(os.Remove(c.storePath() + "-wal"))
	},
	"spoil a solution": func(c *campaign) {
		c.execute(`UPDATE puzzles SET moves = 'A9' || substr(moves, 3, 30)`)
		c.awaitScore("moves**")
		c.daemon.kill()
		c.must(os.Remove(c.storePath()))
	},
	"start with the store lost and the backups away": func(c *campaign) {
		c.daemon.kill()
		backups := filepath.Join(c.dir, "data", "backups")
		c.must(errors.Join(os.Remove(c.storePath()), os.Rename(backups, backups+"-away")))
		c.daemon = c.start("run")
		c.daemon.awaitLog("made a backup")
		c.daemon.kill()
		c.must(errors.Join(os.RemoveAll(backups), os.Rename(backups+"-away", backups)))
		c.daemon = c.start("run")
		c.daemon.awaitLog("run `former restore`")
		c.daemon.kill()
		c.must(os.Remove(c.storePath())) // the next start then takes the earlier store's backup by itself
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

// allFaults adds each of the losses in three ways: after a kill, before a stop, and among scores.
func allFaults() map[string]func(*campaign) {
	faults := maps.Clone(storeFaults)
	for name, lose := range losses {
		faults["killed, and then "+name] = func(c *campaign) {
			c.daemon.kill()
			lose(c.rig)
		}
		faults[name+", and then stopped"] = func(c *campaign) {
			lose(c.rig)
			c.daemon.stop()
		}
		faults[name+" among scores"] = func(c *campaign) {
			lose(c.rig)
			c.sendScores(3)
			c.awaitScore("moves**")
			c.daemon.kill()
		}
	}
	return faults
}

// A campaign is one installation that suffers ten faults, drawn at random.
type campaign struct {
	*rig
	random *rand.Rand
	daemon *process

	sent         int
	unanswered   map[string]*discordtest.Interaction // by player
	acknowledged []string                            // the players whose only score got a receipt, in order
	tally        map[string]int
}

func TestStoreCampaign(t *testing.T) {
	t.Parallel()
	runs := 1
	if long {
		runs = 100
	}
	const faultsInRun = 10
	faults, tally := allFaults(), map[string]int{}
	for run := range runs {
		t.Run(fmt.Sprint(run), func(t *testing.T) {
			c := &campaign{rig: newRig(t), random: rand.New(rand.NewPCG(18, uint64(run))), tally: tally}
			c.unanswered = map[string]*discordtest.Interaction{}
			channels := append(c.manyChannels(5), c.setUpChannel())
			names := slices.Sorted(maps.Keys(faults))
			for _, i := range c.random.Perm(len(names))[:faultsInRun] {
				c.restart()
				c.sendScores(c.random.IntN(12))
				t.Log(names[i])
				faults[names[i]](c)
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
	t.Logf("%d runs of %d faults: %v", runs, faultsInRun, tally)
}

// setUpChannel returns a channel that only the store and its first backup know of.
func (c *campaign) setUpChannel() *discordtest.Channel {
	c.daemon = c.start("run")
	c.daemon.awaitLog("connected to Discord")
	discordtest.User{ID: "1", Channel: c.channel, Manager: true}.Command("former-setup start", nil).Answer()
	c.daemon.stop()
	return c.channel
}

// restart starts the daemon, and checks that no acknowledged score is lost.
func (c *campaign) restart() {
	c.collectReceipts()
	c.discord.Drop()
	c.discord.ExpireNonces()
	c.daemon = c.start("run")
	c.daemon.awaitLog("connected to Discord")
	c.tally["stores restored at a start"] += strings.Count(c.daemon.output(), "has been restored")

	inTable := map[string]bool{}
	for line := range strings.Lines(c.run(0, "league --period all --json").stdout.String()) {
		var row struct{ User string }
		c.must(json.Unmarshal([]byte(line), &row))
		inTable[row.User] = true
	}
	for _, player := range c.acknowledged {
		if !inTable[player] {
			c.Fatalf("the score of player %s is lost", player)
		}
	}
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
