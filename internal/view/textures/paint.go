// Package textures paints the game's pictures: the fixed ones for `make generate`,
// and the floor of a player's stadium while the game runs.
package textures

import (
	"image"
	"image/color"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/internal/view/textimage"
)

// light is a colour in linear RGB. Each texture is defined as a function from a point to one.
type light = geom.Vec

func hex(rgb uint32) light { return mesh.Light(mesh.Hex(rgb)) }

// paint samples a picture at the middle of each pixel, with u and v from 0 to 1.
func paint(width, height int, at func(u, v float64) (colour light, opacity float64)) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			c, opacity := at((float64(x)+0.5)/float64(width), (float64(y)+0.5)/float64(height))
			picture.SetNRGBA(x, y, color.NRGBA{
				R: mesh.Encode(c.X), G: mesh.Encode(c.Y), B: mesh.Encode(c.Z), A: uint8(math.Round(255 * geom.Clamp(opacity, 0, 1))),
			})
		}
	}
	return picture
}

// A pen converts signed distances to antialiased coverage. Its value is the size of a pixel, in the same unit as
// the distances.
type pen float64

// inside is 1 where the distance is negative.
func (p pen) inside(distance float64) float64 { return geom.Clamp(0.5-distance/float64(p), 0, 1) }

// line is 1 within a stroke of the given width about distance 0.
func (p pen) line(distance, width float64) float64 {
	return p.inside(math.Abs(distance) - width/2)
}

// between is 1 where x is within low and high.
func (p pen) between(x, low, high float64) float64 { return p.line(x-(low+high)/2, high-low) }

// repeat is the signed distance from x to the nearest multiple of pitch.
func repeat(x, pitch float64) float64 { return math.Remainder(x, pitch) }

func bell(x float64) float64 { return math.Exp(-x * x) }

// caption is a line of text that can be sampled anywhere.
type caption struct{ *image.Alpha }

func newCaption(text string) caption { return caption{textimage.Line(text, 192, nil)} }

// at returns the text's coverage at x, y from its middle, with y down, when its capitals have the given height.
func (c caption) at(x, y, capitals float64) (coverage float64) {
	size := c.Rect.Size()
	scale := 0.53 * float64(size.Y) / capitals
	x = x*scale + float64(size.X)/2
	y = y*scale + float64(size.Y)/2
	if x < 0 || y < 0 || x > float64(size.X) || y > float64(size.Y) {
		return 0
	}
	for i := range 16 {
		coverage += float64(c.AlphaAt(int(x)+i%4-2, int(y)+i/4-2).A) / (255 * 16)
	}
	return coverage
}

// emblem returns the coverage of the game's logo within the unit circle: three blades curling round a hub.
func emblem(p pen, x, y float64) float64 {
	r := math.Hypot(x, y)
	along := geom.Fraction((math.Atan2(-y, x) + 1.9*r) * 3 / geom.Tau)
	arc := geom.Tau * r / 3 * 0.6 // the width of one repeat, measured across a blade
	blade := p.between(along*arc, 0.08*arc, (0.08+0.74*geom.Smoothstep(1.02, 0.5, r))*arc)
	return max(blade*p.between(r, 0.3, 0.98), p.inside(r-0.17))
}
