package solve

import (
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

// newMemo maps its memory outside Go's heap, so that it gets huge pages, which
// spare the search its page faults and most TLB misses, and so that free gives
// it back to the system at once.
func newMemo(buckets, threads int) memo {
	mapped, err := unix.Mmap(-1, 0, buckets*bucketBytes, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		panic("solve: out of memory: " + err.Error()) // as make would
	}
	// This is only advice, which an older kernel may refuse. The threads share
	// the work, since fresh pages can cost a virtual machine 2 ms a megabyte.
	const hugePage = 2 << 20
	_ = unix.Madvise(mapped, unix.MADV_HUGEPAGE)
	var workers sync.WaitGroup
	for part := range slices.Chunk(mapped, (len(mapped)/threads/hugePage+1)*hugePage) {
		workers.Go(func() { _ = unix.Madvise(part, unix.MADV_POPULATE_WRITE) })
	}
	workers.Wait()
	return memo{unsafe.Slice((*bucket)(unsafe.Pointer(&mapped[0])), buckets)}
}

func (m memo) free() {
	_ = unix.Munmap(unsafe.Slice((*byte)(unsafe.Pointer(&m.buckets[0])), m.bytes()))
}
