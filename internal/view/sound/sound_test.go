package sound

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/units"
)

// effectsAlone returns a mixer whose crowd and music are silent from its first sample.
func effectsAlone() *Mixer { return mixerAt(Volumes{Effects: 1}) }

func mixerAt(v Volumes) *Mixer {
	m := NewMixer()
	m.SetVolumes(v)
	m.effects.volume = v.Effects
	m.music.volume = v.Music
	m.surroundings.volume = v.Crowd
	return m
}

// listen plays a moment for a time, with its events at the start, and returns the samples that the device would get.
func listen(m *Mixer, now moment.Moment, seconds float64) (left, right []float64) {
	return listenAs(Listener{}, m, now, seconds)
}

func listenAs(l Listener, m *Mixer, now moment.Moment, seconds float64) (left, right []float64) {
	l.Right = geom.V(1, 0, 0)
	l.Speed = cmp.Or(l.Speed, 1)
	buffer := make([]byte, FrameBytes*Rate/60)
	sample := func(at int) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(buffer[at:]))) }
	for range int(math.Round(60 * seconds)) {
		m.Hear(&now, l)
		now.Events = nil
		_, _ = io.ReadFull(m, buffer) // it never fails
		for at := 0; at < len(buffer); at += FrameBytes {
			left = append(left, sample(at))
			right = append(right, sample(at+4))
		}
	}
	return left, right
}

// with returns the moment with events.
func with(now moment.Moment, events ...moment.Event) moment.Moment {
	now.Events = events
	return now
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
	m := effectsAlone()
	for _, spin := range []units.Spin{900, -600, 300, 150} {
		left, _ := listen(m, battle(moment.Top{Spin: spin}), 1)
		check.Near(t, fmt.Sprint("pitch at ", spin), dominantPitch(left[Rate/2:]), humOrder*spin.Abs().RPM()/60, 1.5)
	}
}

func TestARattleStrikesOnceInEachRevolutionAsHardAsTheTipDoes(t *testing.T) {
	// Two mixers differ only in the rattle, so the difference of their samples is the rattle alone.
	alone := func(spin units.Spin, rattle units.Ratio) []float64 {
		both, _ := listen(effectsAlone(), battle(moment.Top{Spin: spin, Rattle: rattle}), 1.5)
		without, _ := listen(effectsAlone(), battle(moment.Top{Spin: spin}), 1.5)
		for i := range both {
			both[i] = math.Abs(both[i] - without[i])
		}
		return both[Rate/2:]
	}
	for _, spin := range []units.Spin{800, -200} {
		check.Near(t, fmt.Sprint("strikes a second at ", spin), dominantPitch(alone(spin, 1)), spin.Abs().RPM()/60, 1)
	}
	check.Near(t, "half the rattle", loudness(alone(800, 0.5))/loudness(alone(800, 1)), 0.5, 0.01)
	hum, _ := listen(effectsAlone(), battle(moment.Top{Spin: 800}), 1)
	if ratio := loudness(alone(800, 1)) / loudness(hum); ratio < 0.4 || ratio > 1.5 {
		t.Errorf("a full rattle is %.2f times as loud as the hum", ratio)
	}
}

func TestATopIsHeardFromItsSide(t *testing.T) {
	left, right := listen(effectsAlone(), battle(moment.Top{Spin: 800, Pose: moment.Pose{Position: geom.V(0.12, 0, 0)}}), 0.5)
	if loudness(right) < 2*loudness(left) {
		t.Errorf("the left has %g and the right %g", loudness(left), loudness(right))
	}
}

func hit(m *Mixer, impulse units.Impulse) []float64 {
	left, _ := listen(m, with(battle(moment.Top{}), moment.Event{Kind: moment.Hit, Impulse: impulse}), 1)
	return left
}

func TestHarderHitsAreLouderAndNoTwoAreAlike(t *testing.T) {
	m := effectsAlone()
	last := 0.0
	for _, impulse := range []units.Impulse{0.002, 0.005, 0.012, 0.03, 0.06} {
		level := loudness(hit(m, impulse))
		if level < 1.5*last || level == 0 {
			t.Errorf("%v gives %g, after %g", impulse, level, last)
		}
		last = level
	}
	first, second := hit(m, 0.03), hit(m, 0.03)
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
		if left, _ := listen(effectsAlone(), now, 0.5); loudness(left) < 1e-3 {
			t.Errorf("event %d is silent", kind)
		}
		for _, top := range []int{-1, 1} { // as an edited replay may have
			now.Events[0].Top = top
			NewMixer().Hear(&now, Listener{})
		}
	}
}

func TestAHitSoundsOfItsMaterialsAndABigOneHasWeight(t *testing.T) {
	strike := func(impulse units.Impulse, own, other Material) spectrum {
		now := with(battle(moment.Top{}, moment.Top{}), moment.Event{Kind: moment.Hit, Impulse: impulse})
		left, _ := listenAs(Listener{Materials: [moment.MaxTops]Material{own, other}}, effectsAlone(), now, 0.3)
		return spectrumOf(left)
	}
	brighter := math.Inf(1)
	for _, pair := range [][2]Material{{Metal, Metal}, {Metal, Plastic}, {Plastic, Plastic}, {Rubber, Plastic}} {
		centre := strike(0.012, pair[0], pair[1]).centre()
		if centre > brighter/1.15 {
			t.Errorf("materials %v are centred on %.0f Hz, and the harder pair before them on %.0f", pair, centre, brighter)
		}
		brighter = centre
	}
	light, heavy := strike(0.008, Metal, Metal).shareBelow(130), strike(0.06, Metal, Metal).shareBelow(130)
	if light > 0.1 || heavy < 0.3 {
		t.Errorf("the bass has %.2f of a light hit's power, and %.2f of a heavy one's", light, heavy)
	}
}

