// Package scene turns moments into a draw list: the stadium, the tops, their
// effects and the camera. It only reads the simulation's output.
package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
	"gyre/internal/view/systemfont"
)

type vec = geom.Vec

// A Scene draws a stadium and its tops. One scene outlives the screens that use it, so that its camera can glide
// between them.
type Scene struct {
	Camera Camera
	Options
	Fallback *systemfont.Fallback // for the letters on tags that Roboto lacks; may be nil
	Venue    venue.ID
	Wear     *Wear   // the marks on the floor; nil for none
	Tension  float64 // the excitement, from 0 to 1, to which the crowd falls back between cheers

	cheer   float64  // the excitement that is dying away
	shown   venue.ID // the venue that is drawn, which lags behind Venue while that is loading
	dimming float64
	props   *Props
	arena   *Arena
	tops    []topView
	plates  []plateView // by pocket
	effects effects
	tags    map[tagKey]*drawlist.Texture
	time    float64 // real seconds since the scene was made, for pulsing animations
}

// A Role is the appearance and name of the top in one seat.
type Role struct {
	Look *TopLook
	Name string
	Mark string // a word that stays on its tag after the name has gone, if any
}

// Options are the player's settings that affect the scene.
type Options struct {
	Shake, Flashes float64 // how much of each there is, from 0 to 1
}

// New makes a scene.
func New(props *Props, arena *Arena) *Scene {
	return &Scene{Camera: Camera{Menus: 1}, props: props, arena: arena, tags: map[tagKey]*drawlist.Texture{}}
}

// Stage sets the stadium and the tops to draw, and clears all effects. The roles must be in the same order as the
// tops of the moments that follow.
func (s *Scene) Stage(arena *Arena, roles []Role) {
	s.arena = arena
	s.castTops(roles)
	s.plates = slices.Repeat([]plateView{{rider: -1}}, len(arena.pockets))
	s.effects.clear()
}

// Update advances the animations to a new moment. elapsed is real time in seconds, and speed is the rate of game
// time, where 1 is normal.
func (s *Scene) Update(now *moment.Moment, elapsed, speed float64) {
	elapsed = min(elapsed, 0.25)
	s.time += elapsed
	s.updateTops(now, elapsed, speed)
	s.updatePlates(now, elapsed*speed)
	for i := range now.Events {
		s.spawnEffects(&now.Events[i], now)
	}
	s.stirCrowd(now, elapsed)
	s.dim(elapsed)
	if s.Wear != nil {
		s.Wear.Lay(now, s.arena)
	}
	s.moveTags(now, elapsed)
	s.Camera.update(now, s.arena, elapsed)
}

// Draw adds the venue, the stadium and the moment to a frame.
func (s *Scene) Draw(f *drawlist.Frame, now *moment.Moment) {
	s.freeTags(f, now)
	s.Camera.setView(f.Width, f.Height, s.Shake)
	f.View = drawlist.View{
		Eye: single(s.Camera.eye), Projection: s.Camera.projection,
		Stage: float32(s.arena.Casing + 0.02),
	}
	s.drawVenue(f)
	s.drawTops(f, now)
	s.drawGates(f, now)
	s.drawPlates(f, now)
	s.sortBlurs(f)
	s.drawFloor(f)
	s.markEdges(f)
	s.drawEffects(f)
}

func single(v vec) mgl32.Vec3 { return mesh.Single(v) }

// transform returns the model matrix for a pose. The body's own +x is the pose's Reference turned about its Axis
// by its Phase.
func transform(p moment.Pose, scale float64) mgl32.Mat4 {
	x := p.Reference.Turn(p.Axis, p.Phase)
	column := func(v vec) mgl32.Vec4 { return single(v.Scale(scale)).Vec4(0) }
	return mgl32.Mat4FromCols(column(x), column(p.Axis), column(x.Cross(p.Axis)), single(p.Position).Vec4(1))
}

// SkipLaunch hides the launchers at once, for a round that is joined after its launch.
func (s *Scene) SkipLaunch() {
	for i := range s.tops {
		s.tops[i].released = tagSeconds
	}
}
