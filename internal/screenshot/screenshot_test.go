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

	"golang.org/x/image/draw"

	"former/board"
	"former/internal/corpus"
	"former/internal/picture"
)

type example struct {
	name, grid string
	file       []byte
}

// expected returns the real screenshots and their model-labelled boards, or skips the test.
func expected(t *testing.T) (examples []example) {
	const folder = "../../../shared/data/screenshots/"
	table, err := os.ReadFile(folder + "expected.tsv")
	if err != nil {
		t.Skip("no real screenshots here")
	}
	for _, row := range slices.Collect(strings.Lines(string(table)))[1:] {
		fields := strings.Split(row, "\t")
		examples = append(examples, example{fields[0], fields[1], must(os.ReadFile(folder + fields[0]))})
	}
	return examples
}

func TestRealScreenshots(t *testing.T) {
	reasons := map[string]error{"mid-animation.png": ErrMoving, "share-card.png": ErrNoBoard}
	for _, e := range expected(t) {
		got, err := Read(e.file)
		if e.grid == "refuse" {
			if reason, known := reasons[e.name]; err == nil || known && !errors.Is(err, reason) {
				t.Errorf("%s: got %s, %v", e.name, got, err)
			}
		} else if got.String() != e.grid {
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
		if got, err := Read(file); got != full || !IsImage(file) {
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
	for margin := -0.06; margin < 0.5; margin += 0.02 {
		if got, err := read(s.crop(s.cells(-margin, 6-margin, 7+margin, 9+margin))); got != b {
			t.Errorf("margin %.2f: got %s, %v", margin, got, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	pale := color.NRGBA{0xff, 0xff, 0xff, 0xc0}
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
		{"upside down", full, func(s shot) shot {
			turned := s.pad(s.Rect, night)
			for i := 0; i < len(s.Pix); i += 4 {
				copy(turned.Pix[len(s.Pix)-4-i:], s.Pix[i:i+4])
			}
			return turned
		}, ErrNoBoard},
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
		{"a dialog", full, func(s shot) shot { s.fill(s.cells(1.8, -0.3, 5.2, 3.2), color.White); return s }, ErrHidden},
		{"no top row", full, func(s shot) shot { return s.crop(s.cells(-1, 1, 8, 10)) }, ErrHidden},
		{"no top row, in a close crop", full, func(s shot) shot { return s.crop(s.cells(0, 1, 7, 9)) }, ErrHidden},
		{"no bottom row", full, func(s shot) shot { return s.crop(s.cells(-1, -3, 8, 8)) }, ErrHidden},
		{"a toolbar over the bottom row", full, func(s shot) shot { s.fill(s.cells(-1, 8, 8, 10), color.Black); return s }, ErrHidden},
		{"no first column", full, func(s shot) shot { return s.crop(s.cells(1, -3, 8, 10)) }, ErrColumns},
		{"half a first column", full, func(s shot) shot { return s.crop(s.cells(0.5, -0.5, 8, 10)) }, ErrHidden},
		{"only the last tiles", late, func(s shot) shot { return s.crop(s.cells(0.5, 5, 5.5, 10)) }, ErrColumns},
		{"two boards", full, func(s shot) shot {
			other := render(full.Click(board.Cell{}), s.dx)
			s = s.pad(s.cells(0, 0, 17, 9), color.White)
			draw.Draw(s.RGBA, s.cells(8.5, -2.6, 17, 9.6), other, image.Point{}, draw.Src)
			return s
		}, ErrSeveral},
	} {
		if got, err := read(c.spoil(render(c.board, 40))); !errors.Is(err, c.want) {
			t.Errorf("%s: got %s, %v; want %v", c.name, got, err, c.want)
		}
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

func TestTypedBoardsAreNotImages(t *testing.T) {
	for _, text := range []string{"", full.String(), "BMBMBMB", "GIF", "\xff\xfeO\x00", "[[1,2]]"} {
		if IsImage([]byte(text)) {
			t.Errorf("%q is taken for a picture", text)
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
