package textures

import (
	"image"
	"math"

	"gyre/internal/base/geom"
)

// hallFloor is a champion's: a sunburst within a ring of stars, and a gilt wreath round the emblem.
func hallFloor() *image.NRGBA {
	const gold = 0xA88A3C
	motto := newCaption("WORLD  CIRCUIT")
	return floorArt(func(s *spot) {
		s.tint(0x4C60A0, 1)
		s.tint(0x6078BC, s.line(s.around(20), math.Pi/20*s.r)*geom.Smoothstep(0.72, 0.3, s.r))
		s.shade(1.15 - 0.5*geom.Smoothstep(0.25, bandRadius, s.r))
		s.tint(0x404E88, s.inside(s.r-0.33))
		s.tint(0x8496D0, s.logo(0.17))
		s.ink(gold, max(s.ring(0.335, 0.007), s.ring(0.35, 0.002), s.ring(0.2, 0.002), wreath(s, 0.268)))
		s.tint(0x9AA8D8, 0.7*s.inside(star(s.around(20), s.r-0.56, 0.02)))
		s.tint(0x9AA8D8, 0.6*s.ring(0.56, 0.002)*s.inside(0.035-math.Abs(s.around(20))))
		s.tint(0x9AA8D8, 0.5*s.line(s.around(120), 0.003)*s.between(s.r, 0.755, 0.772))

		s.ink(0x12162C, s.inside(bandRadius-s.r))
		s.ink(gold, max(s.ring(bandRadius, 0.005), s.motto(motto)))
		s.ink(0x2C3768, s.flanks()*s.line(s.r-bandMiddle, 0.05)*s.line(repeat(s.bearing*bandMiddle+math.Abs(s.r-bandMiddle), 0.04), 0.02))
	})
}

// wreath is two sprays of leaves, which rise from the near side of a circle.
func wreath(s *spot, radius float64) (coverage float64) {
	const pitch = 0.047
	along := math.Abs(repeat(s.bearing+math.Pi/2, geom.Tau)) * radius
	out := math.Abs(s.r - radius)
	for back := range 2 {
		stalk := (math.Floor(along/pitch) - float64(back)) * pitch
		if stalk < 0 || stalk > math.Pi*radius-2.5*pitch {
			continue
		}
		sin, cos := math.Sincos(0.6)
		length := (along-stalk)*cos + out*sin
		aside := out*cos - (along-stalk)*sin
		half := 0.0105 * math.Sin(math.Pi*geom.Ramp(0.004, 0.066, length))
		coverage = max(coverage, s.inside(math.Abs(aside)-half+0.002))
	}
	return coverage
}

// hallEnvironment is a television lighting rig: rings of lamps overhead, soft boxes round the sides, and the ribbon boards.
func hallEnvironment() *image.NRGBA {
	return environment(func(d direction) light {
		c := d.over(geom.V(0.12, 0.17, 0.36), geom.V(0.1, 0.12, 0.2).Scale(0.3+1.5*bell((90-d.elevation)/50)))
		c = c.Plus(3.4*pen(4).line(d.elevation-72, 6)*pen(9).line(repeat(d.bearing, 60), 40), geom.V(1, 0.97, 0.92))
		c = c.Plus(d.lamps(90, 15, 50, 1.3)+0.6*d.lamps(82.5, 15, 19, 1.2), geom.V(5, 5.8, 7.5))
		c = c.Plus(d.panel(196, 30, 26, 26), geom.V(1.2, 2.3, 3.2)).Plus(d.panel(-16, 30, 26, 26), geom.V(3, 1.7, 0.9))
		return c.Plus(d.panel(-62, 40, 30, 22), geom.V(2.3, 2.2, 2.1)).Plus(d.panel(-132, 30, 26, 26), geom.V(1.3, 1.5, 1.9))
	})
}

// board is a ribbon of screens, 16 times as long as it is high.
func board() *image.NRGBA {
	const length, rows = 16, 32
	p := pen(1.0 / 96)
	name := newCaption("GYRE")
	slogans := [2]caption{newCaption("WORLD CIRCUIT"), newCaption("LAST ONE SPINNING")}
	return paint(2048, 128, func(u, v float64) (light, float64) {
		half := int(2 * u)
		x := math.Mod(length*u, length/2)
		y := v - 0.5
		slanted := x + 0.25*y
		side := hex([...]uint32{0x19C8FF, 0xFF7A29}[half])
		c := hex(0x101A4A).Scale(1.2 - v)
		c = c.Lerp(side.Scale(0.7), max(p.between(slanted, 0.2, 2.75), p.between(slanted, 2.85, 2.97), 0.5*p.between(slanted, 3.07, 3.14)))
		c = c.Lerp(hex(0x0B0E17), max(name.at(x-1.82, y, 0.48), emblem(p/0.33, (x-0.68)/0.33, y/0.33)))
		c = c.Lerp(hex(0xE8EEFF), slogans[half].at(x-5.6, y, 0.44-0.09*float64(half)))
		c = c.Scale(0.72 + 0.28*math.Cos(geom.Tau*rows*x)*math.Cos(geom.Tau*rows*y))
		return c.Scale(p.line(y, 0.92)), 1
	})
}

// stands is a block of a distant crowd, with an aisle at its side.
func stands() *image.NRGBA {
	const rows, seats = 22, 34
	shirts := [...]uint32{0x39405F, 0x2B3A78, 0x8D97B5, 0x5A3F86, 0x22263A, 0x19A0D8, 0xD86A29, 0x2B3A78}
	p := pen(0.12)
	return paint(512, 512, func(u, v float64) (light, float64) {
		y := rows * v
		x := seats*u + 0.5*math.Mod(math.Floor(y), 2)
		across := geom.Fraction(x) - 0.5 + 0.2*(chance(x, y, 1)-0.5)
		down := geom.Fraction(y) + 0.2*(chance(x, y, 2)-0.5)
		lit := 0.25 + 0.6*chance(x, y, 3)
		c := hex(0x0E1228)
		c = c.Lerp(hex(shirts[int(chance(x, y, 4)*float64(len(shirts)))]).Scale(lit*(1.3-down)), p.inside(rectangle(across, down-0.8, 0.8, 0.7, 0.25)))
		c = c.Lerp(hex(0xB08878).Scale(0.6*lit*chance(x, y, 5)), p.inside(math.Hypot(across, 1.4*(down-0.3))-0.22))
		aisle := seats * math.Abs(u-0.5)
		return c.Lerp(hex(0x141A38).Plus(0.5*bell(aisle/0.3)*bell((geom.Fraction(y)-0.5)/0.12), hex(0x5A8CFF)), p.inside(aisle-0.8)), 1
	})
}
