// Package portrait draws small pictures of tops on the CPU, for menus to show many at once. The interface is drawn over
// the scene, so a top on a card or in a grid has to be a texture.
package portrait

import (
	"image"
	"image/color"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// Size is the side of a portrait, in pixels.
const Size = 144

const (
	oversampling = 2
	side         = Size * oversampling
	elevation    = 0.85 // rad, of the eye above the top's equator: high enough to show the blades
	margin       = 0.02 // of the side, all round
)

// Draw returns a picture of a mesh from above and in front, as large as fits, on a clear ground. pictures holds the
// textures that its materials name.
func Draw(m *mesh.Mesh, pictures map[string]*image.NRGBA) *image.NRGBA {
	shaded := m.Shade()
	projected := project(shaded.Vertices)
	c := canvas{samples: make([]sample, side*side)}
	for _, run := range shaded.Runs {
		for i := run.First; i < run.First+run.Count; i += 3 {
			corners := shaded.Indices[i : i+3]
			c.fill([3]*vertex{&projected[corners[0]], &projected[corners[1]], &projected[corners[2]]}, pictures[run.Texture])
		}
	}
	return c.resolve()
}

// A vertex is a corner in the picture's frame: x runs right and y down, in samples, and z towards the eye.
type vertex struct {
	at     geom.Vec
	normal geom.Vec // in the eye's frame, with y up
	*mesh.Vertex
}

func toEye(v [3]float32) geom.Vec {
	sin, cos := math.Sincos(elevation)
	y := float64(v[1])
	z := float64(v[2])
	return geom.V(float64(v[0]), y*cos-z*sin, y*sin+z*cos)
}

// project turns vertices to face the eye, and fits them to the picture.
func project(vertices []mesh.Vertex) []vertex {
	projected := make([]vertex, len(vertices))
	low := geom.V(math.Inf(1), math.Inf(1), 0)
	high := low.Neg()
	for i := range vertices {
		p := toEye(vertices[i].Position)
		projected[i] = vertex{at: p, normal: toEye(vertices[i].Normal), Vertex: &vertices[i]}
		low = geom.V(min(low.X, p.X), min(low.Y, p.Y), 0)
		high = geom.V(max(high.X, p.X), max(high.Y, p.Y), 0)
	}
	middle := low.Lerp(high, 0.5)
	scale := side * (1 - 2*margin) / max(high.X-low.X, high.Y-low.Y, 1e-9)
	for i := range projected {
		p := projected[i].at.Sub(middle).Scale(scale)
		projected[i].at = geom.V(side/2+p.X, side/2-p.Y, p.Z)
	}
	return projected
}

// A sample is the nearest surface at one point of the picture. It is lit only once all the faces are in.
type sample struct {
	corner *vertex // one of its face's, for the material; nil where there is no surface
	depth  float64
	normal geom.Vec
	texel  color.NRGBA
}

type canvas struct{ samples []sample }

// fill adds a triangle, unless it faces away.
func (c *canvas) fill(t [3]*vertex, picture *image.NRGBA) {
	// area is twice that of a triangle, and positive if it runs anticlockwise on the screen.
	area := func(a, b, c geom.Vec) float64 { return (c.X-a.X)*(b.Y-a.Y) - (b.X-a.X)*(c.Y-a.Y) }
	p := [...]geom.Vec{t[0].at, t[1].at, t[2].at}
	whole := area(p[0], p[1], p[2])
	if !(whole > 0) {
		return
	}
	bounds := image.Rect(
		int(min(p[0].X, p[1].X, p[2].X)), int(min(p[0].Y, p[1].Y, p[2].Y)), int(max(p[0].X, p[1].X, p[2].X))+1, int(max(p[0].Y, p[1].Y, p[2].Y))+1,
	).Intersect(image.Rect(0, 0, side, side))
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			at := geom.V(float64(x)+0.5, float64(y)+0.5, 0)
			weights := geom.V(area(at, p[1], p[2]), area(p[0], at, p[2]), area(p[0], p[1], at)).Scale(1 / whole)
			if min(weights.X, weights.Y, weights.Z) < 0 {
				continue
			}
			depth := weights.Dot(geom.V(p[0].Z, p[1].Z, p[2].Z))
			s := &c.samples[y*side+x]
			if s.corner != nil && s.depth >= depth {
				continue
			}
			normal := t[0].normal.Scale(weights.X).Plus(weights.Y, t[1].normal).Plus(weights.Z, t[2].normal)
			*s = sample{corner: t[0], depth: depth, normal: normal, texel: texel(picture, t, weights)}
		}
	}
}

// texel returns a texture's colour at a point of a triangle, or white if there is no texture.
func texel(picture *image.NRGBA, t [3]*vertex, weights geom.Vec) color.NRGBA {
	if picture == nil {
		return color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	}
	u := weights.Dot(geom.V(float64(t[0].UV.U), float64(t[1].UV.U), float64(t[2].UV.U)))
	v := weights.Dot(geom.V(float64(t[0].UV.V), float64(t[1].UV.V), float64(t[2].UV.V)))
	return picture.NRGBAAt(int(geom.Fraction(u)*float64(picture.Rect.Dx())), int(geom.Fraction(v)*float64(picture.Rect.Dy())))
}

// resolve lights the samples, and averages them into pixels.
func (c *canvas) resolve() *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, Size, Size))
	for y := range Size {
		for x := range Size {
			var sum geom.Vec
			covered := 0
			for i := range oversampling * oversampling {
				column := oversampling*x + i%oversampling
				row := oversampling*y + i/oversampling
				if s := &c.samples[row*side+column]; s.corner != nil {
					sum = sum.Add(s.light(column, row).Scale(c.openness(column, row)))
					covered++
				}
			}
			if covered > 0 {
				mean := sum.Scale(1 / float64(covered))
				opacity := uint8(255 * covered / (oversampling * oversampling))
				picture.SetNRGBA(x, y, color.NRGBA{R: mesh.Encode(mean.X), G: mesh.Encode(mean.Y), B: mesh.Encode(mean.Z), A: opacity})
			}
		}
	}
	return picture
}
