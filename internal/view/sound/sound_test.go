package sound

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/units"
)

// listen plays a moment for a time, with its events at the start, and returns the samples that the device would get.
func listen(t *testing.T, m *Mixer, now moment.Moment, seconds float64) (left, right []float64) {
	t.Helper()
	const frame = Rate / 60
	for range int(60 * seconds) {
		m.Hear(&now, Listener{Right: geom.V(1, 0, 0), Speed: 1, Volume: 1})
		now.Events = nil
		var samples [frame][2]float32
		check.OK(t, binary.Read(m, binary.LittleEndian, &samples))
		for _, s := range samples {
			left = append(left, float64(s[0]))
			right = append(right, float64(s[1]))
		}
	}
	return left, right
}

func battle(tops ...moment.Top) moment.Moment { return moment.Moment{Phase: moment.Battle, Tops: tops} }

func loudness(samples []float64) (rms float64) {
	for _, x := range samples {
		rms += x * x / float64(len(samples))
	}
	return math.Sqrt(rms)
}

// dominantPitch returns the whole frequency from 20 to 600 Hz with the most energy.
func dominantPitch(samples []float64) (pitch float64) {
	peak := 0.0
	for hertz := 20.0; hertz <= 600; hertz++ {
		sum := complex(0, 0)
		turn := cmplx.Rect(1, geom.Tau*hertz/Rate)
		for _, x := range samples {
			sum = sum*turn + complex(x, 0)
		}
		if cmplx.Abs(sum) > peak {
			pitch = hertz
			peak = cmplx.Abs(sum)
		}
	}
	return pitch
}

func TestTheHumsPitchFollowsTheSpin(t *testing.T) {
	m := NewMixer()
	for _, spin := range []units.Spin{900, -600, 300, 150} {
		left, _ := listen(t, m, battle(moment.Top{Spin: spin}), 1)
		check.Near(t, fmt.Sprint("pitch at ", spin), dominantPitch(left[Rate/2:]), humOrder*spin.Abs().RPM()/60, 1.5)
	}
}

func TestARattleStrikesOnceInEachRevolutionAsHardAsTheTipDoes(t *testing.T) {
	// Two mixers differ only in the rattle, so the difference of their samples is the rattle alone.
	alone := func(spin units.Spin, rattle units.Ratio) []float64 {
		with, _ := listen(t, NewMixer(), battle(moment.Top{Spin: spin, Rattle: rattle}), 1.5)
		without, _ := listen(t, NewMixer(), battle(moment.Top{Spin: spin}), 1.5)
		for i := range with {
			with[i] = math.Abs(with[i] - without[i])
		}
		return with[Rate/2:]
	}
	for _, spin := range []units.Spin{800, -200} {
		check.Near(t, fmt.Sprint("strikes a second at ", spin), dominantPitch(alone(spin, 1)), spin.Abs().RPM()/60, 1)
	}
	check.Near(t, "half the rattle", loudness(alone(800, 0.5))/loudness(alone(800, 1)), 0.5, 0.01)
	hum, _ := listen(t, NewMixer(), battle(moment.Top{Spin: 800}), 1)
	if ratio := loudness(alone(800, 1)) / loudness(hum); ratio < 0.4 || ratio > 1.5 {
		t.Errorf("a full rattle is %.2f times as loud as the hum", ratio)
	}
}

func TestATopIsHeardFromItsSide(t *testing.T) {
	left, right := listen(t, NewMixer(), battle(moment.Top{Spin: 800, Pose: moment.Pose{Position: geom.V(0.12, 0, 0)}}), 0.5)
	if loudness(right) < 2*loudness(left) {
		t.Errorf("the left has %g and the right %g", loudness(left), loudness(right))
	}
}

func hit(t *testing.T, m *Mixer, impulse units.Impulse) []float64 {
	t.Helper()
	now := battle(moment.Top{})
	now.Events = []moment.Event{{Kind: moment.Hit, Impulse: impulse}}
	left, _ := listen(t, m, now, 1)
	return left
}

