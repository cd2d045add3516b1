// Package imagefile reads the PNG and JPEG files that players bring.
package imagefile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/disintegration/imaging"

	"gyre/internal/model/mesh"
)

// Limits on an image's width and height, in pixels.
const (
	MaxSide    = 8192 // a larger image is refused
	StoredSide = 1024 // a larger image is scaled down to this
)

// Is reports whether a file's name is that of a picture.
func Is(name string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg"}, strings.ToLower(path.Ext(name)))
}

// Read decodes a PNG or JPEG image, applies its EXIF orientation and scales it down to at most StoredSide pixels a side.
// An image over MaxSide is refused from its header, before any pixels are decoded.
func Read(data io.Reader) (*image.NRGBA, error) {
	var header bytes.Buffer
	size, format, err := image.DecodeConfig(io.TeeReader(data, &header))
	switch {
	case errors.Is(err, image.ErrFormat), err == nil && format != "png" && format != "jpeg":
		return nil, errors.New("it is not a PNG or JPEG picture")
	case err == nil && (max(size.Width, size.Height) > MaxSide || min(size.Width, size.Height) < 1):
		return nil, fmt.Errorf("it is %d by %d pixels; the limit is %d a side", size.Width, size.Height, MaxSide)
	case err == nil:
		var decoded image.Image
		if decoded, err = imaging.Decode(io.MultiReader(&header, data), imaging.AutoOrientation(true)); err == nil {
			return imaging.Fit(decoded, StoredSide, StoredSide, imaging.Box), nil
		}
	}
	return nil, fmt.Errorf("the picture is damaged or cut short: %w", err)
}

// Square crops the largest centred square from an image, and resizes it to the given side in pixels.
func Square(p *image.NRGBA, side int) *image.NRGBA {
	short := min(p.Rect.Dx(), p.Rect.Dy())
	return imaging.Resize(imaging.CropCenter(p, short, short), side, side, imaging.Linear)
}

// Mean returns an image's average colour.
func Mean(p *image.NRGBA) mesh.Colour {
	c := imaging.Resize(p, 1, 1, imaging.Box).NRGBAAt(0, 0)
	return mesh.Hex(uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B))
}
