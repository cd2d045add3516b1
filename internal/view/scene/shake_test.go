package scene

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
	"gyre/units"
)

func lookOf(t testing.TB, name string) (*TopLook, physics.TopSpec) {
	t.Helper()
	top, _, err := partstest.Catalogue(t).Top(name)
	check.OK(t, err)
	look, _ := NewTopLook(name, top.Mesh(), top.Spec())
	return look, top.Spec()
}

func apply(m mgl32.Mat4, p vec) vec {
	moved := m.Mul4x1(single(p).Vec4(1))
	return geom.V(float64(moved[0]), float64(moved[1]), float64(moved[2]))
}

func upright(phase float64) moment.Pose {
	return moment.Pose{Position: geom.V(0, 0.02, 0), Axis: geom.Up(), Reference: geom.V(1, 0, 0), Phase: phase}
}

func TestTheDrawnTipGoesRoundItsTrueCircleAboutAStillCentreOfMass(t *testing.T) {
	for _, name := range []string{"fiddler+crescent@180+quill", "narwhal+ballast@90+thorn:cw", "ember-halcyon"} {
		look, spec := lookOf(t, name)
		for phase := 0.0; phase < 6; phase++ {
			pose := upright(phase)
			tip := apply(look.place(pose, false), geom.V(0, -float64(spec.Tip.Offset), 0))
			check.Near(t, name+"'s tip", tip.Flat().Len(), float64(spec.Runout()), 1e-6)
			check.Near(t, name+"'s centre", apply(look.place(pose, false), centreOfMass(&spec.Solid, 0)).Sub(pose.Position).Len(), 0, 1e-7)
			for i, piece := range spec.Lock.Pieces {
				centre := apply(look.placePiece(i, pose, false), centreOfMass(&piece.Solid, piece.Height))
				check.Near(t, "a piece's centre", centre.Sub(pose.Position).Len(), 0, 1e-7)
			}
		}
	}
}

func TestOnlyAFastUnbalancedTopIsDrawnShaking(t *testing.T) {
	look, spec := lookOf(t, "fiddler+crescent@180+quill")
	shakes := func(whirl units.Length, speed float64) bool {
		props, _ := NewProps()
		arena := &Arena{Wall: 0.16, Casing: 0.2, Height: func(_, _ float64) float64 { return 0 }}
		s := New(props, arena)
		s.Stage(arena, []Role{{Look: look}})
		now := moment.Moment{Phase: moment.Battle, Tops: []moment.Top{{Pose: upright(0), Spin: 800, Whirl: whirl}}}
		s.Update(&now, 1.0/60, speed)
		var f drawlist.Frame
		f.Reset(640, 360)
		s.Draw(&f, &now)
		return len(f.Blurs) > 1 && len(f.Air) > 0
	}
	check.Equal(t, "unbalanced", shakes(spec.Runout(), 1), true)
	check.Equal(t, "balanced", shakes(0, 1), false)
	check.Equal(t, "in slow motion, where the whirl itself shows", shakes(spec.Runout(), 0.02), false)
}

func TestASlowTopIsDrawnAtItsTrueAngle(t *testing.T) {
	const frame = 1.0 / 60
	var v topView
	truePhase := 0.0
	spin := func(rate float64) {
		for range 60 {
			truePhase += rate * frame
			before := v.phase
			v.turn(truePhase, rate, frame)
			if step := math.Abs(math.Remainder(v.phase-before, geom.Tau)); step > 2*maxDrawnRate*frame {
				t.Fatalf("at %g rad/s the drawn angle jumps by %g", rate, step)
			}
		}
	}
	spin(800)
	spin(10)
	check.Near(t, "the error", math.Remainder(v.phase-truePhase, geom.Tau), 0, 0.01)
}
