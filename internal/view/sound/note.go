package sound

import "math"

// A wave is the way in which a note is made.
type wave uint8

const (
	modal    wave = iota // partials that ring and die, as in anything struck
	sawtooth             // two detuned sawtooth waves through a low-pass filter, as in brass, strings and engines
	noise                // a band of noise
)

// partial is an overtone, relative to a note's pitch and level.
type partial struct{ ratio, level float64 }

type timbre [5]partial

// metal returns a timbre with the modes of a thin ring, (n²-1)·n/√(n²+1) for n = 2 to 5, and one more that beats
// against the first. A brightness from 0 to 1 brings in the higher modes.
func metal(brightness float64) timbre {
	b := brightness
	return timbre{{1, 0.6}, {1.03, 0.3}, {2.83, 0.15 + 0.5*b}, {5.42, 0.5 * b}, {8.77, 0.4 * b * b}}
}

// plate has the modes of a free disc, which moulded parts and the bowl roughly follow.
func plate() timbre { return timbre{{1, 0.8}, {1.73, 0.5}, {2.33, 0.4}, {3.91, 0.2}} }

func pure() timbre  { return timbre{{1, 1}} }
func bell() timbre  { return timbre{{1, 1}, {2.4, 0.3}} }
func reed() timbre  { return timbre{{1, 1}, {2, 0.4}, {3, 0.22}, {4, 0.1}} }
func thud() timbre  { return timbre{{1, 1}, {1.6, 0.4}, {2.9, 0.15}} }
func flute() timbre { return timbre{{1, 1}, {1.004, 0.5}, {2, 0.2}} }

// A note is a sound that rises, holds and dies away. Make one with ring, buzz or hiss, and shape it with the methods.
type note struct {
	wave   wave
	pitch  float64 // Hz; for noise, the middle of its band
	glide  float64 // octaves a second
	timbre timbre  // of a modal note
	cutoff float64 // of a sawtooth's filter, as a multiple of its pitch
	sweep  float64 // of that cutoff, in octaves a second
	q      float64 // of a band of noise: its middle over its width

	vibrato float64 // semitones each way
	chop    float64 // Hz at which it is chopped, as by teeth; it glides with the pitch

	level  float64
	delay  float64 // s
	attack float64 // s to rise
	hold   float64 // s at full level
	decay  float64 // s to fall to 1/e

	place float64 // from -1 on the left to 1
	wet   float64 // its level in the room's reverberation, relative to its own
}

// defaultWet puts a sound in the room without blurring it.
const defaultWet = 0.3

func ring(t timbre, hertz, level, decay float64) note {
	return note{wave: modal, timbre: t, pitch: hertz, level: level, decay: decay, wet: defaultWet}
}

func buzz(hertz, cutoff, level, decay float64) note {
	return note{wave: sawtooth, pitch: hertz, cutoff: cutoff, level: level, attack: 0.003, decay: decay, wet: defaultWet}
}

func hiss(hertz, q, level, decay float64) note {
	return note{wave: noise, pitch: hertz, q: q, level: level, decay: decay, wet: defaultWet}
}

func (n note) after(seconds float64) note {
	n.delay += seconds
	return n
}

func (n note) swelling(seconds float64) note {
	n.attack = seconds
	return n
}

func (n note) held(seconds float64) note {
	n.hold = seconds
	return n
}

func (n note) gliding(octavesPerSecond float64) note {
	n.glide = octavesPerSecond
	return n
}

func (n note) sweeping(octavesPerSecond float64) note {
	n.sweep = octavesPerSecond
	return n
}

func (n note) wavering(semitones float64) note {
	n.vibrato = semitones
	return n
}

func (n note) chopped(hertz float64) note {
	n.chop = hertz
	return n
}

func (n note) at(place float64) note {
	n.place = place
	return n
}

func (n note) echoing(wet float64) note {
	n.wet = wet
	return n
}

// slowed returns the note as a tape at a fraction of its speed would play it.
func (n note) slowed(speed float64) note {
	n.pitch *= speed
	n.chop *= speed
	n.glide *= speed
	n.sweep *= speed
	n.delay /= speed
	n.attack /= speed
	n.hold /= speed
	n.decay /= speed
	return n
}

// layers are the notes that make up one sound. Those that are not used have a level of zero.
type layers [6]note

// transpose moves a pitch by semitones.
func transpose(hertz, semitones float64) float64 { return hertz * math.Exp2(semitones/12) }
