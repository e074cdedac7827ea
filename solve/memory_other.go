//go:build !linux

package solve

func allocate(size, _ int) []byte { return make([]byte, size) }

func release([]byte) {}
