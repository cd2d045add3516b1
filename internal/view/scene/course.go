package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
)

// The colours of what a challenge sets out.
const (
	RingColour = 0xFFD23F // and a post that is to be struck
	FoulColour = 0xFF4D5E
	ZoneColour = 0xF2F5FF
	DoneColour = 0x7CF25A // a ring as it is taken, a post that has been struck, and a zone that is held
)

// postHeight is in metres.
const postHeight = 0.052

// newPost builds a post with its foot at y = 0. Its lamp is a sprite, which takes the colour of its state.
func newPost() *mesh.Mesh {
	const (
		radius = 1e3 * float64(moment.PostRadius) // mm
		height = 1e3 * postHeight
	)
	steel := mesh.Material{Colour: mesh.Hex(0xE4E8F2), Metal: 0.8, Roughness: 0.25, Emission: 0.15}
	black := mesh.Material{Colour: mesh.Hex(0x14161F), Roughness: 0.6}
	post := lathe(black, radius+3, -3, radius+3, 1.5, radius, 4)
	post.Add(lathe(steel, radius, 4, radius, height-8))
	post.Add(lathe(black, radius, height-8, radius+0.6, height-7, radius+0.6, height-2, radius-1.5, height, 0, height))
	return post.Moved(func(p vec) vec { return p.Scale(1e-3) })
}

// DrawCourse adds a challenge's rings, posts and zone to a frame. Call it after Draw.
func (s *Scene) DrawCourse(f *drawlist.Frame, c *moment.Course) {
	if c.Zone.Radius > 0 {
		s.drawZone(f, c)
	}
	for i := range c.Rings {
		s.drawRing(f, c, i)
	}
	for _, post := range c.Posts {
		s.drawPost(f, post, c.PostsAreFoul)
	}
}

// DrawPath lays the line that a top once took on the floor, fading towards its end.
func (s *Scene) DrawPath(f *drawlist.Frame, path []geom.Vec) {
	for i := 1; i < len(path); i++ {
		tint := paint(geom.V(1.3, 1.3, 1.3), 0.75-0.5*float64(i)/float64(len(path)))
		s.streak(&f.Ground, s.onFloor(path[i-1]), s.onFloor(path[i]), 0.002, tint, tint)
	}
}

// annulus paints the floor between two circles.
func (s *Scene) annulus(f *drawlist.Frame, centre vec, inner, outer float64, colour mgl32.Vec4) {
	const segments = 32
	edge := func(i int) [2]vec {
		way := geom.Polar(1, 0, geom.Tau*float64(i)/segments)
		return [2]vec{s.onFloor(centre.Plus(inner, way)), s.onFloor(centre.Plus(outer, way))}
	}
	for i := range segments {
		fill(&f.Ground, edge(i), edge(i+1), colour)
	}
}

// outline paints a circle with a dark border, which lifts it off a pale floor.
func (s *Scene) outline(f *drawlist.Frame, centre vec, radius, width float64, colour vec, opacity float64) {
	const border = 0.0008 // m
	s.annulus(f, centre, radius-width-border, radius+border, shade(0.6*opacity))
	s.annulus(f, centre, radius-width, radius, paint(colour, opacity))
}

func (s *Scene) drawZone(f *drawlist.Frame, c *moment.Course) {
	const bands = 3 // so that the wash follows the floor's curve
	colour := mesh.Light(mesh.Hex(ZoneColour))
	if c.InZone {
		colour = mesh.Light(mesh.Hex(DoneColour))
	}
	radius := float64(c.Zone.Radius)
	for band := range bands {
		s.annulus(f, c.Zone.Centre, radius*float64(band)/bands, radius*float64(band+1)/bands, paint(colour, 0.16))
	}
	s.outline(f, c.Zone.Centre, radius, 0.0025, colour.Scale(1.4), 1)
	if c.InZone { // a second ring, since the change of colour may not be seen
		s.outline(f, c.Zone.Centre, radius-0.006, 0.0025, colour.Scale(1.4), 1)
	}
	s.outline(f, c.Zone.Centre, 0.003, 0.0022, colour.Scale(1.4), 1)
}

