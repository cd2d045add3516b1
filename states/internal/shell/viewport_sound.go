package shell

import (
	"cmp"

	"gyre/internal/sim/moment"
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
		Venue: view.Venue, Target: view.Target, Materials: h.materials,
	}
	mixer := cmp.Or(h.diverted, v.mixer)
	mixer.Hear(&view.Now, listener)
	if speed == 0 {
		mixer.Hush()
	}
}
