package solve

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

const hugePage = 2 << 20

// mmap is a variable so that a test can make it fail, as ulimit -v does.
var mmap = unix.Mmap

// allocated returns the bytes that allocate takes for a block.
func allocated(size int) int64 {
	if size < hugePage {
		return int64(size)
	}
	return int64(size+hugePage-1) / hugePage * hugePage
}

// wholePages returns the largest block for which allocate takes at most size bytes.
func wholePages(size int) int {
	if size < hugePage {
		return size
	}
	return size / hugePage * hugePage
}

// allocate returns zeroed memory, or nil if the system has none to give. A large
// block is mapped outside Go's heap, so that it gets huge pages, which spare the
// search its page faults and most TLB misses, and so that release gives it back
// to the system at once.
func allocate(size, threads int) []byte {
	if size < hugePage {
		return make([]byte, size)
	}
	mapped, err := mmap(-1, 0, int(allocated(size)), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return nil
	}
	// This is only advice, which an older kernel may refuse. The threads share
	// the work, since fresh pages can cost a virtual machine 2 ms a megabyte.
	_ = unix.Madvise(mapped, unix.MADV_HUGEPAGE)
	share(threads, len(mapped)/hugePage, func(_, page int) {
		_ = unix.Madvise(mapped[page*hugePage:][:hugePage], unix.MADV_POPULATE_WRITE)
	})
	return mapped[:size]
}

// release frees a block from allocate. No thread may still be using the block.
func release(block []byte) {
	if len(block) >= hugePage {
		_ = unix.Munmap(unsafe.Slice(&block[0], allocated(len(block))))
	}
}
