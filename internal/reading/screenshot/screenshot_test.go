package screenshot

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
	"golang.org/x/image/draw"

	"former/board"
	"former/internal/picture"
	"former/internal/test/corpus"
)

type example struct {
	name, grid string
	file       []byte
}

// expected returns a folder's real pictures and their model-labelled boards, if it is present.
func expected(folder string) (examples []example) {
	folder = filepath.Join("../../../../shared/data", folder)
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		return nil
	}
	for _, row := range slices.Collect(strings.Lines(string(table)))[1:] {
		fields := strings.Split(row, "\t")
		examples = append(examples, example{fields[0], fields[1], must(os.ReadFile(filepath.Join(folder, fields[0])))})
	}
	return examples
}

func TestRealScreenshots(t *testing.T) {
	examples := slices.Concat(expected("screenshots"), expected("spoiled"))
	if len(examples) == 0 {
		t.Skip("no real screenshots here")
	}
	refusals := map[string]error{
		"mid-animation.png": ErrMoving, "share-card.png": ErrNoBoard, "full-with-header-tilted.png": ErrTurned,
		"full-with-header-bar-86.png": ErrCovered, "mid-game-with-pointer-bar-84.png": ErrCovered,
	}
	for _, e := range examples {
		if got, err := Read(e.file); !errors.Is(err, refusals[e.name]) || err == nil && got.String() != e.grid {
			t.Errorf("%s: got %s, %v", e.name, got, err)
		}
	}
}

var (
	full = corpus.On("2024-11-28").Board
	// late has empty columns at both edges and in the middle.
	late = must(board.Parse(strings.Repeat("....... ", 6) + ".O..... .GP.B.. .BB.O.."))
)

func TestFormats(t *testing.T) {
	// Each file is picture.Board(full) at a third of its size, saved by cwebp or ImageMagick.
	files := must(filepath.Glob("testdata/*"))
	if len(files) == 0 {
		t.Fatal("no test data")
	}
	for _, path := range files {
		file := must(os.ReadFile(path))
		if got, err := Read(file); got != full {
			t.Errorf("%s: got %s, %v", path, got, err)
		}
	}
}

func TestOurOwnBoardsReadBack(t *testing.T) {
	for _, b := range []board.Board{full, late} {
		if got, err := Read(must(picture.Board(b))); got != b {
			t.Errorf("got %s, %v; want %s", got, err, b)
		}
	}
}

func TestOneTileInEachColumn(t *testing.T) {
	for x := range board.Columns {
		for colour := board.Orange; colour <= board.Blue; colour++ {
			var grid board.Grid
			grid[board.Rows-1][x] = colour
			b := must(board.New(grid))
			if got, err := read(render(b, 30)); got != b {
				t.Errorf("got %s, %v; want %s", got, err, b)
			}
		}
	}
}

