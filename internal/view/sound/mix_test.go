package sound

import (
	"fmt"
	"io"
	"math"
	"slices"
	"testing"

	"gyre/internal/content/parts"
	"gyre/internal/content/venue"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
)

func duel() moment.Moment { return battle(moment.Top{Spin: 850}, moment.Top{Spin: -700}) }

// uproar is eight tops at their loudest, all hitting and bursting at once.
func uproar() moment.Moment {
	now := battle(slices.Repeat([]moment.Top{{Spin: 1300, Scraping: true, Rattle: 1, Finish: moment.Burst}}, moment.MaxTops)...)
	for top := range now.Tops {
		now.Events = append(now.Events, moment.Event{Kind: moment.Hit, Top: top, Impulse: 1}, moment.Event{Kind: moment.Finished, Top: top})
	}
	return now
}

func TestEightTopsACrowdAndMusicAtTheirLoudestDoNotClip(t *testing.T) {
	for _, id := range venue.All() {
		m := NewMixer()
		m.SetMusic(1)
		var all []float64
		for i := range 40 {
			m.Announce(Sting(i) % stings)
			m.band.resting = 0
			left, right := listenAs(Listener{Venue: id, MatchPoint: true}, m, uproar(), 0.05)
			all = slices.Concat(all, left, right)
		}
		if peak := max(slices.Max(all), -slices.Min(all)); !(peak > 0.5 && peak <= ceiling+1e-6) {
			t.Errorf("in the %v the peak is %g", id, peak)
		}
		// A clipped wave has flat tops.
		for i := range len(all) - 2 {
			if math.Abs(all[i]) > 0.5 && all[i] == all[i+1] && all[i] == all[i+2] {
				t.Fatalf("in the %v, samples from %d are flat at %g", id, i, all[i])
			}
		}
	}
}

func TestWhatAPlayerMustReactToIsNotMaskedEvenAtMatchPoint(t *testing.T) {
	type cue struct {
		event     moment.Event
		signature parts.Signature
		seconds   float64
	}
	cues := map[string]cue{
		"a middling hit": {event: moment.Event{Kind: moment.Hit, Impulse: 0.012}, seconds: 0.05},
		"a wind-up":      {event: moment.Event{Kind: moment.WindUp}, seconds: 0.35},
		"a brace":        {event: moment.Event{Kind: moment.Brace}, seconds: 0.15},
		"a lock's click": {event: moment.Event{Kind: moment.Click}, seconds: 0.15},
		"a rail run":     {event: moment.Event{Kind: moment.RailRun}, seconds: 0.6},
		"the alarm":      {event: moment.Event{Kind: moment.PlateCaught}, seconds: 0.3},
	}
	for _, signature := range parts.Signatures() {
		cues[fmt.Sprint("the tell of ", signature)] = cue{moment.Event{Kind: moment.SignatureTell}, signature, 0.45}
	}
	least := math.Inf(1)
	for _, id := range venue.All() {
		// The music does not give way here, as it would in the game, and the crowd is still roused by a big hit.
		l := Listener{Venue: id, MatchPoint: true}
		m := NewMixer()
		m.SetMusic(MatchMusic)
		listenAs(l, m, with(duel(), moment.Event{Kind: moment.Hit, Impulse: 0.05}), 1)
		background, _ := listenAs(l, m, duel(), 2)
		masker := spectrumOf(background)
		for name, c := range cues {
			left, _ := listenAs(l, effectsAlone(), with(battle(moment.Top{Signature: c.signature}), c.event), c.seconds)
			margin := spectrumOf(left).marginOver(masker)
			least = min(least, margin)
			if margin < 6 {
				t.Errorf("in the %v, %s is only %.1f dB clear", id, name, margin)
			}
		}
	}
	t.Logf("the least margin is %.1f dB", least)
}

func TestNothingThatChangesClicks(t *testing.T) {
	// The sounds here have no treble, so any that is found is a click. One of a hundredth of full scale peaks at 0.003.
	const click = 0.001
	tone := ring(pure(), 200, 0.3, 5).swelling(0.02).echoing(0)
	for name, change := range map[string]func(*Mixer){
		"muting":        func(m *Mixer) { m.SetVolumes(Volumes{}) },
		"ducking":       func(m *Mixer) { m.band.duck(0.85) },
		"a new screen":  func(m *Mixer) { m.SetMusic(0.1) },
		"a new venue":   func(m *Mixer) { m.enter(venue.Foundry) },
		"a voice taken": func(m *Mixer) { m.effects.play(ring(pure(), 100, 0.4, 1).swelling(0.05).echoing(0)) },
	} {
		m := mixerAt(Volumes{Effects: 1, Music: 1})
		m.SetMusic(1)
		m.band.wait = math.Inf(1)
		m.music.play(tone)
		for range m.effects.voices {
			m.effects.play(ring(pure(), 130, 0.01, 5).swelling(0.02).echoing(0))
		}
		before, _ := listen(m, battle(), 0.1)
		change(m)
		after, _ := listen(m, battle(), 0.1)
		if peak := sharpest(slices.Concat(before, after)); peak > click {
			t.Errorf("%s clicks, at %.4f", name, peak)
		}
	}
	step := slices.Concat(make([]float64, Rate/50), slices.Repeat([]float64{0.01}, 100))
	check.Near(t, "a click of a hundredth", sharpest(step), 0.003, 0.001)
}

