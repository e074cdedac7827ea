package screenshot

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"hash/crc32"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"former/board"
)

var (
	rounds    = flag.Int("rounds", 0, "how many pictures of each kind to make, in place of 3, or 1,000 in a long campaign")
	firstSeed = flag.Int("seed", 0, "the seed of the first picture of each kind")
)

// realShots returns the real screenshots that show a board, with their measured geometry.
func realShots() (shots []shot) {
	geometry := map[string][4]float64{
		"full-with-header.png":      {83.7, 216, 71.25, 70.1},
		"mid-game-with-pointer.png": {47, 122, 34.4, 33.9},
		"mid-game-cropped.png":      {88.8, 24.8, 42.75, 42.2},
	}
	for _, row := range expected("screenshots") {
		if g, ok := geometry[row.name]; ok {
			img := must(png.Decode(bytes.NewReader(row.file)))
			shots = append(shots, shot{nil, must(board.Parse(row.grid)), g[0], g[1], g[2], g[3]}.showing(img))
		}
	}
	return shots
}

// A kind is one way in which pictures reach the reader.
type kind struct {
	name        string
	leastPitch  float64
	mostRefused float64 // as a share of all
	spoil       func(die, shot) []byte
}

var kinds = []kind{
	{"screen", 24, 0.005, func(d die, s shot) []byte {
		if s = d.surround(s); d.IntN(2) == 0 {
			d.shiftColours(s)
		}
		return d.save(s)
	}},
	{"crop", 24, 0.005, func(d die, s shot) []byte {
		margin := d.between(0, 0.6)
		return d.save(s.crop(s.cells(-margin, -margin, 7+margin, 9+margin)))
	}},
	{"EXIF", 24, 0.005, func(d die, s shot) []byte {
		orientation := 2 + d.IntN(7)
		return tagged(d.surround(s).stored(orientation).jpeg(50+d.IntN(46)), orientation)
	}},
	{"tinted or dimmed", 30, 0.03, func(d die, s shot) []byte {
		return d.save([]func(shot) shot{d.tint, d.dim}[d.IntN(2)](d.surround(s)))
	}},
	{"16 colours", 24, 0.1, func(d die, s shot) []byte {
		d.point(s)
		return d.quantise(s, 16).png()
	}},
	{"tiny and coarse", 9, 0.75, func(d die, s shot) []byte {
		d.point(s)
		return d.screen(s).jpeg(5 + d.IntN(45))
	}},
	{"careless crop", 20, 1, func(d die, s shot) []byte {
		sides := []float64{-9, -9, 16, 16}
		side := d.IntN(4)
		if !s.hasHeader() {
			side |= 1 // nothing in such a picture shows that empty columns were cut off
		}
		sides[side] = []float64{d.between(-1, 3), d.between(-1, 5), d.between(4, 8), d.between(5, 10)}[side]
		return d.save(s.crop(s.cells(sides[0], sides[1], sides[2], sides[3])))
	}},
	{"box", 20, 1, func(d die, s shot) []byte {
		x, y := d.between(-1, 6), d.between(-1, 8)
		s.fill(s.cells(x, y, x+d.between(1, 5), y+d.between(1, 5)), color.Gray{uint8(d.IntN(256))})
		return d.save(s)
	}},
	{"dark bar", 20, 1, func(d die, s shot) []byte {
		if s = d.bar(s); d.IntN(4) == 0 {
			s = []func(shot) shot{d.tint, d.dim}[d.IntN(2)](s)
		}
		return d.save(s)
	}},
	{"tilted or turned", 20, 1, func(d die, s shot) []byte {
		// Circles and squares alone do not show which way is up.
		if d.IntN(2) == 0 && (s.hasHeader() || strings.ContainsAny(s.board.String(), "OG")) {
			return d.save(s.stored(2 + d.IntN(7)))
		}
		return d.save(s.tilt(d.between(-6, 6)))
	}},
}

func (s shot) hasHeader() bool { return s.Rect.Min.Y < s.cells(0, -1, 7, 9).Min.Y }

// surround may add a pointer, and the rest of a screen.
func (d die) surround(s shot) shot {
	if d.IntN(2) == 0 {
		d.point(s)
	}
	if d.IntN(3) > 0 {
		s = d.screen(s)
	}
	return s
}

// shot renders a game, or erases part of a real one if there are any.
func (d die) shot(realShots []shot, pitch float64) shot {
	if d.IntN(2) == 0 && len(realShots) > 0 {
		if s := d.erase(realShots[d.IntN(len(realShots))]); !s.board.Cleared() {
			return s.resize(pitch)
		}
	}
	return render(d.board(), pitch)
}

func TestVariedPicturesAreNeverMisread(t *testing.T) {
	count, mostPitch := 3, 40.0
	if os.Getenv("FORMER_CAMPAIGN") == "long" {
		count, mostPitch = 1000, 70
	}
	count = cmp.Or(*rounds, count)
	shots := realShots()
	for _, k := range kinds {
		t.Run(k.name, func(t *testing.T) {
			refused, reasons := 0, map[string]int{}
			for seed := *firstSeed; seed < *firstSeed+count; seed++ {
				d := die{rand.New(rand.NewPCG(uint64(seed), uint64(crc32.ChecksumIEEE([]byte(k.name)))))}
				s := d.shot(shots, d.pitch(k.leastPitch, mostPitch))
				file := k.spoil(d, s)
				got, err := Read(file)
				if got == s.board {
					continue
				}
				name := fmt.Sprint(k.name, " ", seed)
				if err == nil {
					t.Errorf("seed %d, pitch %.0f:\n got %s\nwant %s", seed, s.dx, got, s.board)
				} else {
					reason := fmt.Sprintf("%.36s", err)
					refused, reasons[reason], name = refused+1, reasons[reason]+1, name+" "+reason
				}
				must(0, os.WriteFile(filepath.Join(t.ArtifactDir(), name), file, 0o644))
			}
			t.Logf("%d of %d refused: %v", refused, count, reasons)
			if float64(refused) > k.mostRefused*float64(count)+1 {
				t.Error("too many were refused")
			}
		})
	}
}
