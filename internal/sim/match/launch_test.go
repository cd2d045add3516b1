package match

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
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

func TestASpinDirectionIsSecretUntilAllAreFixed(t *testing.T) {
	// All that can be seen is the same, whichever way the second player means to spin.
	seen := func(x *table) string { return fmt.Sprint(x.now(), x.Sight(1), x.events, x.World().Checksum()) }
	plain, reversed := newTable(t, Arcade, "well", 2), newTable(t, Arcade, "well", 2)
	reversed.held[1].Reverse = true
	for _, x := range []*table{plain, reversed} {
		x.held[1].Action = true
		x.steps(10)
	}
	check.Equal(t, "what is seen while one still aims", seen(reversed), seen(plain))
	check.Equal(t, "the spin that is shown", plain.now().Tops[1].Spin+plain.Sight(1).Spin, 0)

	reversed.held[0].Action = true
	reversed.step()
	check.Equal(t, "it is shown in the countdown", reversed.Sight(1).Clockwise && reversed.now().Tops[1].Reversed, true)
	reversed.held[0].Reverse = true
	reversed.held[1].Reverse = false
	reversed.launchAt()
	check.Equal(t, "who is clockwise after changes of mind", [2]bool{reversed.Sight(0).Clockwise, reversed.Sight(1).Clockwise}, [2]bool{false, true})
}

func TestAReversedTopPlaysAsOneBuiltTheOtherWay(t *testing.T) {
	top := stock(t, "fiddler+crescent+skate")
	built := tableOf(t, Setup{}, "crucible", top.Spun(parts.Clockwise), stock(t, "volt-ripsaw:cw"))
	reversed := tableOf(t, Setup{}, "crucible", top, stock(t, "volt-ripsaw:cw"))
	reversed.held[0].Reverse = true
	check.Equal(t, "the round's hash", reversed.playRound().Hash, built.playRound().Hash)
}

func TestPureRulesHaveNoSecretSpin(t *testing.T) {
	x := newTable(t, Pure, "well", 2)
	x.held[0].Reverse = true
	check.Equal(t, "it is shown from the start", x.Sight(0).Spin > 0, true)
	x.launchAt()
	check.Equal(t, "clockwise", x.Sight(0).Clockwise, false)
}
