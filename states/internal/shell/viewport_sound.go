package shell

import (
	"cmp"

	"gyre/internal/sim/moment"
	"gyre/internal/view/director"
	"gyre/internal/view/sound"
	"gyre/units"
)

// hearing is what the viewport keeps for the sound.
type hearing struct {
	view      *View // the one that the materials are of
	materials [moment.MaxTops]sound.Material
	diverted  *sound.Mixer // hears in the speaker's place, if set
}

// Divert sends the sound of what is shown to another mixer, as for a clip. nil sends it to the speaker again.
func (v *Viewport) Divert(to *sound.Mixer) {
	v.hearing.diverted = to
	v.mixer.Hush()
}

// hear gives a view's moment to the mixer.
func (v *Viewport) hear(view *View, speed units.Ratio) {
	h := &v.hearing
	if view != h.view {
		h.view = view
		for seat, role := range view.Roles[:min(len(view.Roles), len(h.materials))] {
			h.materials[seat] = sound.MaterialOf(role.Look.Mesh)
		}
	}
	listener := sound.Listener{
		Right: v.Scene.Camera.AlongFloor(1, 0), Speed: float64(speed), Quiet: view.Quiet,
		Venue: view.Venue, Target: view.Target, Materials: h.materials, MatchPoint: view.Take.MatchPoint, Replaying: view.Take.Replaying,
	}
	if view.Take.HitStop { // too short to be heard as slow motion
		listener.Speed = 1
	}
	mixer := cmp.Or(h.diverted, v.mixer)
	mixer.Hear(&view.Now, listener)
	if speed == 0 {
		mixer.Hush()
	}
	for _, cue := range view.Take.Cues {
		if sting, has := stingFor(cue.Kind, view.Now.Arcade); has {
			mixer.Announce(sting)
		}
	}
}

// stingFor returns the sound of a director's cue. A signature has none, and nor has a rail run under arcade rules, since
// their events are heard.
func stingFor(kind director.CueKind, arcade bool) (sting sound.Sting, has bool) {
	switch kind {
	case director.RailRun:
		return sound.RailRun, !arcade
	case director.Counter, director.Clash, director.LastClick, director.PutOut:
		return sound.CallOut, true
	case director.Smash, director.Saved:
		return sound.BigCallOut, true
	case director.MatchPoint, director.Decider:
		return sound.MatchPoint, true
	case director.Comeback:
		return sound.Comeback, true
	case director.MatchWon:
		return sound.Victory, true
	case director.Trophy:
		return sound.Trophy, true
	case director.ReplayBegins:
		return sound.Rewind, true
	default:
		return 0, false
	}
}

// Announce plays a sting that no director cues.
func (v *Viewport) Announce(sting sound.Sting) { v.mixer.Announce(sting) }