func TestHeaderPlacesTheColumnsOfALopsidedPicture(t *testing.T) {
	s := render(late, 30)
	if got, err := read(s.pad(s.cells(-2.7, 0, 7, 9), night)); got != late {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestACropToTheTilesIsRead(t *testing.T) {
	b := must(board.Parse(strings.Repeat("....... ", 6) + ".O..... .GP.B.G OBBGOPB"))
	s := render(b, 50)
	for margin := -0.06; margin < 0.5; margin += 0.04 {
		if got, err := read(s.crop(s.cells(-margin, 6-margin, 7+margin, 9+margin))); got != b {
			t.Errorf("margin %.2f: got %s, %v", margin, got, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	pale := color.NRGBA{0xff, 0xff, 0xff, 0xc0}
	plain := must(board.Parse(strings.Repeat(".", 49) + "P...... BB....."))
	darkBar := color.RGBA{0x14, 0x10, 0x28, 0xff}
	for _, c := range []struct {
		name  string
		board board.Board
		spoil func(shot) shot
		want  error
	}{
		{"cleared", board.Board{}, func(s shot) shot { return s }, ErrNoBoard},
		{"eight columns", full, func(s shot) shot {
			s = s.pad(s.cells(0, 0, 9, 9), night)
			s.stamp(sprite(board.Blue, s.dx/1.186), s.cells(7, 8, 8, 9))
			return s
		}, ErrNoBoard},
		{"upside down", full, func(s shot) shot { return s.stored(3) }, ErrTurned},
		{"flipped", full, func(s shot) shot { return s.stored(4) }, ErrTurned},
		{"on its side", full, func(s shot) shot { return s.stored(6) }, ErrTurned},
		{"tilted", full, func(s shot) shot { return s.tilt(2) }, ErrTurned},
		{"squares and circles, mirrored", plain, func(s shot) shot { return s.stored(2) }, ErrTurned},
		{"squares and circles, upside down", plain, func(s shot) shot { return s.stored(3) }, ErrTurned},
		{"squares and circles, on their side", plain, func(s shot) shot { return s.stored(8) }, ErrTurned},
		{"a box that hides where the ground ends", late, func(s shot) shot {
			s.fill(s.cells(5.6, 7.5, 7.2, 9.5), color.White)
			return s.pad(s.cells(-1.3, 0, 7, 9), night).crop(s.cells(-1.3, -0.5, 8, 9.5))
		}, ErrCovered},
		{"a bar at the foot of a crop", late, func(s shot) shot {
			s.fill(s.cells(-1, 8, 8, 9), darkBar)
			return s.crop(s.cells(-1, -0.1, 8, 9.1))
		}, ErrCovered},
		{"grey", full, func(s shot) shot { return s.showing(imaging.Grayscale(s)) }, ErrUnclear},
		{"a tile in another's colour", full, func(s shot) shot {
			s.fill(s.cells(0, 8, 1, 9), night)
			s.fill(s.cells(0.08, 8.08, 0.92, 8.92), color.RGBA{0x5d, 0xc4, 0x79, 0xff})
			return s
		}, ErrUnclear},
		{"a dark bar over the top row", full, func(s shot) shot { s.fill(s.cells(-1, 0, 8, 1), darkBar); return s }, ErrCovered},
		{"a dark bar over the bottom row", full, func(s shot) shot { s.fill(s.cells(-1, 8, 8, 9), darkBar); return s }, ErrCovered},
		{"the ground's colour over the bottom row", full, func(s shot) shot { s.fill(s.cells(-1, 8, 8, 9), night); return s }, ErrCovered},
		{"a dark bar over most of a tinted board", late, func(s shot) shot {
			s.fill(s.cells(-1, 3, 8, 8), color.Black)
			return s.scaleColours(1, 0.8, 0.5)
		}, ErrCovered},
		{"a dark bar across a crop", full.Click(board.Cell{}), func(s shot) shot {
			s.fill(s.cells(-1, 7.8, 8, 10), color.Gray{0x1c})
			return s.crop(s.cells(-1, 0, 8, 9))
		}, ErrCovered},
		{"a dark bar under a faint filter", full, func(s shot) shot {
			s.fill(s.cells(-1, 8, 8, 10), color.Gray{0x20})
			return s.recolour(func(c int, level float64) float64 { return level + 0.12*([...]float64{255, 110, 0}[c]-level) })
		}, ErrCovered},
		{"a hole", full, func(s shot) shot { s.fill(s.cells(2, 4, 3, 5), night); return s }, ErrMoving},
		{"a falling column", full, func(s shot) shot {
			s.fill(s.cells(2, 4, 3, 5), night)
			draw.Draw(s.RGBA, s.cells(2, -0.2, 3, 4.3), s.RGBA, s.cells(2, -0.5, 3, 4).Min, draw.Src)
			return s
		}, ErrMoving},
		{"a flash on top", full, func(s shot) shot { s.fill(s.cells(1.1, 0.1, 1.9, 0.9), pale); return s }, ErrMoving},
		{"a faint flash", full, func(s shot) shot {
			s.fill(s.cells(1.1, 0.1, 1.9, 0.9), color.NRGBA{0xff, 0xff, 0xff, 0x38})
			return s
		}, ErrMoving},
		{"a flash of the whole bottom row", late, func(s shot) shot {
			s.fill(s.cells(2, 7, 3, 8), night)
			s.fill(s.cells(2, 8, 7, 9), night)
			s.fill(s.cells(4, 7, 5, 8), night)
			s.fill(s.cells(1.05, 8.05, 1.95, 8.95), color.White)
			return s
		}, ErrMoving},
		{"sparks", late, func(s shot) shot { s.fill(s.cells(5.3, 8.3, 5.6, 8.6), color.Gray{0x60}); return s }, ErrMoving},
		{"a dialog", full, func(s shot) shot { s.fill(s.cells(1.8, -0.3, 5.2, 3.2), color.White); return s }, ErrCovered},
		{"no top row", full, func(s shot) shot { return s.crop(s.cells(-1, 1, 8, 10)) }, ErrCutOff},
		{"no top row, in a close crop", full, func(s shot) shot { return s.crop(s.cells(0, 1, 7, 9)) }, ErrCutOff},
		{"no bottom row", full, func(s shot) shot { return s.crop(s.cells(-1, -3, 8, 8)) }, ErrCutOff},
		{"a toolbar over the bottom row", full, func(s shot) shot { s.fill(s.cells(-1, 8, 8, 10), color.Black); return s }, ErrCovered},
		{"no first column", full, func(s shot) shot { return s.crop(s.cells(1, -3, 8, 10)) }, ErrColumns},
		{"half a first column", full, func(s shot) shot { return s.crop(s.cells(0.5, -0.5, 8, 10)) }, ErrCutOff},
		{"only the last tiles", late, func(s shot) shot { return s.crop(s.cells(0.5, 5, 5.5, 10)) }, ErrColumns},
		{"two boards", full, func(s shot) shot {
			other := render(full.Click(board.Cell{}), s.dx)
			s = s.pad(s.cells(0, 0, 17, 9), color.White)
			draw.Draw(s.RGBA, s.cells(8.5, -2.6, 17, 9.6), other, image.Point{}, draw.Src)
			return s
		}, ErrSeveral},
	} {
		if got, err := read(c.spoil(render(c.board, 30))); !errors.Is(err, c.want) {
			t.Errorf("%s: got %s, %v; want %v", c.name, got, err, c.want)
		}
	}
}

func TestTilesInUnknownColumnsComeInEveryPlace(t *testing.T) {
	s := render(late, 40)
	_, err := read(s.crop(s.cells(0.5, 5, 5.5, 10)))
	if refusal, ok := errors.AsType[*ColumnsError](err); !ok || len(refusal.Boards) != 4 || refusal.Boards[1] != late {
		t.Errorf("got %#v", err)
	}
}

func TestTintedAndDimmedPicturesAreRead(t *testing.T) {
	lone := must(board.Parse(strings.Repeat(".", 60) + "B.."))
	for _, b := range []board.Board{full, late, lone} {
		for _, gain := range [][3]float64{{1, 0.9, 0.6}, {1, 0.75, 0.4}, {0.5, 0.5, 0.5}, {0.3, 0.3, 0.3}, {0.6, 0.5, 0.35}, {0.75, 0.9, 1}} {
			if got, err := read(render(b, 30).scaleColours(gain[0], gain[1], gain[2])); got != b {
				t.Errorf("%v: got %s, %v; want %s", gain, got, err, b)
			}
		}
	}
}

func TestASquarePageIsNoDimmedTile(t *testing.T) {
	s := render(late, 24)
	if got, err := read(s.pad(s.cells(-4, -3, 11, 12), color.RGBA{0x20, 0x70, 0x90, 0xff})); got != late {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestShapeTellsTilesOfOneColourApart(t *testing.T) {
	s := render(full, 30)
	merged := image.NewPaletted(s.Rect, color.Palette{night, purple, color.RGBA{0xfb, 0x78, 0x78, 0xff}, color.RGBA{0x48, 0xba, 0xb0, 0xff}})
	draw.Draw(merged, s.Rect, s, s.Rect.Min, draw.Src)
	if got, err := read(merged); got != full {
		t.Errorf("got %s, %v", got, err)
	}
}

// claiming returns the start of a PNG that says it has the given size and depth.
func claiming(width, height uint32, bits byte) []byte {
	file := must(picture.Board(full))[:33]
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	file[24], file[25] = bits, 2 // true colour, which needs no palette
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

func TestBadFiles(t *testing.T) {
	png, jpeg := render(full, 20).png(), render(full, 20).jpeg(80)
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"empty":              {nil, ErrFormat},
		"text":               {[]byte(full.String()), ErrFormat},
		"GIF":                {must(picture.Animation(nil)), ErrFormat},
		"half a PNG":         {png[:len(png)/2], ErrFormat},
		"half a JPEG":        {jpeg[:len(jpeg)/2], ErrFormat},
		"too many bytes":     {slices.Concat(png, make([]byte, MaxBytes)), ErrTooLarge},
		"too many pixels":    {claiming(6001, 4000, 8), ErrTooLarge},
		"just enough":        {claiming(6000, 4000, 8), ErrFormat},
		"too many deep ones": {claiming(4001, 3000, 16), ErrTooLarge},
		"too wide":           {claiming(maxSide+1, 1, 8), ErrTooLarge},
		"too many scans":     {slices.Concat(jpeg, bytes.Repeat([]byte{0xff, 0xda}, maxScans)), ErrTooLarge},
	} {
		if _, err := Read(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

// FuzzRead paints rectangles over a board, since random bytes would only test the decoders.
func FuzzRead(f *testing.F) {
	f.Add([]byte{0, 0, 90, 255, 0, 0, 0})
	f.Fuzz(func(t *testing.T, data []byte) {
		s := render(late, 16)
		for r := range slices.Chunk(data, 7) {
			if len(r) == 7 {
				s.fill(image.Rect(int(r[0]), int(r[1]), int(r[2]), int(r[3])), color.RGBA{r[4], r[5], r[6], 0xff})
			}
		}
		if b, err := read(s); b.Cleared() == (err == nil) {
			t.Errorf("got %s, %v", b, err)
		}
	})
}

func BenchmarkPhoneScreenshot(b *testing.B) {
	s := render(full, 153)
	s = s.pad(image.Rect(0, -400, 1290, 2396), color.Black)
	for _, c := range []struct {
		name string
		file []byte
	}{{"PNG", s.png()}, {"JPEG", s.jpeg(90)}} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if got, err := Read(c.file); got != full {
					b.Fatal(err)
				}
			}
		})
	}
}
