package importer

import (
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/session"
	"gyre/internal/sim/solo"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
	"gyre/units"
)

func wholeTop(t testing.TB, m *mesh.Mesh) (top parts.Top) {
	t.Helper()
	top.Fill(playablePart(t, importMesh(t, "a.stl", m)))
	return top
}

// spinAlone launches a top in the middle of the default bowl, a little off upright.
func spinAlone(t testing.TB, top *parts.Top, spin units.Spin) (*physics.PhysicsWorld, *physics.Body) {
	t.Helper()
	spec := top.Spec()
	body, err := physics.NewBody(spec)
	check.OK(t, err)
	bowl, err := solo.Bowl(partstest.Catalogue(t).Stadiums[0])
	check.OK(t, err)
	world := physics.NewPhysicsWorld(units.Gravity, 1)
	world.Add(&physics.Beyblade{Body: body}, &physics.Stadium{Body: bowl})
	axis := geom.V(0.1, 1, 0).Unit()
	check.OK(t, body.Launch(physics.State{
		Position: units.Vector[units.Length]{Y: spec.Tip.Offset + spec.Tip.Depth + 0.001},
		Axis:     geom.As[units.Ratio](axis), AngularVelocity: geom.As[units.Spin](axis.Scale(float64(spin))),
	}))
	return world, body
}

func TestAWholeTopIsItsOwnShapeWithNothingAdded(t *testing.T) {
	var top parts.Top
	top.Fill(playablePart(t, adjusted(t, "peg.stl", unchanged).Fit()))
	spec := top.Spec()
	floor := -spec.Tip.Offset - spec.Tip.Depth
	check.Near(t, "mass", spec.Mass, 0.017090463419351297, 1e-8)
	check.Near(t, "the blade's radius", spec.Blade.Radius, 0.022, 1e-8)
	check.Near(t, "the blade's height", spec.Blade.Height-floor, 0.016, 1e-3)
	check.Near(t, "the rim's height", spec.Rim.Height-floor, 0.014, 1e-8)
	check.Near(t, "the hull's height", spec.Hull[len(spec.Hull)-1].Height-floor, 0.045, 1e-8)
	check.Equal(t, "the tip", [...]units.Length{spec.Tip.Radius, spec.Tip.Depth}, [...]units.Length{0.0005, 0.0005})
	check.Equal(t, "faces drawn", len(top.Mesh().Faces), 192)
}

func TestAnImportedTippeTopTurnsOverAndPlaysOn(t *testing.T) {
	top := wholeTop(t, tippeTop())
	for _, spin := range []units.Spin{5000 * units.RPM, match.LaunchSpin(&top)} {
		world, body := spinAlone(t, &top, spin)
		start := body.Position().Y
		steps := 0
		for ; body.State().Axis.Y > -0.95; steps++ {
			world.Step()
			if match.FinishOf(body) != moment.Spinning {
				t.Fatalf("from %v it finished after %d steps, with its axis at %v", spin, steps, body.State().Axis)
			}
		}
		t.Logf("from %v it turned over in %.1f s, and rose by %v", spin, float64(steps)/physics.StepRate, body.Position().Y-start)
		check.Equal(t, "it stands on its stem", body.Position().Y > units.Length(0.032-top.Inertial().Centre.Y), true)
	}
}

func TestATippeTopTurnsOverInBattle(t *testing.T) {
	c := partstest.Catalogue(t)
	m, err := match.New(match.Setup{Entrants: session.Deck(wholeTop(t, tippeTop()), *c.Tops[0]), Stadium: c.Stadiums[0]})
	check.OK(t, err)
	body := m.Rehearse(4, match.Try{Aim: m.Side(0).DefaultAim(), Power: 1})[0]
	check.Near(t, "its axis", body.State().Axis.Y, -1, 0.05)
	check.Equal(t, "its finish", match.FinishOf(body), moment.Spinning)
}

func TestTheLargestTopsAreLaunchedClearOfEachOtherAndOfTheWall(t *testing.T) {
	wide := wholeTop(t, cone(50, 30))
	for _, stadium := range partstest.Catalogue(t).Stadiums {
		m, err := match.New(match.Setup{Entrants: session.Deck(wide, wide), Stadium: stadium})
		check.OK(t, err)
		side := m.Side(0)
		check.Equal(t, "clear of the middle", side.Near*math.Cos(side.HalfWidth) >= 0.05, true)
		check.Equal(t, "clear of the wall", side.Far+0.05 < float64(stadium.Body.Spec().Wall.Radius), true)
	}
}

func TestFingerAndThrowingTopsStandUpAndSpinLong(t *testing.T) {
	for name, m := range wholeTops() {
		top := wholeTop(t, m)
		if len(top.Spec().Hull) == 0 {
			continue
		}
		world, body := spinAlone(t, &top, 5000*units.RPM)
		steps := 0
		for ; match.FinishOf(body) == moment.Spinning; steps++ {
			world.Step()
			if steps == 3*physics.StepRate {
				check.Near(t, name+"'s uprightness after 3 s", body.State().Axis.Y, 1, 0.03)
			}
		}
		t.Logf("%s spins for %d s", name, steps/physics.StepRate)
		check.Equal(t, name+" lasts over 10 s", steps > 10*physics.StepRate, true)
	}
}

func TestWholeTopsFightWithoutBurstingOrPassingThrough(t *testing.T) {
	c := partstest.Catalogue(t)
	for name, m := range wholeTops() {
		for _, rules := range []match.Rules{match.Pure, match.Arcade} {
			bout := batch.Bout{Tops: [2]parts.Top{wholeTop(t, m), *c.Tops[0]}, Stadium: c.Stadiums[0], Rules: rules, Seed: 3}
			check.OK(t, bout.Play())
			check.Equal(t, name+" burst", bout.Result.Loser == 0 && bout.Result.Finish == moment.Burst, false)
		}
	}
	// A stock top's blades are far below a throwing top's widest band, and must meet its cone.
	world := physics.NewPhysicsWorld(0, 0)
	for i, top := range []parts.Top{wholeTop(t, wholeTops()["a pear with a knob"]), *c.Tops[0]} {
		body, err := physics.NewBody(top.Spec())
		check.OK(t, err)
		world.Add(&physics.Beyblade{Body: body}, nil)
		check.OK(t, body.Launch(physics.State{
			Position: units.Vector[units.Length]{X: 0.06 * units.Length(i), Y: units.Length(top.Inertial().Centre.Y)},
			Velocity: units.Vector[units.Speed]{X: -0.1 * units.Speed(i)}, Axis: units.Direction{Y: 1},
		}))
	}
	for step := 0; step < physics.StepRate && len(world.Contacts()) == 0; step++ {
		world.Step()
	}
	blade := c.Tops[0].Spec().Blade
	cone := 0.005 + (float64(blade.Height)+c.Tops[0].Inertial().Centre.Y-0.008)*20/37
	check.Near(t, "the distance at which they touch", float64(world.Beyblades()[1].Body.Position().X), float64(blade.Radius)+cone, 0.003)
}

func TestAWholeTopHasALowerMassLimitForHavingNoLock(t *testing.T) {
	item := adjusted(t, "low.stl", unchanged)
	var top parts.Top
	top.Fill(playablePart(t, item.Fit()))
	check.Equal(t, "at 23 g it is regulation", top.Regulation(), true)
	item.Choices.Weights = []Weight{{Kind: "ball-10", Count: 5, Radius: 16, Height: 17}}
	top.Fill(playablePart(t, item.Fit()))
	check.Equal(t, "at 43 g its breach", top.Breaches()[0].Of, parts.OnePieceMassLimit)
}
