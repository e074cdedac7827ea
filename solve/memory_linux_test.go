package solve

import (
	"testing"

	"golang.org/x/sys/unix"

	"former/internal/test/corpus"
)

func TestASearchGoesOnWhenTheSystemRefusesMemory(t *testing.T) {
	refused := 0
	mmap = func(int, int64, int, int, int) ([]byte, error) {
		refused++
		return nil, unix.ENOMEM
	}
	defer func() { mmap = unix.Mmap }()
	p := corpus.On("2024-11-29")
	if s := mustSolve(t.Context(), t, p.Board, Options{Threads: 1}); !s.Optimal() || len(s.Moves) != p.Optimum || refused < 2 {
		t.Errorf("got %+v, with %d blocks refused", s, refused)
	}
}

func TestEveryMappedBlockIsReleased(t *testing.T) {
	var blocks [][]byte
	mmap = func(fd int, offset int64, length, protection, flags int) ([]byte, error) {
		block, err := unix.Mmap(fd, offset, length, protection, flags)
		blocks = append(blocks, block)
		return block, err
	}
	defer func() { mmap = unix.Mmap }()
	mustSolve(t.Context(), t, corpus.On("2024-11-29").Board, Options{Threads: 1})
	if len(blocks) < 2 {
		t.Fatalf("only %d blocks were mapped", len(blocks))
	}
	for _, block := range blocks {
		if unix.Munmap(block) == nil {
			t.Errorf("%d bytes were still mapped", len(block))
		}
	}
}
