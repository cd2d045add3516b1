package match

import (
	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/units"
)

// Where a plate holds a top, in metres from the stadium's lip: as it waits, and as it lets go.
const (
	PlateRest  = 0.022
	PlateThrow = -0.012
)

// plateEase is the share of the way to the plate's middle that a caught top slides in each step.
const plateEase = 0.15

// rescue is a seat's dealings with the pockets' plates.
type rescue struct {
	plate      moment.Rescue
	plateTimer recharge
	pocket     int  // whose plate has the top
	dropped    bool // a plate has let it fall, so none will catch it again
}

func (m *Match) runRescues() {
	for i := range m.seats {
		s := &m.seats[i]
		s.plateTimer.tick()
		if s.plate == moment.NoRescue {
			m.catch(i)
		}
		switch s.plate {
		case moment.NoRescue:
		case moment.Caught:
			m.waitOnPlate(i)
		case moment.Thrown:
			m.swingPlate(i)
		}
	}
}

// catch starts a rescue if a top has just entered a pocket whose plate is free, and has the meter for it.
func (m *Match) catch(i int) {
	s := &m.seats[i]
	pocket, out := s.body.Out()
	if !out || pocket < 0 || m.phase != moment.Battle || s.dropped || s.meter < rescueMeter || !s.canMove() || s.body.Burst() {
		return
	}
	for j := range m.seats {
		if other := &m.seats[j]; other.plate != moment.NoRescue && other.pocket == pocket {
			return
		}
	}
	s.rescue = rescue{plate: moment.Caught, plateTimer: wait(RescueSteps), pocket: pocket}
	m.cancelMove(i)
	m.announce(moment.PlateCaught, i, 0)
}

func (m *Match) waitOnPlate(i int) {
	s := &m.seats[i]
	s.body.Carry(geom.As[units.Length](s.position().Lerp(m.onPlate(s, PlateRest), plateEase)))
	m.account(i, ToWall)
	switch {
	case s.command.Brace || m.phase == moment.Decided:
		s.plate = moment.Thrown
		s.plateTimer = wait(throwSteps)
		s.brace = wait(braceRecharge) // or a button that is still down would stop the throw
		m.announce(moment.PlateFired, i, 0)
		if m.phase == moment.Battle {
			s.meter = 0
			m.record.Tops[i].Rescues++
		}
	case s.plateTimer.left == 0:
		s.rescue = rescue{dropped: true}
		s.body.Release(units.Vector[units.Speed]{}, 0)
		m.record.Tops[i].Dropped = true
		m.announce(moment.PlateDropped, i, 0)
	}
}

// swingPlate carries a top over the lip, and lets it go towards the centre.
func (m *Match) swingPlate(i int) {
	s := &m.seats[i]
	end := m.onPlate(s, PlateThrow)
	s.body.Carry(geom.As[units.Length](s.position().Lerp(end, 1/float64(s.plateTimer.left+1))))
	if s.plateTimer.left == 0 {
		s.rescue = rescue{}
		s.body.Release(geom.As[units.Speed](end.Flat().Unit().Scale(-throwSpeed)), units.Spin(rescueShare)*s.body.Spin().Abs())
	}
	m.account(i, ToRescue)
}

// onPlate is where a top's centre of mass is, when its plate is some way beyond the lip. The plate is level with the lip.
func (m *Match) onPlate(s *seat, beyond float64) geom.Vec {
	stadium := m.stadium.Body
	tip := s.body.Spec().Tip
	height := stadium.Height(stadium.Lip(), 0) + tip.Offset + tip.Depth
	return geom.Polar(float64(stadium.Lip())+beyond, float64(height), float64(stadium.Spec().Pockets[s.pocket].Bearing))
}
