// Package doctor checks a set-up without changing it, and says how to mend each fault.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"

	"former/config"
	"former/fetch"
	"former/internal/dates"
	"former/internal/discord"
	"former/internal/store"
	"former/puzzle"
)

var quiet = slog.New(slog.DiscardHandler)

// Examine writes a line for each check, and fails if any check does. nrk is nil when offline.
func Examine(ctx context.Context, w io.Writer, cfg config.Config, nrk *fetch.Client, client *discord.Client) error {
	r := &report{w: w}
	next := cfg.Schedule.Post.Next(time.Now())
	r.check("config", "valid; schedule.post next fires at "+next.In(cfg.Schedule.Timezone).Format("2006-01-02 15:04 MST"), nil)
	for _, skip := range cfg.Skips(time.Now()) {
		r.line(warning, "config", skip.String())
	}
	if web := cfg.Web; web.URL != "" && web.Listen == "" && !strings.HasSuffix(web.URL, "#") {
		r.line(warning, "web", "web.url is set and web.listen is not, so the links in Discord lead nowhere unless another program serves the pages; "+
			"for the static site, write url: "+web.URL+"/#")
	}

	st, err := store.Open(ctx, cfg.DataDir, store.ReadOnly)
	calendar := dates.New(nil, nil, quiet) // nothing is solved
	if err != nil {
		r.check("store", "", err)
	} else {
		calendar = dates.New(st, nil, quiet)
		defer st.Close()
		finding, err := checkStore(ctx, st)
		r.check("store", finding, err)
	}
	r.checkBackups(cfg)

	if nrk == nil {
		r.line(skipped, "NRK", "offline, so no board is confirmed")
	} else {
		finding, err := checkNRK(ctx, nrk, calendar)
		r.check("NRK", finding, err)
	}

	r.checkDiscord(ctx, cfg, client, st)
	if err := ctx.Err(); err != nil {
		return err
	} else if r.failed > 0 {
		return fmt.Errorf("%d of the checks failed", r.failed)
	}
	return nil
}

func checkStore(ctx context.Context, st *store.Store) (string, error) {
	if err := st.Check(ctx); errors.Is(err, store.ErrCorrupt) {
		return "", err
	}
	found := "the daemon's next start backs it up and upgrades its format"
	days, err := st.History(ctx)
	if !st.HasOlderFormat() {
		found = fmt.Sprint("dates stored: ", len(days))
	}
	if err == nil || errors.Is(err, store.ErrOlderFormat) {
		err = st.Writable()
	}
	if err != nil {
		return "", fmt.Errorf("%w; free some disk space, give this user the folder and its files, or choose another data_dir", err)
	}
	return fmt.Sprintf("%s can be written; %s", st.Path(), found), nil
}

func checkNRK(ctx context.Context, nrk *fetch.Client, calendar *dates.Calendar) (string, error) {
	seed, err := nrk.TodaySeed(ctx)
	if err != nil {
		return "", fmt.Errorf("%w; check the network and nrk.seed_url, or set nrk.offline (posts go out either way, with the predicted board)", err)
	}
	today := puzzle.Today()
	served, err := calendar.Served(ctx, today, seed)
	switch other, isOther := errors.AsType[dates.OtherDateError](err); {
	case isOther:
		return "", fmt.Errorf("it serves the seed of %s, not %s; check this host's clock, or try again in ten minutes", puzzle.Date(other), today)
	case err != nil:
		return "", fmt.Errorf("%w; check this host's clock", err)
	case dates.IsCorrection(served):
		return fmt.Sprintf("reachable; the board of %s is the one given to former correct", today), nil
	case !dates.AsPredicted(served):
		return "", fmt.Errorf("the formula does not hold: it serves the seed %.64q for %s; "+
			"stay online, so that the daemon follows NRK's seeds, and look for a newer release", seed, today)
	}
	return "reachable, and the formula holds for " + today.String(), nil
}
