package screenshot

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // registers the format
	_ "image/png"  // registers the format
	"slices"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // registers the format
)

// MaxBytes is the size of the largest file that Read accepts.
const MaxBytes = 20 << 20

const (
	maxPixels = 24_000_000 // a 6K screen has 20 million
	maxSide   = 16384
	maxScans  = 100 // of a progressive JPEG; each takes a pass over the whole picture
)

// Memory returns about how many bytes Read needs for a file, beside the file
// itself. It decodes nothing, and refuses a file of the wrong format or size.
func Memory(data []byte) (int64, error) {
	if len(data) > MaxBytes {
		return 0, fmt.Errorf("%w: the limit is %d MiB", ErrTooLarge, MaxBytes>>20)
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || !slices.Contains([]string{"png", "jpeg", "webp"}, format) {
		return 0, ErrFormat
	}
	scans, mostPixels, bytesEach := 0, maxPixels, int64(6)
	if format == "jpeg" {
		scans = bytes.Count(data, []byte{0xff, 0xda})
		if bytes.Contains(data, []byte("Exif\x00\x00")) {
			bytesEach = 8 // the picture may be copied, to turn it upright
		}
	}
	if scans > 3 || size.ColorModel == color.RGBA64Model || size.ColorModel == color.NRGBA64Model {
		mostPixels, bytesEach = mostPixels/2, 2*bytesEach // progressive JPEGs and 16-bit PNGs take far more
	}
	switch {
	case max(size.Width, size.Height) > maxSide || size.Width*size.Height > mostPixels:
		return 0, fmt.Errorf("%w: it has %d×%d pixels, and the limits are %d million in all and %d a side",
			ErrTooLarge, size.Width, size.Height, mostPixels/1_000_000, maxSide)
	case scans > maxScans:
		return 0, fmt.Errorf("%w: it has more than %d JPEG scans", ErrTooLarge, maxScans)
	}
	return bytesEach * int64(size.Width*size.Height), nil
}

func decode(data []byte) (image.RGBA64Image, error) {
	if _, err := Memory(data); err != nil {
		return nil, err
	}
	img, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrFormat, err)
	}
	return img.(image.RGBA64Image), nil // every decoder's image implements RGBA64Image
}
