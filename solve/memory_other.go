//go:build !linux

package solve

func allocated(size int) int64 { return int64(size) }

func wholePages(size int) int { return size }

func allocate(size, _ int) []byte { return make([]byte, size) }

func release([]byte) {}
