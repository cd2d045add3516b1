package hud

import (
	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/sim/match"
	"gyre/internal/view/controller"
	"gyre/internal/view/scene"
	"gyre/physics"
	"gyre/units"
)

// A Guide shows a person the sector that they may launch from, and their top's first second. The zero value is ready.
type Guide struct {
	forecast [physics.StepRate]units.Vector[units.Length]
	aim      scene.Aim
}

// Draw adds the guide for a seat to a frame. If their spin is a secret from someone at the same screen, it shows a
// path for each direction.
func (g *Guide) Draw(f *drawlist.Frame, s *scene.Scene, m *match.Match, seat int, person *controller.Controller, secret bool) {
	const arcPoints = 14
	side := m.Side(seat)
	aim := &g.aim
	*aim = scene.Aim{Seat: seat, Side: aim.Side[:0], Path: aim.Path, Heading: float64(person.Aim().Heading), Turning: person.Turning}
	bearing := func(i int) float64 { return side.Bearing + side.HalfWidth*(2*float64(i)/(arcPoints-1)-1) }
	for i := range arcPoints { // out along the near arc
		aim.Side = append(aim.Side, geom.Polar(side.Near, 0, bearing(i)))
	}
	for i := range arcPoints { // and back along the far one
		aim.Side = append(aim.Side, geom.Polar(side.Far, 0, bearing(arcPoints-1-i)))
	}
	directions := []bool{person.Reversed()}
	if secret {
		directions = []bool{false, true}
	}
	for _, reversed := range directions {
		m.ForecastLaunch(seat, reversed, g.forecast[:])
		aim.Path = aim.Path[:0]
		for _, place := range g.forecast {
			aim.Path = append(aim.Path, geom.Of(place))
		}
		s.DrawAim(f, aim)
		aim.Side = aim.Side[:0]
	}
}
