package match

import (
	"gyre/internal/base/geom"
	"gyre/units"
)

// ForecastLaunch fills a path with where a top that is in its launcher would go, a step at a time, if nothing met it.
// While spin directions are secret, reversed says which of the two to follow; otherwise it is ignored.
// It changes nothing, so a player can be shown their own choice before it is fixed.
func (m *Match) ForecastLaunch(seat int, reversed bool, path []units.Vector[units.Length]) {
	s := &m.seats[seat]
	body := *s.body
	if reversed && m.spinsSecret() {
		state := m.launchState(seat, s.aim, AssistPull)
		state.AngularVelocity = geom.As[units.Spin](geom.Of(state.AngularVelocity).Neg())
		body.Reshape(s.forms[1].plain)
		mustPlace(body.Hold(state))
	}
	body.Forecast(path)
}
