package textures

import (
	"image"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/view/scenery"
)

// rooftopFloor is painted like a street court, in blocks of colour, with a setting sun and a skyline for its centre circle.
func rooftopFloor() *image.NRGBA {
	const line, teal = 0xB8ACB0, 0x1E6468
	motto := newCaption("SKYLINE  JAM")
	return floorArt(func(s *spot) {
		s.tint(0x765C80, 1)
		for i, colour := range [...]uint32{0x8C6280, 0xA46C7C, 0xBC7C70} { // bands that sweep across the court
			s.tint(colour, s.line(math.Hypot(s.x+0.75, s.y+1.15)-1.25-0.1*float64(i), 0.1))
		}
		dots := math.Hypot(repeat(s.x+s.y, 0.045), repeat(s.x-s.y, 0.045)) - 0.02*geom.Smoothstep(0.5, 0.85, s.r)
		s.tint(0x5A4480, s.inside(dots+0.002))
		key := math.Hypot(math.Abs(s.x)-0.82, s.y) - 0.3
		s.ink(teal, 0.85*s.inside(key))
		s.ink(line, 0.6*max(s.line(key, 0.008), s.line(key-0.06, 0.006)*s.line(repeat(s.y, 0.05), 0.028), s.line(s.x, 0.008)*s.between(s.r, 0.3, 0.58)))

		inside := s.inside(s.r - 0.3)
		s.tint(0x4E3C80, inside)
		slats := s.line(repeat(s.y, 0.036), 0.02*geom.Smoothstep(-0.1, 0.14, s.y)) * s.inside(-0.07-s.y)
		s.ink(0x9A5462, s.inside(math.Hypot(s.x, s.y+0.02)-0.2)*(1-slats))
		roofs := 0.17 - 0.15*chance(s.x*24+20, 0, 3)*chance(s.x*12+20, 0, 8) - 0.03*chance(s.x*24+20, 0, 5)
		s.tint(0x30285C, inside*s.inside(roofs-s.y))
		s.ink(line, 0.6*s.ring(0.3, 0.009))

		s.ink(0x1C3A48, s.inside(bandRadius-s.r))
		s.ink(line, max(0.7*s.ring(bandRadius, 0.009), s.motto(motto)))
		s.ink(teal, s.flanks()*s.line(s.r-bandMiddle-0.016*math.Sin(44*s.bearing), 0.016))
		s.shade(1 + 0.14*clouds(s.x/2, s.y/2, 7, 7, 2))
	})
}

// rooftopEnvironment is the open sky, with the sun low in it.
func rooftopEnvironment() *image.NRGBA {
	return environment(func(d direction) light {
		west := bell(repeat(d.bearing-125, 360) / 70)
		sky := gradient(d.elevation*(1.6-0.8*west), stop{0, 0xFFA060}, stop{14, 0xE86A80}, stop{34, 0x8858B0}, stop{75, 0x484898})
		streaks := geom.Smoothstep(0.1, 0.5, clouds(d.bearing/360, d.elevation/90, 7, 9, 4)) * geom.Smoothstep(75, 45, d.elevation)
		c := d.over(geom.V(0.16, 0.12, 0.19), sky.Scale(0.4+0.25*west).Plus(streaks*(0.1+0.7*west), geom.V(1.1, 0.5, 0.35)))
		c = c.Plus(d.lamps(142, 360, 30, 6)+0.14*d.lamps(142, 360, 30, 20), geom.V(9, 5.4, 2.4))
		return c.Plus(d.panel(-45, 38, 44, 26), geom.V(1.9, 2, 2.5)).Plus(d.panel(-140, 62, 90, 14), geom.V(1.3, 1.5, 2))
	})
}

