package physics_test

import (
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/testing/check"
	"gyre/physics"
	"gyre/units"
)

// eulerTop is an independent model of a top on ice, with a ball tip: Euler's equations
// in its own frame, and the normal force that keeps the ball on the floor.
type eulerTop struct {
	inertia, inverse [3]geom.Vec // by rows
	ball             geom.Vec    // from the centre of mass to the tip's centre
	mass             float64
	leastLoad        float64 // as a share of the weight; the model holds only while it is positive
}

// eulerState is the angular velocity and the world's three axes, all in the top's own frame.
type eulerState [4]geom.Vec

func times(m [3]geom.Vec, v geom.Vec) geom.Vec { return geom.V(m[0].Dot(v), m[1].Dot(v), m[2].Dot(v)) }

func newEulerTop(spec physics.TopSpec) *eulerTop {
	e := &eulerTop{mass: float64(spec.Mass), leastLoad: 1}
	e.ball = geom.V(float64(spec.Imbalance.X), float64(spec.Tip.Offset), float64(spec.Imbalance.Z)).Neg()
	for i, row := range spec.Inertia() {
		e.inertia[i] = geom.V(float64(row[0]), float64(row[1]), float64(row[2]))
	}
	for i := range e.inverse {
		minors := e.inertia[(i+1)%3].Cross(e.inertia[(i+2)%3])
		e.inverse[i] = minors.Scale(1 / minors.Dot(e.inertia[i]))
	}
	return e
}

func (e *eulerTop) rate(s eulerState) eulerState {
	const gravity = float64(units.Gravity)
	turn := s[0]
	up := s[2]
	free := times(e.inverse, times(e.inertia, turn).Cross(turn))
	byLoad := times(e.inverse, e.ball.Cross(up))
	rising := free.Cross(e.ball).Add(turn.Cross(turn.Cross(e.ball))).Dot(up)
	load := (gravity - rising) / (1/e.mass + byLoad.Cross(e.ball).Dot(up))
	e.leastLoad = min(e.leastLoad, load/(e.mass*gravity))
	return eulerState{free.Plus(load, byLoad), s[1].Cross(turn), s[2].Cross(turn), s[3].Cross(turn)}
}

func (s eulerState) plus(h float64, rate eulerState) eulerState {
	for i := range s {
		s[i] = s[i].Plus(h, rate[i])
	}
	return s
}

// advance takes one step by the classical Runge-Kutta method.
func (e *eulerTop) advance(s eulerState, h float64) eulerState {
	k1 := e.rate(s)
	k2 := e.rate(s.plus(h/2, k1))
	k3 := e.rate(s.plus(h/2, k2))
	k4 := e.rate(s.plus(h, k3))
	return s.plus(h/6, k1).plus(h/3, k2).plus(h/3, k3).plus(h/6, k4)
}

func TestAnySaneUnbalancedTopFollowsEulersEquations(t *testing.T) {
	r := geom.NewRandom(6, 0)
	var worstAxis, worstSpin float64
	for compared := 0; compared < 40; {
		spec := airless(randomTop(&r))
		spec.Hull = nil
		spec.Tip.Depth = spec.Tip.Radius
		spec.Tip.Rolling = 0
		spec.Imbalance = physics.Imbalance{X: units.Length(r.Spread(3e-4)), Z: units.Length(r.Spread(3e-4))}
		share := func(limit float64) units.Inertia { return spec.Transverse * units.Inertia(r.Spread(limit)) }
		spec.Asymmetry = physics.Asymmetry{Split: share(0.15), XZ: share(0.1), XY: share(0.004), YZ: share(0.004)}
		lean := r.Between(0.05, 0.25)
		spin := math.Copysign(r.Between(200, 900), r.Spread(1))

		// The top leans towards world +x, and its own z is the world's.
		sin, cos := math.Sincos(lean)
		model := newEulerTop(spec)
		want := eulerState{{Y: spin}, {X: cos, Y: sin}, {X: -sin, Y: cos}, {Z: 1}}
		state := physics.State{
			Position:        units.Vector[units.Length]{Y: spec.Tip.Radius - units.Length(model.ball.Dot(want[2]))},
			Velocity:        units.Vector[units.Speed]{Y: -units.Speed(want[0].Cross(model.ball).Dot(want[2]))},
			Axis:            units.Direction{X: units.Ratio(sin), Y: units.Ratio(cos)},
			Reference:       units.Direction{X: 1},
			AngularVelocity: geom.As[units.Spin](geom.V(sin, cos, 0).Scale(spin)),
		}
		const steps = 20000
		for range steps {
			want = model.advance(want, 1.0/steps)
		}
		if model.leastLoad < 0.1 { // its tip would hop
			continue
		}
		compared++
		s := inStadium(t, physics.StadiumSpec{})
		body := s.launch(spec, throw{})
		check.OK(t, body.Launch(state))
		s.wait(1)
		worstAxis = max(worstAxis, geom.Of(body.State().Axis).Sub(geom.V(want[1].Y, want[2].Y, want[3].Y)).Len())
		worstSpin = max(worstSpin, math.Abs(float64(body.Spin())/want[0].Y-1))
	}
	t.Logf("after 1 s, the axis is within %.3f° and the spin within %.4f%%", worstAxis*180/math.Pi, 100*worstSpin)
	check.Near(t, "the worst error in the axis, in degrees", worstAxis*180/math.Pi, 0, 0.5)
	check.Near(t, "the worst relative error in the spin", worstSpin, 0, 1e-3)
}

func TestOnlyAnUnbalancedTopRattles(t *testing.T) {
	rattle := func(spec physics.TopSpec) (most units.Ratio) {
		s := inStadium(t, level())
		top := s.launch(spec, throw{lean: 0.15, spin: 850})
		for range physics.StepRate {
			s.Step()
			most = max(most, top.Rattle())
		}
		return most
	}
	check.Equal(t, "a symmetric top's rattle", rattle(plainTop()), 0)
	// The tip leaves the floor once imbalance × sin(lean) × spin² passes g, which here is at 0.09 mm.
	check.Equal(t, "the rattle at 0.5 mm", rattle(lopsided(plainTop(), 0.5*mm)), 1)
}
