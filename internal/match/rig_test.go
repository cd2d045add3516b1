package match

import (
	"testing"

	"gyre/internal/check"
	"gyre/internal/geom"
	"gyre/internal/moment"
	"gyre/internal/parts/partstest"
	"gyre/physics"
	"gyre/units"
)

// hand is a player that holds whatever the test puts in it.
type hand struct{ held Command }

func (h *hand) Command(*Match, int) Command { return h.held }

// table is a match whose players the test works.
type table struct {
	*Match
	t     *testing.T
	hands []*hand
}

// newTable seats equal stamina tops in a stadium.
func newTable(t *testing.T, rules Rules, stadium string, tops int) *table {
	t.Helper()
	catalogue := partstest.Catalogue(t)
	top, _, err := catalogue.Top("ember-halcyon")
	check.OK(t, err)
	x, setup := &table{t: t}, Setup{Rules: rules, Target: 4, Seed: 1}
	setup.Stadium, err = catalogue.Stadium(stadium)
	check.OK(t, err)
	for i := range tops {
		x.hands = append(x.hands, new(hand))
		setup.Entrants = append(setup.Entrants, Entrant{Top: top, Player: x.hands[i]})
	}
	x.Match, err = New(setup)
	check.OK(t, err)
	x.watched = true
	return x
}

func (x *table) steps(n int) {
	for range n {
		x.Step()
	}
}

// launchAt winds every launcher, and lets each go at its time from "Go", or at "Go".
func (x *table) launchAt(releases ...units.Time) {
	releases = append(releases, make([]units.Time, len(x.hands))...)
	for x.phase != moment.Battle {
		for i, h := range x.hands {
			h.held = Command{Aim: x.Side(i).DefaultAim(), Action: x.phase == moment.Aiming || x.Clock() < releases[i], Assist: h.held.Assist}
		}
		x.Step()
	}
	for _, h := range x.hands {
		h.held = Command{}
	}
}

// put stands a top upright and at rest on the floor.
func (x *table) put(seat int, at geom.Vec, spin units.Spin) {
	x.t.Helper()
	body := x.seats[seat].body
	at.Y = float64(x.stadium.Body.Height(units.Length(at.X), units.Length(at.Z)) + body.Spec().Tip.Offset + body.Spec().Tip.Depth)
	check.OK(x.t, body.Launch(physics.State{
		Position: geom.As[units.Length](at), Axis: units.Direction{Y: 1}, AngularVelocity: units.Vector[units.Spin]{Y: spin},
	}))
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
