package match

import (
	"gyre/internal/sim/moment"
	"gyre/units"
)

// Ending is the kind of a round's finish, as it is announced.
type Ending uint8

// The endings.
const (
	Draw Ending = iota
	PhotoFinish
	SpinFinish
	KnockOut
	BurstFinish
)

// EndingOf returns the ending of a round that was lost by a finish, when it is not a photo finish.
func EndingOf(finish moment.Finish) Ending {
	return [...]Ending{moment.Spin: SpinFinish, moment.Out: KnockOut, moment.Burst: BurstFinish}[finish]
}

// Ending is how the round ended.
func (r *Result) Ending() Ending {
	switch {
	case r.Winner < 0:
		return Draw
	case r.Photo:
		return PhotoFinish
	}
	return EndingOf(r.Finish)
}

// Cause is what decided a round.
type Cause uint8

// The causes. Each describes what happened to the loser.
const (
	LostTogether Cause = iota // a draw
	LockSlipped
	SelfOut // it left the bowl before any hit
	HitOut
	RanWide
	StoppedTogether
	Toppled   // it fell with plenty of spin left
	EvenMatch // neither lost much more energy to anything
	TipLoss   // this and the next four: it lost more energy there than the winner
	AirLoss
	HitLoss
	WallLoss
	MoveLoss
	WeakerLaunch
	LessInertia
)

// Verdict is what decided a round, with the figures that show it.
type Verdict struct {
	Cause    Cause
	SpinLeft units.Spin   // the loser's, at the finish
	Energy   units.Energy // by which the loser fell behind, where it was outspun
}

const (
	recentHit    units.Time   = 1.5  // a big hit this soon before a knock-out caused it
	toppleSpin   units.Spin   = 200  // a top that falls faster than this was knocked over
	evenEnergy   units.Energy = 0.01 // a smaller difference explains nothing
	clearlyAhead units.Ratio  = 0.05 // of the launch's power
)

// Verdict finds what decided the round.
func (r *Result) Verdict() Verdict {
	spins := r.Tops[r.Loser].Spins
	v := Verdict{SpinLeft: spins[len(spins)-1]}
	switch {
	case r.Winner < 0:
		v.Cause = LostTogether
	case r.Finish == moment.Burst:
		v.Cause = LockSlipped
	case r.Untouched:
		v.Cause = SelfOut
	case r.Finish == moment.Out && len(r.BigHits) > 0 && r.Quiet() < recentHit:
		v.Cause = HitOut
	case r.Finish == moment.Out:
		v.Cause = RanWide
	case r.Photo:
		v.Cause = StoppedTogether
	case v.SpinLeft > toppleSpin:
		v.Cause = Toppled
	default:
		v.Cause, v.Energy = outspun(&r.Tops[r.Winner], &r.Tops[r.Loser])
	}
	return v
}

// outspun finds the greatest difference between two tops' energy accounts.
func outspun(won, lost *Record) (cause Cause, energy units.Energy) {
	cause = LessInertia
	if won.Power > lost.Power+clearlyAhead {
		cause = WeakerLaunch
	}
	energy = won.Energy - lost.Energy
	for _, column := range [...]struct {
		cause Cause
		extra units.Energy
	}{
		{TipLoss, lost.Ledger.Tip - won.Ledger.Tip},
		{AirLoss, lost.Ledger.Air - won.Ledger.Air},
		{HitLoss, lost.Ledger.Hits - won.Ledger.Hits},
		{WallLoss, lost.Ledger.Wall - won.Ledger.Wall},
		{MoveLoss, lost.Ledger.Moves - won.Ledger.Moves},
	} {
		if column.extra > energy {
			cause, energy = column.cause, column.extra
		}
	}
	if energy < evenEnergy {
		cause = EvenMatch
	}
	return cause, energy
}
