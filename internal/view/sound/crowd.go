package sound

import (
	"math"

	"gyre/internal/base/geom"
)

// A crowd is a few throats and a great deal of breath, shaped into a vowel by three resonances in each ear, and its
// applause. The more people there are, the louder it is, and the more the breath hides the single throats.
type crowd struct {
	people  float64
	tension float64 // from 0 to 1: how restless they are when nothing happens
	ovation float64 // s for which a cheer will not die down

	cheer, gasp, applause swell
	size                  float64 // from 0 for one person to 1 for ten thousand, easing as the venue changes
	restless              float64 // eases towards the tension

	throats  [12]throat
	formants [2][3]filter
	hands    [2]hands
	noise    whiteNoise
}

// A swell follows a push with a crowd's delay, and then dies away.
type swell struct{ push, level float64 }

func (s *swell) advance(rise, fall float64) {
	approach(&s.level, s.push, rise)
	approach(&s.push, 0, fall)
}

// A throat is one voice, which talks in syllables or holds a shout.
type throat struct {
	natural     float64 // Hz
	phase       float64
	left        float64 // s of its syllable
	pitch, tune float64 // as a multiple of the natural one: now, and in this syllable
	level, want float64
}

// hands are the claps on one side.
type hands struct {
	envelope float64
	filter   filter
}

func newCrowd() (c crowd) {
	for i := range c.throats {
		c.throats[i] = throat{natural: transpose(105, 1.37*float64(i)), pitch: 1, tune: 1} // from a bass to a child
	}
	return c
}

func (c *crowd) react(r reaction, b *bus, random *geom.Random) {
	const whistleFrom = 0.75
	if r.cheer > whistleFrom && c.cheer.push < whistleFrom {
		for range 1 + int(3*c.size) {
			whistle := ring(pure(), random.Between(1900, 2700), 0.016, 0.07).gliding(random.Between(-0.2, 0.5)).wavering(0.6)
			b.play(whistle.swelling(0.06).held(random.Between(0.2, 0.5)).after(random.Between(0.3, 1.4)).at(random.Spread(0.9)).echoing(1))
		}
	}
	c.cheer.push = max(c.cheer.push, r.cheer)
	c.gasp.push = max(c.gasp.push, r.gasp)
	c.applause.push = max(c.applause.push, r.applause)
}

func (c *crowd) addTo(out *stereo, presence float64, random *geom.Random) {
	if c.ovation > 0 {
		c.ovation -= blockTime
		c.cheer.push = max(c.cheer.push, 0.8)
		c.applause.push = 1
	}
	c.cheer.advance(0.16, 0.5+0.9*c.cheer.push) // a roar lasts, and a shout does not
	c.gasp.advance(0.12, 0.55)
	c.applause.advance(0.5, 1.6)
	approach(&c.size, math.Log10(c.people)/4, 0.25)
	approach(&c.restless, c.tension, 0.6)
	if presence < inaudible {
		return
	}
	// A menu turns down the murmur, but not the answer to a sting.
	murmur := presence * (0.01 + 0.01*c.restless)
	roused := math.Sqrt(presence) * (0.3 + 0.7*c.size)
	c.addVoices(out, murmur*(0.15+0.85*c.size*c.size)+roused*(0.12*c.cheer.level+0.09*c.gasp.level), random)
	if c.applause.level > 0.01 {
		c.addApplause(out, roused, random)
	}
}

func (c *crowd) addVoices(out *stereo, level float64, random *geom.Random) {
	shouting := min(1, 1.5*(c.cheer.level+c.gasp.level))
	var sources [2]block
	for i := range c.throats {
		c.throats[i].addTo(&sources[i%2], shouting, 1+0.9*c.cheer.level+0.7*c.gasp.push, random)
	}
	// The vowel opens from "uh" to "ah" in a cheer, and rounds to "oo" in a gasp.
	open := geom.Clamp(1.4*c.cheer.level-2*c.gasp.level, -1, 1)
	vowel := [3]float64{540 + 240*open, 1120 + 260*open, 2600 + 150*open}
	weights := [3]float64{1, 0.6 + 0.3*open, 0.2 + 0.17*open}
	breath := 0.6 + 3*c.size*c.size
	level /= math.Hypot(breath, 2.2) // so that breath adds no loudness
	for side, samples := range [...]*block{&out.left, &out.right} {
		const q = 3.5
		f := &c.formants[side]
		var gains [3]float64
		for i, hertz := range vowel {
			f[i].tune(hertz, q)
			gains[i] = level * weights[i] * bandGain(hertz, q)
		}
		for n, voices := range &sources[side] {
			x := voices + breath*c.noise.next()
			_, first := f[0].next(x)
			_, second := f[1].next(x)
			_, third := f[2].next(x)
			samples[n] += gains[0]*first - gains[1]*second + gains[2]*third // neighbours of like sign would cancel between them
		}
	}
}

// addTo adds a block of the throat's buzz. lift is the factor by which excitement raises its pitch.
func (t *throat) addTo(out *block, shouting, lift float64, random *geom.Random) {
	t.left -= blockTime
	if t.left <= 0 {
		t.left = random.Between(0.08, 0.25) * (1 + 3*shouting)
		t.tune = random.Between(0.85, 1.2)
		t.want = 0
		if random.Chance(0.55 + 0.4*shouting) {
			t.want = random.Between(0.15, 0.4)
		}
	}
	approach(&t.pitch, t.tune*lift, 0.15)
	approach(&t.level, t.want, 0.03)
	const jitter = 0.03 // without it, a throat is an organ pipe
	step := t.natural * t.pitch * (1 + random.Spread(jitter)) / Rate
	for i := range out {
		out[i] += t.level * saw(&t.phase, step)
	}
}

// addApplause starts claps at random. A handful of people give single claps, and thousands a steady rain.
func (c *crowd) addApplause(out *stereo, level float64, random *geom.Random) {
	const (
		clapsEach = 4   // a second
		maxRate   = 500 // a second on each side, beyond which more sound no different
		kept      = 1 - 1/(0.005*Rate)
		q         = 1.3
	)
	rate := min(clapsEach*c.people/2, maxRate) * c.applause.level
	strength := 0.2 * level * math.Sqrt(c.applause.level) / math.Sqrt(1+rate/40)
	for side, samples := range [...]*block{&out.left, &out.right} {
		h := &c.hands[side]
		if random.Chance(rate * blockTime) {
			hertz := random.Between(900, 2600) // no two pairs of hands are alike
			near := random.Between(0.3, 1)
			h.filter.tune(hertz, q)
			h.envelope += strength * near * near * bandGain(hertz, q)
		}
		for n := range samples {
			h.envelope = h.envelope*kept + 1e-20 // clear of subnormal numbers, which are slow
			_, band := h.filter.next(h.envelope * c.noise.next())
			samples[n] += band
		}
	}
}
