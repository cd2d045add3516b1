package match

import (
	"slices"

	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// Try is a launch for Rehearse.
type Try struct {
	Seat  int
	Aim   Aim
	Power units.Ratio
}

// Rehearse launches copies of some tops in a world of their own, with no moves,
// and returns them after a time or at the first finish. It tells nothing of the
// real round's floor grain, so it is only what a player could imagine.
func (m *Match) Rehearse(duration units.Time, tries ...Try) []*physics.Body {
	world := m.setup.Stadium.World(0)
	bodies := make([]*physics.Body, len(tries))
	for i, try := range tries {
		body, err := physics.NewBody(m.seats[try.Seat].body.Spec())
		mustPlace(err)
		world.Add(&physics.Beyblade{Body: body}, m.stadium)
		if m.Arcade() {
			m.shutGates(body)
		}
		mustPlace(body.Launch(m.launchState(try.Seat, try.Aim, try.Power)))
		bodies[i] = body
	}
	for step := range int(duration * physics.StepRate) {
		if step == gateSteps {
			for _, body := range bodies {
				m.openGates(body)
			}
		}
		world.Step()
		if slices.ContainsFunc(bodies, func(b *physics.Body) bool { return FinishOf(b) != moment.Spinning }) {
			break
		}
	}
	return bodies
}
