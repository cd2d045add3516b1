package stadiumfit

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gyre/internal/base/geom"
)

// rayCount gives one ray for each degree.
const rayCount = 360

// rayBearing is in radians. See mesh.Sections.
func rayBearing(i int) float64 { return geom.Tau * (float64(i) + 0.5) / rayCount }

// A survey is a placed model, traced outward from the centre of its bowl.
type survey struct {
	rays    []ray
	floor   []float64 // for each sample's radius, the median height of the rays that reach it; NaN if few do
	radius  float64   // of the wall
	wallTop float64   // its usual height, from the same level as floor; NaN if there is no wall
}

var errNoBowl = errors.New("no bowl was found in it; try another axis, or turn it over")

func (m *Model) survey(c Choices) (*survey, error) {
	const (
		maxRounds = 6
		centred   = 0.03 // mm
	)
	width := m.width() * millimetresIn(c.Unit) * c.Scale / 100
	if width < minWidth || width > maxWidth {
		return nil, fmt.Errorf("it is about %.0f mm across, which is no stadium's size; choose another unit or scale", width)
	}
	placed := m.place(c)
	for round := 1; ; round++ {
		s := new(survey)
		for _, cuts := range placed.Sections(rayCount) {
			s.rays = append(s.rays, trace(cuts))
		}
		s.findFloor()
		s.findWall()
		if s.radius < width/8 {
			return nil, errNoBowl
		}
		shift := s.offCentre()
		if shift.Len() < centred || round == maxRounds {
			return s, nil
		}
		for i, p := range placed.Points {
			placed.Points[i] = p.Sub(shift)
		}
	}
}

// findFloor takes medians, so that a rail or a pocket's ramp on one side leaves the rest of the floor as it is.
func (s *survey) findFloor() {
	const enough = rayCount / 3
	var heights []float64
	for i := 0; ; i++ {
		heights = heights[:0]
		reaching := 0
		for _, r := range s.rays {
			if i < len(r.floor) {
				reaching++
				heights = append(heights, r.floor[i])
			}
		}
		if reaching < enough {
			return
		}
		heights = slices.DeleteFunc(heights, math.IsNaN)
		if len(heights) < enough {
			s.floor = append(s.floor, math.NaN())
		} else {
			s.floor = append(s.floor, quantile(heights, 0.5))
		}
	}
}

// findWall sets the wall's radius and top, and takes the wall from the rays that have only a low sill.
func (s *survey) findWall() {
	const enough = rayCount / 8
	var heights, radii, tops []float64
	for _, r := range s.rays {
		if r.wallRadius > 0 {
			heights = append(heights, r.wallHeight)
		}
	}
	sill := quantile(heights, 0.9) / 2
	for i := range s.rays {
		r := &s.rays[i]
		if r.wallRadius == 0 || r.wallHeight < sill {
			r.wallRadius = 0
			continue
		}
		radii = append(radii, r.wallRadius)
		tops = append(tops, r.footHeight()+r.wallHeight)
	}
	s.radius = quantile(radii, 0.5)
	s.wallTop = quantile(tops, 0.5)
	if len(radii) < enough || len(s.floor) == 0 {
		s.radius = s.crest()
		s.wallTop = math.NaN()
	}
}

func (s *survey) walled() bool { return !math.IsNaN(s.wallTop) }

// crest returns the radius past which the floor only falls away, as down the outside of a bowl that has no wall.
func (s *survey) crest() (radius float64) {
	const level = 0.3 // mm
	highest := math.Inf(-1)
	for i := len(s.floor) / 2; i < len(s.floor); i++ {
		if s.floor[i] > highest-level {
			highest = max(highest, s.floor[i])
			radius = sampleRadius(i)
		}
	}
	return radius
}

// A clue says that the true centre lies offset along a direction, with a weight.
type clue struct {
	direction      geom.Vec
	offset, weight float64
}

// offCentre estimates where the bowl's centre lies. Seen from beside it, the floor climbs sooner and the wall is nearer on one side.
func (s *survey) offCentre() geom.Vec {
	var clues []clue
	for i, r := range s.rays {
		direction := geom.Polar(1, 0, rayBearing(i))
		if r.wallRadius > 0 && s.walled() {
			clues = append(clues, clue{direction, r.wallRadius - s.radius, 1})
		}
		for j := 2; j < min(len(r.floor), len(s.floor)-2, int(s.radius)); j += 7 {
			if slope := (s.floor[j+2] - s.floor[j-2]) / 4; math.Abs(slope) > 0.01 && !math.IsNaN(r.floor[j]) {
				clues = append(clues, clue{direction, (s.floor[j] - r.floor[j]) / slope, slope * slope})
			}
		}
	}
	// Least squares, again and again, each time with less weight on the clues that disagree with the last.
	const rounds = 6
	var shift geom.Vec
	for range rounds {
		shift = agree(clues, shift)
	}
	return shift
}

func agree(clues []clue, guess geom.Vec) geom.Vec {
	misses := make([]float64, len(clues))
	for i, c := range clues {
		misses[i] = math.Abs(c.offset - c.direction.Dot(guess))
	}
	usual := max(0.05, quantile(slices.Clone(misses), 0.7))
	var xx, xz, zz float64
	var pull geom.Vec
	for i, c := range clues {
		weight := c.weight / (1 + misses[i]*misses[i]/(usual*usual))
		xx += weight * c.direction.X * c.direction.X
		xz += weight * c.direction.X * c.direction.Z
		zz += weight * c.direction.Z * c.direction.Z
		pull = pull.Plus(weight*c.offset, c.direction)
	}
	determinant := xx*zz - xz*xz
	if determinant < 1e-9 { // a flat floor with no wall has no centre to find
		return guess
	}
	return geom.V(zz*pull.X-xz*pull.Z, 0, xx*pull.Z-xz*pull.X).Scale(1 / determinant)
}
