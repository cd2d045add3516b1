package textures

import (
	"image"
	"math"
	"strconv"

	"gyre/internal/base/geom"
)

// workbenchFloor is printed like a cutting mat, with a grid and a protractor, and has a target drawn on it by hand.
func workbenchFloor() *image.NRGBA {
	const chalk = 0xA8C0A8
	motto := newCaption("TOP  CLUB")
	var angles [12]caption
	for i := range angles {
		angles[i] = newCaption(strconv.Itoa(30 * i))
	}
	return floorArt(func(s *spot) {
		grid := func(pitch, width float64) float64 {
			return max(s.line(repeat(s.x, pitch), width), s.line(repeat(s.y, pitch), width))
		}
		s.tint(0x5CA468, 1)
		s.shade(1 + 0.12*clouds(s.x/2, s.y/2, 5, 5, 1))
		s.tint(0x9CE0A4, s.inside(s.r-0.6)*max(0.22*grid(0.03, 0.002), 0.7*grid(0.15, 0.003)))
		s.tint(0x9CE0A4, 0.5*s.inside(s.r-0.6)*s.line(math.Abs(s.x)-math.Abs(s.y), 0.004)*s.line(repeat(s.r, 0.04), 0.024))
		s.ink(chalk, 0.5*s.ring(0.6, 0.004))
		s.ink(chalk, 0.45*max(s.line(s.around(180), 0.002)*s.between(s.r, 0.6, 0.618), s.line(s.around(36), 0.004)*s.between(s.r, 0.6, 0.635)))
		if turn := int(math.Round(s.bearing*12/geom.Tau)+12) % 12; turn < 8 || turn > 10 { // the stadium's name takes the near side
			s.ink(chalk, 0.5*angles[turn].at(-s.around(12), 0.675-s.r, 0.034))
		}

		// A marker pen goes round a little more than once, and never quite on the same line.
		for lap := range 2 {
			along := s.bearing + geom.Tau*float64(lap)
			wander := 0.215 + 0.003*along + 0.006*math.Sin(2*along+1) + 0.003*math.Sin(3.3*along)
			s.ink(0xC8B860, 0.55*s.ring(wander, 0.009)*geom.Smoothstep(-2.4, -2.2, along)*geom.Smoothstep(4.9, 4.4, along))
		}
		s.ink(0xC8B860, 0.55*s.inside(min(segment(s.x, s.y, -0.04, -0.035, 0.045, 0.04), segment(s.x, s.y, -0.035, 0.045, 0.04, -0.045))-0.0045))

		s.ink(0x23302A, s.inside(bandRadius-s.r))
		s.ink(0xB09838, s.ring(bandRadius, 0.006))
		s.ink(chalk, 0.7*s.motto(motto))
		s.ink(chalk, 0.3*s.flanks()*max(s.line(s.around(240), 0.003)*s.between(s.r, 0.81, 0.835), s.line(s.around(48), 0.004)*s.between(s.r, 0.81, 0.87)))
	})
}

// workbenchEnvironment is one warm lamp in a dim room, with a window on the night.
func workbenchEnvironment() *image.NRGBA {
	return environment(func(d direction) light {
		c := d.over(geom.V(0.3, 0.22, 0.11), geom.V(0.13, 0.1, 0.07))
		c = c.Plus(geom.Smoothstep(0.25, 0.5, d.lamps(128, 360, 52, 7))+0.14*d.lamps(128, 360, 52, 22), geom.V(6, 4.5, 2.6))
		panes := 1 - max(pen(3).line(repeat(d.bearing-48, 360), 2), pen(3).line(d.elevation-32, 2))
		c = c.Plus(panes*d.panel(48, 32, 26, 26), geom.V(0.5, 0.85, 1.6))
		return c.Plus(d.panel(-60, 35, 50, 24), geom.V(1.7, 1.35, 0.95)).Plus(d.panel(-160, 28, 24, 24), geom.V(1.3, 1.1, 0.9))
	})
}

// grain returns the figure of sawn timber that runs along u, from 0 for early wood to 1 for late.
func grain(u, v, rings float64, seed int) float64 {
	ring := geom.Fraction(rings*v + 2.6*noise(u, v, 2, 5, seed) + 0.5*noise(u, v, 5, 16, seed+1) + 0.1*noise(u, v, 30, 90, seed+2))
	late := ring * ring * geom.Smoothstep(1, 0.86, ring)
	return geom.Clamp(0.2+0.65*late+0.16*noise(u, v, 9, 380, seed+3)+0.1*noise(u, v, 60, 500, seed+4)+0.22*noise(u, v, 2, 22, seed+5), 0, 1)
}

