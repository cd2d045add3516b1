package governor

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
)

// A machine draws frames on a scripted clock.
type machine struct {
	*Governor
	period time.Duration
	vsync  bool
	blind  bool      // its driver times nothing
	costs  []float64 // the true ones
	random geom.Random

	load  float64       // the work at the finest step, in periods
	other time.Duration // what each frame takes apart from drawing, alongside it
	after time.Duration // and what it takes after the scene, which the timer leaves out
	late  [2]time.Duration
}

func newMachine(hertz int, vsync bool) *machine {
	return &machine{Governor: New(Costs(), 0), period: time.Second / time.Duration(hertz), vsync: vsync, costs: Costs(), random: geom.NewRandom(1, 0)}
}

// work is that of a frame at a step, in periods, but for its jitter.
func (m *machine) work(step int) float64 { return m.load * m.costs[step] / m.costs[0] }

// frame returns its interval, and whether the step changed. Its work is reported two frames late, as a GPU's is.
func (m *machine) frame() (time.Duration, bool) {
	work := time.Duration(m.work(m.Step()) * m.random.Between(0.92, 1.08) * float64(m.period))
	f := Frame{Interval: max(work+m.after, m.other, time.Second/240), Work: m.late[0]}
	m.late = [2]time.Duration{m.late[1], work}
	if m.vsync {
		f.Interval = m.period * time.Duration(math.Ceil(float64(f.Interval)/float64(m.period)))
	}
	if m.blind {
		f.Work = 0
	}
	return f.Interval, m.Observe(f, m.period)
}

// run returns the times at which the step changed.
func (m *machine) run(length time.Duration) (changes []time.Duration) {
	for now := time.Duration(0); now < length; {
		interval, changed := m.frame()
		now += interval
		if changed {
			changes = append(changes, now)
		}
	}
	return changes
}

// settle changes the load, and holds that the governor comes to rest within 3 s at a step that keeps the rate and
// wastes little.
func (m *machine) settle(t *testing.T, load float64) (took time.Duration) {
	t.Helper()
	from := m.load
	m.load = load
	if changes := m.run(time.Minute); len(changes) > 0 {
		took = slices.Max(changes)
	}
	step := m.Step()
	switch {
	case took > 3*time.Second:
		t.Errorf("from a load of %.2f to %.2f, it was still stepping after %v", from, load, took)
	case m.work(step) > late && step < len(m.costs)-1:
		t.Errorf("at a load of %.2f, step %d takes %.2f periods", load, step, m.work(step))
	case step > 0 && m.work(step-1) < 0.45:
		t.Errorf("at a load of %.2f it stays on step %d, though the next would take %.2f periods", load, step, m.work(step-1))
	}
	return took
}

func TestItSettlesWithinThreeSecondsOfAnyChangeInLoadAndStaysThere(t *testing.T) {
	var slowest time.Duration
	for _, hertz := range []int{30, 60, 144} {
		for _, vsync := range []bool{true, false} {
			t.Run(fmt.Sprint(hertz, " Hz, vsync ", vsync), func(t *testing.T) {
				m := newMachine(hertz, vsync)
				for range 100 {
					slowest = max(slowest, m.settle(t, math.Exp2(m.random.Between(-2, 3.5))))
				}
			})
		}
	}
	t.Logf("the slowest took %v", slowest)
}

func TestItSettlesThoughItsEstimatesAreWrong(t *testing.T) {
	var slowest time.Duration
	for _, power := range []float64{0.6, 1.4} { // the steps are far closer together than it thinks, or far wider apart
		m := newMachine(60, true)
		for i := range m.costs {
			m.costs[i] = math.Pow(m.costs[i], power)
		}
		for range 100 {
			slowest = max(slowest, m.settle(t, math.Exp2(m.random.Between(-2, 3.5))))
		}
	}
	t.Logf("the slowest took %v", slowest)
}