func TestHarderHitsAreLouderAndNoTwoAreAlike(t *testing.T) {
	m := NewMixer()
	last := 0.0
	for _, impulse := range []units.Impulse{0.002, 0.005, 0.012, 0.03, 0.06} {
		level := loudness(hit(t, m, impulse))
		if level < 1.5*last || level == 0 {
			t.Errorf("%v gives %g, after %g", impulse, level, last)
		}
		last = level
	}
	first, second := hit(t, m, 0.03), hit(t, m, 0.03)
	for i := range first {
		second[i] -= first[i]
	}
	if loudness(second) < loudness(first)/2 {
		t.Error("two hits sound the same")
	}
}

func TestEveryEventIsHeard(t *testing.T) {
	for kind := range moment.EventKinds {
		now := battle(moment.Top{Finish: moment.Burst, Signature: parts.Claws})
		now.Events = []moment.Event{{Kind: kind, Impulse: 0.02}}
		if left, _ := listen(t, NewMixer(), now, 0.5); loudness(left) < 1e-3 {
			t.Errorf("event %d is silent", kind)
		}
		for _, top := range []int{-1, 1} { // as an edited replay may have
			now.Events[0].Top = top
			NewMixer().Hear(&now, Listener{Volume: 1})
		}
	}
}

func TestEachSignatureHasSoundsOfItsOwn(t *testing.T) {
	var heard [][]float64
	for _, signature := range parts.Signatures() {
		for _, kind := range []moment.EventKind{moment.SignatureTell, moment.SignatureOn} {
			now := battle(moment.Top{Signature: signature})
			now.Events = []moment.Event{{Kind: kind}}
			left, _ := listen(t, NewMixer(), now, 0.45)
			if loudness(left) < 0.01 || slices.ContainsFunc(heard, func(other []float64) bool { return slices.Equal(left, other) }) {
				t.Errorf("event %d of %v is faint, at %g, or is like another", kind, signature, loudness(left))
			}
			heard = append(heard, left)
		}
	}
}

func TestEightTopsAtTheirLoudestDoNotClip(t *testing.T) {
	m := NewMixer()
	now := battle(slices.Repeat([]moment.Top{{Spin: 1300, Scraping: true, Rattle: 1, Finish: moment.Burst}}, 8)...)
	m.SetMusic(1)
	for top := range now.Tops {
		now.Events = append(now.Events, moment.Event{Kind: moment.Hit, Top: top, Impulse: 1}, moment.Event{Kind: moment.Finished, Top: top})
	}
	var all []float64
	for range 40 {
		left, right := listen(t, m, now, 0.05)
		all = slices.Concat(all, left, right)
	}
	if peak := max(slices.Max(all), -slices.Min(all)); !(peak > 0.5 && peak <= ceiling+1e-6) {
		t.Errorf("the peak is %g", peak)
	}
	// A clipped wave has flat tops.
	for i := range len(all) - 2 {
		if math.Abs(all[i]) > 0.5 && all[i] == all[i+1] && all[i] == all[i+2] {
			t.Fatalf("samples from %d are flat at %g", i, all[i])
		}
	}
}

func TestTheHumStopsWhenTheGameDoes(t *testing.T) {
	m := NewMixer()
	listen(t, m, battle(moment.Top{Spin: 800}), 0.2)
	samples := make([]float32, 2*Rate)
	check.OK(t, binary.Read(m, binary.LittleEndian, samples))
	check.Near(t, "the last sample", float64(samples[len(samples)-1]), 0, 1e-5)
}

func TestEachVolumeWorksOnItsOwnSoundsAtOnce(t *testing.T) {
	heard := func(music float64, now moment.Moment, v Volumes) float64 {
		m := NewMixer()
		m.SetMusic(music)
		listen(t, m, now, 0.5)
		m.SetVolumes(v)
		left, _ := listen(t, m, now, 0.2)
		return loudness(left[Rate/20:])
	}
	spinning := battle(moment.Top{Spin: 800})
	hum := heard(0, spinning, Volumes{1, 1})
	tune := heard(1, battle(), Volumes{1, 1})
	check.Near(t, "the hum at half", heard(0, spinning, Volumes{0.5, 0})/hum, 0.5, 1e-3)
	check.Near(t, "the music at half", heard(1, battle(), Volumes{0, 0.5})/tune, 0.5, 1e-3)
	check.Near(t, "both, muted", heard(1, spinning, Volumes{}), 0, 0)
}
