package match

import (
	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

const (
	gateSteps = int(moment.GateTime * physics.StepRate)
	// gateTravel is the steps in which the gates are seen to open. They stop tops until the last of them.
	gateTravel = 48
	// fenceHeight is that of the fence which lines the wall while the gates are shut. No top flies so high.
	fenceHeight units.Length = 10
	// clippedWear leaves a lock its last click.
	clippedWear = units.Ratio(moment.LockClicks-1) / moment.LockClicks
)

// gatedStadium is a stadium with no way out.
func gatedStadium(open *physics.StadiumBody) (*physics.StadiumBody, error) {
	spec := open.Spec()
	spec.Pockets = nil
	spec.Wall.Height = fenceHeight
	spec.Wall.Friction = 0 // a top could roll round a fence that gripped, and spend all its spin on speed in two seconds
	return physics.NewStadiumBody(spec)
}

func (m *Match) shutGates(body *physics.Body) { body.Confine(m.gated, clippedWear) }

func (m *Match) openGates(body *physics.Body) { body.Confine(m.stadium.Body, 1) }

// GatesShut reports whether the pockets are shut, the wall is fenced and each lock's last click is held.
func (m *Match) GatesShut() bool {
	return m.gatesApply() && (m.phase < moment.Battle || m.clock < gateSteps)
}

func (m *Match) runGates() {
	if m.clock != gateSteps || !m.gatesApply() {
		return
	}
	for i := range m.seats {
		m.openGates(m.seats[i].body)
	}
	m.emit(moment.Event{Kind: moment.GatesOpen, Top: -1})
}

// gates is how far they are seen to be shut.
func (m *Match) gates() units.Ratio {
	if !m.GatesShut() {
		return 0
	}
	if m.phase < moment.Battle {
		return 1
	}
	return geom.Clamp(units.Ratio(gateSteps-m.clock)/gateTravel, 0, 1)
}
