package screenshot

import (
	"image"
	"image/draw"
	"iter"
)

// A mask records which pixels of a picture are lit, row by row. Each row ends in an unlit
// pixel, and an unlit row lies above and below, so that a flood fill needs no bounds checks.
type mask struct {
	lit    []bool
	stride int
}

func newMask(size image.Point) mask {
	return mask{lit: make([]bool, (size.X+1)*(size.Y+2)), stride: size.X + 1}
}

// blobs yields the bounds of each connected set of lit pixels.
func (m mask) blobs(v view, lit func(pixel) bool) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		bounds := v.img.Bounds()
		line := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1))
		for y := range bounds.Dy() {
			draw.Draw(line, line.Rect, v.img, bounds.Min.Add(image.Pt(0, y)), draw.Src)
			row := m.lit[(y+1)*m.stride:][:bounds.Dx()]
			for x := range row {
				rgb := line.Pix[4*x:][:3]
				row[x] = lit(v.pixel(rgb[0], rgb[1], rgb[2]))
			}
		}
		for i, isLit := range m.lit {
			if isLit && !yield(m.erase(i).Add(bounds.Min.Sub(image.Pt(0, 1)))) {
				return
			}
		}
	}
}

// erase clears the blob around a pixel, a run at a time, and returns its bounds.
func (m mask) erase(start int) (box image.Rectangle) {
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		left, right := queue[0], queue[0]
		if !m.lit[left] {
			continue
		}
		for m.lit[left-1] {
			left--
		}
		for m.lit[right] {
			right++
		}
		clear(m.lit[left:right])
		x, y := left%m.stride, left/m.stride
		box = box.Union(image.Rect(x, y, x+right-left, y+1))
		for _, step := range [...]int{-m.stride, m.stride} {
			for i := left + step; i < right+step; i++ {
				if m.lit[i] && (i == left+step || !m.lit[i-1]) {
					queue = append(queue, i)
				}
			}
		}
	}
	return box
}
