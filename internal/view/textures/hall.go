package textures

import (
	"image"
	"math"

	"gyre/internal/base/geom"
)

// hall paints a quarter of the stands, far out of focus: a ribbon of light, tiers of spectators' lamps, and beams
// from the roof.
func hall() *image.NRGBA {
	const aspect = 2
	type lamp struct {
		x, y, radius float64
		colour       light
	}
	random := geom.NewRandom(1, 0)
	tints := []light{hex(0x19C8FF), hex(0xFF7A29), hex(0xFFE9C0), hex(0x8D97FF)}
	lamps := make([]lamp, 420)
	for i := range lamps {
		near := math.Pow(random.Between(0, 1), 3)
		lamps[i] = lamp{
			random.Between(0, aspect), 0.86 - 0.09*float64(random.Index(6)) + random.Spread(0.025),
			0.005 + 0.014*near, tints[random.Index(len(tints))].Scale(random.Between(0.02, 0.3) * (1 - 0.7*near)),
		}
	}
	return paint(1024, 512, func(u, v float64) (light, float64) {
		x := aspect * u
		c := hex(0x141A33).Scale(0.25 + 1.3*v*v*(0.85+0.15*math.Cos(geom.Tau*v/0.09)))
		beam := repeat(x+0.25*v, 0.5) / (0.02 + 0.09*v)
		c = c.Plus(0.035*bell(beam)*(1-v), hex(0x9FB8FF))
		ribbon := hex(0x19C8FF).Lerp(hex(0xFF7A29), geom.Smoothstep(-0.3, 0.3, math.Sin(geom.Tau*u)))
		c = c.Plus(0.5*bell((v-0.945)/0.008)*(0.7+0.3*math.Cos(geom.Tau*u*24))+0.05*bell((v-0.945)/0.05), ribbon)
		for _, l := range lamps {
			if math.Abs(v-l.y) < l.radius {
				c = c.Plus(geom.Smoothstep(l.radius, 0.6*l.radius, math.Hypot(repeat(x-l.x, aspect), v-l.y)), l.colour)
			}
		}
		return c, 1
	})
}

// ground paints the hall's floor, out to the stands.
func ground() *image.NRGBA {
	p := pen(2.5 / 1024)
	return paint(1024, 1024, func(u, v float64) (light, float64) {
		x, y := 2*u-1, 2*v-1
		r := math.Hypot(x, y)
		bearing := math.Atan2(y, x)
		c := hex(0x171D36).Scale(0.55 + 1.6*bell(r/0.36) + 0.7*bell((r-1)/0.12))
		c = c.Scale(1 - 0.5*max(p.line(repeat(r, 0.08), 0.002), p.line(repeat(bearing, geom.Tau/32)*r, 0.002)))
		dashes := p.line(repeat(bearing, geom.Tau/16)*r, 0.3*r)
		return c.Plus(dashes*(0.25*p.line(r-0.36, 0.003)+0.03*bell((r-0.36)/0.012)), hex(0x4F7BFF)), 1
	})
}
