package textures

import (
	"image"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
)

// A direction is one in an environment map, in degrees. From the default camera, the floor reflects bearings of
// about 45 to 135 and elevations of about 5 to 65.
type direction struct{ bearing, elevation float64 }

// environment paints an environment map; see drawlist.EnvironmentTexture.
func environment(seen func(direction) light) *image.NRGBA {
	return paint(256, 256, func(u, v float64) (light, float64) {
		x, z := (u-0.5)/0.49, (v-0.5)/0.49
		polar := 2 * math.Asin(min(1, math.Hypot(x, z)))
		return seen(direction{math.Atan2(-z, x) * 180 / math.Pi, 90 - polar*180/math.Pi}).Scale(1.0 / drawlist.EnvironmentRange), 1
	})
}

// panel is 1 within a soft-edged light of a size.
func (d direction) panel(bearing, elevation, width, height float64) float64 {
	return pen(5).line(repeat(d.bearing-bearing, 360), width) * pen(5).line(d.elevation-elevation, height)
}

// lamps is 1 in the middle of each of a ring of round lights.
func (d direction) lamps(bearing, spacing, elevation, radius float64) float64 {
	across := repeat(d.bearing-bearing, spacing) * math.Cos(elevation*math.Pi/180)
	return bell(math.Hypot(across, d.elevation-elevation) / radius)
}

// over blends from the light of the sky to that of the ground, at the horizon.
func (d direction) over(ground, sky light) light {
	return sky.Lerp(ground, geom.Smoothstep(-4, -30, d.elevation))
}
