package sound

// A rattle is the sound of an unbalanced top on the floor. Its tip strikes once in each revolution, so it buzzes after
// a launch and slows to a clatter. Each strike rings the floor's lowest modes. It serves for a launcher's ratchet too.
type rattle struct {
	modes      [2]mode
	revolution int // the one in which the tip last struck
	noise      whiteNoise
}

// newRattle uses the pitches and the short ring of a thin plastic bowl.
func newRattle() rattle {
	return rattle{modes: [...]mode{newMode(640, 0.004), newMode(2150, 0.0015)}}
}

// next returns a sample, given how many revolutions the top has made and how hard its tip is striking.
func (r *rattle) next(revolutions, level float64) (x float64) {
	strike := 1e-20 // keeps the modes clear of subnormal numbers, which are slow
	if whole := int(revolutions); whole != r.revolution {
		r.revolution = whole
		strike = level * (1 + 0.4*r.noise.next()) // a hopping tip never lands twice alike
	}
	for i := range r.modes {
		m := &r.modes[i]
		m.amplitude = m.amplitude*m.step + complex(strike, 0)
		x += imag(m.amplitude)
	}
	return x
}
