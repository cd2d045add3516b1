package sound

import (
	"math"
	"math/cmplx"

	"gyre/internal/base/geom"
)

// inaudible is the level at which a voice ends: 80 dB below full scale.
const inaudible = 1e-4

// A voice is a note being played. The zero value is free.
type voice struct {
	note
	pan      pan
	age      float64 // s since it began to sound, so negative during its delay
	envelope float64 // its level but for the attack; 0 once it has ended
	fade     float64 // the envelope's factor for each sample of the decay
	last     float64 // the latest sample

	modes  [len(timbre{})]mode
	phases [2]float64 // of the sawtooth waves, in turns
	teeth  float64    // the chop's phase, in turns
	filter filter
	noise  whiteNoise
}

// A mode is a damped oscillator, held as a complex amplitude that is multiplied by step at each sample.
type mode struct{ amplitude, step complex128 }

func newMode(hertz, decay float64) mode {
	return mode{step: cmplx.Rect(fade(decay), geom.Tau*hertz/Rate)}
}

func (v *voice) start(n *note, seed uint64) {
	*v = voice{note: *n, pan: panTo(n.place), age: -n.delay, envelope: n.level, fade: fade(n.decay), noise: whiteNoise(seed)}
	v.phases = [2]float64{0.5, 0.5 + v.noise.next()/8} // near the middle of the ramp, where the wave is at rest
	for i, p := range n.timbre {
		v.modes[i].amplitude = complex(p.level, 0)
	}
	v.tune(n.pitch)
}

// release makes the voice die away within a time, whatever was left of it.
func (v *voice) release(seconds float64) {
	if v.age <= 0 {
		v.envelope = 0
	}
	v.hold = -v.attack
	v.fade = min(v.fade, fade(seconds))
}

// bend returns the factor by which the pitch has moved from the note's.
func (v *voice) bend() float64 {
	const (
		vibratoRate  = 5.5 // Hz
		vibratoOnset = 0.3 // s, since a player starts a note straight
	)
	if v.glide == 0 && v.vibrato == 0 {
		return 1
	}
	waver := v.vibrato / 12 * min(1, v.age/vibratoOnset) * sine(vibratoRate*v.age)
	return math.Exp2(v.glide*v.age + waver)
}

func (v *voice) tune(hertz float64) {
	switch v.wave {
	case modal:
		for i, p := range v.timbre {
			if p.level == 0 || hertz*p.ratio > maxPitch {
				v.modes[i].step = 0
				continue
			}
			lifetime := (v.decay + v.hold/2) / max(math.Sqrt(p.ratio)-1, 1e-9) // high modes die first
			v.modes[i].step = newMode(hertz*p.ratio, max(lifetime, v.attack)).step
		}
	case sawtooth:
		const resonance = 0.9
		v.filter.tune(hertz*max(1, v.cutoff*math.Exp2(v.sweep*max(0, v.age))), resonance)
	case noise:
		v.filter.tune(hertz, v.q)
	}
}

// render makes the next block, and reports false if the voice is silent in it.
func (v *voice) render(out *block) bool {
	if v.envelope == 0 {
		return false
	}
	if v.age < 0 {
		v.age = min(0, v.age+blockTime)
		return false
	}
	bend := v.bend()
	hertz := geom.Clamp(v.pitch*bend, 10, maxPitch)
	if bend != 1 || v.sweep != 0 {
		v.tune(hertz)
	}
	switch v.wave {
	case modal:
		v.ringModes(out)
	case sawtooth:
		v.filterSaws(out, hertz)
	case noise:
		clear(out[:])
		v.filter.addNoise(out, &v.noise, bandGain(hertz, v.q))
	}
	if v.chop > 0 {
		v.cutTeeth(out, v.chop*bend)
	}
	v.shape(out)
	return true
}

func (v *voice) ringModes(out *block) {
	// Two modes at a time, in local variables, keep the processor's multipliers busy.
	clear(out[:])
	for first := 0; first < len(v.modes) && v.timbre[first].level > 0; first += 2 {
		var pair [2]mode
		count := copy(pair[:], v.modes[first:])
		a, b := pair[0].amplitude, pair[1].amplitude
		for i := range out {
			a *= pair[0].step
			b *= pair[1].step
			out[i] += imag(a) + imag(b)
		}
		pair[0].amplitude = a
		pair[1].amplitude = b
		copy(v.modes[first:], pair[:count])
	}
}

func (v *voice) filterSaws(out *block, hertz float64) {
	const detune = 1.0035 // 6 cents each way
	lower := hertz / detune / Rate
	upper := hertz * detune / Rate
	for i := range out {
		out[i] = 0.7 * (saw(&v.phases[0], lower) + saw(&v.phases[1], upper))
	}
	v.filter.lowPass(out)
}

// saw advances a phase by a step, both in turns, and returns a sawtooth wave. Its drop is rounded by a polynomial
// (polyBLEP), since a sharp one would alias.
func saw(phase *float64, step float64) float64 {
	*phase += step
	if *phase >= 1 {
		*phase--
		t := 1 - *phase/step
		return 2**phase - 1 + t*t
	}
	if t := 1 + (*phase-1)/step; t > 0 {
		return 2**phase - 1 - t*t
	}
	return 2**phase - 1
}

// cutTeeth makes the level leap and sag at a rate.
func (v *voice) cutTeeth(out *block, hertz float64) {
	const edge = 0.06 // the share of each tooth over which the level rises
	step := min(hertz/Rate, 0.1)
	for i := range out {
		v.teeth += step
		if v.teeth >= 1 {
			v.teeth--
		}
		sag := 1 - v.teeth
		out[i] *= 2 * sag * sag * min(1, v.teeth/edge)
	}
}

// shape applies the envelope, and moves the voice on by a block.
func (v *voice) shape(out *block) {
	const sharpestAttack = 3e-4 // s
	attack := max(v.attack, sharpestAttack)
	envelope := v.envelope
	if v.age < attack {
		for i := range out {
			out[i] *= min(1, (v.age+float64(i)/Rate)/attack)
		}
	}
	factor := 1.0
	if v.age >= v.attack+v.hold {
		factor = v.fade
	}
	for i := range out {
		envelope *= factor
		out[i] *= envelope
	}
	v.envelope = envelope
	v.last = out[blockSize-1]
	v.age += blockTime
	if envelope < inaudible {
		v.envelope = 0
	}
}