func TestAStepUpThatFailsIsNotTriedAgainAtTheSameLoad(t *testing.T) {
	m := newMachine(60, true)
	m.costs[0] *= 3 // as where multisampling is very slow
	m.load = 1.4
	m.run(10 * time.Second)
	check.Equal(t, "the step", m.Step(), 1)
	check.Equal(t, "changes in the next hour", len(m.run(time.Hour)), 0)
	m.load = 0.5
	m.run(5 * time.Second)
	check.Equal(t, "the step once there is room", m.Step(), 0)
}

func TestALoadThatLeapsJustAfterAStepUpDoesNotHoldTheQualityDownForGood(t *testing.T) {
	m := newMachine(60, true)
	m.load = 1.2
	m.run(5 * time.Second)
	for m.load = 0.5; m.Step() > 0; {
		m.frame()
	}
	m.load = 2
	m.run(2 * time.Second)
	for range 120 { // two minutes of a match
		m.load = m.random.Between(0.4, 0.6)
		m.run(time.Second)
	}
	check.Equal(t, "the step", m.Step(), 0)
}

func TestItFindsAStepThatHoldsThoughMuchOfTheFrameIsNotTimed(t *testing.T) {
	for load := 0.3; load < 5; load *= 1.13 {
		m := newMachine(60, true)
		m.after = m.period * 4 / 10
		m.load = load
		m.run(5 * time.Second)
		if changes := m.run(5 * time.Minute); m.work(m.Step()) > 0.6 || len(changes) > 2 {
			t.Errorf("at a load of %.2f its scene takes %.2f periods, and it stepped at %v", load, m.work(m.Step()), changes)
		}
	}
}

func TestALoadThatComesAndGoesIsNotChased(t *testing.T) {
	m := newMachine(60, true)
	changes := 0
	for range 100 { // ten minutes
		m.load = 1.5
		changes += len(m.run(3 * time.Second))
		m.load = 0.6
		changes += len(m.run(3 * time.Second))
	}
	if changes > 5 {
		t.Errorf("it stepped %d times", changes)
	}
}

func TestStallsAndASlowProcessorCostNoQuality(t *testing.T) {
	for _, blind := range []bool{false, true} {
		m := newMachine(60, true)
		m.blind = blind
		m.load = 0.6
		for _, stall := range []time.Duration{50 * time.Millisecond, 300 * time.Millisecond, 5 * time.Second} {
			for range 20 {
				m.run(time.Second)
				m.Observe(Frame{Interval: stall, Work: stall}, m.period)
			}
		}
		check.Equal(t, "the step after stalls", m.Step(), 0)
	}
	m := newMachine(60, true)
	m.load = 0.45
	m.other = 40 * time.Millisecond
	check.Equal(t, "changes when drawing is not what is slow", len(m.run(time.Minute)), 0)
}

func TestInterruptedFramesAreNotJudged(t *testing.T) {
	m := newMachine(60, true)
	m.load = 5
	for range 100 {
		m.Interrupt()
		m.frame()
	}
	check.Equal(t, "the step", m.Step(), 0)
}

func TestWithNoTimerItStepsDownAsSoonAndProbesUpwardsEverMoreRarely(t *testing.T) {
	m := newMachine(60, true)
	m.blind = true
	m.load = 2
	m.run(3 * time.Second)
	check.Equal(t, "it holds the rate after 3 s", m.work(m.Step()) < 1, true)
	m.run(30 * time.Minute)
	if changes := m.run(30 * time.Minute); len(changes) > 2 {
		t.Errorf("it is still stepping at %v", changes)
	}

	m = newMachine(60, true)
	m.blind = true
	m.load = 4
	m.run(5 * time.Second)
	m.load = 0.5
	m.run(2 * time.Minute)
	check.Equal(t, "the step once there is room", m.Step(), 0)
}

func TestEachStepOfTheLadderIsCheaperThanTheLast(t *testing.T) {
	costs := Costs()
	for i := range len(costs) - 1 {
		if ratio := costs[i+1] / costs[i]; ratio > 0.92 || ratio < 0.55 {
			t.Errorf("step %d costs %.2f of the one before", i+1, ratio)
		}
	}
}