// drawRing shows a live ring bright, and those that wait their turn fainter and joined by chevrons. One that has been
// taken spreads and fades.
func (s *Scene) drawRing(f *drawlist.Frame, c *moment.Course, i int) {
	const (
		radius = float64(moment.RingRadius)
		fading = 0.35 // s
	)
	ring := c.Rings[i]
	gold := mesh.Light(mesh.Hex(RingColour))
	switch {
	case ring.Touched:
		if gone := float64(ring.Since) / fading; gone < 1 {
			s.outline(f, ring.Place, radius*(1+0.8*gone), 0.004, mesh.Light(mesh.Hex(DoneColour)).Scale(1.6), 1-gone)
		}
		return
	case c.Live(i):
		s.annulus(f, ring.Place, 0, radius, paint(gold, 0.25+0.1*math.Sin(6*s.time)))
		s.outline(f, ring.Place, radius, 0.0045, gold.Scale(1.5), 1)
	default:
		s.outline(f, ring.Place, radius, 0.0015, geom.V(1.1, 1.1, 1.1), 0.7)
	}
	if c.InOrder && i+1 < len(c.Rings) && (c.Live(i) || i > 0 && c.Live(i-1)) { // more legs than two would be a tangle
		s.drawLeg(f, ring.Place, c.Rings[i+1].Place, c.Live(i))
	}
}

// drawLeg points the way from one ring to the next.
func (s *Scene) drawLeg(f *drawlist.Frame, from, to vec, next bool) {
	const spacing = 0.018 // m
	tint := paint(geom.V(1.1, 1.1, 1.1), 0.3)
	if next {
		tint = paint(mesh.Light(mesh.Hex(RingColour)).Scale(1.4), 0.9)
	}
	way := to.Sub(from)
	clearance := float64(moment.RingRadius) + spacing/3
	for along := clearance; along < way.Len()-clearance; along += spacing {
		s.decal(f, drawlist.Chevron, from.Plus(along, way.Unit()), 0.005, way.Bearing(), tint)
	}
}

func (s *Scene) drawPost(f *drawlist.Frame, post moment.Marker, foul bool) {
	colour := mesh.Light(mesh.Hex(RingColour))
	switch {
	case foul:
		colour = mesh.Light(mesh.Hex(FoulColour))
	case post.Touched:
		colour = mesh.Light(mesh.Hex(DoneColour))
	}
	flash := 0.0
	if post.Touched {
		flash = s.Flashes * math.Exp(-5*float64(post.Since))
	}
	foot := s.onFloor(post.Place)
	f.Solids = append(f.Solids, drawlist.Solid{
		Mesh: s.props.post, Group: drawlist.AllGroups, Transform: mgl32.Translate3D(single(foot).Elem()),
		Opacity: 1, Glow: single(colour.Scale(0.25 + 2*flash)), Shadow: true,
	})
	s.outline(f, post.Place, float64(moment.PostRadius)+0.007, 0.003, colour.Scale(1.4), 1)
	lamp := foot.Plus(postHeight+0.003, geom.Up())
	white := paint(geom.V(1.6, 1.6, 1.6), 1)
	stroke := func(fromX, fromY, toX, toY float64) {
		const size = 0.011 // m from the lamp's centre to the end of a stroke
		at := func(x, y float64) vec { return lamp.Plus(size*x, s.Camera.right).Plus(size*(y+1), s.Camera.up) }
		s.streak(&f.Marks, at(fromX, fromY), at(toX, toY), 0.004, white, white)
	}
	switch { // the lamp's shape says what its colour does: a cross, a tick or a disc
	case foul:
		stroke(-0.8, -0.8, 0.8, 0.8)
		stroke(-0.8, 0.8, 0.8, -0.8)
	case post.Touched:
		stroke(-1, 0, -0.25, -0.8)
		stroke(-0.35, -0.8, 1, 0.9)
	default:
		s.billboard(&f.Air, drawlist.Disc, lamp, 0.0062, 0, paint(colour.Scale(1.8), 1))
	}
	s.billboard(&f.Air, drawlist.Glow, lamp, 0.016+0.03*flash, 0, additive(colour.Scale(0.7)))
}
