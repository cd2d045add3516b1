package match

import (
	"math"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

func TestFinishesAndTheirPoints(t *testing.T) {
	// The saucer's first pocket is marked.
	marked := geom.Polar(0.2, 0, math.Pi/2)
	plain := geom.Polar(0.2, 0, -math.Pi/6)
	centre := geom.Vec{}
	aside := geom.V(0.1, 0, 0)
	for name, c := range map[string]struct {
		at             [2]geom.Vec
		spins          [2]units.Spin
		touched        bool
		winner, points int
		ending         Ending
		cause          Cause
	}{
		"stopped":        {[...]geom.Vec{centre, aside}, [...]units.Spin{500, 10}, true, 0, 1, SpinFinish, Outspun},
		"knocked out":    {[...]geom.Vec{plain, centre}, [...]units.Spin{500, 500}, true, 1, 2, KnockOut, StruckDown},
		"only grazed":    {[...]geom.Vec{plain, centre}, [...]units.Spin{500, 500}, true, 1, 2, KnockOut, RanWide},
		"untouched":      {[...]geom.Vec{marked, centre}, [...]units.Spin{500, 500}, false, 1, 1, KnockOut, SelfOut},
		"marked pocket":  {[...]geom.Vec{centre, marked}, [...]units.Spin{500, 500}, true, 0, 3, KnockOut, StruckDown},
		"photo":          {[...]geom.Vec{centre, aside}, [...]units.Spin{10, -20}, true, 1, 1, PhotoFinish, StoppedTogether},
		"both out":       {[...]geom.Vec{plain, marked}, [...]units.Spin{500, 300}, true, -1, 0, Draw, LostTogether},
		"stop beats out": {[...]geom.Vec{plain, centre}, [...]units.Spin{500, 10}, true, 1, 2, KnockOut, StruckDown},
	} {
		t.Run(name, func(t *testing.T) {
			x := newTable(t, Pure, "saucer", 2)
			x.launchAt()
			for seat := range x.seats {
				x.put(seat, c.at[seat], c.spins[seat])
				x.seats[seat].touched = c.touched
				if c.touched {
					x.record.Tops[seat].Hardest = solidHit
				}
				if c.touched && name != "only grazed" {
					x.noteBlow(seat, 1-seat)
				}
			}
			x.step()
			r := x.LastResult()
			check.Equal(t, "winner", r.Winner, c.winner)
			check.Equal(t, "ending", r.Ending(), c.ending)
			check.Equal(t, "points given", x.Scores()[0]+x.Scores()[1], c.points)
			check.Equal(t, "the winner's score", x.Scores()[max(0, c.winner)], c.points)
			check.Equal(t, "cause", r.Verdict(r.Loser).Cause, c.cause)
		})
	}
}

func TestABurstScoresTwo(t *testing.T) {
	x := newTable(t, Pure, "well", 2)
	spec := x.seats[1].body.Spec()
	spec.Lock.Preload, spec.Lock.Capacity = 0, 1e-9
	weak, err := physics.NewBody(spec)
	check.OK(t, err)
	x.seats[1].top.Body = weak
	x.NextRound()
	r := x.playRound()
	if r.Finish != moment.Burst || r.Winner != 0 || x.Scores()[0] != 2 {
		t.Errorf("seat %d won by %v, and the score is %v", r.Winner, r.Finish, x.Scores())
	}
}

func (x *table) playRound() *Result {
	x.launchAt()
	for x.phase != moment.Decided {
		x.step()
	}
	return x.LastResult()
}

func TestTheFasterTopWinsAPointWhenTheTimeIsUp(t *testing.T) {
	for _, rules := range []Rules{Pure, Arcade} {
		x := newTable(t, rules, "saucer", 2)
		x.launchAt()
		x.clock = limitSteps - tickSteps - 1
		for x.Phase() == moment.Battle {
			x.put(0, geom.V(-0.05, 0, 0), 500)
			x.put(1, geom.V(0.05, 0, 0), -510)
			x.step()
		}
		r := x.LastResult()
		check.Equal(t, "the round's length", r.Duration, 180)
		check.Equal(t, "the ending", r.Ending(), TimeUp)
		check.Equal(t, "the scores", [2]int(x.Scores()), [2]int{0, 1})
		check.Equal(t, "the seconds counted", x.count(moment.Tick), 10)
		check.Equal(t, "the cause", r.Verdict(0).Cause, OutOfTime)
		check.Near(t, "the lead", r.Verdict(0).Spin, 10, 0.1)
	}
}

func TestAMatchEndsAtItsTarget(t *testing.T) {
	x := newTable(t, Pure, "crucible", 2)
	for _, over := x.Winner(); !over; _, over = x.Winner() {
		check.Equal(t, "someone has the target", slices.Max(x.Scores()) >= 4, false)
		x.NextRound()
		x.playRound()
	}
	winner, _ := x.Winner()
	if x.Scores()[winner] < 4 || x.Scores()[1-winner] >= 4 {
		t.Errorf("seat %d won at %v", winner, x.Scores())
	}
}

// The air's work is integrated here from each top's spin.
func TestAResultsLedgerMatchesWhatWasMeasured(t *testing.T) {
	x := newTable(t, Arcade, "well", 2)
	x.launchAt()
	x.held[1].Brace = true
	var air [2]units.Energy
	for x.Phase() == moment.Battle {
		for seat := range air {
			body := x.seats[seat].body
			drag := body.Spec().Drag
			spin := float64(body.Spin().Abs())
			power := (float64(drag.Linear) + float64(drag.Quadratic)*spin) * spin * spin
			air[seat] += units.Energy(power * float64(physics.StepTime))
		}
		x.step()
	}
	tops := x.LastResult().Tops
	for seat, want := range air {
		check.Near(t, "the air's column", tops[seat].Ledger.Air, want, 0.01*want)
	}
	check.Equal(t, "the idle top's moves", tops[0].Ledger.Moves, 0)

	// A brace is paid for at a spin between the floor for moves and a full launch.
	paid := float64(x.costs(1)[moment.Brace]) * float64(x.seats[1].body.Spec().Axial)
	if spent := float64(tops[1].Ledger.Moves); spent < paid*float64(MoveFloor) || spent > paid*float64(FullSpin) {
		t.Errorf("braces that took %g N·m·s are booked as %g J", paid, spent)
	}
}
