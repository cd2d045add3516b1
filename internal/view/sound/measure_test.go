package sound

import (
	"math"
)

// The tests measure what they cannot listen to.

func decibels(level float64) float64 { return 20 * math.Log10(level) }

// A spectrum is the power in bands half an octave wide, from 44 Hz to 16 kHz.
type spectrum [18]float64

func bandPitch(band int) float64 { return 44 * math.Exp2(float64(band)/2) }

func spectrumOf(samples []float64) spectrum { return spectrogram(samples, 1)[0] }

// spectrogram returns the spectra of so many equal stretches of the samples. Each band is two filters in series, so
// that little leaks in from its neighbours.
func spectrogram(samples []float64, stretches int) []spectrum {
	const q = 2.5
	spectra := make([]spectrum, stretches)
	for band := range spectra[0] {
		var first, second filter
		first.tune(bandPitch(band), q)
		second.tune(bandPitch(band), q)
		for i, x := range samples {
			_, x = first.next(x/q + 1e-20)
			_, x = second.next(x / q)
			spectra[i*stretches/len(samples)][band] += x * x * float64(stretches) / float64(len(samples))
		}
	}
	return spectra
}

// centre returns the pitch about which the power balances, on a scale of octaves.
func (s spectrum) centre() float64 {
	var sum, weighted float64
	for band, power := range s {
		sum += power
		weighted += power * math.Log2(bandPitch(band))
	}
	return math.Exp2(weighted / sum)
}

func (s spectrum) shareBelow(hertz float64) float64 {
	var sum, below float64
	for band, power := range s {
		sum += power
		if bandPitch(band) < hertz {
			below += power
		}
	}
	return below / sum
}

// marginOver returns the decibels by which the spectrum stands clear of another, in the band where it does so most.
func (s spectrum) marginOver(other spectrum) float64 {
	margin := math.Inf(-1)
	for band := 2; bandPitch(band) < 9000; band++ { // what small speakers give
		margin = max(margin, 10*math.Log10(s[band]/other[band]))
	}
	return margin
}

// likeness is the cosine between two spectrograms' amplitudes: 1 for the same sound, and 0 for two that share nothing.
func likeness(a, b []spectrum) float64 {
	var both, onlyA, onlyB float64
	for i := range a {
		for band := range a[i] {
			both += math.Sqrt(a[i][band] * b[i][band])
			onlyA += a[i][band]
			onlyB += b[i][band]
		}
	}
	return both / math.Sqrt(onlyA*onlyB)
}

// sharpest returns the peak of what lies above 12 kHz. A click is a step, which reaches every frequency.
func sharpest(samples []float64) (peak float64) {
	const settled = Rate / 100
	var filters [2]filter
	for i, x := range samples {
		for n := range filters {
			filters[n].tune(12000, math.Sqrt2/2)
			low, band := filters[n].next(x)
			x -= low + math.Sqrt2*band
		}
		if i > settled {
			peak = max(peak, math.Abs(x))
		}
	}
	return peak
}
