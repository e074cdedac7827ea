// Package doctor checks a set-up without changing it, and says how to mend it.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"former/config"
	"former/fetch"
	"former/internal/daily"
	"former/internal/store"
	"former/notify"
	"former/puzzle"
)

// Examine writes a line for each check, and fails if any check does. The
// client is nil when offline.
func Examine(ctx context.Context, w io.Writer, cfg config.Config, nrk *fetch.Client) error {
	failed := 0
	report := func(subject, finding string, err error) {
		verdict := "ok"
		if errors.Is(err, notify.ErrCannotTell) {
			verdict, finding = "skip", err.Error()
		} else if err != nil {
			verdict, finding = "FAIL", strings.ReplaceAll(err.Error(), "\n", "; ")
			failed++
		}
		fmt.Fprintf(w, "%-4s  %s: %s\n", verdict, subject, finding)
	}
	skip := func(subject, reason string) { fmt.Fprintf(w, "skip  %s: %s\n", subject, reason) }

	next := cfg.Schedule.Post.Next(time.Now())
	report("config", "valid; schedule.post next fires at "+next.In(cfg.Schedule.Timezone).Format("2006-01-02 15:04 MST"), nil)

	st, err := store.Open(ctx, cfg.DataDir)
	if err != nil {
		report("store", "", err)
	} else {
		defer st.Close()
		finding, err := checkStore(ctx, st)
		report("store", finding, err)
	}

	if nrk == nil {
		skip("NRK", "offline, so no board is confirmed")
	} else {
		finding, err := checkNRK(ctx, nrk, st)
		report("NRK", finding, err)
	}

	if cfg.Discord.Token == "" {
		skip("token", "none is set, so there is no /former")
	} else {
		report("token", "Discord accepts it", notify.CheckToken(ctx, cfg))
	}
	for _, to := range notify.Destinations(cfg, io.Discard) {
		report(to.ID(), "ready for the daily post", to.Check(ctx))
	}
	if admin := notify.Admin(cfg); admin != nil {
		report("admin "+admin.ID(), "ready for notices", admin.Check(ctx))
	}

	if failed > 0 {
		return fmt.Errorf("%d of the checks failed", failed)
	}
	return nil
}

func checkStore(ctx context.Context, st *store.Store) (string, error) {
	days, err := st.History(ctx)
	if errors.Is(err, store.ErrCorrupt) {
		return "", err
	}
	if err == nil {
		err = st.Writable()
	}
	if err != nil {
		return "", fmt.Errorf("%w; free some disk space, give this user the folder and its files, or choose another data_dir", err)
	}
	return fmt.Sprintf("%s can be written; dates stored: %d", st.Path(), len(days)), nil
}

func checkNRK(ctx context.Context, nrk *fetch.Client, st *store.Store) (string, error) {
	seed, err := nrk.TodaySeed(ctx)
	if err != nil {
		return "", fmt.Errorf("%w; check the network and nrk.seed_url, or set nrk.offline (posts go out either way, with the predicted board)", err)
	}
	today := puzzle.Today()
	if predicted, _ := fetch.Seed(today.Midnight()); seed == predicted {
		return "reachable, and the formula holds for " + today.String(), nil
	}
	if other := daily.Lagging(ctx, st, today, seed); other != 0 {
		return "", fmt.Errorf("it serves the seed of %s, not %s; check this host's clock, or try again in ten minutes", other, today)
	}
	return "", fmt.Errorf("the formula does not hold: it serves the seed %.64q for %s; "+
		"stay online, so that the daemon follows NRK's seeds, and look for a newer release", seed, today)
}
