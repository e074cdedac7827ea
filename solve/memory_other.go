//go:build !linux

package solve

func newMemo(buckets, _ int) memo { return memo{make([]bucket, buckets)} }

func (memo) free() {}
