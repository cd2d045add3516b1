package match

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// recharge is a wait before something can happen, in steps.
type recharge struct{ left, total int }

func wait(steps int) recharge { return recharge{steps, steps} }

func (r *recharge) tick() { r.left = max(0, r.left-1) }

func (r *recharge) elapsed() int { return r.total - r.left }

func (r *recharge) charge() units.Ratio { return 1 - units.Ratio(r.left)/units.Ratio(max(1, r.total)) }

// moves is the state of a seat's steering, dash and brace.
type moves struct {
	move        moment.Move
	timer       recharge
	dash, brace recharge
	spent       bool // the action button has not been let go since its last use
	tested      bool // a dash has met this brace
	steer       geom.Vec

	target geom.Vec // where the dash's arrow ends
	arrow  geom.Vec // its direction
	aimed  bool     // the stick has turned it, so it no longer leads a rival
}

func freshMoves() moves { return moves{dash: wait(openingSteps), spent: true} }

func (s *seat) velocity() geom.Vec { return geom.Of(s.body.Velocity()).Flat() }

func (s *seat) canMove() bool {
	return s.finish == moment.Spinning && s.plate == moment.NoRescue && s.body.Spin().Abs() >= MoveFloor
}

// committed reports whether a wind-up has gone too far to be let go.
func (s *seat) committed() bool { return s.move == moment.WindingUp && s.timer.left <= CommitSteps }

func (s *seat) guarded() bool { return s.move == moment.Bracing || s.handling().mass > 1 }

// blocks reports whether the top would stop another's dash.
func (s *seat) blocks(dasher *seat) bool { return s.guarded() && !dasher.handling().unblockable }

// anchor sets the mass with which the top takes hits.
func (s *seat) anchor() {
	mass := s.handling().mass
	switch s.move {
	case moment.Bracing:
		mass = braceMass
	case moment.Dashing:
		mass = max(mass, dashMass)
	case moment.NoMove, moment.WindingUp:
	}
	s.body.Anchor(mass)
}

func (m *Match) runMoves() {
	for _, c := range m.world.Contacts() {
		switch {
		case c.Kind == physics.BladeContact && c.Impulse > solidHit:
			m.landDash(c.Top, c.Other)
			m.landDash(c.Other, c.Top)
		case c.Kind == physics.RailContact:
			m.rideRail(c)
		}
	}
	for i := range m.seats {
		m.runMove(i)
	}
}

// landDash settles a solid hit between two tops, if the first was dashing.
func (m *Match) landDash(i, j int) {
	dasher, victim := &m.seats[i], &m.seats[j]
	if dasher.move != moment.Dashing || victim.finish != moment.Spinning || m.Team(i) == m.Team(j) {
		return
	}
	dasher.move = moment.NoMove
	victim.tested = true
	switch {
	case victim.move == moment.Dashing:
		victim.move = moment.NoMove
		m.announce(moment.Parried, i, 0)
		m.fillMeter(i)
		m.fillMeter(j)
	case victim.blocks(dasher):
		m.charge(i, moment.Blocked, ToBlocks, BlockDrain)
		m.record.Tops[i].Blocked++
		m.record.Tops[j].Blocks++
		m.fillMeter(j)
	default:
		drain := ToBrokenGuards
		if !victim.guarded() {
			drain = ToDashesTaken
			m.record.Tops[j].Taken++
		}
		m.cancelMove(j)
		m.strike(i, j, drain)
		m.record.Tops[i].Dashes++
		m.fillMeter(i)
	}
}

func (m *Match) runMove(i int) {
	s := &m.seats[i]
	s.timer.tick()
	s.dash.tick()
	s.brace.tick()
	s.spent = s.spent && s.command.Action
	s.steer = geom.Vec{}
	_, out := s.body.Out()
	switch {
	case out || !s.canMove():
		m.cancelMove(i)
	case s.move == moment.NoMove:
		m.beginMove(i)
	case s.move == moment.WindingUp:
		m.windUp(i)
	case s.timer.left == 0:
		m.cancelMove(i)
	case s.move == moment.Bracing:
		s.body.Thrust(geom.As[units.Speed](s.velocity().Scale(-braceDamping*float64(physics.StepTime))), 0)
		m.account(i, ToBraces)
	}
}

