package shell

import (
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/view/scene"
	"gyre/units"
)

// A ReplayFloor gives the marks on the floor at any time in a replay, however that time was reached. It has a playback
// of its own, which only ever runs forward, and lays marks as far as they have been asked for.
type ReplayFloor struct {
	arena    *scene.Arena
	playback *replay.Playback
	now      moment.Moment
	all      scene.Wear
	shown    scene.Wear
}

// NewReplayFloor starts with a clean floor.
func NewReplayFloor(r *replay.Replay, arena *scene.Arena) *ReplayFloor {
	return &ReplayFloor{arena: arena, playback: replay.NewPlayback(r)}
}

// Dress gives a view the replay's venue and its marks, for the view's moment, which is at a time on the replay's timeline.
func (f *ReplayFloor) Dress(view *View, at units.Time) {
	const step units.Time = 1.0 / 60
	p := f.playback
	for p.Time < min(at, p.Length()) && !f.all.Full() {
		p.Advance(step)
		p.Capture(&f.now)
		f.all.Lay(&f.now, f.arena)
	}
	f.shown = f.all.At(&view.Now)
	view.Wear = &f.shown
	view.Venue = p.Venue.For(p.Stadium.ID)
}
