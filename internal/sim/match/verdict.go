package match

import (
	"slices"

	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/units"
)

// Cause is what a round turned on.
type Cause uint8

// The causes, each told of the top that was beaten.
const (
	LostTogether Cause = iota // a draw

	// It burst, went out or was knocked over:
	DroppedByPlate // it had a rescue, and did not brace in time
	MissedDash     // its own dash met nothing, and carried it out
	SelfOut        // it left the bowl before any hit
	RanWide        // it left the bowl long after any hit
	SignatureBlow  // the last blow came from a top with its signature out
	DashedDown     // the last blow was a dash that it had not braced for
	BouncedOff     // the last blow was its own dash, against a brace
	Recoiled       // the last blow was its own dash landing
	StruckDown     // the last blow was a plain hit

	// It had less spin:
	OutOfTime
	StoppedTogether
	Toppled      // it fell by itself, with plenty of spin left
	Outspun      // it lost more spin than its rival to one Drain
	SignatureRun // its rival gained on it while the rival's signature was out
	WeakerLaunch // it launched slower, and never caught up
	EvenMatch    // nothing took much more from either
)

// Verdict is a top's turning point, with the figures that show it.
type Verdict struct {
	Cause     Cause
	Rival     int             // whom it lost to: the top that put it out, or else the winner
	Drain     Drain           // if it was Outspun
	Signature parts.Signature // the rival's, if that is the cause
	Spin      units.Spin      // what the cause cost it beyond what it cost the rival; for a sudden finish, the spin that it still had
}

const (
	toppleSpin   units.Spin  = 200  // a top that falls faster than this has not just run down
	evenSpin     units.Spin  = 5    // a smaller difference explains nothing
	clearlyAhead units.Ratio = 0.03 // of the launch's power
)

// Verdict finds why a seat lost the round. The seat must not be of the winning team.
func (r *Result) Verdict(seat int) Verdict {
	if r.Winner < 0 {
		return Verdict{Cause: LostTogether, Rival: -1}
	}
	lost := &r.Tops[seat]
	v := Verdict{Rival: r.Winner, Spin: lost.spinLeft()}
	sudden := lost.Finish > moment.Spin || lost.Finish == moment.Spin && v.Spin > toppleSpin
	switch {
	case lost.Dropped:
		v.Cause = DroppedByPlate
	case lost.Finish == moment.Out && lost.LastMiss > lost.LastBlow.At && lost.Lasted-lost.LastMiss < recentBlow:
		v.Cause = MissedDash
	case sudden && lost.struckLately():
		v.Rival = lost.LastBlow.By
		v.Cause = lost.LastBlow.cause()
		v.Signature = lost.LastBlow.Signature
	case lost.Finish == moment.Burst: // on a top that had already lost
		v.Cause = StruckDown
	case lost.Finish == moment.Out && lost.Hardest == 0:
		v.Cause = SelfOut
	case lost.Finish == moment.Out:
		v.Cause = RanWide
	case sudden:
		v.Cause = Toppled
	case lost.Finish == moment.Spinning:
		v.Cause = OutOfTime
		v.Spin = r.Tops[r.Winner].spinLeft() - v.Spin
	case r.Photo && seat == r.Loser:
		v.Cause = StoppedTogether
		v.Spin = r.Margin
	default:
		v = outspun(&r.Tops[r.Winner], lost)
		v.Rival = r.Winner
	}
	return v
}

// spinLeft is what the top had when it lost, or when the round ended.
func (r *Record) spinLeft() units.Spin {
	left := r.Spins[0]
	for _, lost := range r.Lost {
		left -= lost
	}
	return left
}

func (b *Blow) cause() Cause {
	if b.Signature != parts.NoSignature {
		return SignatureBlow
	}
	return [...]Cause{PlainBlow: StruckDown, DashBlow: DashedDown, OwnDashBlow: Recoiled, BlockedBlow: BouncedOff}[b.Kind]
}

// outspun finds the greatest difference between two tops' accounts of spin. What a player did comes before what the
// tops did by themselves, if it was worth more than the winner had to spare.
func outspun(won, lost *Record) Verdict {
	var played, natural Verdict
	consider := func(best *Verdict, v Verdict) {
		if v.Spin > best.Spin {
			*best = v
		}
	}
	for drain := range Drains {
		v := Verdict{Cause: Outspun, Drain: drain, Spin: lost.Lost[drain] - won.Lost[drain]}
		switch {
		case drain <= ToHits:
			consider(&natural, v)
		case drain == ToBraces: // one that blocks a dash has paid for itself
			v.Spin = units.Spin(lost.IdleBraces-won.IdleBraces) * BraceCost
			consider(&played, v)
		default:
			consider(&played, v)
		}
	}
	consider(&played, Verdict{Cause: SignatureRun, Signature: won.Signature, Spin: won.SignatureGain})
	if won.Power > lost.Power+clearlyAhead && alwaysAhead(won.Spins, lost.Spins) {
		consider(&played, Verdict{Cause: WeakerLaunch, Spin: won.Spins[0] - lost.Spins[0]})
	}
	if played.Spin < won.spinLeft()-lost.spinLeft() || played.Spin < evenSpin {
		consider(&played, natural)
	}
	if played.Spin < evenSpin {
		return Verdict{Cause: EvenMatch}
	}
	return played
}

func alwaysAhead(spins, others []units.Spin) bool {
	return slices.EqualFunc(spins, others, func(spin, other units.Spin) bool { return spin > other })
}
