//go:build !linux

package solve

import "runtime"

func allocated(size int) int64 { return int64(size) }

func wholePages(size int) int { return size }

// allocate collects garbage before it makes a large block, so that the block can
// take the place of released blocks. In a browser, a heap that has grown never shrinks.
func allocate(size, _ int) []byte {
	if size >= 4<<20 {
		runtime.GC()
	}
	return make([]byte, size)
}

func release([]byte) {}
