//go:build unix

package e2e

import (
	"bytes"
	"database/sql"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"former/internal/test/discordtest"
)

// newLeague returns a rig whose admin channel gets the notices.
func newLeague(t testing.TB) (r *rig, admin *discordtest.Channel) {
	r = newRig(t)
	admin = r.discord.NewChannel()
	r.configureDiscord(fmt.Sprintf("admin: %q", admin.Webhook))
	r.config["solver"] = "{search: log, weight: 8}" // so that no late proof changes the store
	return r, admin
}

// startPosted starts the daemon, and waits for its posts and its gateway.
func (r *rig) startPosted() *process {
	r.discord.Drop()
	daemon := r.start("run")
	daemon.awaitLog("connected to Discord")
	daemon.awaitDelivered(2)
	return daemon
}

func (r *rig) player(n int) discordtest.User {
	return discordtest.User{ID: fmt.Sprint(firstPlayer + n), Name: fmt.Sprint("Player-", n), Channel: r.channel}
}

// score enters a score for a player, and requires a receipt.
func (r *rig) score(player int) {
	r.Helper()
	if reply := r.player(player).Command("former", discordtest.Options{"score": 40}).Answer().Content; !strings.Contains(reply, "40 moves**") {
		r.Fatalf("a score was answered with %q", reply)
	}
}

func (r *rig) wantPlayers(players ...int) {
	r.Helper()
	table := r.run(0, "league --json").stdout.String()
	missing := strings.Count(table, "\n") != len(players)
	for _, n := range players {
		missing = missing || !strings.Contains(table, r.player(n).ID)
	}
	if missing {
		r.Errorf("want the players %v, and the table is\n%s", players, table)
	}
}

func (r *rig) awaitNotice(admin *discordtest.Channel, text string) {
	r.Helper()
	r.await("a notice with "+text, func() bool {
		return strings.Contains(fmt.Sprint(admin.Messages()), text)
	})
}

// execute runs SQL on the store as another program would, and makes the file if there is none.
func (r *rig) execute(statement string, values ...any) {
	r.Helper()
	db, err := sql.Open("sqlite", r.storePath()+"?_pragma=busy_timeout(10000)")
	r.must(err)
	defer db.Close()
	_, err = db.Exec(statement, values...)
	r.must(err)
}

// damage writes over the first page of a table.
func (r *rig) damage(table string) {
	r.Helper()
	db, err := sql.Open("sqlite", r.storePath()+"?_pragma=busy_timeout(10000)")
	r.must(err)
	var page int64
	r.must(db.QueryRow(`SELECT rootpage FROM sqlite_schema WHERE name = ?`, table).Scan(&page))
	r.must(db.Close())
	file, err := os.OpenFile(r.storePath(), os.O_WRONLY, 0)
	r.must(err)
	defer file.Close()
	_, err = file.WriteAt(bytes.Repeat([]byte{0xaa}, 64), (page-1)*4096)
	r.must(err)
}

// useSample gives the rig a store that an earlier release wrote, in which player 71 has a score.
func (r *rig) useSample(format int) []byte {
	sample, err := os.ReadFile(fmt.Sprintf("../../store/testdata/v%d.db", format))
	r.must(err)
	r.must(os.MkdirAll(filepath.Dir(r.storePath()), 0o755))
	r.must(os.WriteFile(r.storePath(), sample, 0o644))
	return sample
}

func (r *rig) files(pattern string) []string {
	paths, err := filepath.Glob(filepath.Join(r.dir, pattern))
	r.must(err)
	return paths
}

// losses are the ways to lose a store, whether or not a daemon has the store open.
var losses = map[string]func(*rig){
	"deleted": func(r *rig) { r.must(os.Remove(r.storePath())) },
	"emptied": func(r *rig) { r.must(os.Truncate(r.storePath(), 0)) },
	"emptied beside a journal": func(r *rig) {
		r.must(os.WriteFile(r.storePath()+"-journal", bytes.Repeat([]byte{1}, 9000), 0o644))
		r.must(os.Truncate(r.storePath(), 0))
	},
	"made anew by sqlite3": func(r *rig) {
		r.must(os.Remove(r.storePath()))
		r.execute(`CREATE TABLE notes (x)`)
	},
	"cut short":            func(r *rig) { r.must(os.Truncate(r.storePath(), 9000)) },
	"scores' page damaged": func(r *rig) { r.damage("tries") },
	"unused page damaged":  func(r *rig) { r.damage("uncorrected_puzzles") },
}

func TestALostStoreComesBackWithEveryAcknowledgedScore(t *testing.T) {
	t.Parallel()
	for name, lose := range losses {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, admin := newLeague(t)
			daemon := r.startPosted()
			r.score(1)
			lose(r)
			r.score(2)
			daemon.awaitPage("/healthz", "^ok", 1)
			if name != "scores' page damaged" { // the next score may have rewritten that page from memory
				r.awaitNotice(admin, "restored")
			}
			daemon.stop()
			r.wantPlayers(1, 2)

			daemon = r.startPosted()
			r.score(3)
			lose(r)
			daemon.stop()

			daemon = r.startPosted()
			r.score(4)
			daemon.kill()
			lose(r)
			r.startPosted().stop()
			r.wantPlayers(1, 2, 3, 4)
			r.wantMessages(r.channel, 1)
		})
	}
}

