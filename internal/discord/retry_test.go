package discord

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestRetryWaitsLongerEachTimeAndKnowsWhenToStop(t *testing.T) {
	passing, lasting := errors.New("passing"), errors.New("lasting")
	for name, c := range map[string]struct {
		errs  []error
		tried []int // the second of each try
	}{
		"success":       {[]error{passing, nil}, []int{0, 1}},
		"too many":      {[]error{passing, passing, passing, passing, passing}, []int{0, 1, 3, 7, 12}},
		"lasting":       {[]error{passing, lasting}, []int{0, 1}},
		"asked to wait": {[]error{&Error{RetryAfter: 4 * time.Second}, nil}, []int{0, 4}},
		"too long":      {[]error{&Error{RetryAfter: 6 * time.Second}}, []int{0}},
	} {
		synctest.Test(t, func(t *testing.T) {
			var tried []int
			start, mayPass := time.Now(), func(err error) bool { return !errors.Is(err, lasting) }
			err := Backoff{First: time.Second, Longest: 5 * time.Second}.Retry(t.Context(), 5, mayPass, func() error {
				tried = append(tried, int(time.Since(start).Seconds()))
				return c.errs[len(tried)-1]
			})
			if !slices.Equal(tried, c.tried) || !errors.Is(err, c.errs[len(c.errs)-1]) {
				t.Errorf("%s: tried at %v, and gave %v", name, tried, err)
			}
		})
	}
}
