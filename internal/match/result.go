package match

import (
	"fmt"

	"gyre/internal/moment"
	"gyre/physics"
	"gyre/units"
)

// BigHit is the impulse, within one step, that changes a 40 g top's speed by 0.5 m/s.
const BigHit units.Impulse = 0.02

// SampleTime is the time between the samples of a spin curve.
const SampleTime = units.Time(sampleSteps) / physics.StepRate

const sampleSteps = 24

// Result is how a round went.
type Result struct {
	Winner    int // -1 for a draw
	Loser     int // the last top to lose
	Finish    moment.Finish
	Photo     bool       // both stopped in the same step
	Untouched bool       // it went out without having been hit
	Marked    bool       // it went out through a marked pocket
	Margin    units.Spin // the winner's lead at the finish
	Duration  units.Time
	BigHits   []units.Time
	Tops      []Record
	Hash      uint64 // of every top's exact state at the finish
}

// Record is one top's round.
type Record struct {
	Power   units.Ratio
	Energy  units.Energy // at the launch
	Spins   []units.Spin // every SampleTime, and last at the finish
	Dashes  int          // that landed unblocked
	Ledger  physics.Ledger
	Lasted  units.Time    // until it lost, or the round ended
	Hardest units.Impulse // of its hits, within one step
}

func newResult(tops int) Result { return Result{Tops: make([]Record, tops)} }

func (r *Result) sample(m *Match) {
	if m.clock%sampleSteps == 0 {
		for i := range r.Tops {
			r.Tops[i].Spins = append(r.Tops[i].Spins, m.seats[i].body.Spin().Abs())
		}
	}
}

// Points is what the winner scores.
func (r *Result) Points() int {
	switch {
	case r.Winner < 0:
		return 0
	case r.Marked:
		return 3
	case r.Finish == moment.Spin || r.Untouched:
		return 1
	}
	return 2
}

// Quiet is the time from the last big hit, or the launch, to the finish.
func (r *Result) Quiet() units.Time {
	if len(r.BigHits) == 0 {
		return r.Duration
	}
	return r.Duration - r.BigHits[len(r.BigHits)-1]
}

// Title names the finish.
func (r *Result) Title() string {
	switch {
	case r.Winner < 0:
		return "Draw"
	case r.Photo:
		return "Photo finish"
	}
	return map[moment.Finish]string{moment.Spin: "Spin finish", moment.Out: "Knock-out", moment.Burst: "Burst finish"}[r.Finish]
}

// Why is a sentence on what decided the round, given a name for each seat.
func (r *Result) Why(names []string) string {
	if r.Winner < 0 {
		return "Both tops lost in the same instant, so the round is played again."
	}
	winner, loser := names[r.Winner], names[r.Loser]
	spins := r.Tops[r.Loser].Spins
	left := spins[len(spins)-1]
	switch {
	case r.Finish == moment.Burst:
		return fmt.Sprintf("Hits twisted the lock of %s past its last click, with %v still in hand.", loser, left)
	case r.Untouched:
		return fmt.Sprintf("%s left the bowl before anything had hit it, which scores only one point.", loser)
	case r.Finish == moment.Out && len(r.BigHits) > 0 && r.Quiet() < 1.5:
		return fmt.Sprintf("A big hit threw %s out of the bowl, with %v still in hand.", loser, left)
	case r.Finish == moment.Out:
		return fmt.Sprintf("%s ran wide and left the bowl, with %v still in hand.", loser, left)
	case r.Photo:
		return fmt.Sprintf("Both stopped together; %s had %.1f rpm more.", winner, r.Margin.RPM())
	case left > 200:
		return fmt.Sprintf("%s was knocked off its tip while still at %v.", loser, left)
	}
	return r.whyOutspun(winner, loser)
}

// whyOutspun names the greatest difference between the two tops' accounts.
func (r *Result) whyOutspun(winner, loser string) string {
	won, lost := &r.Tops[r.Winner], &r.Tops[r.Loser]
	most, cause := won.Energy-lost.Energy, ""
	for _, column := range []struct {
		extra units.Energy
		cause string
	}{
		{lost.Ledger.Tip - won.Ledger.Tip, "friction at its tip"}, {lost.Ledger.Air - won.Ledger.Air, "the air"},
		{lost.Ledger.Hits - won.Ledger.Hits, "hits"}, {lost.Ledger.Wall - won.Ledger.Wall, "the wall and the rail"},
		{lost.Ledger.Moves - won.Ledger.Moves, "moves and dashes taken"},
	} {
		if column.extra > most {
			most, cause = column.extra, column.cause
		}
	}
	switch {
	case most < 0.01:
		return fmt.Sprintf("They spent their energy alike, but %s lost its balance first.", loser)
	case cause != "":
		return fmt.Sprintf("%s ran out of spin: it lost %v more than %s to %s.", loser, most, winner, cause)
	case won.Power > lost.Power+0.05:
		return fmt.Sprintf("The launch decided it: %s pulled %.0f%% against %.0f%%.", winner, 100*won.Power, 100*lost.Power)
	}
	return fmt.Sprintf("%s has more inertia, so it began with %v more and outlasted %s.", winner, most, loser)
}
