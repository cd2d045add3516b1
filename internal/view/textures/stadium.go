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

// An inked is a place on a print: its colour, multiplied by its opacity, and that opacity.
type inked struct {
	colour  light
	opacity float64
}

func (i *inked) lay(colour light, coverage float64) {
	i.colour = i.colour.Lerp(colour, coverage)
	i.opacity = geom.Lerp(i.opacity, 1, coverage)
}

// A stadiumPrint is what is printed on one stadium's floor. Its lengths are in millimetres.
type stadiumPrint struct {
	*parts.Stadium
	pen
	wall, band float64 // the radii of the wall, and of the inner edge of the outer band
	rail       []geom.Vec
	photo      *image.NRGBA
	name       caption
	points     map[bool]caption // by whether the pocket is marked
	inks       inks
}

// inks are a print's colours, converted once and not for each pixel.
type inks struct {
	name, floor, ridge, stripe, danger, marked light
	sides                                      [2]light
}

func newInks(s *parts.Stadium) inks {
	return inks{
		name: hex(0xC8CCD8), floor: mesh.Light(s.Floor).Scale(0.4), ridge: mesh.Light(s.Accent).Scale(0.35),
		stripe: hex(0x14121C), danger: hex(0xB8283C), marked: hex(0xC89A1C),
		sides: [2]light{mesh.Light(scene.PlayerColour(0)).Scale(0.7), mesh.Light(scene.PlayerColour(1)).Scale(0.7)},
	}
}

// Floor paints the print on a stadium's bowl, seen from above, in a square of size pixels. It is clear where a venue's
// art is to show. A player's photo, if there is one, covers the middle.
func Floor(s *parts.Stadium, size int, photo *image.NRGBA, report jobs.Report) (floor *image.NRGBA, err error) {
	lip := s.Body.Lip().Millimetres()
	p := stadiumPrint{
		Stadium: s, pen: pen(2.4 * lip / float64(size)), wall: s.Wall.Radius, band: bandRadius * lip, inks: newInks(s),
		name: newCaption(strings.ToUpper(s.Name)), points: map[bool]caption{false: newCaption("OUT  2"), true: newCaption("OUT  3")},
	}
	for along := units.Ratio(0); along < 0.96 && s.Rail.Bend > 0; along += 0.02 {
		x, z := s.Body.RailPoint(along)
		p.rail = append(p.rail, geom.V(x.Millimetres(), 0, z.Millimetres()))
	}
	if photo != nil {
		p.photo = imagefile.Square(photo, int(float64(size)*bandRadius)+2)
	}
	floor = paint(size, size, func(u, v float64) (light, float64) {
		if u*float64(size) < 1 && err == nil {
			err = report(v)
		}
		x, y := 2*lip*(u-0.5), 2*lip*(v-0.5)
		if err != nil || math.Hypot(x, y) > lip+2 {
			return light{}, 1
		}
		var ink inked
		p.inkBowl(&ink, x, y)
		p.inkBand(&ink, x, y)
		return ink.colour.Scale(1 / max(ink.opacity, 1e-9)), ink.opacity
	})
	return floor, err
}

// inkBowl prints the name or the photo, the soft shadow of the rail, and the shading of the ridges.
func (p *stadiumPrint) inkBowl(ink *inked, x, y float64) {
	r := math.Hypot(x, y)
	if p.photo == nil {
		capitals := min(0.062*p.wall, 1.15*p.wall/float64(max(1, utf8.RuneCountInString(p.Name))))
		ink.lay(p.inks.name, 0.5*p.name.at(math.Atan2(x, y)*r, r-0.72*p.wall, capitals))
	} else {
		side := float64(p.photo.Rect.Dx())
		pixel := p.photo.NRGBAAt(int(side*(0.5+x/(2*p.band+2))), int(side*(0.5+y/(2*p.band+2))))
		// It is printed dim, so that the tops still stand out.
		shown := hex(uint32(pixel.R)<<16 | uint32(pixel.G)<<8 | uint32(pixel.B)).Scale(0.4)
		ink.lay(p.inks.floor.Lerp(shown, float64(pixel.A)/255), p.inside(r-p.band))
	}
	nearest := 1e4 // mm² to the rail
	for i := 0; y < 0 && i < len(p.rail); i++ {
		off := geom.V(math.Abs(x), 0, y-1.5).Sub(p.rail[i])
		nearest = min(nearest, off.Dot(off))
	}
	ink.lay(light{}, 0.55*math.Exp(-nearest/30))
	for _, ridge := range p.Ridges {
		across := 2 * (r - ridge.Radius) / ridge.Width
		ink.lay(light{}, 0.3*bell((math.Abs(across)-0.75)/0.3))
		ink.lay(p.inks.ridge, 0.8*p.line(r-ridge.Radius, 2)+0.4*p.line(math.Abs(r-ridge.Radius)-6, 0.8))
	}
}

// inkBand prints a warning before each pocket, and each of two players' sides in their colour.
func (p *stadiumPrint) inkBand(ink *inked, x, y float64) {
	r := math.Hypot(x, y)
	if r < p.band {
		return
	}
	arc := func(from float64) float64 { return repeat(math.Atan2(-y, x)-from, geom.Tau) * r }
	middle := (p.band+p.wall)/2 - 1
	for seat, bearing := range [...]float64{math.Pi, 0} {
		ink.lay(p.inks.sides[seat], p.line(arc(bearing)+0.6*(r-middle), 0.42*p.wall)*p.line(r-middle, 4))
	}
	for _, pocket := range p.Pockets {
		across := arc(pocket.Bearing * math.Pi / 180)
		danger := p.inks.danger
		if pocket.Marked {
			danger = p.inks.marked
		}
		besideWords := p.inside(0.15*p.wall - math.Abs(across))
		mark := p.inks.stripe.Lerp(danger, 0.12+0.88*max(p.line(repeat(math.Abs(across)+r, 9), 4)*p.line(r-middle, 9)*besideWords, p.line(r-p.wall+2, 1.5)))
		upright := math.Copysign(1, pocket.Bearing) // as seen from the default camera
		mark = mark.Lerp(geom.V(0.75, 0.75, 0.75), p.points[pocket.Marked].at(-upright*across, upright*(middle-r), 8))
		ink.lay(mark, p.line(across, pocket.Width*r/p.wall)*p.inside(p.band+0.8-r))
	}
}
