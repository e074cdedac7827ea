//go:build !unix

package store

func statOf(string) (_ unixStat, known bool) { return unixStat{}, false }
