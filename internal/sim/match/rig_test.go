package match

import (
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
	"gyre/units"
)

// table is a match whose commands the test sets.
type table struct {
	*Match
	t      *testing.T
	held   []Command      // given at every step
	events []moment.Event // of all the steps so far
}

// newTable seats equal stamina tops in a stadium.
func newTable(t *testing.T, rules Rules, stadium string, tops int) *table {
	t.Helper()
	catalogue := partstest.Catalogue(t)
	top, _, err := catalogue.Top("ember-halcyon")
	check.OK(t, err)
	x := &table{t: t}
	setup := Setup{Rules: rules, Target: 4, Seed: 1}
	setup.Stadium, err = catalogue.Stadium(stadium)
	check.OK(t, err)
	for range tops {
		x.held = append(x.held, Command{})
		setup.Entrants = append(setup.Entrants, Entrant{Top: top})
	}
	x.Match, err = New(setup)
	check.OK(t, err)
	return x
}

func (x *table) step() {
	x.Step(x.held)
	x.events = append(x.events, x.Events()...)
}

func (x *table) steps(n int) {
	for range n {
		x.step()
	}
}

// launchAt winds every launcher, and lets each go at its time from "Go", or at "Go".
func (x *table) launchAt(releases ...units.Time) {
	releases = append(releases, make([]units.Time, len(x.held))...)
	for x.phase != moment.Battle {
		for i := range x.held {
			x.held[i] = Command{Aim: x.Side(i).DefaultAim(), Action: x.phase == moment.Aiming || x.Clock() < releases[i], Assist: x.held[i].Assist}
		}
		x.step()
	}
	clear(x.held)
}

// put stands a top upright and at rest on the floor.
func (x *table) put(seat int, at geom.Vec, spin units.Spin) {
	x.t.Helper()
	body := x.seats[seat].body
	at.Y = float64(x.stadium.Body.Height(units.Length(at.X), units.Length(at.Z)) + body.Spec().Tip.Offset + body.Spec().Tip.Depth)
	check.OK(x.t, body.Launch(physics.State{
		Position: geom.As[units.Length](at), Axis: units.Direction{Y: 1}, AngularVelocity: units.Vector[units.Spin]{Y: spin},
	}))
	x.account(seat, ToFloor)
}

// costs is the spin that each kind of event has taken from a seat so far.
func (x *table) costs(seat int) map[moment.EventKind]units.Spin {
	costs := map[moment.EventKind]units.Spin{}
	for _, e := range x.events {
		if e.Top == seat && e.Cost > 0 {
			costs[e.Kind] += e.Cost
		}
	}
	return costs
}
