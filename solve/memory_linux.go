package solve

import (
	"golang.org/x/sys/unix"
)

const hugePage = 2 << 20

// allocate returns zeroed memory, or nil if the system has none to give. A large
// block is mapped outside Go's heap, so that it gets huge pages, which spare the
// search its page faults and most TLB misses, and so that release gives it back
// to the system at once.
func allocate(size, threads int) []byte {
	if size < hugePage {
		return make([]byte, size)
	}
	mapped, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return nil
	}
	// This is only advice, which an older kernel may refuse. The threads share
	// the work, since fresh pages can cost a virtual machine 2 ms a megabyte.
	_ = unix.Madvise(mapped, unix.MADV_HUGEPAGE)
	share(threads, (size+hugePage-1)/hugePage, func(_, page int) {
		_ = unix.Madvise(mapped[page*hugePage:min((page+1)*hugePage, size)], unix.MADV_POPULATE_WRITE)
	})
	return mapped
}

// release frees what allocate returned. No thread may still be using it.
func release(block []byte) {
	if len(block) >= hugePage {
		_ = unix.Munmap(block)
	}
}
