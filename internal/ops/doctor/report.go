package doctor

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"former/internal/delivery"
)

// A verdict is the word that starts a line of the report.
type verdict string

const (
	passed  verdict = "ok"
	warning verdict = "warn"
	skipped verdict = "skip"
	failed  verdict = "FAIL"
)

// An outcome is a check's verdict, and what it found.
type outcome struct {
	verdict verdict
	finding string
}

// judge returns a pass with the given finding if err is nil, and otherwise the outcome that err means.
func judge(finding string, err error) outcome {
	switch {
	case err == nil:
		return outcome{passed, finding}
	case errors.Is(err, delivery.ErrCannotTell):
		return outcome{skipped, err.Error()}
	}
	return outcome{failed, strings.ReplaceAll(err.Error(), "\n", "; ")}
}

type report struct {
	w      io.Writer
	failed int
}

func (r *report) line(v verdict, subject, finding string) {
	fmt.Fprintf(r.w, "%-4s  %s: %s\n", v, subject, finding)
}

func (r *report) check(subject, finding string, err error) { r.add(judge(finding, err), subject) }

// add writes one line for all the subjects that share an outcome. Several subjects
// are only counted, unless they failed: then the first few are also named.
func (r *report) add(o outcome, subjects ...string) {
	const mostNamed = 10
	if o.verdict == failed {
		r.failed += len(subjects)
	}
	if len(subjects) == 1 {
		r.line(o.verdict, subjects[0], o.finding)
		return
	}
	r.line(o.verdict, fmt.Sprint(len(subjects), " destinations"), o.finding)
	if o.verdict != failed {
		return
	}
	for _, subject := range subjects[:min(len(subjects), mostNamed)] {
		fmt.Fprintln(r.w, "       ", subject)
	}
	if len(subjects) > mostNamed {
		fmt.Fprintln(r.w, "        and", len(subjects)-mostNamed, "more")
	}
}
