package match

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/units"
)

func TestTimingSetsThePower(t *testing.T) {
	for release, want := range map[units.Time]units.Ratio{0: 1, -0.04: 1, 0.04: 1, -0.2: 0.85, 0.2: 0.85, -1: 0.7, 100: 0.7} {
		x := newTable(t, Pure, "crucible", 2)
		x.launchAt(release)
		check.Near(t, fmt.Sprint("spin for a release at ", release), x.seats[0].body.Spin(), FullSpin*units.Spin(want), 5)
		check.Equal(t, "the rival's power", x.seats[1].power, 1)
	}
}

func TestAssistIgnoresTiming(t *testing.T) {
	x := newTable(t, Pure, "crucible", 2)
	x.held[0].Assist = true
	x.launchAt(-1.5)
	check.Equal(t, "power", x.seats[0].power, AssistPull)
}

func TestTheCountdownWaitsForEveryone(t *testing.T) {
	x := newTable(t, Pure, "crucible", 2)
	x.held[0].Action = true
	x.steps(1000)
	check.Equal(t, "phase with one player ready", x.Phase(), moment.Aiming)
	x.launchAt()
	var calls []moment.EventKind
	for _, e := range x.events {
		calls = append(calls, e.Kind)
	}
	if !slices.Equal(calls, []moment.EventKind{moment.Count, moment.Count, moment.Count, moment.Go, moment.Launched, moment.Launched}) {
		t.Errorf("the events are %v", calls)
	}
}

func TestNoAimPutsATopInAnotherOrInTheWall(t *testing.T) {
	r := geom.NewRandom(1, 0)
	for tops := 2; tops <= moment.MaxTops; tops++ {
		x := newTable(t, Pure, "crucible", tops)
		for range 100 {
			for i := range x.held {
				x.held[i].Aim = Aim{Spot: r.InCube(0.3), Heading: units.Angle(r.Spread(9))}
				if r.Chance(0.05) {
					x.held[i].Aim.Spot.X = math.NaN()
				}
			}
			x.step()
			for i := range tops {
				at := x.Sight(i).Position.Flat()
				radius := float64(x.seats[i].body.Spec().Blade.Radius)
				if !(at.Len()+radius < float64(x.stadium.Body.Spec().Wall.Radius)) || at.Sub(x.Sight(x.Nearest(i)).Position.Flat()).Len() < 2*radius {
					t.Fatalf("of %d tops, top %d is held at %v", tops, i, at)
				}
			}
		}
	}
}

func TestAMatchNeedsTwoToEightTops(t *testing.T) {
	for _, tops := range []int{0, 1, 9} {
		_, err := New(Setup{Entrants: make([]Entrant, tops)})
		check.Says(t, err, fmt.Sprint(tops, " tops"), "from 2 to 8")
	}
}
