// Package governor is the automatic quality. It watches frames, and chooses the finest step of a ladder at which the
// machine holds the display's rate. It reads no clock, so a script can drive it.
package governor

import (
	"math"
	"slices"
	"time"
)

// A Frame is the timing of one frame.
type Frame struct {
	Interval time.Duration // since the last one was shown, waits included
	// Work is the time that drawing its scene took, without the wait for the display. Under vertical sync every frame that is
	// on time has the same interval, so only this shows the headroom. It is 0 if the driver does not tell.
	Work time.Duration
}

// Frames are judged a window at a time.
const (
	windowLength = 400 * time.Millisecond
	// maxCounted is the most that one frame adds to a window, so that a stall cannot fill one by itself.
	maxCounted = 150 * time.Millisecond
	// settlingFrames are passed over after a step: they remake targets, and their Work is still the last step's.
	settlingFrames = 3
)

// These are shares of the display's period. The gap between the last two is what keeps the governor from hunting.
const (
	late     = 1.07 // a mean interval above it has missed the rate
	hopeless = 2.5  // one above it needs no second opinion
	tight    = 0.88 // work above it will miss the rate in any frame that is a little heavier
	toBlame  = 0.5  // work below it is not why frames are late, so a coarser picture would not help
	aimDown  = 0.8  // the work to aim at when stepping down
	aimUp    = 0.7  // and when stepping up
)

// A load that sits on a threshold would cross it by chance sooner or later. So once the load has been steady for a
// time, the thresholds move apart until it changes.
const (
	steadyWithin = 0.09 // of the work
	steadyAfter  = 1200 * time.Millisecond
	steadyMargin = 1.12
	// steadyFollows is the share of a difference by which the steady work follows each window. Without it, a change
	// just too small to count would sit on that threshold instead, and cross it by chance.
	steadyFollows = 0.3
)

// How long frames must have had room to spare before a step up. Each step up that has to be taken back triples the wait.
const (
	minPatience   = 800 * time.Millisecond
	maxPatience   = 10 * time.Minute
	blindPatience = 8                // times as long, where there is no Work to go by
	onTrial       = 10 * time.Second // a step down within it takes a step up back
	forgiven      = 30 * time.Second // a step up that has held so long, or a load that has, restores the patience
)

// A Governor chooses a step of a ladder.
type Governor struct {
	estimates []float64 // of each step's work, relative to the others'
	costs     []float64 // the estimates, corrected where a step up has proved them wrong
	step      int

	window   []Frame
	counted  time.Duration
	settling int

	held     time.Duration // at this step
	strained int           // windows in a row that were late
	relaxed  time.Duration // for which a finer step has looked safe
	patience time.Duration

	steadyWork float64
	steadyFor  time.Duration

	rose     bool // the last step was up
	roseFrom struct {
		step int
		work float64
	}
}

// New starts at a step of a ladder, given as the estimated cost of each step from the finest to the coarsest.
func New(costs []float64, step int) *Governor {
	return &Governor{estimates: costs, costs: slices.Clone(costs), step: step, settling: settlingFrames, held: onTrial, patience: minPatience}
}

// Step is the one to draw at.
func (g *Governor) Step() int { return g.step }

// Interrupt forgets the latest frames, and passes over the next few. Call it for a frame that says nothing of the
// scene's cost, as during loading.
func (g *Governor) Interrupt() {
	g.window = g.window[:0]
	g.counted = 0
	g.settling = settlingFrames
}

// Observe takes a frame, on a display that shows one in each period. It reports whether the step has changed.
func (g *Governor) Observe(f Frame, period time.Duration) (changed bool) {
	if g.settling > 0 {
		g.settling--
		return false
	}
	g.window = append(g.window, f)
	g.counted += min(f.Interval, maxCounted)
	if g.counted < windowLength {
		return false
	}
	was := g.step
	pace := g.typical(func(f Frame) time.Duration { return f.Interval }) / period.Seconds()
	work := g.typical(func(f Frame) time.Duration { return f.Work }) / period.Seconds()
	g.judge(pace, work)
	g.window = g.window[:0]
	g.counted = 0
	if g.step == was {
		return false
	}
	g.rose = g.step < was
	g.held = 0
	g.strained = 0
	g.relaxed = 0
	g.Interrupt()
	return true
}

