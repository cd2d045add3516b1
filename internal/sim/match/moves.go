package match

import (
	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// What the moves cost and drain, in spin.
const (
	MoveFloor  units.Spin = 80 // a slower top can make no move
	SteerCost  units.Spin = 2  // each second, besides the energy that it adds
	DashCost   units.Spin = 12
	DashDrain  units.Spin = 34
	FeintCost  units.Spin = 3
	BraceCost  units.Spin = 18
	BlockDrain units.Spin = 13 // from a dasher who meets a brace
)

// The moves' timings, in steps.
const (
	WindUpSteps   = 108
	dashSteps     = 60
	dashRecharge  = 720
	openingSteps  = 480 // no dash so soon after the launch
	feintRecharge = 96
	braceSteps    = 108
	braceRecharge = 288
)

const (
	steering     = 2    // m/s²
	dashSpeed    = 0.87 // m/s
	braceMass    = 4
	braceDamping = 15 // 1/s

	// solidHit tells a dash that lands from a graze.
	solidHit units.Impulse = 0.006
)

// recharge is a wait before a move can be made again, in steps.
type recharge struct{ left, total int }

func wait(steps int) recharge { return recharge{steps, steps} }

func (r recharge) charge() units.Ratio { return 1 - units.Ratio(r.left)/units.Ratio(max(1, r.total)) }

// moves is a seat's state under arcade rules.
type moves struct {
	move        moment.Move
	timer       recharge
	dash, brace recharge
	spent       bool // the action button has not been let go since its last use
	target      geom.Vec
	steer       geom.Vec
}

func freshMoves() moves { return moves{dash: wait(openingSteps), spent: true} }

func (m *Match) runMoves() {
	for _, c := range m.world.Contacts() {
		if c.Kind == physics.BladeContact && c.Impulse > solidHit {
			m.landDash(c.Top, c.Other)
			m.landDash(c.Other, c.Top)
		}
	}
	for i := range m.seats {
		m.runMove(i)
	}
}

// landDash settles a solid hit between two tops, if the first was dashing.
func (m *Match) landDash(i, j int) {
	dasher, victim := &m.seats[i], &m.seats[j]
	if dasher.move != moment.Dashing || victim.finish != moment.Spinning {
		return
	}
	dasher.move = moment.NoMove
	switch victim.move {
	case moment.Dashing:
		victim.move = moment.NoMove
		m.announce(moment.Parried, i, 0)
	case moment.Bracing:
		m.announce(moment.Blocked, i, dasher.body.Drain(BlockDrain))
	case moment.WindingUp, moment.NoMove:
		if victim.move == moment.WindingUp {
			victim.move = moment.NoMove
			victim.dash = wait(feintRecharge)
		}
		m.announce(moment.Drained, j, victim.body.Drain(DashDrain))
		m.record.Tops[i].Dashes++
	}
}

func (m *Match) runMove(i int) {
	s := &m.seats[i]
	s.timer.left = max(0, s.timer.left-1)
	s.dash.left = max(0, s.dash.left-1)
	s.brace.left = max(0, s.brace.left-1)
	s.spent = s.spent && s.command.Action
	s.steer = geom.Vec{}
	if s.finish != moment.Spinning || s.body.Spin().Abs() < MoveFloor {
		s.endMove()
		return
	}
	switch {
	case s.move == moment.NoMove:
		m.beginMove(i)
	case s.move == moment.WindingUp && s.timer.left == 0:
		velocity := geom.Of(s.body.Velocity()).Flat()
		wanted := s.target.Sub(geom.Of(s.body.Position())).Flat().Unit().Scale(dashSpeed)
		s.move = moment.Dashing
		s.timer = wait(dashSteps)
		s.dash = wait(dashRecharge)
		m.announce(moment.Dash, i, s.body.Thrust(geom.As[units.Speed](wanted.Sub(velocity)), DashCost))
	case s.move == moment.WindingUp && !s.command.Action:
		s.move = moment.NoMove
		s.dash = wait(feintRecharge)
		m.announce(moment.Feint, i, s.body.Drain(FeintCost))
	case s.timer.left == 0:
		s.endMove()
	case s.move == moment.Bracing:
		s.body.Thrust(geom.As[units.Speed](geom.Of(s.body.Velocity()).Flat().Scale(-braceDamping*float64(physics.StepTime))), 0)
	}
}

func (s *seat) endMove() {
	s.move = moment.NoMove
	s.body.Anchor(1)
}

func (m *Match) beginMove(i int) {
	s := &m.seats[i]
	switch steer := s.command.Steer; {
	case s.command.Brace && s.brace.left == 0:
		s.move = moment.Bracing
		s.timer = wait(braceSteps)
		s.brace = wait(braceRecharge)
		s.body.Anchor(braceMass)
		m.announce(moment.Brace, i, s.body.Drain(BraceCost))
	case s.command.Action && !s.spent && s.dash.left == 0:
		s.move = moment.WindingUp
		s.timer = wait(WindUpSteps)
		s.spent = true
		s.target = m.lead(i)
		m.announce(moment.WindUp, i, 0)
	case steer != (geom.Vec{}):
		s.steer = steer
		s.body.Drain(SteerCost * units.Spin(steer.Len()*float64(physics.StepTime)))
		s.body.Thrust(geom.As[units.Speed](steer.Scale(steering*float64(physics.StepTime))), 0)
	}
}

// lead is where a dash that is wound up now would meet the nearest opponent, if
// nothing disturbed either. It is fixed at the press, so it can be dodged.
func (m *Match) lead(i int) geom.Vec {
	rival := m.seats[m.Nearest(i)].body
	var own [WindUpSteps]units.Vector[units.Length]
	var path [WindUpSteps + dashSteps]units.Vector[units.Length]
	m.seats[i].body.Forecast(own[:])
	rival.Forecast(path[:])
	start := geom.Of(own[WindUpSteps-1])
	reach := float64(m.seats[i].body.Spec().Blade.Radius + rival.Spec().Blade.Radius)
	for step, place := range path[WindUpSteps:] {
		if geom.Of(place).Sub(start).Len() < reach+float64(dashSpeed*float64(seconds(step))) {
			return geom.Of(place)
		}
	}
	return geom.Of(path[len(path)-1])
}

// Nearest is the closest other seat that is still in the round, or the seat
// itself if there is none.
func (m *Match) Nearest(seat int) int {
	nearest := seat
	least := 0.0
	from := geom.Of(m.seats[seat].body.Position())
	for i := range m.seats {
		if other := &m.seats[i]; i != seat && other.finish == moment.Spinning {
			if apart := geom.Of(other.body.Position()).Sub(from); nearest == seat || apart.Dot(apart) < least {
				nearest = i
				least = apart.Dot(apart)
			}
		}
	}
	return nearest
}