func TestTheCataloguesTopsHaveEdgesOfMetalAndOfPlastic(t *testing.T) {
	for _, top := range partstest.Catalogue(t).Tops {
		// In the physics, only the cast metals rebound so well, and only plastics have that friction.
		cast := top.Spec().Blade.Restitution > 0.6
		if got := MaterialOf(top.Mesh()); cast && got != Metal || top.Spec().Blade.Friction == 0.2 && got != Plastic {
			t.Errorf("%s has the material %d", top.Name, got)
		}
	}
}

func TestAnySignatureCanBeToldFromAnyOther(t *testing.T) {
	for name, scene := range map[string]func(moment.Top) moment.Moment{
		"tell": func(top moment.Top) moment.Moment { return with(battle(top), moment.Event{Kind: moment.SignatureTell}) },
		"lock": func(top moment.Top) moment.Moment { return with(battle(top), moment.Event{Kind: moment.SignatureOn}) },
		"drone": func(top moment.Top) moment.Moment {
			top.Stage = moment.Deployed
			return battle(top)
		},
	} {
		heard := map[parts.Signature][]spectrum{}
		for _, signature := range parts.Signatures() {
			left, _ := listen(effectsAlone(), scene(moment.Top{Signature: signature}), 0.5)
			own := spectrogram(left, 4)
			if loudness(left) < 0.005 {
				t.Errorf("the %s of %v is faint, at %.1f dB", name, signature, decibels(loudness(left)))
			}
			for other, theirs := range heard {
				if alike := likeness(own, theirs); alike > 0.6 {
					t.Errorf("the %ss of %v and %v are %.2f alike", name, signature, other, alike)
				}
			}
			heard[signature] = own
		}
	}
}

func TestARailRunClimbsAndSoDoTouchesOfTheRailInARow(t *testing.T) {
	left, _ := listen(effectsAlone(), with(battle(moment.Top{}), moment.Event{Kind: moment.RailRun}), 0.6)
	thirds := spectrogram(left, 3)
	for i := 1; i < len(thirds); i++ {
		if thirds[i].centre() < 1.25*thirds[i-1].centre() {
			t.Errorf("third %d is centred on %.0f Hz, after %.0f", i, thirds[i].centre(), thirds[i-1].centre())
		}
	}
	m := effectsAlone()
	touch := func() float64 {
		left, _ := listen(m, with(battle(moment.Top{}), moment.Event{Kind: moment.RailHit, Impulse: 0.004}), 0.05)
		return spectrumOf(left).centre()
	}
	first := touch()
	for range 6 {
		touch()
	}
	if last := touch(); last < 1.4*first {
		t.Errorf("the first touch is centred on %.0f Hz, and the eighth on %.0f", first, last)
	}
}

func TestTheRatchetQuickensTowardsTheLaunch(t *testing.T) {
	clicks := func(clock units.Time) float64 {
		left, _ := listen(effectsAlone(), moment.Moment{Phase: moment.Countdown, Clock: clock, Tops: []moment.Top{{Winding: true}}}, 1.2)
		count := 0.0
		last := 0
		for i, x := range left[Rate/5:] {
			if math.Abs(x) > 0.05 && i > last+Rate/50 {
				count++
				last = i
			}
		}
		return count
	}
	check.Near(t, "clicks a second at first", clicks(-2), 9, 1)
	check.Near(t, "clicks a second at Go", clicks(0), 34, 2)
}

func TestSlowMotionLowersAHit(t *testing.T) {
	centre := func(speed float64) float64 {
		left, _ := listenAs(Listener{Speed: speed}, effectsAlone(), with(battle(moment.Top{}), moment.Event{Kind: moment.Hit, Impulse: 0.015}), 0.5)
		return spectrumOf(left).centre()
	}
	check.Near(t, "its pitch at a tenth of the speed", centre(0.1)/centre(1), 0.5, 0.1)
}

func TestEachStingIsHeardAndIsLikeNoOther(t *testing.T) {
	var heard [][]spectrum
	for sting := range stings {
		m := effectsAlone()
		m.Announce(sting)
		left, _ := listen(m, battle(), 3)
		own := spectrogram(left, 24)
		if peak := slices.Max(left); peak < 0.08 {
			t.Errorf("sting %d peaks at %.2f", sting, peak)
		}
		for other, theirs := range heard {
			if alike := likeness(own, theirs); alike > 0.8 {
				t.Errorf("stings %d and %d are %.2f alike", other, sting, alike)
			}
		}
		heard = append(heard, own)
	}
}

func TestTheHumStopsWhenTheGameDoes(t *testing.T) {
	m := NewMixer()
	listen(m, battle(moment.Top{Spin: 800}), 0.2)
	samples := make([]float32, 2*4*Rate)
	check.OK(t, binary.Read(m, binary.LittleEndian, samples))
	check.Near(t, "the last sample", float64(samples[len(samples)-1]), 0, 1e-4)
}
