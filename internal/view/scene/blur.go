package scene

import (
	"image"
	"image/color"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

// At 8,000 rpm a top turns twice in a frame, so its true angle would strobe.
// It is drawn instead as the shape that it sweeps, with its surface averaged
// round the axis. The shape is two strips: the side, seen from outside, and
// over it the face, seen from above. Where blades leave gaps, the face is translucent.
const (
	blurRays = 96
	sideRows = 24
	faceRows = drawlist.BlurRows - sideRows
)

// blurWindows returns how many neighbouring rays are averaged at each level of blur.
func blurWindows() [drawlist.BlurLevels]int { return [...]int{3, 11, 27, 59} }

// sample is what one ray sees in one row.
type sample struct {
	found    bool
	reach    float64 // the radius for a side row, the height for a face row
	material int32
}

// bakeBlur returns the surface that a mesh sweeps as it spins, and the texture of its blurred colours.
func bakeBlur(m *mesh.Mesh) (*mesh.Mesh, *image.NRGBA) {
	low, high, radius := m.Extent()
	var rows [drawlist.BlurRows][blurRays]sample
	side := func(row int) float64 { return geom.Lerp(low, high, (float64(row)+0.02)/sideRows) }
	face := func(row int) float64 { return radius * (1 - (float64(row)+0.4)/(faceRows-0.59)) }
	for ray, section := range m.Sections(blurRays) {
		for _, cut := range section {
			for row := range sideRows {
				rows[row][ray].intersect(cut.From.Y, cut.To.Y, cut.From.X, cut.To.X, side(row), cut.Material)
			}
			for row := range faceRows {
				rows[sideRows+row][ray].intersect(cut.From.X, cut.To.X, cut.From.Y, cut.To.Y, face(row), cut.Material)
			}
		}
	}
	var sides, faces []mesh.Point2
	for row := range faceRows {
		faces = append(faces, mesh.Point2{X: face(row), Y: meanReach(&rows[sideRows+row], true)})
	}
	// The side ends where it meets the face, so that it never pokes through.
	for row := range sideRows {
		p := mesh.Point2{X: meanReach(&rows[row], false), Y: side(row)}
		if row > 0 && p.X < sides[row-1].X/2 && sides[row-1].X > radius/2 {
			break
		}
		p.Y = min(p.Y, faces[geom.Clamp(int((1-p.X/radius)*faceRows), 0, faceRows-1)].Y-2e-4)
		sides = append(sides, p)
	}
	swept := strip(sides, 0)
	swept.Add(strip(faces, sideRows))
	return swept, blurPicture(m, &rows)
}

// intersect updates the sample with the point where a segment crosses a level, if that is farther out than any so
// far. a and b are the segment's ends along the level's axis, and reachA and reachB along the other.
func (s *sample) intersect(a, b, reachA, reachB, level float64, material int32) {
	if (a < level) == (b < level) {
		return
	}
	if reach := geom.Lerp(reachA, reachB, (level-a)/(b-a)); !s.found || reach > s.reach {
		*s = sample{true, reach, material}
	}
}

// meanReach averages a row's samples. With favourHigh, rays that pass through an opening to a lower part count for
// less, which keeps the face from sagging there.
func meanReach(row *[blurRays]sample, favourHigh bool) float64 {
	sum, weights := 0.0, 1e-30
	for _, s := range row {
		weight := 1.0
		if s.found {
			if favourHigh {
				weight = math.Exp(s.reach / 0.002)
			}
			sum += weight * s.reach
			weights += weight
		}
	}
	return sum / weights
}

func strip(profile []mesh.Point2, firstRow int) *mesh.Mesh {
	const segments = 40
	m := mesh.Sweep(profile, 0, geom.Tau, segments, mesh.Material{})
	for i := range m.Points {
		m.UVs = append(m.UVs, mesh.UV{V: (float32(firstRow+i/segments) + 0.5) / drawlist.BlurRows})
	}
	return m
}

// blurPicture makes the blur texture, laid out as drawlist.BlurLevels describes. It stores the square root of each
// colour, to keep precision in dark ones.
func blurPicture(m *mesh.Mesh, rows *[drawlist.BlurRows][blurRays]sample) *image.NRGBA {
	colours, finishes := make([]geom.Vec, len(m.Materials)), make([]geom.Vec, len(m.Materials))
	for i, material := range m.Materials {
		colours[i] = mesh.Light(material.Colour)
		if material.Texture != "" {
			own := colours[i]
			mean := mesh.Light(material.Mean)
			colours[i] = geom.V(own.X*mean.X, own.Y*mean.Y, own.Z*mean.Z)
		}
		finishes[i] = geom.V(float64(material.Metal), float64(material.Roughness), float64(material.Emission)/mesh.MaxEmission)
	}
	pack := func(x float64) uint8 { return uint8(math.Round(255 * x)) }
	picture := image.NewNRGBA(image.Rect(0, 0, blurRays, 2*drawlist.BlurLevels*drawlist.BlurRows))
	for level, window := range blurWindows() {
		for row := range rows {
			for ray := range blurRays {
				var colour, finish geom.Vec
				found := 0.0
				for i := range window {
					if s := &rows[row][(ray+i-window/2+blurRays)%blurRays]; s.found {
						colour = colour.Add(colours[s.material])
						finish = finish.Add(finishes[s.material])
						found++
					}
				}
				colour, finish = colour.Scale(1/max(found, 1)), finish.Scale(1/max(found, 1))
				y := 2*level*drawlist.BlurRows + row
				picture.SetNRGBA(ray, y, color.NRGBA{
					pack(math.Sqrt(colour.X)), pack(math.Sqrt(colour.Y)), pack(math.Sqrt(colour.Z)), pack(math.Sqrt(found / float64(window))),
				})
				picture.SetNRGBA(ray, y+drawlist.BlurRows, color.NRGBA{pack(finish.X), pack(finish.Y), pack(finish.Z), 255})
			}
		}
	}
	return picture
}
