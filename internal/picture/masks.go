package picture

import (
	"image"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"former/board"
)

// A corner is a point of an outline, in tile heights from the tile's middle. The corner is
// rounded over the length round of each of its two edges.
type corner struct{ x, y, round float64 }

// tileMask returns the game's shape for a colour. Like every mask here, it has
// its origin in the middle.
func tileMask(colour board.Colour, height int) *image.Alpha {
	switch colour {
	case board.Orange:
		return polygon(height, corner{-.55, -.5, 0}, corner{.32, -.5, .16}, corner{.55, .5, 0}, corner{-.32, .5, 0})
	case board.Green:
		return polygon(height, corner{-.26, -.5, 0}, corner{.56, -.5, 0}, corner{.25, 0, .06},
			corner{.56, .5, 0}, corner{-.26, .5, 0}, corner{-.57, 0, .06})
	case board.Blue:
		return polygon(height, corner{-.5, -.5, 0}, corner{.5, -.5, 0}, corner{.5, .5, 0}, corner{-.5, .5, 0})
	default:
		return disc(height / 2)
	}
}

func polygon(height int, corners ...corner) *image.Alpha {
	mask := image.NewAlpha(image.Rect(-height*2/3, -height/2, height*2/3, height/2))
	pen := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	// towards returns the pixel at a distance from c along the edge to other.
	towards := func(c, other corner, distance float64) (x, y float32) {
		part := distance / math.Hypot(other.x-c.x, other.y-c.y)
		return float32((c.x+part*(other.x-c.x))*float64(height)) - float32(mask.Rect.Min.X),
			float32((c.y+part*(other.y-c.y))*float64(height)) - float32(mask.Rect.Min.Y)
	}
	last := corners[len(corners)-1]
	pen.MoveTo(towards(last, corners[0], last.round))
	for i, c := range corners {
		next := corners[(i+1)%len(corners)]
		pen.LineTo(towards(c, last, c.round))
		x, y := towards(c, next, 0)
		endX, endY := towards(c, next, c.round)
		pen.QuadTo(x, y, endX, endY)
		last = c
	}
	pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

func disc(radius int) *image.Alpha {
	mask := image.NewAlpha(image.Rect(-radius, -radius, radius, radius))
	for i := range mask.Pix {
		x, y := i%mask.Stride-radius, i/mask.Stride-radius
		depth := float64(radius) - math.Hypot(float64(x)+0.5, float64(y)+0.5)
		mask.Pix[i] = uint8(255 * min(max(depth+0.5, 0), 1))
	}
	return mask
}

// A lettering makes masks of text in one size, and caches the masks.
type lettering struct {
	face  font.Face
	masks map[string]*image.Alpha
}

func newLettering(pixels int) lettering {
	// Neither call can fail: the font is compiled in.
	bold, _ := opentype.Parse(gobold.TTF)
	face, _ := opentype.NewFace(bold, &opentype.FaceOptions{Size: float64(pixels), DPI: 72})
	return lettering{face, map[string]*image.Alpha{}}
}

func (l lettering) mask(text string) *image.Alpha {
	if l.masks[text] == nil {
		half, capital := font.MeasureString(l.face, text).Ceil()/2+1, l.face.Metrics().CapHeight.Round()
		mask := image.NewAlpha(image.Rect(-half, -capital, half, capital))
		pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: l.face, Dot: fixed.P(1-half, capital/2)}
		pen.DrawString(text)
		l.masks[text] = mask
	}
	return l.masks[text]
}