func plywood() *image.NRGBA {
	return paint(1024, 1024, func(u, v float64) (light, float64) {
		c := hex(0xD6AC74).Lerp(hex(0x8E5A2E), grain(u, v, 34, 1))
		return c.Scale(0.94 + 0.14*clouds(u, v, 4, 4, 9)), 1
	})
}

// planks is a bench's top, stained and knocked about.
func planks() *image.NRGBA {
	const boards = 6
	p := pen(1.5 / 1024)
	return paint(1024, 1024, func(u, v float64) (light, float64) {
		board := int(boards * v)
		c := hex(0x9A6236).Lerp(hex(0x4A2814), grain(u+0.37*float64(board), v, 60, 10*board))
		c = c.Scale(0.75 + 0.45*chance(float64(board), 0, 1) + 0.25*clouds(u, v, 5, 5, 3))
		seam := repeat(v, 1.0/boards)
		butt := repeat(u-chance(float64(board), 0, 2), 1)
		c = c.Scale(1 + 0.5*p.line(seam-0.003, 0.001) - 0.35*bell(seam/0.006))
		nail := math.Hypot(math.Abs(butt)-0.02, math.Abs(seam)-0.04)
		cuts := p.line(crackle(u, v, 7, 5)/7, 0.0006) * geom.Smoothstep(0.35, 0.6, noise(u, v, 14, 14, 6))
		return c.Scale(1+0.6*cuts).Lerp(hex(0x140A06), max(p.line(seam, 0.003), p.line(butt, 0.002), p.inside(nail-0.004))), 1
	})
}

func pegboard() *image.NRGBA {
	const holes = 4
	p := pen(0.02)
	return paint(256, 256, func(u, v float64) (light, float64) {
		x := geom.Fraction(holes*u) - 0.5
		y := geom.Fraction(holes*v) - 0.5
		c := hex(0xA88458).Scale(1 + 0.08*noise(u, v, 64, 64, 1) + 0.4*p.inside(math.Hypot(x, y-0.025)-0.12))
		return c.Lerp(hex(0x18100A), p.inside(math.Hypot(x, y)-0.12)), 1
	})
}

// room is the club's walls, far out of focus: shelves, two windows on the night, and a string of lights.
func room() *image.NRGBA {
	const length = 4
	p := pen(0.012)
	spines := [...]uint32{0x8A3A2E, 0x2E4E7A, 0xB88838, 0x3A6A4A, 0xA89878}
	return paint(1024, 256, func(u, v float64) (light, float64) {
		x := length * u
		c := hex(0x4A3A2C).Scale((0.25 + 0.75*bell((v-0.55)/0.25)) * (1 + 0.15*noise(u, v, 70, 2, 1)))
		if bay := repeat(x-0.25, 1); math.Abs(bay) < 0.22 && v > 0.48 && v < 0.9 {
			shelf := (v - 0.48) / 0.084
			stored := hex(spines[int(chance(60*x, shelf, 2)*float64(len(spines)))]).Scale(0.3)
			c = hex(0x1A120C).Lerp(stored, geom.Smoothstep(0, 0.15, geom.Fraction(shelf)-0.6*chance(45*x, shelf, 3)))
			c = c.Lerp(hex(0x5A3C22), max(geom.Smoothstep(0.8, 0.9, geom.Fraction(shelf)), p.inside(0.205-math.Abs(bay))))
		}
		bay := repeat(x-0.75, 2)
		bars := max(p.line(repeat(bay, 0.1), 0.008), p.line(v-0.58, 0.008))
		night := gradient(v, stop{0.45, 0x24407A}, stop{0.7, 0x5878B0})
		c = c.Lerp(night, p.inside(rectangle(bay, v-0.58, 0.4, 0.24, 0))*(1-bars))
		bulb := math.Hypot(repeat(x, 0.0625), v-0.43-0.03*math.Abs(math.Sin(geom.Tau*x)))
		return c.Plus(bell(bulb/0.006)+0.08*bell(bulb/0.025), hex(0xFFC880)), 1
	})
}
