package screenshot

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"former/board"
)

var rounds = flag.Int("rounds", 25, "how many seeded pictures each test of varied pictures makes")

// realShots returns the real screenshots that show a board, with their measured geometry.
func realShots(t *testing.T) (shots []shot) {
	geometry := map[string][4]float64{
		"full-with-header.png":      {83.7, 216, 71.25, 70.1},
		"mid-game-with-pointer.png": {47, 122, 34.4, 33.9},
		"mid-game-cropped.png":      {88.8, 24.8, 42.75, 42.2},
	}
	for _, row := range expected(t) {
		if g, ok := geometry[row.name]; ok {
			img := must(png.Decode(bytes.NewReader(row.file)))
			s := shot{image.NewRGBA(img.Bounds()), must(board.Parse(row.grid)), g[0], g[1], g[2], g[3]}
			for i := range len(s.Pix) / 4 {
				s.Set(i%s.Rect.Dx(), i/s.Rect.Dx(), img.At(i%s.Rect.Dx(), i/s.Rect.Dx()))
			}
			shots = append(shots, s)
		}
	}
	return shots
}

// vary reads many pictures made from rendered and from real shots. None may be
// misread, and of fair ones at most one in 200 may be refused.
func vary(t *testing.T, leastPitch float64, fair bool, spoil func(die, shot) []byte) {
	run := func(t *testing.T, source func(d die, pitch float64) shot) {
		t.Parallel()
		refused := 0
		for seed := range *rounds {
			d := newDie(seed)
			s := source(d, d.pitch(leastPitch, 130))
			for s.board.Cleared() {
				s = source(d, s.dx)
			}
			file := spoil(d, s)
			got, err := Read(file)
			if err != nil {
				refused++
			}
			if got != s.board && (err == nil || fair) {
				must(0, os.WriteFile(filepath.Join(t.ArtifactDir(), strconv.Itoa(seed)), file, 0o644))
				t.Logf("seed %d, pitch %.0f: %v\n got %s\nwant %s", seed, s.dx, err, got, s.board)
				if err == nil {
					t.Fail()
				}
			}
		}
		t.Logf("%d of %d refused", refused, *rounds)
		if fair && refused > *rounds/200 {
			t.Fail()
		}
	}
	t.Run("rendered", func(t *testing.T) {
		run(t, func(d die, pitch float64) shot { return render(d.board(), pitch) })
	})
	t.Run("real", func(t *testing.T) {
		shots := realShots(t)
		run(t, func(d die, pitch float64) shot { return d.erase(shots[d.IntN(len(shots))]).resize(pitch) })
	})
}

func TestVariedScreensAreRead(t *testing.T) {
	vary(t, 24, true, func(d die, s shot) []byte {
		if d.IntN(2) == 0 {
			d.point(s)
		}
		if d.IntN(3) > 0 {
			s = d.screen(s)
		}
		if d.IntN(2) == 0 {
			d.shiftColours(s)
		}
		return d.save(s)
	})
}

func TestVariedCropsAreRead(t *testing.T) {
	vary(t, 24, true, func(d die, s shot) []byte {
		margin := d.between(0, 0.6)
		return d.save(s.crop(s.cells(-margin, -margin, 7+margin, 9+margin)))
	})
}

func TestVariedTinyAndCoarsePicturesAreNotMisread(t *testing.T) {
	vary(t, 9, false, func(d die, s shot) []byte {
		d.point(s)
		return d.screen(s).jpeg(5 + d.IntN(45))
	})
}

func TestVariedCarelessCropsAreNotMisread(t *testing.T) {
	vary(t, 20, false, func(d die, s shot) []byte {
		sides := []float64{-9, -9, 16, 16}
		side := d.IntN(4)
		if header := s.Rect.Min.Y < s.cells(0, -1, 7, 9).Min.Y; !header {
			side |= 1 // nothing in such a picture shows that empty columns were cut off
		}
		sides[side] = []float64{d.between(-1, 3), d.between(-1, 5), d.between(4, 8), d.between(5, 10)}[side]
		return d.save(s.crop(s.cells(sides[0], sides[1], sides[2], sides[3])))
	})
}

func TestVariedCoveredBoardsAreNotMisread(t *testing.T) {
	vary(t, 20, false, func(d die, s shot) []byte {
		x, y := d.between(-1, 6), d.between(-1, 8)
		s.fill(s.cells(x, y, x+d.between(1, 5), y+d.between(1, 5)), color.Gray{uint8(d.IntN(256))})
		return d.save(s)
	})
}