// typical returns the mean of a time over the window, in seconds, without the longest eighth. Those are stalls.
func (g *Governor) typical(of func(Frame) time.Duration) float64 {
	slices.SortFunc(g.window, func(a, b Frame) int { return int(of(a) - of(b)) })
	kept := g.window[:len(g.window)*7/8]
	var sum time.Duration
	for _, f := range kept {
		sum += of(f)
	}
	return sum.Seconds() / float64(len(kept))
}

// judge takes a window's mean interval and work, as shares of the period.
func (g *Governor) judge(pace, work float64) {
	justStepped := g.held == 0
	g.held += g.counted
	if g.rose && g.held > forgiven || g.steadyFor > forgiven {
		g.patience = minPatience
	}
	blind := work == 0
	margin := g.margin(work)
	switch {
	case pace > late*margin && (blind || work > toBlame) || work > tight*margin:
		g.relaxed = 0
		g.strained++
		if blind {
			work = (1 + pace) / 2 // vertical sync rounds an interval up, so it overstates the work
		}
		if g.strained >= 2 || justStepped || !blind && work > hopeless {
			g.stepDown(work, pace > late)
		}
	case pace > late*margin: // something else is slow, and a finer step would only add to it
		g.strained = 0
		g.relaxed = 0
	case blind:
		g.strained = 0
		g.relaxed += g.counted
		if g.relaxed >= blindPatience*g.patience { // only trying will tell
			g.stepUp(max(0, g.step-1), 0)
		}
	default:
		g.strained = 0
		g.relaxed += g.counted
		switch finer := g.finestWithin(aimUp/margin, work); {
		case finer >= g.step && justStepped: // it has arrived, and takes no further step by chance
			g.relaxed = 0
			g.steadyFor = max(g.steadyFor, steadyAfter)
		case finer >= g.step:
			g.relaxed = 0
		case g.relaxed >= g.patience || justStepped:
			g.stepUp(finer, work)
		}
	}
}

// margin returns the factor by which the thresholds are moved apart. A verdict that is under way keeps the usual ones.
func (g *Governor) margin(work float64) float64 {
	g.steadyFor += g.counted
	if math.Abs(work-g.steadyWork) >= steadyWithin*g.steadyWork {
		g.steadyWork = work
		g.steadyFor = 0
		g.doubtCorrections()
	}
	g.steadyWork += steadyFollows * (work - g.steadyWork)
	if g.steadyFor < steadyAfter || g.strained > 0 || g.relaxed > 0 {
		return 1
	}
	return steadyMargin
}

// finestWithin returns the finest step whose work would be within an aim, given the work at this one; or else the coarsest.
func (g *Governor) finestWithin(aim, work float64) (step int) {
	for step < len(g.costs)-1 && work*g.costs[step]/g.costs[g.step] > aim {
		step++
	}
	return step
}

func (g *Governor) stepUp(to int, work float64) {
	g.roseFrom.step = g.step
	g.roseFrom.work = work
	g.step = to
}

func (g *Governor) stepDown(work float64, missed bool) {
	to := max(g.finestWithin(aimDown, work), min(g.step+1, len(g.costs)-1))
	if g.rose && g.held <= onTrial {
		g.patience = min(3*g.patience, maxPatience)
		to = min(to, g.roseFrom.step) // that one is known to hold
	}
	if g.rose && g.held <= 3*windowLength && g.roseFrom.work > 0 {
		if missed { // whatever the timer said, with the rest of the frame it came to a whole period
			work = max(work, 1)
		}
		g.correct(work / g.roseFrom.work * g.costs[g.roseFrom.step] / g.costs[g.step])
	}
	g.step = to
}

// correct makes this step and the finer ones dearer by a factor, so that a step up which failed at once is not tried
// again at the same load.
func (g *Governor) correct(factor float64) {
	const maxFactor = 4 // more than that was the load changing
	for i := range g.costs[:g.step+1] {
		g.costs[i] *= min(max(factor, 1), maxFactor)
	}
}

// doubtCorrections moves the costs a little way back to the estimates. A correction may have come from the load
// changing just after a step, and would otherwise hold the quality down for good.
func (g *Governor) doubtCorrections() {
	const share = 0.02 // at each change of load, of which a match has one or two a second
	for i, estimate := range g.estimates {
		g.costs[i] += share * (estimate - g.costs[i])
	}
}
