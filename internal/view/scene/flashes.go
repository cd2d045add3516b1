package scene

import (
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
)

// maxFlashes is the most that may start in any one second, which is the limit in guidelines on photosensitive epilepsy.
const maxFlashes = 3

// flashWindow is that second, with a frame to spare.
const flashWindow = 1.05

// A flash is a light that comes on at once and dies away. Every sudden light in the scene is one, so that together
// they keep to maxFlashes.
type flash struct {
	at, drift vec // m, m/s
	tint      vec // black for the light of sparks, which cools as they do
	strength  float64
	star      float64 // the radius of the glint at its heart, in m, or 0
	vital     bool    // it may follow hard on another
	age, life float64
}

// flashes are those that are alight, and when the latest began.
type flashes struct {
	live  []flash
	waits [maxFlashes]float64 // s of real time until each of the latest is flashWindow old, newest first
}

// start lights a flash unless there have been too many, and reports whether it did. An ordinary one leaves the
// last place in each second for one that is vital.
func (all *flashes) start(f flash) bool {
	const apart = 0.3 // s
	switch {
	case all.waits[0] == flashWindow: // the eye sees flashes of one frame as one
		if len(all.live) >= drawlist.MaxLights {
			return false
		}
	case all.waits[maxFlashes-1] > 0, !f.vital && (all.waits[maxFlashes-2] > 0 || all.waits[0] > flashWindow-apart):
		return false
	default:
		copy(all.waits[1:], all.waits[:])
		all.waits[0] = flashWindow
	}
	all.live = append(all.live, f)
	return true
}

// age takes real seconds, and those of the flashes' own clock.
func (all *flashes) age(elapsed, aged float64) {
	for i := range all.waits {
		all.waits[i] -= elapsed
	}
	for i := range all.live {
		f := &all.live[i]
		f.age += aged
		f.at = f.at.Plus(aged, f.drift)
	}
	all.live = slices.DeleteFunc(all.live, func(f flash) bool { return f.age >= f.life })
}

func (s *Scene) drawFlashes(f *drawlist.Frame) {
	const (
		reach     = 0.03 // m
		starShare = 0.3  // of a flash's life
	)
	if s.Flashes == 0 {
		return
	}
	for _, flash := range s.effects.flashes.live {
		left := 1 - flash.age/flash.life
		colour := flash.tint.Scale(left * left)
		if flash.tint == (vec{}) {
			colour = incandescence(0.85 * left).Scale(left / 5)
		}
		colour = colour.Scale(flash.strength * s.Flashes)
		f.AddLight(drawlist.Light{Position: single(flash.at.Plus(0.008, geom.Up())), Colour: single(colour), Radius: reach})
		if glint := 1 - flash.age/(starShare*flash.life); glint > 0 && flash.star > 0 {
			s.billboard(&f.Marks, drawlist.Star, flash.at, flash.star*(0.6+0.4*glint), 0.3, additive(geom.V(4, 3, 1.8).Scale(glint*s.Flashes)))
		}
	}
}
