package sound

import (
	"math/cmplx"

	"gyre/internal/base/geom"
)

// A rattle is the sound of an unbalanced top on the floor. Its tip strikes once in each revolution, so it buzzes after
// a launch and slows to a clatter. Each strike rings the floor's lowest modes.
type rattle struct {
	modes      [2]mode
	revolution int // the one in which the tip last struck
}

// A mode is a damped oscillator, held as a complex amplitude that is multiplied by step at each sample.
type mode struct{ amplitude, step complex128 }

func newMode(hertz, decay float64) mode {
	return mode{step: cmplx.Rect(fade(decay), geom.Tau*hertz/Rate)}
}

// newRattle uses the pitches and the short ring of a thin plastic bowl.
func newRattle() rattle {
	return rattle{modes: [...]mode{newMode(640, 0.004), newMode(2150, 0.0015)}}
}

// next returns a sample, given how many revolutions the top has made and how hard its tip is striking.
func (r *rattle) next(revolutions, level float64, random *geom.Random) (x float64) {
	strike := 0.0
	if whole := int(revolutions); whole != r.revolution {
		r.revolution = whole
		strike = level * random.Between(0.6, 1.4) // a hopping tip never lands twice alike
	}
	for i := range r.modes {
		m := &r.modes[i]
		m.amplitude = m.amplitude*m.step + complex(strike, 0)
		x += imag(m.amplitude)
	}
	return x
}
