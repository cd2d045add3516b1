package stadiumfit

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/units"
)

// A Deviation is how far a model is from its fit, in mm.
type Deviation struct {
	Typical float64 // the root mean square, by area
	Worst   float64
	Bearing float64 // of the worst, in degrees

	weight float64
}

// add takes in one more place. Typical is the sum of the squares until finish.
func (d *Deviation) add(distance, weight float64, ray int) {
	d.Typical += weight * distance * distance
	d.weight += weight
	if math.Abs(distance) > d.Worst {
		d.Worst = math.Abs(distance)
		d.Bearing = math.Remainder(float64(ray), 360)
	}
}

func (d *Deviation) finish() {
	if d.weight > 0 {
		d.Typical = math.Sqrt(d.Typical / d.weight)
	}
}

// A floor that is farther from its fit than this anywhere, in mm, gets a warning. A tip is about 2 mm across.
const noticeable = 1.5

// measure compares the model with the stadium that the physics has, and warns of what a player would notice.
func (f *Fit) measure() {
	const wallLevels = 8
	foot := f.Height(f.Stadium.Radius)
	for i, r := range f.survey.rays {
		for j := range r.floor {
			if above, found := f.above(&r, j); found {
				f.Floor.add(above, sampleRadius(j), i)
			}
		}
		for level := 0.5; level < wallLevels && r.wallRadius > 0 && f.survey.walled(); level++ {
			if radius, found := r.wallAt(f.level + foot + f.Stadium.WallHeight*level/wallLevels); found {
				f.Wall.add(radius-f.Stadium.Radius, 1, i)
			}
		}
	}
	f.Floor.finish()
	f.Wall.finish()
	if f.Floor.Worst > noticeable {
		f.warn("The floor is up to %.1f mm off. The game's floors are round and smooth, so a rail, a ramp or a sharp step is left out or rounded.", f.Floor.Worst)
	}
	if f.Wall.Worst > 2*noticeable {
		f.warn("The wall is up to %.0f mm off. The game's walls are round and upright, so this one stands where a top's blades would meet the model's.", f.Wall.Worst)
	}
}

// above returns how far one of a ray's samples lies above the stadium's floor, if it is within the wall.
func (f *Fit) above(r *ray, sample int) (distance float64, found bool) {
	if sample >= len(r.floor) || sampleRadius(sample) > f.Stadium.Radius || math.IsNaN(r.floor[sample]) {
		return 0, false
	}
	return r.floor[sample] - f.level - f.Height(sampleRadius(sample)), true
}

// Height returns that of the stadium's floor at a radius within its wall.
func (f *Fit) Height(radius float64) float64 {
	return f.built.Body.Height(units.Length(radius)*units.Millimetre, 0).Millimetres()
}

// Open reports whether the stadium's wall has an opening at a bearing in degrees.
func (f *Fit) Open(bearing float64) bool {
	for _, opening := range f.Stadium.Openings {
		if math.Abs(math.Remainder(bearing-opening.Bearing, 360)) < 360*opening.Width/(2*geom.Tau*f.Stadium.Radius) {
			return true
		}
	}
	return false
}

func (f *Fit) ray(bearing float64) *ray {
	return &f.survey.rays[int(geom.Fraction(bearing/360)*rayCount)%rayCount]
}

// ModelWall returns the radius of the model's own wall at a bearing in degrees, or 0 if it has none there.
func (f *Fit) ModelWall(bearing float64) float64 { return f.ray(bearing).wallRadius }

// Farthest returns how far the model's floor lies above the stadium's, or below it if negative, where they differ most
// between two bearings in degrees and two radii. It is 0 if the model has no floor there.
func (f *Fit) Farthest(from, to, inner, outer float64) (distance float64) {
	for bearing := from + 0.5; bearing < to; bearing++ {
		for sample := int(inner); sampleRadius(sample) < outer; sample++ {
			if above, met := f.above(f.ray(bearing), sample); met && math.Abs(above) >= math.Abs(distance) {
				distance = above
			}
		}
	}
	return distance
}

// Section returns the model's outline from the centre outward along a bearing in degrees, as radius and height. That of
// a fine model is thinned to lines of about a millimetre.
func (f *Fit) Section(bearing float64) (cuts []mesh.Cut) {
	const many = 600
	all := f.ray(bearing).cuts
	for _, c := range all {
		if c.From.X > c.To.X {
			c.From, c.To = c.To, c.From
		}
		if c.From.X < 0 { // it crosses the axis
			c.From = mesh.Point2{Y: geom.Lerp(c.From.Y, c.To.Y, c.From.X/(c.From.X-c.To.X))}
		}
		for _, end := range [...]*mesh.Point2{&c.From, &c.To} {
			end.Y -= f.level
			if len(all) > many {
				*end = mesh.Point2{X: math.Round(end.X), Y: math.Round(end.Y)}
			}
		}
		if c.From != c.To {
			cuts = append(cuts, c)
		}
	}
	return cuts
}
