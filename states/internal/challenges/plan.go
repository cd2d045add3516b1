package challenges

import (
	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/internal/player/challenge"
	"gyre/internal/sim/moment"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// A plan draws a stadium from above, in a square of the screen.
type plan struct {
	ui     *ui.UI
	centre ui.Point
	scale  float64 // points for each metre
}

// drawPlan draws what a challenge sets out, or the parts of a top if it is to build one.
func drawPlan(u *ui.UI, r ui.Rect, c *challenge.Challenge) {
	const topRadius = 0.02 // m
	wall := float64(c.Stadium.Body.Spec().Wall.Radius)
	p := plan{u, ui.Point{X: r.X + r.W/2, Y: r.Y + r.H/2}, min(r.W, r.H) / (2 * wall)}
	p.stadium(c, wall)
	course := c.Course()
	if course.Zone.Radius > 0 {
		p.disc(course.Zone.Centre, float64(course.Zone.Radius), hex(scene.ZoneColour).Alpha(0.45))
	}
	for _, ring := range course.Rings {
		p.arc(ring.Place, 0.8*float64(moment.RingRadius), 0, geom.Tau, 1.5, hex(scene.RingColour))
	}
	for _, post := range course.Posts {
		p.disc(post.Place, 1.5*float64(moment.PostRadius), widgets.Pick(course.PostsAreFoul, hex(scene.FoulColour), ui.White))
	}
	for i, rival := range c.Rivals {
		p.disc(rival.At.Vec(), topRadius, widgets.PlayerColour(i+1))
		if rival.Plays != "" { // it is no dummy
			p.arc(rival.At.Vec(), 1.7*topRadius, 0, geom.Tau, 1.5, widgets.PlayerColour(i+1))
		}
	}
	if c.Build == nil {
		p.disc(c.From.Side().DefaultAim().Spot, topRadius, widgets.PlayerColour(challenge.Seat))
	} else {
		p.parts(wall)
	}
}

func hex(rgb uint32) ui.Colour { return ui.From(mesh.Hex(rgb)) }

func (p plan) stadium(c *challenge.Challenge, wall float64) {
	const railPoints = 8
	body := c.Stadium.Body
	p.disc(geom.Vec{}, wall, ui.From(c.Stadium.Floor).Mix(ui.Ink, 0.55))
	p.arc(geom.Vec{}, wall, 0, geom.Tau, 1.5, ui.Muted)
	for i, pocket := range body.Spec().Pockets {
		half := float64(pocket.Width) / (2 * wall)
		colour := widgets.Pick(c.Stadium.Pockets[i].Marked, ui.Highlight, ui.Ink)
		p.arc(geom.Vec{}, wall, float64(pocket.Bearing)-half, float64(pocket.Bearing)+half, 5, colour)
	}
	if body.Spec().Rail.Bend == 0 {
		return
	}
	for _, side := range [...]float64{-1, 1} {
		var rail [railPoints]ui.Point
		for i := range rail {
			x, z := body.RailPoint(units.Ratio(i) / (railPoints - 1))
			rail[i] = p.at(geom.V(side*float64(x), 0, float64(z)))
		}
		p.ui.Stroke(rail[:], 1.5, ui.From(c.Stadium.Accent))
	}
}

// parts draws a layer, a disc and a driver apart, from the side.
func (p plan) parts(wall float64) {
	size := wall * p.scale
	colour := widgets.PlayerColour(challenge.Seat)
	x, y := p.centre.X, p.centre.Y
	p.ui.Slab(ui.Rect{X: x - 0.5*size, Y: y - 0.45*size, W: size, H: 0.2 * size}, colour)
	p.ui.Slab(ui.Rect{X: x - 0.36*size, Y: y - 0.14*size, W: 0.72 * size, H: 0.16 * size}, ui.White)
	p.ui.Polygon([]ui.Point{{X: x - 0.2*size, Y: y + 0.13*size}, {X: x + 0.2*size, Y: y + 0.13*size}, {X: x, Y: y + 0.55*size}}, colour)
}

func (p plan) at(place geom.Vec) ui.Point {
	return ui.Point{X: p.centre.X + p.scale*place.X, Y: p.centre.Y + p.scale*place.Z}
}

func (p plan) disc(centre geom.Vec, radius float64, colour ui.Colour) {
	p.ui.Dot(p.at(centre), p.scale*radius, colour)
}

// arc draws part of a circle between two bearings. Its radius is in metres, and its width in points.
func (p plan) arc(centre geom.Vec, radius, from, to, width float64, colour ui.Colour) {
	segments := geom.Clamp(int(p.scale*radius*(to-from)/4), 8, 32)
	points := make([]ui.Point, segments+1)
	for i := range points {
		points[i] = p.at(centre.Add(geom.Polar(radius, 0, geom.Lerp(from, to, float64(i)/float64(segments)))))
	}
	p.ui.Stroke(points, width, colour)
}
