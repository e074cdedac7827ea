package solve

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// newMemo maps its memory outside Go's heap, so that it gets huge pages, which
// spare the search its page faults and most TLB misses, and so that free gives
// it back to the system at once.
func newMemo(buckets int) memo {
	mapped, err := unix.Mmap(-1, 0, buckets*bucketBytes, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		panic("solve: out of memory: " + err.Error()) // as make would
	}
	// Both are only advice, which an older kernel may refuse.
	_ = unix.Madvise(mapped, unix.MADV_HUGEPAGE)
	_ = unix.Madvise(mapped, unix.MADV_POPULATE_WRITE)
	return memo{unsafe.Slice((*bucket)(unsafe.Pointer(&mapped[0])), buckets)}
}

func (m memo) free() {
	_ = unix.Munmap(unsafe.Slice((*byte)(unsafe.Pointer(&m.buckets[0])), m.bytes()))
}
