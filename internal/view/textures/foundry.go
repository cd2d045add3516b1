package textures

import (
	"image"
	"math"

	"gyre/internal/base/geom"
)

// foundryFloor is moulded to look like riveted plates round a great cog, with heat in the seams.
func foundryFloor() *image.NRGBA {
	const heat, plates = 0xB0440C, 10
	motto := newCaption("CASTING  FLOOR")
	return floorArt(func(s *spot) {
		s.tint(0x7A6450, 1)
		course := math.Floor(geom.Clamp(s.r/0.58, 0, 1)) // the outer course of plates is offset by half
		turn := s.bearing*plates/geom.Tau + 0.5*course + plates + 0.5
		radial := math.Abs(geom.Fraction(turn+0.5)-0.5) * geom.Tau / plates * s.r
		seam := min(radial, math.Abs(s.r-0.58))
		s.shade(0.75 + 0.5*chance(math.Mod(turn, plates), course, 1))
		s.shade(1 + 0.3*clouds(s.x/2, s.y/2, 8, 8, 2) + 0.1*noise(s.bearing/geom.Tau, s.r, 14, 260, 3))
		s.ink(0x582A14, 0.5*bell(seam/0.035)*geom.Smoothstep(-0.3, 0.5, clouds(s.x/2, s.y/2, 9, 9, 7)))
		s.ink(0x0C0808, s.inside(seam-0.006))
		s.ink(heat, s.inside(seam-0.002)*geom.Smoothstep(-0.4, 0.4, noise(s.x/2, s.y/2, 9, 9, 4)))
		rivet(s, radial-0.026, repeat(s.r-0.015, 0.06))

		tooth := geom.Smoothstep(0.03, 0.018, math.Abs(s.around(18)))
		cog := s.r - 0.3 - 0.045*tooth
		s.shade(1 - 0.7*bell(cog/0.025))
		s.tint(0x907860, s.inside(cog))
		s.shade(1 + s.inside(cog)*(0.16*noise(s.bearing/geom.Tau, s.r, 6, 400, 5)+0.7*s.line(cog+0.004, 0.004)))
		s.ink(heat, 0.7*s.line(cog-0.004, 0.003))
		s.tint(0x483A30, s.inside(s.r-0.225))
		s.ink(0x0C0808, s.ring(0.225, 0.006))
		s.ink(0x682A0C, 0.85*s.logo(0.18))
		rivet(s, s.around(9), s.r-0.263)

		s.ink(0x161212, s.inside(bandRadius-s.r))
		s.ink(heat, max(s.ring(bandRadius, 0.005), s.motto(motto)))
		s.ink(0x80601A, s.flanks()*s.line(s.r-bandMiddle, 0.06)*s.line(repeat(s.bearing*bandMiddle+s.r, 0.06), 0.03))
	})
}

// rivet adds one, whose middle is an offset from the spot.
func rivet(s *spot, x, y float64) {
	r := math.Hypot(x, y)
	s.shade(1 - 0.6*s.inside(r-0.011))
	s.tint(0xC0A488, s.inside(r-0.007)*(1-70*r))
}

// foundryEnvironment is furnaces all round, under rows of cold skylights.
func foundryEnvironment() *image.NRGBA {
	return environment(func(d direction) light {
		c := d.over(geom.V(0.5, 0.17, 0.05), geom.V(0.05, 0.04, 0.04).Plus(bell(d.elevation/16), geom.V(0.45, 0.1, 0.015)))
		c = c.Plus(d.lamps(60, 60, 14, 5), geom.V(3.2, 0.85, 0.1))
		bars := pen(3).line(repeat(d.bearing, 14), 10)
		c = c.Plus(bars*d.panel(62, 50, 56, 8), geom.V(1.3, 1.6, 2.1)).Plus(d.panel(0, 82, 400, 8), geom.V(2, 2.2, 2.5))
		return c.Plus(d.panel(-50, 36, 34, 24), geom.V(1.8, 2, 2.3)).Plus(d.panel(-150, 32, 26, 24), geom.V(2.4, 1.2, 0.5))
	})
}

// tread is chequer plate, with a seam at its side.
func tread() *image.NRGBA {
	const studs = 8
	height := func(u, v float64) float64 {
		x := geom.Fraction(studs*u) - 0.5
		y := geom.Fraction(studs*v) - 0.5
		if (int(studs*u)+int(studs*v))%2 == 0 {
			x = -x
		}
		return geom.Smoothstep(1, 0.55, math.Hypot((x+y)/0.75, (x-y)/0.22))
	}
	return paint(512, 512, func(u, v float64) (light, float64) {
		c := hex(0x706C6C).Lerp(hex(0x6A4028), geom.Smoothstep(0.1, 0.6, clouds(u, v, 4, 4, 1)))
		c = c.Scale(0.8 + 0.25*clouds(u, v, 16, 16, 5) + 0.6*height(u, v) + 0.9*(height(u, v+0.004)-height(u, v)))
		return c.Scale(1 - 0.85*bell(repeat(u, 1)/0.008)), 1
	})
}

// molten is liquid metal, with rafts of dark slag on it.
func molten() *image.NRGBA {
	return paint(512, 512, func(u, v float64) (light, float64) {
		crack := crackle(u+0.025*clouds(u, v, 8, 8, 1), v+0.025*clouds(u, v, 8, 8, 5), 13, 9)
		crust := geom.Smoothstep(-0.45, 0.3, clouds(u, v, 4, 6, 12))
		heat := 0.8 + 0.25*clouds(u, v, 7, 18, 20) - 0.78*crust*geom.Smoothstep(0, 0.3, crack)
		return gradient(heat, stop{0, 0x240804}, stop{0.25, 0x701404}, stop{0.55, 0xD84A08}, stop{0.8, 0xFF8C1C}, stop{1, 0xFFD060}), 1
	})
}

func brick() *image.NRGBA {
	const across, down = 6, 16
	p := pen(0.06)
	return paint(512, 512, func(u, v float64) (light, float64) {
		y := down * v
		x := math.Mod(across*u+0.5*math.Floor(y), across)
		c := hex(0x8A4A34).Lerp(hex(0x5A4440), chance(x, y, 1)).Scale(0.7 + 0.5*chance(x, y, 2) + 0.2*noise(u, v, 128, 128, 3))
		edge := rectangle(2.67*(geom.Fraction(x)-0.5), geom.Fraction(y)-0.5, 2.53, 0.86, 0.08)
		return c.Lerp(hex(0x282220), p.inside(-edge)).Scale(0.85 + 0.5*clouds(u, v, 3, 3, 4)), 1
	})
}

// hazard is yellow and black stripes, chipped.
func hazard() *image.NRGBA {
	return paint(128, 128, func(u, v float64) (light, float64) {
		chipped := geom.Smoothstep(0.35, 0.45, clouds(u, v, 5, 5, 1))
		return hex(0x1A1816).Lerp(hex(0xE0A820), pen(0.02).line(repeat(u+v, 1), 0.5)*(1-0.7*chipped)), 1
	})
}