// sky goes once round, from the streets at its foot to high overhead. Its foot is the colour of the rooftop's haze.
func sky() *image.NRGBA {
	const horizon = 0.1 // of its height
	sunU := 1 - scenery.SunBearing/360.0
	return paint(2048, 768, func(u, v float64) (light, float64) {
		up := 1 - v - horizon
		offSun := repeat(u-sunU, 1)
		west := bell(offSun / 0.17)
		c := gradient(up*(1.3-0.62*west), stop{0, 0xFFB060}, stop{0.04, 0xF88458}, stop{0.1, 0xD05878}, stop{0.2, 0x804088}, stop{0.36, 0x403078}, stop{0.7, 0x17153B})
		c = c.Scale(0.36 + 0.45*west)
		sun := math.Hypot(4*offSun, up-0.05)
		c = c.Plus(0.3*bell(sun/0.09)+0.5*bell(sun/0.04), hex(0xFFA850)).Lerp(hex(0xFFF4C8), pen(0.004).inside(sun-0.02))

		// The clouds are lit from below.
		cloud := func(v float64) float64 { return clouds(u+0.02*noise(u, v, 9, 14, 8), v, 11, 30, 1) }
		cover := geom.Smoothstep(0.08, 0.45, cloud(v)) * geom.Smoothstep(0.03, 0.09, up) * geom.Smoothstep(0.6, 0.25, up)
		lit := geom.Smoothstep(-0.1, 0.25, cloud(v)-cloud(v+0.006))
		c = c.Lerp(hex(0x40285C).Lerp(gradient(up, stop{0.05, 0xFFB878}, stop{0.3, 0xC85A80}).Scale(0.3+0.55*west), lit), 0.8*cover)
		x := 2048 * u
		y := 768 * v
		if chance(x, y, 1) > 0.9993 {
			c = c.Plus(0.5*chance(x, y, 2)*geom.Smoothstep(0.22, 0.5, up), geom.V(1, 1, 1))
		}

		haze := geom.V(0.18, 0.067, 0.113)
		for layer, towers := range [...]float64{420, 260} {
			height := 0.03*math.Pow(chance(towers*u, 0, layer), 3) + 0.008*chance(towers*u/2, 1, layer) - 0.014*float64(layer)
			c = c.Lerp(haze.Scale(1.35-0.45*float64(layer)), (0.7+0.3*float64(layer))*pen(0.0015).inside(up-height))
		}
		if up < -0.008 && chance(x, y, 3) > 0.95 {
			c = c.Plus(0.4*chance(x, y, 4), hex(0xFFC880))
		}
		return c.Lerp(haze, geom.Smoothstep(-0.02, -0.095, up)), 1
	})
}

// pavers is weathered slabs, in courses that run along u.
func pavers() *image.NRGBA {
	const across, down = 6, 8
	p := pen(0.02)
	return paint(512, 512, func(u, v float64) (light, float64) {
		y := down * v
		x := math.Mod(across*u+0.5*math.Floor(y), across)
		edge := rectangle(1.33*(geom.Fraction(x)-0.5), geom.Fraction(y)-0.5, 1.29, 0.96, 0.04)
		c := hex(0xB89484).Lerp(hex(0x8C8490), chance(x, y, 1)).Scale(0.75 + 0.35*chance(x, y, 2))
		c = c.Scale(1 + 0.25*clouds(u, v, 6, 6, 3) + 0.1*noise(u, v, 200, 200, 9) - 0.25*bell(edge/0.07))
		return c.Lerp(hex(0x383038), p.inside(-edge)), 1
	})
}

// facade is a tower's wall, with lights on in some rooms and on some whole floors.
func facade() *image.NRGBA {
	const bays, floors = 20, 16
	p := pen(0.06)
	return paint(512, 512, func(u, v float64) (light, float64) {
		x := bays * u
		y := floors * v
		glass := hex(0x1E1E3A).Scale(0.7 + 0.8*chance(x, y, 1))
		if chance(x/2, y, 2)*chance(x, y, 6)+0.45*chance(x/10, y, 3) > 0.66 {
			glass = hex(0xFFC070).Lerp(hex(0xC8E0FF), geom.Smoothstep(0.7, 0.9, chance(x/5, y, 4))).Scale(0.35 + 0.65*chance(x, y, 5))
		}
		wall := hex(0x3A3450).Scale(1 + 0.4*p.line(repeat(x, 4), 0.25))
		return wall.Lerp(glass, p.inside(rectangle(geom.Fraction(x)-0.5, geom.Fraction(y)-0.5, 0.68, 0.5, 0))), 1
	})
}

// streets is four blocks each way, from far above, with the lamps and the traffic between them.
func streets() *image.NRGBA {
	const blocks = 4
	return paint(512, 512, func(u, v float64) (light, float64) {
		c := hex(0x221C38).Scale(0.5 + chance(32*u, 32*v, 1))
		for _, road := range [...][2]float64{{u, v}, {v, u}} {
			off := blocks * repeat(road[0], 1.0/blocks)
			c = c.Plus(0.22*bell(off/0.09)*(0.7+0.3*math.Cos(geom.Tau*32*road[1])), hex(0xFF9A48))
			traffic := geom.Smoothstep(0.2, 0.7, noise(road[0], road[1], 2*blocks, 110, 2))
			c = c.Plus(traffic*bell((off-0.025)/0.012), hex(0xFFF0D0)).Plus(traffic*bell((off+0.025)/0.012), hex(0xFF3828))
		}
		return c, 1
	})
}
