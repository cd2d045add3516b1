package sound

import (
	"math"

	"gyre/internal/base/geom"
)

// Sound is made a block at a time. Pitches, filters and whatever the game sets change between blocks.
const (
	blockSize = 64 // samples, which is 1.3 ms
	blockTime = float64(blockSize) / Rate
)

type block [blockSize]float64

type stereo struct{ left, right block }

func (s *stereo) add(mono *block, p pan) {
	for i, x := range mono {
		s.left[i] += x * p.left
		s.right[i] += x * p.right
	}
}

type pan struct{ left, right float64 }

// panTo returns the constant-power gains for a position from -1 (left) to 1 (right).
func panTo(place float64) pan {
	sin, cos := math.Sincos((geom.Clamp(place, -1, 1) + 1) * math.Pi / 4)
	return pan{cos, sin}
}

// fade returns the factor for each sample by which a level falls to 1/e in a time.
func fade(seconds float64) float64 { return math.Exp(-1 / (seconds * Rate)) }

// approach moves a value one block's worth towards a target, with a time constant.
func approach(value *float64, target, seconds float64) {
	const arrived = 1e-9 // without it, a value on its way to zero ends in subnormal numbers, which are slow
	*value += (target - *value) * blockTime / (seconds + blockTime)
	if math.Abs(target-*value) < arrived {
		*value = target
	}
}

// sine approximates the sine of an angle in turns, to 0.1%, by a parabola with one correction.
func sine(turns float64) float64 {
	t := 1 - 2*geom.Fraction(turns)
	y := 4 * t * (1 - math.Abs(t))
	return y * (0.775 + 0.225*math.Abs(y))
}

// whiteNoise is a linear congruential generator, which is random enough for the ear and costs one multiplication.
type whiteNoise uint64

// next returns a sample from -1 to 1.
func (n *whiteNoise) next() float64 {
	*n = *n*6364136223846793005 + 1442695040888963407
	return float64(int64(*n)) / (1 << 63)
}

// A filter is a two-pole state-variable filter, integrated by the trapezoidal rule so that it stays stable as it is
// retuned.
type filter struct {
	gain, scale, damping float64
	band, low            float64 // the integrators
}

// maxPitch is the highest frequency that is made, in Hz. It keeps clear of half the sample rate.
const maxPitch = 0.42 * Rate

func (f *filter) tune(hertz, q float64) {
	f.gain = math.Tan(math.Pi * geom.Clamp(hertz, 10, maxPitch) / Rate)
	f.damping = 1 / q
	f.scale = 1 / (1 + f.gain*(f.gain+f.damping))
}

// next returns the input's low-pass and band-pass. The latter has a gain of q at its middle.
func (f *filter) next(x float64) (low, band float64) {
	band = f.scale * (f.band + f.gain*(x-f.low))
	low = f.low + f.gain*band
	f.band = 2*band - f.band
	f.low = 2*low - f.low
	return low, band
}

// lowPass filters a block in place. It and addNoise are next, with the integrators kept in registers.
func (f *filter) lowPass(samples *block) {
	band, low := f.band, f.low
	for i, x := range samples {
		half := f.scale * (band + f.gain*(x-low))
		samples[i] = low + f.gain*half
		band = 2*half - band
		low = 2*samples[i] - low
	}
	f.band = band
	f.low = low
}

// addNoise adds a block of noise, through the band-pass.
func (f *filter) addNoise(out *block, source *whiteNoise, gain float64) {
	band, low := f.band, f.low
	for i := range out {
		half := f.scale * (band + f.gain*(source.next()-low))
		band = 2*half - band
		low += 2 * f.gain * half
		out[i] += gain * half
	}
	f.band = band
	f.low = low
}

// bandGain returns the factor that gives filtered whiteNoise the loudness of a sine of level 1, whatever the band.
func bandGain(hertz, q float64) float64 {
	const noisePower, sinePower = 1.0 / 3, 1.0 / 2
	passed := q * math.Pi * hertz / Rate // the share of the noise's power, counting the filter's gain of q
	return math.Sqrt(sinePower / (noisePower * passed))
}

// An offset is the mean of each channel of late. Every knock starts by pushing the same way, and so leaves one, which
// wastes headroom.
type offset pan

func (o *offset) remove(s *stereo) {
	const rate = geom.Tau * 12 / Rate // a high-pass filter at 12 Hz
	for i := range blockSize {
		o.left += rate*(s.left[i]-o.left) + 1e-20 // clear of subnormal numbers, which are slow
		o.right += rate*(s.right[i]-o.right) + 1e-20
		s.left[i] -= o.left
		s.right[i] -= o.right
	}
}
