package daily

import (
	"testing"
	"time"

	"former/fetch"
	"former/internal/dates"
	"former/puzzle"
)

// correct gives a date a seed's board, as another process would.
func (w *world) correct(date puzzle.Date, seed string) {
	p := dates.Correction(date, fetch.Board(seed))
	p.Moves = firstSolution(p.Board)
	w.must(w.newCycle().Store.Correct(w.Context(), p))
	w.until(time.Now().Add(30 * time.Second))
}

func (w *world) uncorrect(date puzzle.Date) {
	w.must(w.newCycle().Store.Uncorrect(w.Context(), date))
	w.until(time.Now().Add(30 * time.Second))
}

func TestACorrectionOfTodayOutlastsNRKAndARestart(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "23:40:00"), func(w *world) {
		w.start()
		w.until(at(monday, "23:41:00"))
		w.correct(monday, "real")
		if m := w.wantPosts(w.chat, monday)[0]; !m.solves("real") {
			w.Errorf("the corrected post is %+v", m)
		}
		w.start()
		w.until(at(monday, "23:50:00"))
		if m := w.wantPosts(w.chat, monday)[0]; !m.solves("real") || !m.proven() {
			w.Errorf("after NRK was asked again, the post is %+v", m)
		}
		w.uncorrect(monday)
		if m := w.wantPosts(w.chat, monday)[0]; !m.solves(predicted(monday)) || w.cycle.Status().Distrusted || !w.cycle.Status().Today.Confirmed {
			w.Errorf("after the undoing, the post is %+v and the status %+v", m, w.cycle.Status())
		}
	})
}

func TestACorrectionOfAnEarlierDateEditsItsPostAndSendsNone(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "23:58:00"), func(w *world) {
		deleted, removed := w.newChat(), w.newChat()
		w.start()
		w.until(at(monday+1, "00:01:00"))
		deleted.deleteAll()
		w.destinations = w.destinations[:2]
		w.reload()

		w.correct(monday, "real")
		if posts := w.wantPosts(w.chat, monday, monday+1); !posts[0].solves("real") || !posts[1].solves(predicted(monday+1)) || posts[1].edits != 1 {
			w.Errorf("the posts are %+v", posts)
		}
		w.uncorrect(monday)
		w.until(at(monday+1, "00:10:00"))
		if m := w.wantPosts(w.chat, monday, monday+1)[0]; !m.solves(predicted(monday)) || m.edits != 2 {
			w.Errorf("after the undoing, the post is %+v", m)
		}
		w.wantPosts(deleted)
		if removed.all()[0].edits > 0 {
			w.Errorf("at the removed destination: %+v", removed.all())
		}
	})
}
