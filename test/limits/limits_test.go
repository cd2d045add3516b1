// Package limits_test plays rounds with tops and stadiums from the limits of what
// the editors allow, and holds every step to the laws that no round may break.
//
//	go test ./test/limits                        a quick sample
//	go test ./test/limits -v -timeout 1h -args -rounds 5000 -first 1000
package limits_test

import (
	"flag"
	"fmt"
	"math"
	"sync"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

var (
	rounds    = flag.Int("rounds", 28, "how many rounds to play")
	firstSeed = flag.Uint64("first", 0, "the seed of the first round")
)

const (
	// maxEnergyRise, in J, is how far the total may stand above its lowest so far. A launch has about 5 J.
	maxEnergyRise = 1e-3
	// maxSinking and maxOverlap, in m, are where a passing overlap counts as tunnelling.
	maxSinking = 0.005
	maxOverlap = 0.004

	maxSeconds   = 180
	afterSeconds = 3 // that a round runs on once it is decided
)

// worst is the greatest value that each measure has had.
type worst struct{ energyRise, sinking, overlap float64 }

func (w worst) String() string {
	return fmt.Sprintf("energy %.3f mJ above its lowest, a tip %.2f mm into the floor, edges %.2f mm into each other",
		1e3*w.energyRise, 1e3*w.sinking, 1e3*w.overlap)
}

func (w *worst) include(other worst) {
	w.energyRise = max(w.energyRise, other.energyRise)
	w.sinking = max(w.sinking, other.sinking)
	w.overlap = max(w.overlap, other.overlap)
}

func TestRoundsAtTheEditorsLimitsKeepTheLaws(t *testing.T) {
	var mutex sync.Mutex
	var overall worst
	var tops topCache
	t.Cleanup(func() { t.Logf("the worst of %d rounds: %v", *rounds, overall) })
	for i := range uint64(*rounds) {
		seed := *firstSeed + i
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			seen := drawRound(t, seed, &tops).play(t)
			mutex.Lock()
			defer mutex.Unlock()
			overall.include(seen)
		})
	}
}

type round struct {
	random  geom.Random
	world   *physics.PhysicsWorld
	stadium *physics.StadiumBody
	tops    []top
	maxLean units.Angle // of a launch
}

type top struct {
	*physics.Body
	spec   physics.TopSpec
	inside bool // its centre was within the wall after the last step
}

func newRound(seed uint64) *round {
	return &round{random: geom.NewRandom(seed, 12), world: physics.NewPhysicsWorld(units.Gravity, seed), maxLean: 12 * units.Degree}
}

// drawRound draws a stadium and from two to eight tops. Later seeds choose among more tops.
func drawRound(t *testing.T, seed uint64, tops *topCache) *round {
	t.Helper()
	g := newRound(seed)
	g.launch(t, drawStadium(&g.random).Body, 2+int(seed%7), func() physics.TopSpec {
		return tops.get(t, uint64(g.random.Index(32+int(seed/8))))
	})
	return g
}

// launch throws tops as players can: in a circle, leaning, at up to full power.
func (g *round) launch(t *testing.T, bowl *physics.StadiumBody, count int, next func() physics.TopSpec) {
	t.Helper()
	r := &g.random
	g.stadium = bowl
	stadium := &physics.Stadium{Body: g.stadium}
	nearest := 0.033 / math.Sin(math.Pi/float64(count))
	farthest := max(nearest, float64(g.stadium.Spec().Wall.Radius)-0.045)
	for i := range count {
		spec := next()
		body, err := physics.NewBody(spec)
		check.OK(t, err)
		g.world.Add(&physics.Beyblade{Body: body}, stadium)
		g.tops = append(g.tops, top{Body: body, spec: spec, inside: true})

		heading := r.Spread(math.Pi)
		lean := r.Spread(float64(g.maxLean))
		axis := geom.Polar(math.Sin(lean), math.Cos(lean), heading)
		spot := geom.Polar(r.Between(nearest, farthest), 0, geom.Tau*float64(i)/float64(count))
		spot.Y = g.floorUnder(spot) + float64(spec.Tip.Depth) + 0.008
		check.OK(t, body.Launch(physics.State{
			Position:        geom.As[units.Length](spot.Plus(float64(spec.Tip.Offset), axis)),
			Velocity:        geom.As[units.Speed](geom.Polar(0.22, 0, heading)),
			Axis:            geom.As[units.Ratio](axis),
			AngularVelocity: geom.As[units.Spin](axis.Scale(math.Copysign(r.Between(630, 900), r.Spread(1)))),
		}))
	}
}

func (g *round) play(t *testing.T) (seen worst) {
	t.Helper()
	withMoves := g.random.Chance(0.5)
	lowest := g.energy()
	last := maxSeconds * physics.StepRate
	for step := 1; step <= last; step++ {
		if withMoves {
			g.makeMove()
		}
		g.world.Step()
		energy := g.energy()
		lowest = min(lowest, energy)
		now := worst{energyRise: energy - lowest, sinking: g.sinking(), overlap: g.overlap()}
		seen.include(now)
		if !(now.energyRise <= maxEnergyRise && now.sinking <= maxSinking && now.overlap <= maxOverlap) { // NaN fails too
			t.Errorf("step %d: %v", step, now)
			break
		}
		if err := g.checkWalls(); err != nil {
			t.Errorf("step %d: %v", step, err)
			break
		}
		if g.stillSpinning() <= 1 {
			last = min(last, step+afterSeconds*physics.StepRate)
		}
	}
	return seen
}

// makeMove has some top dash or brace about twice a second.
func (g *round) makeMove() {
	r := &g.random
	body := g.tops[r.Index(len(g.tops))]
	switch r.Index(240) {
	case 0:
		body.Thrust(geom.As[units.Speed](geom.Polar(r.Between(0.5, 1.5), 0, r.Spread(math.Pi))), 20)
	case 1:
		body.Anchor(4)
	case 2, 3, 4, 5:
		body.Anchor(1)
	}
}

func (g *round) energy() (sum float64) {
	for i := range g.tops {
		sum += float64(g.tops[i].Energy())
	}
	return sum
}

func (g *round) stillSpinning() (count int) {
	for i := range g.tops {
		body := g.tops[i].Body
		if _, out := body.Out(); !out && !body.Burst() && !body.Fallen() {
			count++
		}
	}
	return count
}
