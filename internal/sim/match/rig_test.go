package match

import (
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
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
	return tableOf(t, Setup{Rules: rules, Seed: 1}, stadium, slices.Repeat([]parts.Top{stock(t, "ember-halcyon")}, tops)...)
}

func stock(t *testing.T, name string) parts.Top {
	t.Helper()
	top, _, err := partstest.Catalogue(t).Top(name)
	check.OK(t, err)
	return top
}

func tableOf(t *testing.T, setup Setup, stadium string, tops ...parts.Top) *table {
	t.Helper()
	x := &table{t: t}
	var err error
	setup.Target = 4
	setup.Stadium, err = partstest.Catalogue(t).Stadium(stadium)
	check.OK(t, err)
	for _, top := range tops {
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
			x.held[i].Aim = x.Side(i).DefaultAim()
			x.held[i].Action = x.phase == moment.Aiming || x.Clock() < releases[i]
		}
		x.step()
	}
	clear(x.held)
}

// put stands a top upright and at rest on the floor.
func (x *table) put(seat int, at geom.Vec, spin units.Spin) {
	x.t.Helper()
	x.throw(seat, at, geom.Vec{}, spin)
}

// throw is put with a velocity. The top's lock is made new.
func (x *table) throw(seat int, at, velocity geom.Vec, spin units.Spin) {
	x.t.Helper()
	body := x.seats[seat].body
	at.Y = float64(x.stadium.Body.Height(units.Length(at.X), units.Length(at.Z)) + body.Spec().Tip.Offset + body.Spec().Tip.Depth)
	check.OK(x.t, body.Launch(physics.State{
		Position: geom.As[units.Length](at), Velocity: geom.As[units.Speed](velocity),
		Axis: units.Direction{Y: 1}, AngularVelocity: units.Vector[units.Spin]{Y: spin},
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

// skipOpening launches the tops, and moves the clock on to where the gates are open and the moves are charged.
func (x *table) skipOpening() {
	x.launchAt()
	x.clock = gateSteps - 1
	x.step()
	for i := range x.seats {
		x.seats[i].dash = recharge{}
	}
}

// count is how many events of a kind there have been.
func (x *table) count(kind moment.EventKind) (count int) {
	for _, e := range x.events {
		if e.Kind == kind {
			count++
		}
	}
	return count
}

func (x *table) now() (now moment.Moment) {
	x.Sample(&now, 1)
	return now
}

// atPocket is a place on the way to the stadium's first pocket, as a share of the wall's radius.
func (x *table) atPocket(share float64) geom.Vec {
	spec := x.stadium.Body.Spec()
	return geom.Polar(share*float64(spec.Wall.Radius), 0, float64(spec.Pockets[0].Bearing))
}
