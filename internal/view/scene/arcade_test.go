package scene

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/units"
)

// stage is two tops in the default stadium, in the middle of an arcade round.
type stage struct {
	*Scene
	now moment.Moment
}

func newStage(t *testing.T) *stage {
	t.Helper()
	look, _ := lookOf(t, "ember-halcyon")
	props, _ := NewProps()
	arena, _ := NewArena(partstest.Catalogue(t).Stadiums[0])
	s := &stage{New(props, arena), moment.Moment{Phase: moment.Battle, Arcade: true, Clock: 10}}
	s.Stage(arena, []Role{{Look: look}, {Look: look}})
	s.SkipLaunch()
	for _, x := range []float64{0, 0.1} {
		pose := upright(0)
		pose.Position = geom.V(x, arena.Height(x, 0)-look.low, 0)
		s.now.Tops = append(s.now.Tops, moment.Top{Pose: pose, Spin: 700, Signature: parts.Claws})
	}
	return s
}

func (s *stage) frame() *drawlist.Frame {
	f := new(drawlist.Frame)
	f.Reset(1280, 720)
	s.Update(&s.now, 1.0/60, 1)
	s.Draw(f, &s.now)
	s.DrawTags(f, &s.now)
	return f
}

// extent is the farthest from the y axis, and the least and greatest height, that a frame draws a mesh.
func extent(f *drawlist.Frame, m *mesh.Mesh) (radius, low, high float64) {
	low = math.Inf(1)
	high = math.Inf(-1)
	for _, solid := range f.Solids {
		for _, p := range solid.Mesh.Points {
			if solid.Mesh != m {
				break
			}
			p = apply(solid.Transform, p)
			radius = max(radius, p.Flat().Len())
			low = min(low, p.Y)
			high = max(high, p.Y)
		}
	}
	return radius, low, high
}

func says(f *drawlist.Frame, word string) bool {
	return slices.ContainsFunc(f.Labels, func(l drawlist.Label) bool { return strings.HasSuffix(l.Texture, "/"+word) })
}

func TestEachMechanismMovesOutToWhereThePhysicsHasIt(t *testing.T) {
	s := newStage(t)
	h := &s.props.hardware
	top := &s.now.Tops[0]
	rim := s.tops[0].Look.radius
	for signature, c := range map[parts.Signature]struct {
		part  *mesh.Mesh
		reach units.Length // beyond the rim, for a layer's mechanism
	}{
		parts.Claws: {h.claw, match.ClawReach}, parts.Leech: {h.pads, match.PadReach}, parts.Hammer: {h.weight, match.HammerReach},
		parts.Sprint: {part: h.tyre}, parts.Anchor: {part: h.skirt}, parts.Glide: {part: h.bearing},
	} {
		top.Signature = signature
		top.Stage = moment.Stowed
		stowed, _, _ := extent(s.frame(), c.part)
		check.Equal(t, signature.String()+" is drawn while it is stowed", stowed > 0, false)

		top.Stage = moment.Deploying
		top.StageProgress = 0.25
		early, earlyLow, _ := extent(s.frame(), c.part)
		top.Stage = moment.Deployed
		f := s.frame()
		radius, low, _ := extent(f, c.part)
		check.Equal(t, signature.String()+" moves out by over 4 mm", radius-early > 0.004, true)
		check.Equal(t, signature.String()+" is named", says(f, signature.String()), true)
		if inDriver(signature) {
			check.Near(t, "the height that it drops to", low, 0, 0.0025)
			check.Equal(t, "it drops by over 5 mm", earlyLow-low > 0.005, true)
		} else {
			check.Near(t, signature.String()+"'s reach", radius, rim+float64(c.reach), 0.0015)
		}
	}
}

