package textures

import (
	"image"
	"math"
	"strings"
	"unicode/utf8"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/model/imagefile"
	"gyre/internal/model/mesh"
	"gyre/internal/view/scene"
	"gyre/units"
)

// Floor paints the print on a stadium's bowl, seen from above, in a square of size pixels. A player's photo, if
// there is one, replaces the inner design. Lengths in this function are in millimetres.
func Floor(s *parts.Stadium, size int, photo *image.NRGBA, report jobs.Report) (floor *image.NRGBA, err error) {
	lip := s.Body.Lip().Millimetres()
	wall := s.Wall.Radius
	p := pen(2.4 * lip / float64(size))
	base := mesh.Light(s.Floor).Scale(0.8)
	accent := mesh.Light(s.Accent)
	ink := base.Scale(0.14).Lerp(hex(0x151A2B), 0.5)
	pale := base.Lerp(geom.V(1, 1, 1), 0.3)
	name := newCaption(strings.ToUpper(s.Name))
	brand := newCaption("GYRE  WORLD  CIRCUIT")
	points := map[bool]caption{false: newCaption("OUT  2"), true: newCaption("OUT  3")}
	band := 0.82 * wall // where the dark outer band begins
	if s.Rail.Bend > 0 {
		band = s.Rail.Radius
	}

	var rail []geom.Vec
	for along := units.Ratio(0); along < 0.96 && s.Rail.Bend > 0; along += 0.02 {
		x, z := s.Body.RailPoint(along)
		rail = append(rail, geom.V(x.Millimetres(), 0, z.Millimetres()))
	}
	if photo != nil {
		photo = imagefile.Square(photo, int(float64(size)*band/lip)+2)
	}
	capitals := min(0.062*wall, 1.9*wall/float64(max(1, utf8.RuneCountInString(s.Name))))
	floor = paint(size, size, func(u, v float64) (light, float64) {
		if u*float64(size) < 1 && err == nil {
			err = report(v)
		}
		x, y := 2*lip*(u-0.5), 2*lip*(v-0.5)
		r := math.Hypot(x, y)
		bearing := math.Atan2(-y, x)
		if err != nil || r > lip+2 {
			return ink, 1
		}
		arc := func(from float64) float64 { return repeat(bearing-from, geom.Tau) * r }
		c := base.Scale(1.1 - 0.35*geom.Smoothstep(0.2*wall, band, r))

		// Broad spiral vanes, then a target of rings with a dial between two of them.
		vane := repeat(bearing+1.5*r/wall, geom.Tau/12) * r
		c = c.Scale(1 - 0.2*p.line(vane, 0.26*r)*p.between(r, 0.34*wall, 0.62*wall))
		c = c.Lerp(pale, 0.3*p.inside(r-0.27*wall))
		c = c.Lerp(ink, 0.3*emblem(p/pen(0.22*wall), x/(0.22*wall), y/(0.22*wall)))
		c = c.Lerp(ink, 0.85*p.line(r-0.27*wall, 1.3))
		c = c.Lerp(accent.Scale(0.8), p.line(r-0.27*wall-3, 2.2)*p.line(repeat(bearing, geom.Tau/4)*r, 0.3*wall))
		c = c.Lerp(pale, 0.8*p.line(r-0.62*wall, 0.8))
		ticks := max(p.line(repeat(bearing, geom.Tau/120)*r, 0.5)*p.between(r, band-5, band-2), p.line(repeat(bearing, geom.Tau/12)*r, 1.1)*p.between(r, band-9, band-2))
		c = c.Lerp(ink, 0.7*ticks)
		c = c.Lerp(ink, 0.6*name.at(arc(-math.Pi/2), r-0.7*wall, capitals))
		if photo != nil {
			pixel := photo.NRGBAAt(int(float64(photo.Rect.Dx())*(0.5+x/(2*band+2))), int(float64(photo.Rect.Dy())*(0.5+y/(2*band+2))))
			// It is printed a little dim, so that the tops still stand out.
			c = base.Lerp(hex(uint32(pixel.R)<<16|uint32(pixel.G)<<8|uint32(pixel.B)).Scale(0.55), float64(pixel.A)/255)
		}
		nearest := 1e4 // mm² to the rail, whose soft shadow is printed
		for i := 0; y < 0 && i < len(rail); i++ {
			off := geom.V(math.Abs(x), 0, y-1.5).Sub(rail[i])
			nearest = min(nearest, off.Dot(off))
		}
		c = c.Scale(1 - 0.65*math.Exp(-nearest/30))
		for _, ridge := range s.Ridges {
			across := 2 * (r - ridge.Radius) / ridge.Width
			c = c.Scale(1 - 0.5*bell((math.Abs(across)-0.75)/0.3) + 0.3*bell(across/0.4))
			c = c.Lerp(accent.Scale(0.5), 0.8*p.line(r-ridge.Radius, 3)+0.4*p.line(math.Abs(r-ridge.Radius)-6, 0.8))
		}

		outer := ink
		middle := (band+wall)/2 + 2
		lettered := true
		for _, pocket := range s.Pockets {
			across := arc(pocket.Bearing * math.Pi / 180)
			half := pocket.Width / 2 * r / wall
			danger := hex(0xD9304A)
			if pocket.Marked {
				danger = hex(0xE8B520)
			}
			stripes := p.line(repeat(math.Abs(across)+r, 9), 4.5) * p.inside(wall-4-r)
			mark := outer.Lerp(danger, 0.16+0.84*stripes)
			if pocket.Bearing < 0 { // keep the text upright as seen from the default camera
				mark = mark.Lerp(geom.V(0.9, 0.9, 0.9), points[pocket.Marked].at(across, r-middle+3, 8))
			} else {
				mark = mark.Lerp(geom.V(0.9, 0.9, 0.9), points[pocket.Marked].at(-across, middle-3-r, 8))
			}
			outer = outer.Lerp(mark, p.line(across, 2*half))
			lettered = lettered && math.Abs(pocket.Bearing-90) > 45
		}
		if lettered {
			outer = outer.Lerp(pale, 0.5*brand.at(-arc(math.Pi/2), middle-r, 8.5))
		}
		// Each of two players' sides is marked in their colour.
		outer = outer.Lerp(mesh.Light(scene.PlayerColour(0)), p.line(arc(math.Pi), 0.5*wall)*p.line(r-band-5, 3))
		outer = outer.Lerp(mesh.Light(scene.PlayerColour(1)), p.line(arc(0), 0.5*wall)*p.line(r-band-5, 3))
		return c.Lerp(outer, p.inside(band-r)), 1
	})
	return floor, err
}

// deck paints one panel of the flat ring round a bowl, with the bowl at the bottom.
func deck() *image.NRGBA {
	const width, depth = 160, 74 // mm
	p := pen(0.3)
	word := newCaption("GYRE")
	return paint(768, 352, func(u, v float64) (light, float64) {
		x := width * (u - 0.5)
		y := depth * v
		seam := width/2 - math.Abs(x)
		c := hex(0x323A5A).Scale(0.8 + 0.4*v)
		c = c.Lerp(hex(0x1C2138), p.between(y, 14, 50)*p.inside(math.Abs(x+0.25*(y-32))-52))
		c = c.Lerp(hex(0x6572A0), word.at(x, y-32, 17))
		c = c.Lerp(hex(0x0B0E17), max(p.inside(seam-0.5), p.line(repeat(x+0.25*y, 5), 2)*p.between(y, 56, 64)*p.inside(math.Abs(x)-50)))
		bolt := math.Hypot(seam-8, math.Abs(y-35)-24)
		return c.Lerp(hex(0x0B0E17), p.inside(bolt-2.6)).Lerp(hex(0x8D97B5), p.between(bolt, 0.8, 1.9)), 1
	})
}