func TestEachVolumeWorksOnItsOwnSoundsAtOnce(t *testing.T) {
	heard := func(v Volumes) float64 {
		m := NewMixer()
		m.SetMusic(1)
		listen(m, duel(), 0.5)
		m.SetVolumes(v)
		left, _ := listen(m, duel(), 0.2)
		return loudness(left[Rate/20:])
	}
	check.Near(t, "the effects at half", heard(Volumes{Effects: 0.5})/heard(Volumes{Effects: 1}), 0.5, 1e-3)
	check.Near(t, "the music at half", heard(Volumes{Music: 0.5})/heard(Volumes{Music: 1}), 0.5, 1e-3)
	check.Near(t, "the crowd at half", heard(Volumes{Crowd: 0.5})/heard(Volumes{Crowd: 1}), 0.5, 1e-3)
	check.Near(t, "all, muted", heard(Volumes{}), 0, 0)
}

func TestEachVenueHasAnAmbienceOfItsOwnWhichStaysInTheBackground(t *testing.T) {
	heard := map[venue.ID][]spectrum{}
	for _, id := range venue.All() {
		left, _ := listenAs(Listener{Venue: id}, mixerAt(Volumes{Crowd: 1}), duel(), 4)
		check.Near(t, fmt.Sprint("the level of the ", id), decibels(loudness(left[Rate:])), -40, 7)
		own := spectrogram(left[Rate:], 1)
		for other, theirs := range heard {
			if alike := likeness(own, theirs); alike > 0.93 {
				t.Errorf("the %v and the %v are %.2f alike", id, other, alike)
			}
		}
		heard[id] = own
	}
}

func TestTheCrowdRisesToWhatHappensAndSettles(t *testing.T) {
	answer := func(l Listener, e moment.Event) (rise, left float64) {
		m := mixerAt(Volumes{Crowd: 1})
		now := battle(moment.Top{Finish: moment.Burst})
		before, _ := listenAs(l, m, now, 2)
		during, _ := listenAs(l, m, with(now, e), 1)
		after, _ := listenAs(l, m, now, 7)
		rest := loudness(before[Rate:])
		return decibels(loudness(during) / rest), decibels(loudness(after[6*Rate:]) / rest)
	}
	tap, _ := answer(Listener{}, moment.Event{Kind: moment.Hit, Impulse: 0.004})
	smash, _ := answer(Listener{}, moment.Event{Kind: moment.Hit, Impulse: 0.06})
	burst, left := answer(Listener{}, moment.Event{Kind: moment.Finished})
	behindAMenu, _ := answer(Listener{Quiet: true}, moment.Event{Kind: moment.Finished})
	if tap > 3 || behindAMenu > 3 || smash < 8 || burst < smash+3 || left > 4 {
		t.Errorf("in dB: a tap %.1f, behind a menu %.1f, a smash %.1f, a burst %.1f, and 7 s later %.1f", tap, behindAMenu, smash, burst, left)
	}
}

func TestAReadGivesAtMostFiveMilliseconds(t *testing.T) {
	count, err := NewMixer().Read(make([]byte, FrameBytes*Rate))
	check.OK(t, err)
	check.Equal(t, "the bytes", count, FrameBytes*Rate*5/1000)
}

// BenchmarkASecond reports the share of one core that the mixer takes.
func BenchmarkASecond(b *testing.B) {
	for name, now := range map[string]moment.Moment{"duel": with(duel(), moment.Event{Kind: moment.Hit, Impulse: 0.03}), "uproar": uproar()} {
		b.Run(name, func(b *testing.B) {
			const bursts = 4
			m := NewMixer()
			m.SetMusic(MatchMusic)
			buffer := make([]byte, FrameBytes*Rate/bursts)
			b.ReportAllocs()
			for b.Loop() {
				for range bursts {
					m.Hear(&now, Listener{Speed: 1, MatchPoint: true})
					_, _ = io.ReadFull(m, buffer) // it never fails
				}
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N), "%-of-a-core")
		})
	}
}

// BenchmarkNewMixer is all that the sound adds to the start of the game.
func BenchmarkNewMixer(b *testing.B) {
	for b.Loop() {
		NewMixer()
	}
}
