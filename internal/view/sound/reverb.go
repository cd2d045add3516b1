package sound

import "math"

// A room is how a place reverberates.
type room struct {
	tail       float64 // s for the reverberation to fall by 60 dB
	brightness float64 // from 0 for soft walls to 1 for hard ones
	level      float64
}

// reverbLine is the length of the buffer of each delay line, which is a power of two so that a mask wraps it.
const reverbLine = 4096

// A reverb is a feedback delay network of eight lines, mixed by a Hadamard matrix.
type reverb struct {
	lines  [8][reverbLine]float32
	damped [8]float64 // each line's low-pass filter
	gains  [8]float64
	room   room
	level  float64 // eases towards the room's
	at     int
	quiet  float64 // s since anything was sent to it
}

// reverbDelays are primes, in samples, so that the echoes do not pile up on one another. All exceed a block.
func reverbDelays() [8]int { return [...]int{1049, 1361, 1693, 2039, 2459, 2903, 3407, 3967} }

func (r *reverb) setRoom(room room) {
	r.room = room
	for i, delay := range reverbDelays() {
		r.gains[i] = math.Pow(1e-3, float64(delay)/(room.tail*Rate)) / math.Sqrt(8) // the root makes the matrix lossless
	}
}

// add feeds in a block, and adds the reverberation to out. Once that has died away it costs nothing until it is fed.
func (r *reverb) add(out *stereo, in *block, fed bool) {
	r.quiet += blockTime
	if fed {
		r.quiet = 0
	}
	if r.quiet > 1.5*r.room.tail {
		return
	}
	approach(&r.level, r.room.level, 0.1)
	var taps [8]block
	for line, delay := range reverbDelays() {
		damped := r.damped[line]
		for i := range blockSize {
			damped += r.room.brightness * (float64(r.lines[line][(r.at+i-delay)&(reverbLine-1)]) - damped)
			taps[line][i] = damped * r.gains[line]
		}
		r.damped[line] = damped
	}
	for i, x := range in {
		out.left[i] += r.level * (taps[0][i] - taps[2][i] + taps[5][i] - taps[7][i])
		out.right[i] += r.level * (taps[1][i] - taps[3][i] + taps[4][i] - taps[6][i])
		taps[0][i] += x // the matrix spreads it over every line
	}
	for span := 1; span < len(taps); span *= 2 {
		for line := range taps {
			if line&span == 0 {
				butterfly(&taps[line], &taps[line|span])
			}
		}
	}
	const floor = 1e-20 // keeps the lines clear of subnormal numbers, which are slow
	for line := range taps {
		written := r.lines[line][r.at:][:blockSize]
		for i, x := range &taps[line] {
			written[i] = float32(x + floor)
		}
	}
	r.at = (r.at + blockSize) & (reverbLine - 1)
}

func butterfly(a, b *block) {
	for i := range a {
		sum := a[i] + b[i]
		b[i] = a[i] - b[i]
		a[i] = sum
	}
}
