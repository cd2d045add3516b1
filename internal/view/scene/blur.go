package scene

import (
	"image"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

// At 8,000 rpm a top turns twice in a frame, so its true angle would strobe. It is drawn instead as the shape that it
// sweeps, with a picture of its surface that smear.go blurs round the axis. The shape is two strips: the side, seen
// from outside, and over it the face, seen from above. Where blades leave gaps, the face is translucent.
const (
	blurRays = 128
	sideRows = 32
	faceRows = drawlist.BlurRows - sideRows
)

// sample is what one ray sees in one row.
type sample struct {
	found    bool
	reach    float64 // the radius for a side row, the height for a face row
	material int32
}

// A survey is a mesh as it is seen along each ray, in each row of a blur texture.
type survey struct {
	rows              [drawlist.BlurRows][blurRays]sample
	sides             [sideRows]float64 // the mean radius of each
	low, high, radius float64
}

func newSurvey(m *mesh.Mesh) *survey {
	s := new(survey)
	s.low, s.high, s.radius = m.Extent()
	var levels [drawlist.BlurRows]float64
	for row := range levels {
		levels[row] = s.level(row)
	}
	for ray, section := range m.Sections(blurRays) {
		for _, cut := range section {
			first, last := between(levels[:sideRows], cut.From.Y, cut.To.Y)
			for row := first; row <= last; row++ {
				s.rows[row][ray].intersect(cut.From.Y, cut.To.Y, cut.From.X, cut.To.X, levels[row], cut.Material)
			}
			first, last = between(levels[sideRows:], cut.From.X, cut.To.X)
			for row := sideRows + first; row <= sideRows+last; row++ {
				s.rows[row][ray].intersect(cut.From.X, cut.To.X, cut.From.Y, cut.To.Y, levels[row], cut.Material)
			}
		}
	}
	for row := range s.sides {
		s.sides[row] = meanReach(&s.rows[row], math.Inf(1))
	}
	return s
}

// between returns a range of indices that includes all of some evenly spaced levels that lie between a and b.
func between(levels []float64, a, b float64) (first, last int) {
	step := levels[1] - levels[0]
	from, to := (a-levels[0])/step, (b-levels[0])/step
	return max(0, int(min(from, to))), min(len(levels)-1, int(max(from, to))+1)
}

// level returns the height of a side row, or the radius of a face row. The side runs upward, and the face inward.
func (s *survey) level(row int) float64 {
	if row < sideRows {
		return geom.Lerp(s.low, s.high, (float64(row)+0.02)/sideRows)
	}
	return s.radius * (1 - (float64(row-sideRows)+0.4)/(faceRows-0.59))
}

// bakeBlur returns the surface that a mesh sweeps as it spins, and the texture of its blurred colours.
func bakeBlur(m *mesh.Mesh, own livery) (*mesh.Mesh, *image.NRGBA) {
	s := newSurvey(m)
	var sides, faces []mesh.Point2
	for row := sideRows; row < drawlist.BlurRows; row++ {
		faces = append(faces, mesh.Point2{X: s.level(row), Y: meanReach(&s.rows[row], 0.002)})
	}
	// The side ends where it meets the face, so that it neither pokes through nor leaves a gap.
	underFace := func(radius float64) float64 {
		return faces[geom.Clamp(int((1-radius/s.radius)*faceRows), 0, faceRows-1)].Y - 2e-4
	}
	for row := range sideRows {
		p := mesh.Point2{X: s.sides[row], Y: s.level(row)}
		if row > 0 && p.X < sides[row-1].X/2 && sides[row-1].X > s.radius/2 {
			break
		}
		p.Y = min(p.Y, underFace(p.X))
		sides = append(sides, p)
	}
	sides[len(sides)-1].Y = underFace(sides[len(sides)-1].X)
	level := func(int, float64) float64 { return 0 }
	fine := fineness{segments: 64, tolerance: 2e-4}
	coarse := fineness{segments: 28, tolerance: 6e-4}
	swept := strip(sides, 0, s.relief, fine)
	swept.Add(strip(faces, sideRows, level, fine))
	swept.Append(strip(sides, 0, level, coarse), vec{}, drawlist.CoarseBlur)
	swept.Append(strip(faces, sideRows, level, coarse), vec{}, drawlist.CoarseBlur)
	return swept, blurPicture(m, s, own)
}

// relief returns how far a side row stands out from its mean at a bearing. The side keeps most of that, so that the ghosts
// of the blades have a thickness.
func (s *survey) relief(row int, bearing float64) float64 {
	const (
		kept    = 0.8
		deepest = 0.006 // m: beyond this a ray has found an opening, and not the root of a blade
	)
	mean := s.sides[row]
	ray := int(math.Round(bearing/geom.Tau*blurRays)) + blurRays
	sum := 0.0
	for _, sample := range [...]sample{s.rows[row][(ray-1)%blurRays], s.rows[row][ray%blurRays]} {
		if sample.found {
			sum += geom.Clamp(sample.reach-mean, -min(deepest, mean), deepest)
		}
	}
	return kept * sum / 2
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

// meanReach averages a row's samples. One that reaches farther by the given length counts e times as much, which keeps
// the face from sagging where rays pass through an opening to a lower part.
func meanReach(row *[blurRays]sample, favoured float64) float64 {
	sum, weights := 0.0, 1e-30
	for _, s := range row {
		if s.found {
			weight := math.Exp(s.reach / favoured)
			sum += weight * s.reach
			weights += weight
		}
	}
	return sum / weights
}

// A fineness is how closely a swept mesh follows its surface.
type fineness struct {
	segments  int     // round the axis
	tolerance float64 // along the profile, in m
}

// strip sweeps a profile that has a point for each row from firstRow on, and moves it outward by a relief. It leaves out
// the points that lie on a straight line, which are most of them.
func strip(profile []mesh.Point2, firstRow int, relief func(row int, bearing float64) float64, fine fineness) *mesh.Mesh {
	straight := func(from, to int) bool {
		for i := from + 1; i < to; i++ {
			t := float64(i-from) / float64(to-from)
			if math.Hypot(geom.Lerp(profile[from].X, profile[to].X, t)-profile[i].X, geom.Lerp(profile[from].Y, profile[to].Y, t)-profile[i].Y) > fine.tolerance {
				return false
			}
		}
		return true
	}
	rows := []int{0}
	corners := []mesh.Point2{profile[0]}
	for i := 1; i < len(profile); i++ {
		if i == len(profile)-1 || !straight(rows[len(rows)-1], i+1) {
			rows = append(rows, i)
			corners = append(corners, profile[i])
		}
	}
	m := mesh.Sweep(corners, 0, geom.Tau, fine.segments, mesh.Material{})
	for i, p := range m.Points {
		row := firstRow + rows[i/fine.segments]
		m.Points[i] = p.Plus(relief(row, p.Bearing()), p.Flat().Unit())
		m.UVs = append(m.UVs, mesh.UV{V: (float32(row) + 0.5) / drawlist.BlurRows})
	}
	return m
}