// cancelMove ends a top's move. A wind-up that is cut short recharges as a feint does, and a dash has missed.
func (m *Match) cancelMove(i int) {
	s := &m.seats[i]
	switch s.move {
	case moment.WindingUp:
		s.dash = wait(feintRecharge)
	case moment.Dashing:
		record := &m.record.Tops[i]
		record.Missed++
		// A dash that was knocked off its line is put down to that blow.
		if record.LastBlow.At < m.Clock()-seconds(s.timer.elapsed()) {
			record.LastMiss = m.Clock()
		}
		m.announce(moment.Missed, i, 0)
	case moment.Bracing:
		if !s.tested && s.timer.left == 0 {
			m.record.Tops[i].IdleBraces++
		}
	case moment.NoMove:
	}
	s.endMove()
}

func (s *seat) endMove() {
	s.move = moment.NoMove
	s.anchor()
}

func (m *Match) beginMove(i int) {
	s := &m.seats[i]
	switch steer := s.command.Steer; {
	case s.command.Brace && s.brace.left == 0:
		s.move = moment.Bracing
		s.tested = false
		s.timer = wait(BraceSteps)
		s.brace = wait(braceRecharge)
		s.anchor()
		m.charge(i, moment.Brace, ToBraces, BraceCost)
		m.record.Tops[i].Braces++
	case s.command.Action && !s.spent && s.dash.left == 0:
		s.move = moment.WindingUp
		s.timer = wait(WindUpSteps)
		s.spent = true
		s.aimed = false
		s.target = m.lead(i)
		s.arrow = s.target.Sub(s.position()).Flat().Unit()
		m.announce(moment.WindUp, i, 0)
	case steer != (geom.Vec{}) && s.handling().steer > 0:
		s.steer = steer
		s.body.Drain(SteerCost * units.Spin(steer.Len()*float64(physics.StepTime)))
		s.body.Thrust(geom.As[units.Speed](steer.Scale(s.handling().steer*steering*float64(physics.StepTime))), 0)
		m.account(i, ToSteering)
	}
}

// windUp turns the arrow, and ends in a dash or a feint.
func (m *Match) windUp(i int) {
	s := &m.seats[i]
	s.turnArrow()
	switch {
	case s.timer.left == 0:
		s.move = moment.Dashing
		s.timer = wait(DashSteps)
		s.dash = wait(int(dashRecharge * s.handling().recharge))
		s.body.Thrust(geom.As[units.Speed](s.arrow.Scale(s.dashSpeed()).Sub(s.velocity())), DashCost)
		m.announce(moment.Dash, i, m.account(i, ToDashing))
	case !s.command.Action && !s.committed():
		m.cancelMove(i)
		m.charge(i, moment.Feint, ToFeints, FeintCost)
		m.record.Tops[i].Feints++
	}
}

func (s *seat) dashSpeed() float64 { return float64(DashSpeed * s.handling().dashSpeed) }

// turnArrow turns the arrow towards the stick, the faster the farther that is pushed. An arrow that the stick
// has not touched stays on its lead.
func (s *seat) turnArrow() {
	const length = 0.11 // m: that of an aimed arrow, which is about how far a dash carries before the bowl bends it
	if stick := s.command.Steer; stick != (geom.Vec{}) {
		s.aimed = true
		limit := float64(arrowRate * float64(physics.StepTime) * stick.Len())
		off := math.Remainder(stick.Bearing()-s.arrow.Bearing(), geom.Tau)
		s.arrow = geom.Polar(1, 0, s.arrow.Bearing()+geom.Clamp(off, -limit, limit))
	}
	if s.aimed {
		s.target = s.position().Plus(length, s.arrow)
	} else {
		s.arrow = s.target.Sub(s.position()).Flat().Unit()
	}
}

// lead is where a dash that is wound up now would meet the nearest rival, if
// nothing disturbed either. It is fixed at the press, so it can be dodged.
func (m *Match) lead(i int) geom.Vec {
	s := &m.seats[i]
	rival := m.seats[m.Nearest(i)].body
	var own [WindUpSteps]units.Vector[units.Length]
	var path [WindUpSteps + DashSteps]units.Vector[units.Length]
	s.body.Forecast(own[:])
	rival.Forecast(path[:])
	start := geom.Of(own[WindUpSteps-1])
	reach := float64(s.body.Spec().Blade.Radius + rival.Spec().Blade.Radius)
	for step, place := range path[WindUpSteps:] {
		if geom.Of(place).Sub(start).Len() < reach+float64(s.dashSpeed()*float64(seconds(step))) {
			return geom.Of(place)
		}
	}
	return geom.Of(path[len(path)-1])
}
