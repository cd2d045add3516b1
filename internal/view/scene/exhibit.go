package scene

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
)

// Exhibit is a top that floats in front of the camera, turning slowly, for a menu.
type Exhibit struct {
	Look   *TopLook
	Colour mesh.Colour // of the light that it stands in
	// Its place on the screen from the top left, and its size, as shares of the screen's height.
	X, Y, Width float64
	Sign        float64    // of its spin
	Turned      float64    // rad, by the player's hand
	Apart       float64    // from 0 for whole to 1 for an exploded view
	Facing      float64    // from 0 for its side to 1 for its face, which shows the blades
	Faded       [3]float64 // for each part, from 0 for solid to 1 for unseen

	Grounded bool // it has a floor of its own, so it is held level and seen from low down, where what touches that shows
}

// DrawExhibit adds an exhibit to the frame. Call it after Draw, which sets up the camera.
func (s *Scene) DrawExhibit(f *drawlist.Frame, e Exhibit) {
	const distance = 0.2 // m
	c := &s.Camera
	look := e.Look
	position := c.eye.Plus(distance, c.ray(e.X*float64(f.Height), e.Y*float64(f.Height)))
	towards := c.eye.Sub(position).Unit()
	// It nods, to show its face and then its disc and tip.
	nod := geom.Lerp(0.42+0.24*math.Sin(0.5*s.time), 0.46, e.Apart) + 2.2*e.Facing*e.Facing
	axis := c.up.Across(towards).Unit().Plus(nod, towards).Plus(0.1*(1-e.Apart)*math.Sin(0.9*s.time), c.right).Unit()
	if e.Grounded {
		axis = c.up.Across(towards).Unit().Plus(0.2, towards).Unit()
	}
	scale := e.Width * distance * halfView / max(look.radius, 0.6*(look.high-look.low))
	pose := moment.Pose{Axis: axis, Reference: c.right.Across(axis).Unit(), Phase: 0.8*e.Sign*s.time + e.Turned}
	for group, lift := range [...]float64{0.02, 0, -0.016} {
		pose.Position = position.Plus(scale*lift*e.Apart, axis)
		f.Solids = append(f.Solids, drawlist.Solid{Mesh: look.Mesh, Group: int32(group), Transform: transform(pose, scale), Opacity: float32(1 - e.Faded[group])})
	}
	// A lamp of its own keeps it bright in any venue.
	lamp := position.Plus(0.25*distance, towards).Plus(0.2*distance, c.up).Plus(-0.1*distance, c.right)
	f.AddLight(drawlist.Light{Position: single(lamp), Colour: single(geom.V(0.5, 0.48, 0.43)), Radius: 0.25 * distance})
	tip := pose.Position.Plus(scale*look.low, axis)
	radius := scale * look.radius
	colour := mesh.Light(e.Colour)
	s.billboard(&f.Edges, drawlist.Disc, position, (1.2+0.5*e.Apart)*max(radius, scale*look.high), 0, shade(0))
	along := pose.Reference.Scale(0.85 * radius)
	quad(&f.Air, drawlist.Ring, tip, along, axis.Cross(along), paint(colour.Scale(1.6), 0.9))
	quad(&f.Air, drawlist.Glow, tip, along, axis.Cross(along), additive(colour.Scale(1.5)))
	s.billboard(&f.Air, drawlist.Disc, position.Plus(-2.4*radius, towards), 3.6*radius, 0, shade(0.7))
	s.billboard(&f.Air, drawlist.Glow, position.Plus(-1.2*radius, towards), 2.6*radius, 0, additive(colour.Scale(0.5)))
	if look == s.props.trophy {
		s.drawGlory(f, position, scale*(look.high-look.low))
	}
}

// Trophy returns the league's trophy as an exhibit. The caller sets its position and size.
func (s *Scene) Trophy() Exhibit {
	return Exhibit{Look: s.props.trophy, Colour: mesh.Hex(0xFFD23F), Sign: 1}
}