func TestAPastedResultIsInABackupBeforeItsTick(t *testing.T) {
	t.Parallel()
	r, _ := newLeague(t)
	r.discord.AllowMessageContent()
	r.configureDiscord("read_messages: true")
	daemon := r.startPosted()
	r.damage("uncorrected_puzzles")
	r.player(1).Say("Eg klarte dagens Former på 40 trekk!")
	r.await("the tick", func() bool { return len(r.channel.Messages()[1].Reactions) > 0 })
	daemon.kill()
	r.must(os.Remove(r.storePath()))
	r.run(0, "restore")
	r.wantPlayers(1)
}

func TestAWrongMoveInAStoredSolutionStopsNoBackup(t *testing.T) {
	t.Parallel()
	r, _ := newLeague(t)
	r.storeDay(r.today-30, "an old surprise")
	r.execute(`UPDATE puzzles SET moves = 'A1 ' || moves`)
	r.execute(`UPDATE puzzles SET moves = substr(moves, 1, 30) || 'G9'`)
	daemon := r.startPosted()
	r.score(1)
	r.player(1).Command("former", discordtest.Options{"date": (r.today - 30).String()}).Answer()
	daemon.stop()
	r.must(os.Remove(r.storePath()))
	r.run(0, "restore")
	r.wantPlayers(1)
	if day := r.history()[(r.today - 30).String()]; day.Seed != "an old surprise" || !day.Confirmed {
		t.Errorf("the date was solved again as %+v", day)
	}
}

func TestAStoreBegunWhileTheBackupsWereAwayHarmsNoneOfThem(t *testing.T) {
	t.Parallel()
	r, admin := newLeague(t)
	disk := filepath.Join(r.dir, "disk")
	r.config["backup"] = fmt.Sprintf("{dir: %q, keep: 1}", disk)
	daemon := r.startPosted()
	r.score(1)
	daemon.stop()
	good := r.files("disk/*.db")

	r.must(os.Remove(r.storePath()))
	r.must(os.Rename(disk, disk+"-away"))
	r.startPosted().stop()
	r.must(os.RemoveAll(disk))
	r.must(os.Rename(disk+"-away", disk))
	for player := range 4 {
		daemon = r.startPosted()
		r.score(2 + player)
		r.awaitNotice(admin, "former restore")
		daemon.stop()
	}
	for _, path := range good {
		_, err := os.Stat(path)
		r.must(err)
	}
	r.run(1, "doctor", "former restore")
	r.run(0, "restore")
	r.wantPlayers(1)
	r.run(0, "doctor")
}

func TestAnUpgradeWaitsForItsBackup(t *testing.T) {
	t.Parallel()
	r, _ := newLeague(t)
	sample := r.useSample(4)
	inTheWay := filepath.Join(r.dir, "data", "backups")
	r.must(os.WriteFile(inTheWay, nil, 0o644))
	daemon := r.startPosted()
	if now, _ := os.ReadFile(r.storePath()); !bytes.Equal(now, sample) {
		t.Fatal("the store was changed with no backup")
	}
	if status, body := daemon.get("/healthz"); status != http.StatusServiceUnavailable || !strings.Contains(body, "backup") {
		t.Errorf("/healthz answers %d %q", status, body)
	}
	r.must(os.Remove(inTheWay))
	r.score(1)
	daemon.stop()
	if old := r.files("data/backups/*-v4.db"); len(old) != 1 {
		t.Errorf("the backups of the old format are %q", old)
	}
}

func TestRestoreTakesTheLogAwayWithItsStore(t *testing.T) {
	t.Parallel()
	r, _ := newLeague(t)
	daemon := r.startPosted()
	r.score(1)
	daemon.stop()
	r.run(0, "backup kept.db")

	other := r.sqlite()
	_, err := other.Exec(`PRAGMA journal_mode = wal; DELETE FROM tries; REPLACE INTO notes VALUES ('long', hex(zeroblob(50000)))`)
	r.must(err)
	log, err := os.ReadFile(r.storePath() + "-wal")
	r.must(err)
	r.must(other.Close())
	r.must(os.WriteFile(r.storePath()+"-wal", log, 0o644)) // as a crash leaves it
	r.run(0, "restore kept.db")
	r.wantPlayers(1)
}

func TestRelativePathsStartFromTheConfigurationsFolder(t *testing.T) {
	t.Parallel()
	r, _ := newLeague(t)
	daemon := r.startPosted()
	r.score(1)
	daemon.stop()

	elsewhere := t.TempDir()
	r.prepare = func(cmd *exec.Cmd) { cmd.Dir = elsewhere }
	r.wantPlayers(1)

	r.must(os.Rename(filepath.Join(r.dir, "data"), filepath.Join(elsewhere, "data")))
	r.run(2, "run", "data_dir: "+filepath.Join(elsewhere, "data"))
}

func TestDoctorSaysThatTheBackupsShareTheStoresDisk(t *testing.T) {
	t.Parallel()
	r, _ := newLeague(t)
	r.startPosted().stop()
	r.run(0, "doctor", "same disk")
}

func TestARefusedRegistrationOfCommandsIsUnhealthyAndSoonTriedAgain(t *testing.T) {
	t.Parallel()
	r, _ := newLeague(t)
	r.discord.RefuseCommands(true)
	daemon := r.startPosted()
	daemon.awaitPage("/healthz", "commands", 1)
	r.discord.RefuseCommands(false)
	daemon.awaitPage("/healthz", "^ok", 1)
	if len(r.discord.Commands()) == 0 {
		t.Error("the daemon is healthy with no commands")
	}
}
