package match

import (
	"fmt"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// A Drill makes an arcade match an exercise for its first seat, who may be alone. The tops leave as soon as that seat
// presses, with no countdown and no secret spins, so the same aim always gives the same launch. The other
// seats are one team. No finish ends the round: that is for whoever set the exercise to say.
type Drill struct {
	Side   Side        // from which the first seat launches
	Power  units.Ratio // of its launch
	Meter  units.Ratio // with which it starts
	Gated  bool        // the gates start shut, as in any other match
	Placed []Placement // for each of the other seats
	Posts  []geom.Vec  // fixed in the floor
}

// A Placement is how a drill launches a top that the player does not aim. It leaves upright.
type Placement struct {
	Spot     geom.Vec
	Velocity geom.Vec // m/s
	Power    units.Ratio
}

// drillOpeningSteps is the wait for the first dash of a drill: long enough for the top to land.
const drillOpeningSteps = 72

func (d *Drill) check(setup *Setup) error {
	if setup.Rules != Arcade || len(d.Placed) != len(setup.Entrants)-1 {
		return fmt.Errorf("a drill takes arcade rules, and a place for each top but the first; it has %d places for %d tops", len(d.Placed), len(setup.Entrants))
	}
	return nil
}

// setUpDrill finishes a new round's world, if the match is a drill.
func (m *Match) setUpDrill() {
	d := m.setup.Drill
	if d == nil {
		return
	}
	m.seats[0].meter = int(d.Meter * fullMeter)
	for i := range m.seats {
		if !m.gatesApply() {
			m.openGates(m.seats[i].body)
		}
	}
	m.addPosts()
}

// gatesApply reports whether a round starts with its gates shut.
func (m *Match) gatesApply() bool { return m.Arcade() && (m.setup.Drill == nil || m.setup.Drill.Gated) }

// startState is the state in which a seat's top leaves its launcher. A drill sets the power, and places all but the first.
func (m *Match) startState(i int, aim Aim, power units.Ratio) physics.State {
	d := m.setup.Drill
	switch {
	case d == nil:
		return m.launchState(i, aim, power)
	case i == 0:
		return m.launchState(i, aim, d.Power)
	}
	placed := d.Placed[i-1]
	state := m.stateAt(i, Aim{Spot: placed.Spot}, placed.Power)
	state.Velocity = geom.As[units.Speed](placed.Velocity)
	return state
}

// runDrillLauncher follows the first seat's aim and spin direction, and launches every top at its press.
func (m *Match) runDrillLauncher() {
	d := m.setup.Drill
	player := &m.seats[0]
	if player.command.Aim != player.aim {
		m.aim(0, player.command.Aim)
	}
	if player.command.Reverse != player.reversed {
		m.takeDirection(0, player.command.Reverse)
	}
	if !player.command.Action {
		return
	}
	player.power = d.Power
	for i, placed := range d.Placed {
		m.seats[i+1].power = placed.Power
	}
	m.launch()
	player.dash = wait(drillOpeningSteps)
}

// stepWorld runs the physics for a step. A drill's stands still until the launch, so that the floor's grain does not
// depend on how long the player took to aim.
func (m *Match) stepWorld() {
	if m.setup.Drill == nil {
		m.world.Step()
	} else if m.phase == moment.Battle {
		m.holdPosts()
		m.world.Step()
		m.relabelPostContacts()
	}
}
