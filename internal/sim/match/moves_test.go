package match

import (
	"maps"
	"math"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

// faceOff is two tops whose moves are charged, the second asleep in the centre.
func faceOff(t *testing.T, rules Rules) *table {
	t.Helper()
	x := newTable(t, rules, "well", 2)
	x.launchAt()
	x.step()
	for i := range x.seats {
		x.seats[i].dash = recharge{}
	}
	x.put(0, geom.V(-0.11, 0, 0), 800)
	x.put(1, geom.Vec{}, 800)
	return x
}

// windUp holds a seat's button until its dash is one step away, with both tops kept in place.
func (x *table) windUp(seats ...int) {
	for _, seat := range seats {
		x.held[seat].Action = true
	}
	for range WindUpSteps {
		x.put(0, geom.V(-0.09, 0, 0), 800)
		x.put(1, geom.Vec{}, 800)
		x.step()
		x.seats[0].target = geom.Vec{}
		x.seats[1].target = geom.V(-0.09, 0, 0)
	}
}

func (x *table) paid(seat int, want map[moment.EventKind]units.Spin) {
	x.t.Helper()
	got := x.costs(seat)
	if !maps.EqualFunc(got, want, func(a, b units.Spin) bool { return (a - b).Abs() < 1e-6 }) {
		x.t.Errorf("seat %d paid %v, want %v", seat, got, want)
	}
}

func TestADashDrainsATopThatWaits(t *testing.T) {
	x := faceOff(t, Arcade)
	x.windUp(0)
	x.steps(DashSteps)
	x.paid(0, map[moment.EventKind]units.Spin{moment.Dash: DashCost})
	x.paid(1, map[moment.EventKind]units.Spin{moment.Drained: DashDrain})
	check.Equal(t, "the meters", [2]int{x.seats[0].meter, x.seats[1].meter}, [2]int{moveMeter, 0})
	check.Equal(t, "dashes landed", x.record.Tops[0].Dashes, 1)
}

func TestABraceBlocksAndPunishesADash(t *testing.T) {
	x := faceOff(t, Arcade)
	x.windUp(0)
	x.held[1].Brace = true
	x.steps(DashSteps)
	x.paid(0, map[moment.EventKind]units.Spin{moment.Dash: DashCost, moment.Blocked: BlockDrain})
	x.paid(1, map[moment.EventKind]units.Spin{moment.Brace: BraceCost})
	check.Equal(t, "the meters", [2]int{x.seats[0].meter, x.seats[1].meter}, [2]int{0, moveMeter})
	check.Equal(t, "the braced lock's wear", x.seats[1].body.LockWear(), 0)
}

func TestTwoDashesCancel(t *testing.T) {
	x := faceOff(t, Arcade)
	x.windUp(0, 1)
	x.steps(DashSteps)
	for seat := range 2 {
		x.paid(seat, map[moment.EventKind]units.Spin{moment.Dash: DashCost})
	}
	if !slices.ContainsFunc(x.events, func(e moment.Event) bool { return e.Kind == moment.Parried }) {
		t.Error("nothing was parried")
	}
}

func TestLettingGoEarlyIsAFeint(t *testing.T) {
	x := faceOff(t, Arcade)
	x.held[0].Action = true
	x.steps(5)
	x.held[0].Action = false
	x.steps(feintRecharge)
	x.paid(0, map[moment.EventKind]units.Spin{moment.Feint: FeintCost})
	check.Equal(t, "ready just before the recharge ends", x.Sight(0).DashReady, false)
	x.step()
	check.Equal(t, "ready after it", x.Sight(0).DashReady, true)
}

func TestADashAimsAtWhereTheRivalWillBe(t *testing.T) {
	x := faceOff(t, Arcade)
	x.held[0].Action = true
	x.step()
	check.Near(t, "the aim's distance from a sleeping rival", x.seats[0].target.Flat().Len(), 0, 0.002)
}

func TestSteeringPushesAndIsPaidInSpin(t *testing.T) {
	idle, steered := faceOff(t, Arcade), faceOff(t, Arcade)
	steered.held[1].Steer = geom.V(0, 0, 5) // too long, so it counts as 1
	idle.steps(6)
	steered.steps(6)
	gained := steered.Sight(1).Velocity.Sub(idle.Sight(1).Velocity)
	check.Near(t, "speed gained", gained.Z, 0.75*steering*float64(seconds(6)), 0.025) // the tip's friction takes up to half
	if lost := idle.seats[1].body.Spin().Abs() - steered.seats[1].body.Spin().Abs(); gained.Z <= 0 || lost < SteerCost*units.Spin(seconds(6)) {
		t.Errorf("it gained %v for %g rad/s", gained, lost)
	}
}

func TestWhenMovesDoNothing(t *testing.T) {
	opening := newTable(t, Arcade, "well", 2)
	opening.launchAt()
	opening.step()
	opening.held[0].Action = true
	opening.steps(openingSteps - 2)
	check.Equal(t, "the move in the opening", opening.Sight(0).Move, moment.NoMove)

	slow := faceOff(t, Arcade)
	slow.put(0, geom.V(-0.1, 0, 0), MoveFloor-1)
	for _, x := range []*table{faceOff(t, Pure), slow} {
		x.held[0] = Command{Steer: geom.V(1, 0, 0), Action: true, Brace: true}
		x.steps(10)
		check.Equal(t, "energy spent on moves", x.seats[0].body.Ledger().Moves, 0)
	}
}

func TestAWindUpCannotBeLetGoAtItsEnd(t *testing.T) {
	for held, want := range map[int]moment.EventKind{WindUpSteps - CommitSteps - 1: moment.Feint, WindUpSteps - CommitSteps: moment.Dash} {
		x := faceOff(t, Arcade)
		x.held[0].Action = true
		x.steps(held)
		x.held[0].Action = false
		x.steps(WindUpSteps)
		check.Equal(t, "the wind-up's one ending", [2]int{x.count(want), x.count(moment.Feint) + x.count(moment.Dash)}, [2]int{1, 1})
	}
}

func TestTheStickTurnsADashAwayFromItsLead(t *testing.T) {
	x := faceOff(t, Arcade)
	x.put(0, geom.Vec{}, 800)
	x.put(1, geom.V(0.11, 0, 0), 800)
	x.held[0].Action = true
	x.step()
	lead := x.Sight(0).Aim
	x.held[0].Steer = lead.Neg()
	x.steps(12)
	check.Near(t, "the angle turned", math.Acos(x.Sight(0).Aim.Dot(lead)), arrowRate*float64(seconds(12)), 0.02)

	x.held[0].Steer = geom.V(0, 0, -1)
	for x.count(moment.Dash) == 0 {
		x.put(1, geom.V(0.11, 0, 0), 800)
		x.step()
	}
	check.Near(t, "the speed along the stick", -x.Sight(0).Velocity.Z, DashSpeed, 0.05)
	check.Equal(t, "spin spent on steering", x.record.Tops[0].Lost[ToSteering], 0)
}

func TestADashCanDriveARivalIntoAPocket(t *testing.T) {
	out := func(dash bool) (count int) {
		for try := range 10 {
			x := newTable(t, Arcade, "crucible", 2)
			x.skipOpening()
			x.held[0].Action = dash
			for range WindUpSteps + 1 {
				x.put(0, x.atPocket(0.05), 800-units.Spin(7*try))
				x.put(1, x.atPocket(0.45), 800)
				x.held[0].Steer = x.atPocket(1).Unit()
				x.step()
			}
			x.held[0] = Command{}
			x.steps(physics.StepRate)
			if x.Finish(1) == moment.Out {
				count++
			}
		}
		return count
	}
	if dashed, left := out(true), out(false); dashed < 3 || left > 0 {
		t.Errorf("of 10 tops, %d went out when dashed, and %d when left alone", dashed, left)
	}
}

func TestADashAtTheRailFillsTheMeter(t *testing.T) {
	x := newTable(t, Arcade, "crucible", 2)
	x.skipOpening()
	x.put(1, geom.V(-0.1, 0, 0.05), 800)
	railX, railZ := x.stadium.Body.RailPoint(0.7)
	way := geom.V(float64(railX), 0, float64(railZ))
	x.throw(0, way.Scale(0.7), way.Unit().Scale(DashSpeed), 800)
	x.steps(physics.StepRate / 2)
	check.Equal(t, "runs", x.count(moment.RailRun), 1)
	check.Equal(t, "the meter", x.seats[0].meter, moveMeter)
}

func TestHoldingTheCentreAndBracingFillsNoMeter(t *testing.T) {
	x := faceOff(t, Arcade)
	x.held[1].Brace = true
	x.steps(8 * physics.StepRate)
	check.Equal(t, "the tops have met", x.count(moment.Hit) > 0, true)
	check.Equal(t, "the meters", x.seats[0].meter+x.seats[1].meter, 0)
}