func TestGatesBarThePocketsAndClipTheLocksOnlyWhileTheyAreShut(t *testing.T) {
	s := newStage(t)
	h := &s.props.hardware
	for gates, height := range map[units.Ratio]float64{1: barHeight, 0.5: barHeight / 2} {
		s.now.Gates = gates
		f := s.frame()
		radius, _, high := extent(f, h.bar)
		check.Near(t, "the bars' radius", radius, s.arena.Wall, 0.005)
		check.Near(t, "their height", high-s.arena.rim(), height, 1e-4)
		clip, _, _ := extent(f, h.clip)
		check.Equal(t, "there are clips", clip > 0, true)
	}
	s.now.Gates = 0
	bars, _, _ := extent(s.frame(), h.bar)
	clips, _, _ := extent(s.frame(), h.clip)
	check.Equal(t, "bars and clips once they are open", bars+clips, 0)
}

func TestAPlateRisesUnderATopThatItCatches(t *testing.T) {
	s := newStage(t)
	top := &s.now.Tops[0]
	top.Position = geom.Polar(s.arena.Wall+0.03, 0.05, s.arena.pockets[1].bearing)
	_, _, resting := extent(s.frame(), s.props.hardware.plate)
	top.Rescue = moment.Caught
	f := s.frame()
	_, _, raised := extent(f, s.props.hardware.plate)
	check.Equal(t, "it rests in the tray", resting < s.arena.rim()-0.02, true)
	check.Near(t, "its height under the tip", raised, top.Position.Y+s.tops[0].Look.low, 1e-4)
	check.Equal(t, "the tag calls for a brace", says(f, braceCall), true)
}

func TestAReversedTopLooksLikeOneBuiltTheOtherWay(t *testing.T) {
	look, _ := lookOf(t, "fiddler+crescent@90+quill")
	built, _ := lookOf(t, "fiddler+crescent@90+quill:cw")
	for i, p := range look.Mesh.Points {
		apart := apply(look.place(upright(1), true), p).Sub(apply(built.place(upright(1), false), built.Mesh.Points[i]))
		check.Near(t, "a point's error", apart.Len(), 0, 1e-6)
	}
}

func TestATagDoesNotHideATopThatIsJustBehind(t *testing.T) {
	s := newStage(t)
	for z := -0.05; z > -0.08; z -= 0.005 {
		s.now.Tops[1].Position = geom.V(0, s.arena.Height(0, z)-s.tops[1].Look.low, z)
		s.frame()
		f := s.frame()
		x, y, _ := s.Camera.Project(s.now.Tops[1].Position)
		for _, l := range f.Labels {
			if float32(x) > l.Min[0] && float32(x) < l.Max[0] && float32(y) > l.Min[1] && float32(y) < l.Max[1] {
				t.Errorf("%s covers a top that is %.0f mm behind", l.Texture, -1000*z)
			}
		}
	}
}

// An edited replay can hold any event for any seat, and any shares.
func TestAnyMomentCanBeDrawn(t *testing.T) {
	s := newStage(t)
	r := geom.NewRandom(1, 0)
	share := func() units.Ratio { return units.Ratio(r.Between(-3, 3)) }
	for kind := range moment.EventKinds {
		for seat := -1; seat < len(s.tops); seat++ {
			top := &s.now.Tops[r.Index(2)]
			top.Signature = parts.Signature(r.Index(len(parts.Signatures()) + 1))
			top.Stage = moment.Stage(r.Index(4))
			top.Rescue = moment.Rescue(r.Index(3))
			top.Move = moment.Move(r.Index(4))
			for _, field := range []*units.Ratio{&top.StageProgress, &top.RescueProgress, &top.Meter, &top.Wear, &s.now.Gates} {
				*field = share()
			}
			top.RescueProgress *= 1e6
			s.now.Events = []moment.Event{{Kind: kind, Top: seat}}
			if f := s.frame(); len(f.Air)+len(f.Marks) > 20_000 {
				t.Fatalf("a frame has %d and %d corners", len(f.Air), len(f.Marks))
			}
		}
	}
}
