package sound

import (
	"math"

	"gyre/internal/base/geom"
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

func bell() timbre  { return timbre{{1, 1}, {2.4, 0.3}} }
func reed() timbre  { return timbre{{1, 1}, {2, 0.4}, {3, 0.22}, {4, 0.1}} }
func thud() timbre  { return timbre{{1, 1}, {1.6, 0.4}} }
func flute() timbre { return timbre{{1, 1}, {1.004, 0.5}, {2, 0.2}} }

// note is a sound that starts and dies away.
type note struct {
	pitch       float64 // Hz
	glide       float64 // octaves a second
	timbre      timbre
	level       float64
	delay       float64 // s
	attack      float64 // s to rise
	decay       float64 // s to fall to 1/e
	noise       float64 // its level, relative to the note's
	noiseDecay  float64 // s; 0 takes the note's
	colour      float64 // of the noise: near 0 rumbles, near 1 hisses
	place       float64 // from -1 on the left to 1
	rattlePitch float64 // Hz at which the noise is chopped, as by teeth; 0 for none
}

type pan struct{ left, right float64 }

// panTo returns the constant-power gains for a position from -1 (left) to 1 (right).
func panTo(place float64) pan {
	sin, cos := math.Sincos((geom.Clamp(place, -1, 1) + 1) * math.Pi / 4)
	return pan{cos, sin}
}

// voice is a note being played.
type voice struct {
	pan        pan
	music      bool
	wait, left int // samples
	partials   [len(timbre{})]struct{ phase, step, level, fade float64 }
	bend, bent float64 // the glide's factor for one sample, and so far
	risen      float64
	rise       float64

	noise, noiseFade, colour, smooth, slow float64
	rattle, rattleStep                     float64
}

func fade(seconds float64) float64 { return math.Exp(-1 / (seconds * Rate)) }

func newVoice(n note) voice {
	if n.noiseDecay == 0 {
		n.noiseDecay = n.decay
	}
	v := voice{
		pan: panTo(n.place), wait: int(n.delay * Rate), left: int(7 * max(n.decay, n.noiseDecay) * Rate),
		bend: math.Exp2(n.glide / Rate), bent: 1, rise: 1 / (max(n.attack, 3e-4) * Rate),
		noise: n.level * n.noise, noiseFade: fade(n.noiseDecay), colour: n.colour, rattleStep: n.rattlePitch / Rate,
	}
	for i, p := range n.timbre {
		if hertz := n.pitch * p.ratio; p.level > 0 && hertz < 0.45*Rate {
			own := &v.partials[i]
			own.step = hertz / Rate
			own.level = n.level * p.level
			own.fade = fade(n.decay / math.Sqrt(p.ratio)) // high modes die first
		}
	}
	return v
}

func (v *voice) next(random *geom.Random) (x float64) {
	if v.wait > 0 {
		v.wait--
		return 0
	}
	v.left--
	v.bent *= v.bend
	for i := range v.partials {
		if p := &v.partials[i]; p.level > 0 {
			p.phase += p.step * v.bent
			p.level *= p.fade
			x += p.level * sine(p.phase)
		}
	}
	if v.noise > 1e-5 {
		// A low pass less a lower one leaves a band.
		v.smooth += v.colour * (random.Spread(1) - v.smooth)
		v.slow += 0.2 * v.colour * (v.smooth - v.slow)
		v.rattle += v.rattleStep * v.bent
		v.noise *= v.noiseFade
		x += v.noise * (v.smooth - v.slow) / math.Sqrt(v.colour) * (1 - geom.Fraction(v.rattle))
	}
	v.risen = min(1, v.risen+v.rise)
	return x * v.risen
}

// sine approximates the sine of an angle in turns, to 0.1%, by a parabola with one correction.
func sine(turns float64) float64 {
	t := 1 - 2*geom.Fraction(turns)
	y := 4 * t * (1 - math.Abs(t))
	return y * (0.775 + 0.225*math.Abs(y))
}
