package stadiumfit

import (
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// A ray is what a top would meet on its way out from the centre along one bearing.
type ray struct {
	cuts  []mesh.Cut
	floor []float64 // a height for each millimetre, up to the foot of the wall or a drop; NaN over a hole
	first int       // the first that is no hole

	wallRadius float64 // where a top's blades would meet it; 0 if there is no wall
	wallHeight float64 // above its foot
}

// sampleRadius is that of a ray's floor[i]. The half keeps it off the round numbers at which models have edges.
func sampleRadius(i int) float64 { return float64(i) + 0.5 }

const (
	// steep is the slope from which a surface is no longer floor, if it rises or falls by at least minStep.
	steep   = 0.98
	minStep = 8 // mm
	// bladeHeight is about where a top's blades are, in mm above the floor.
	bladeHeight = 15
)

func trace(cuts []mesh.Cut) ray {
	r := ray{cuts: cuts}
	blocked := r.followFloor(columns(cuts))
	r.endAtCliff(blocked)
	if len(r.floor) > 0 {
		r.findWall()
	}
	return r
}

// columns returns the heights at which the model's surface is met at each sample's radius, from the top down.
func columns(cuts []mesh.Cut) [][]float64 {
	const usualDepth = 2 // a top and an underside
	reach := 0.0
	for _, c := range cuts {
		reach = max(reach, c.From.X, c.To.X)
	}
	heights := make([][]float64, int(min(reach+1, maxWidth/2)))
	room := make([]float64, usualDepth*len(heights))
	for i := range heights {
		heights[i] = room[usualDepth*i : usualDepth*i : usualDepth*(i+1)]
	}
	for _, c := range cuts {
		first := geom.Clamp(math.Ceil(min(c.From.X, c.To.X)-0.5), 0, maxWidth)
		for i := int(first); i < len(heights) && sampleRadius(i) < max(c.From.X, c.To.X); i++ {
			heights[i] = append(heights[i], geom.Lerp(c.From.Y, c.To.Y, (sampleRadius(i)-c.From.X)/(c.To.X-c.From.X)))
		}
	}
	for _, column := range heights {
		slices.Sort(column)
		slices.Reverse(column)
	}
	return heights
}

// followFloor walks outward on the surface, under any lid or overhang and over small holes. It reports whether the walk
// ended against something solid.
func (r *ray) followFloor(columns [][]float64) (blocked bool) {
	const (
		maxHole  = 12 // mm
		maxClimb = 12 // mm in one sample
	)
	r.first = slices.IndexFunc(columns, func(column []float64) bool { return len(column) > 0 })
	if r.first < 0 || r.first > maxHole {
		return false
	}
	height := underLid(columns[r.first])
	for i := r.first; i < len(columns) && i <= len(r.floor)+maxHole; i++ {
		column := columns[i]
		above := slices.IndexFunc(column, func(y float64) bool { return y <= height+maxClimb })
		if above%2 == 1 { // an odd number of surfaces lie overhead, so this is inside the model
			return true
		}
		if above >= 0 && column[above] > height-minStep {
			height = column[above]
			for len(r.floor) < i {
				r.floor = append(r.floor, math.NaN())
			}
			r.floor = append(r.floor, height)
		}
	}
	return false
}

// underLid returns a column's highest surface, unless that is a lid with room for a top beneath it.
func underLid(column []float64) float64 {
	const headroom = 30 // mm
	if len(column) > 2 && column[1]-column[2] > headroom {
		return column[2]
	}
	return column[0]
}

// endAtCliff cuts the floor short where it first climbs or falls steeply for more than a ridge does.
func (r *ray) endAtCliff(blocked bool) {
	start := r.first
	for i := r.first + 1; i < len(r.floor); i++ {
		if !(math.Abs(r.floor[i]-r.floor[i-1]) > steep) {
			start = i
		} else if math.Abs(r.floor[i]-r.floor[start]) >= minStep || blocked && i == len(r.floor)-1 {
			r.floor = r.floor[:start+1]
		}
	}
}

func (r *ray) footRadius() float64 { return sampleRadius(len(r.floor) - 1) }

func (r *ray) footHeight() float64 { return r.floor[len(r.floor)-1] }

// findWall looks for a wall just past the floor's end.
func (r *ray) findWall() {
	const (
		kerb  = 4  // mm: anything lower is no wall
		reach = 25 // mm past the foot
	)
	height := 0.0
	for _, c := range r.cuts {
		upright := math.Abs(c.To.Y-c.From.Y) > math.Abs(c.To.X-c.From.X) // so that a wall which leans in counts whole
		for _, end := range [...]mesh.Point2{c.From, c.To} {
			if end.X > r.footRadius()-1 || upright && max(c.From.X, c.To.X) > r.footRadius()-1 {
				height = max(height, end.Y-r.footHeight())
			}
		}
	}
	radius, found := r.wallAt(r.footHeight() + min(bladeHeight, height/2))
	if found && height > kerb && radius < r.footRadius()+reach {
		r.wallRadius = radius
		r.wallHeight = height
	}
}

// wallAt returns the radius at which a level line first meets the model, from a little inside the floor's end outward.
func (r *ray) wallAt(y float64) (radius float64, found bool) {
	const overhang = 15 // mm
	radius = math.Inf(1)
	for _, c := range r.cuts {
		if (c.From.Y < y) == (c.To.Y < y) {
			continue
		}
		if x := geom.Lerp(c.From.X, c.To.X, (y-c.From.Y)/(c.To.Y-c.From.Y)); x > r.footRadius()-overhang {
			radius = min(radius, x)
			found = true
		}
	}
	return radius, found
}

// floorRise returns how far the floor's highest point stands above its middle.
func (r *ray) floorRise() (rise float64) {
	for _, height := range r.floor {
		if !math.IsNaN(height) {
			rise = max(rise, height-r.floor[r.first])
		}
	}
	return rise
}
