package scene

import (
	"math"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/units"
)

// The circle in which a test's top runs: its radius in m, and its rate in rad/s.
const (
	orbitRadius = 0.08
	orbitRate   = 9
)

func orbiting(arena *Arena, round int, clock, height float64) *moment.Moment {
	top := moment.Top{Pose: upright(0), Velocity: geom.Polar(orbitRadius*orbitRate, 0, orbitRate*clock+math.Pi/2)}
	top.Position = geom.Polar(orbitRadius, arena.Height(orbitRadius, 0)+height, orbitRate*clock)
	return &moment.Moment{Phase: moment.Battle, Round: round, Clock: units.Time(clock), Tops: []moment.Top{top}}
}

// orbit lays one second of a round, at a frame rate.
func orbit(w *Wear, arena *Arena, round int, rate, height float64) {
	for frame := range int(rate) + 1 {
		w.Lay(orbiting(arena, round, float64(frame)/rate, height), arena)
	}
}

func defaultArena(t *testing.T) *Arena {
	t.Helper()
	arena, _ := NewArena(partstest.Catalogue(t).Stadiums[0])
	return arena
}

func TestATrackFollowsTheTipAtAnyFrameRate(t *testing.T) {
	arena := defaultArena(t)
	for _, rate := range []float64{12, 60, 240} {
		var w Wear
		orbit(&w, arena, 1, rate, tipDepth)
		length := 0.0
		for _, m := range w.marks {
			check.Near(t, "a mark's radius", float64(m.To.Len())*arena.layout.Lip, orbitRadius, 0.0005)
			length += float64(m.To.Sub(m.From).Len()) * arena.layout.Lip
		}
		check.Near(t, "the track's length", length, orbitRadius*orbitRate, 0.01)
	}
}

func TestATopInTheAirAndASoftHitLeaveNothingAndAHardHitAScar(t *testing.T) {
	arena := defaultArena(t)
	var w Wear
	orbit(&w, arena, 1, 60, 0.05)
	for i, impulse := range []units.Impulse{0.002, 0.05} {
		check.Equal(t, "marks", len(w.marks), 0)
		now := orbiting(arena, 1, 2+float64(i), 0.05)
		now.Events = []moment.Event{{Kind: moment.Hit, Point: geom.V(0.05, 0.02, 0), Impulse: impulse}}
		w.Lay(now, arena)
	}
	check.Equal(t, "there is a scar", len(w.marks) > 0, true)
	for _, m := range w.marks {
		check.Near(t, "its place", float64(m.To.X())*arena.layout.Lip, 0.05, 0.02)
	}
}

func TestAStretchThatIsShownAgainMarksNothingAndCanBeLookedBackOn(t *testing.T) {
	arena := defaultArena(t)
	var w Wear
	orbit(&w, arena, 1, 60, tipDepth)
	first := slices.Clone(w.marks)
	orbit(&w, arena, 1, 240, tipDepth)
	check.Equal(t, "marks after a replay", len(w.marks), len(first))

	orbit(&w, arena, 2, 60, tipDepth)
	check.Equal(t, "marks after two rounds", len(w.marks), 2*len(first))
	countdown := &moment.Moment{Phase: moment.Countdown, Round: 2, Clock: -2}
	check.Equal(t, "the floor before the second is that of the first", slices.Equal(w.At(countdown).marks, first), true)
	check.Near(t, "the share at half of the first", float64(len(w.At(orbiting(arena, 1, 0.5, 0)).marks))/float64(len(first)), 0.5, 0.02)
}
