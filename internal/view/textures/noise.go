package textures

import (
	"math"

	"gyre/internal/base/geom"
)

// chance returns a number from 0 to 1 that depends on a cell and a seed, and looks random.
func chance(x, y float64, seed int) float64 {
	h := uint64(int64(math.Floor(x)))*0x9E3779B97F4A7C15 ^ uint64(int64(math.Floor(y)))*0xC2B2AE3D27D4EB4F ^ uint64(seed)*0x165667B19E3779F9
	h = (h ^ h>>31) * 0xBF58476D1CE4E5B9
	h = (h ^ h>>29) * 0x94D049BB133111EB
	return float64(h>>40) / (1 << 24)
}

// noise varies smoothly from -1 to 1, with so many cells across and down the unit square, beyond which it repeats.
func noise(u, v float64, across, down, seed int) float64 {
	x := geom.Fraction(u) * float64(across)
	y := geom.Fraction(v) * float64(down)
	at := func(right, below int) float64 {
		return chance(float64((int(x)+right)%across), float64((int(y)+below)%down), seed)
	}
	s := geom.Smoothstep(0, 1, geom.Fraction(x))
	t := geom.Smoothstep(0, 1, geom.Fraction(y))
	return 2*geom.Lerp(geom.Lerp(at(0, 0), at(1, 0), s), geom.Lerp(at(0, 1), at(1, 1), s), t) - 1
}

// clouds is four octaves of noise.
func clouds(u, v float64, across, down, seed int) (sum float64) {
	for octave := range 4 {
		sum += noise(u, v, across<<octave, down<<octave, seed+octave) * 0.6 / float64(int(1)<<octave)
	}
	return sum
}

// crackle returns the distance, in cells, to the nearest crack between cells of random shapes. There are so many
// across the unit square, beyond which they repeat.
func crackle(u, v float64, cells, seed int) float64 {
	x := (1 + geom.Fraction(u)) * float64(cells)
	y := (1 + geom.Fraction(v)) * float64(cells)
	nearest := math.Inf(1)
	second := nearest
	for i := range 9 {
		column := int(x) + i%3 - 1
		row := int(y) + i/3 - 1
		offset := func(axis int) float64 { return chance(float64(column%cells), float64(row%cells), seed+axis) }
		distance := math.Hypot(float64(column)+offset(0)-x, float64(row)+offset(1)-y)
		second = min(second, max(nearest, distance))
		nearest = min(nearest, distance)
	}
	return second - nearest
}

// A stop is a colour at a place on a gradient.
type stop struct {
	at     float64
	colour uint32
}

// gradient blends the colours of stops, which are in rising order.
func gradient(x float64, stops ...stop) light {
	for i := len(stops) - 1; i > 0; i-- {
		if x > stops[i-1].at {
			return hex(stops[i-1].colour).Lerp(hex(stops[i].colour), geom.Ramp(stops[i-1].at, stops[i].at, x))
		}
	}
	return hex(stops[0].colour)
}

// segment returns the distance from a point to the line between two others.
func segment(x, y, fromX, fromY, toX, toY float64) float64 {
	along := geom.V(toX-fromX, toY-fromY, 0)
	off := geom.V(x-fromX, y-fromY, 0)
	return off.Plus(-geom.Clamp(off.Dot(along)/along.Dot(along), 0, 1), along).Len()
}

// rectangle returns the signed distance to one that is centred on the origin, and has round corners.
func rectangle(x, y, width, height, corner float64) float64 {
	x = math.Abs(x) - width/2 + corner
	y = math.Abs(y) - height/2 + corner
	return math.Hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - corner
}

// star returns roughly the signed distance to a star of five points, with one of them towards -y.
func star(x, y, radius float64) float64 {
	sin, cos := math.Sincos(math.Abs(repeat(math.Atan2(x, -y), geom.Tau/5)))
	r := math.Hypot(x, y)
	return 0.36*(r*cos-radius) + 0.93*r*sin
}
