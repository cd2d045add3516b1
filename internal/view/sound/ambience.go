package sound

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/content/venue"
)

// A place is how a venue sounds when nothing is happening.
type place struct {
	room      room
	people    float64
	beds      [2]bed
	incidents []incident
}

// A bed is a band of noise that never stops, such as wind or a furnace.
type bed struct {
	pitch, q, level float64
	gusts           float64 // how far its level and its pitch wander, from 0 to 1
}

// An incident is a sound that comes now and then. Its sound is given a random number from 0 to 1 to vary by.
type incident struct {
	every  float64 // s, on average
	steady bool    // it keeps time and stays in one place, as a machine does
	sound  func(vary float64) layers
}

const maxIncidents = 4

func placeOf(id venue.ID) place {
	switch id {
	case venue.Workbench: // a back room on a wet evening
		return place{
			room: room{tail: 0.35, brightness: 0.35, level: 0.8}, people: 6,
			beds:      [2]bed{{pitch: 100, q: 30, level: 0.005}, {pitch: 3600, q: 0.6, level: 0.0045, gusts: 0.25}}, // the lamp, and the rain
			incidents: []incident{{1, true, wallClock}, {0.5, false, raindrop}, {13, false, toolPutDown}},
		}
	case venue.Rooftop:
		return place{
			room: room{tail: 0.7, brightness: 0.3, level: 0.35}, people: 30,
			beds:      [2]bed{{pitch: 70, q: 1.2, level: 0.012, gusts: 0.2}, {pitch: 300, q: 3, level: 0.016, gusts: 1}}, // traffic, and the wind
			incidents: []incident{{1.3, true, cricket}, {7, false, swifts}, {15, false, carHorn}},
		}
	case venue.Foundry:
		return place{
			room: room{tail: 2.1, brightness: 0.75, level: 0.9}, people: 150,
			beds:      [2]bed{{pitch: 58, q: 2, level: 0.02, gusts: 0.3}, {pitch: 330, q: 0.8, level: 0.008, gusts: 0.5}}, // the furnace, and its flames
			incidents: []incident{{60 * 8 / foundryTempo, true, dropHammer}, {8, false, steam}, {10, false, chains}, {0.7, false, ember}},
		}
	default:
		return place{
			room: room{tail: 2.6, brightness: 0.4, level: 0.9}, people: 6000,
			beds:      [2]bed{{pitch: 130, q: 0.8, level: 0.004}, {pitch: 1300, q: 0.7, level: 0.004, gusts: 0.3}}, // the air plant, and shuffling feet
			incidents: []incident{{17, false, airHorn}, {14, false, clappedChant}, {41, false, tannoy}},
		}
	}
}

func wallClock(vary float64) layers {
	return layers{ring(plate(), 1700+60*vary, 0.016, 0.006).at(-0.6)}
}

func raindrop(vary float64) layers {
	return layers{ring(pure(), 1400+1800*vary, 0.008, 0.01).gliding(12)}
}

func toolPutDown(vary float64) layers {
	clink := ring(metal(0.4), 2100+900*vary, 0.014, 0.06)
	return layers{ring(thud(), 170, 0.025, 0.025), clink, clink.after(0.09)}
}

func cricket(vary float64) layers {
	return layers{ring(pure(), 4500+80*vary, 0.009, 0.015).chopped(32).swelling(0.02).held(0.12).at(0.7)}
}

func swifts(vary float64) layers {
	scream := hiss(5600+1200*vary, 25, 0.009, 0.05).gliding(-0.9).chopped(55).swelling(0.06).held(0.1)
	return layers{scream, scream.after(0.3 + 0.2*vary).at(0.2), scream.after(0.75).at(0.4)}
}

func carHorn(vary float64) layers {
	horn := func(hertz float64) note {
		return buzz(hertz, 2, 0.005, 0.06).swelling(0.03).held(0.2 + 0.4*vary).echoing(3)
	}
	return layers{horn(400 + 60*vary), horn(500 + 75*vary)}
}

func dropHammer(vary float64) layers {
	return layers{ring(thud(), 55, 0.04, 0.14).at(-0.5), ring(metal(0.7), 247+6*vary, 0.018, 0.2).at(-0.5).echoing(1.5)}
}

func steam(vary float64) layers {
	return layers{hiss(4200+2000*vary, 1, 0.013, 0.35).gliding(-0.3).swelling(0.05).held(0.3 + 0.6*vary).echoing(0.8)}
}

func chains(vary float64) layers {
	return layers{hiss(2300+600*vary, 6, 0.012, 0.2).chopped(11 + 5*vary).swelling(0.3).held(0.6).echoing(1)}
}

func ember(vary float64) layers { return layers{hiss(1500+3000*vary, 2, 0.014, 0.003)} }

func airHorn(vary float64) layers {
	horn := buzz(415+80*vary, 4, 0.009, 0.08).swelling(0.04).echoing(2.5)
	return layers{horn.held(0.12), horn.held(0.6).after(0.3)}
}

// clappedChant is one stand clapping together: two slow, and three quick.
func clappedChant(vary float64) (sound layers) {
	for i, beat := range [...]float64{0, 2, 4, 5, 6} {
		sound[i] = hiss(1300+300*vary, 1, 0.02, 0.03).swelling(0.015).after(0.21 * beat).echoing(1.5)
	}
	return sound
}

func tannoy(float64) layers {
	chime := func(hertz, delay float64) note { return ring(flute(), hertz, 0.007, 0.4).after(delay).echoing(2.5) }
	return layers{chime(784, 0), chime(622, 0.45), chime(523, 0.9)}
}

// ambience plays a place.
type ambience struct {
	place          place
	want, presence float64 // how loud the venue and its crowd are, from 0 to 1
	clock          float64 // s
	due            [maxIncidents]float64
	beds           [2]bed // as they sound now, on their way to the place's
	filters        [2][2]filter
	noise          whiteNoise
}

func (a *ambience) playIncidents(b *bus, random *geom.Random) {
	a.clock += blockTime
	for i, incident := range a.place.incidents {
		if a.due[i] > a.clock+2*incident.every || a.due[i] == 0 { // it is another venue's, or the first
			a.due[i] = a.clock + incident.every*random.Between(0.2, 1)
		}
		if a.clock < a.due[i] {
			continue
		}
		wait := incident.every
		side := 0.0
		if !incident.steady {
			wait *= random.Between(0.3, 1.7)
			side = random.Spread(0.8)
		}
		a.due[i] = a.clock + wait
		b.playAll(new(incident.sound(random.Between(0, 1))), a.presence, side)
	}
}

func (a *ambience) addTo(out *stereo) {
	const change = 0.25 // s
	approach(&a.presence, a.want, change)
	if a.presence < inaudible {
		a.beds = a.place.beds
		return
	}
	for i, want := range a.place.beds {
		now := &a.beds[i]
		approach(&now.pitch, want.pitch, change)
		approach(&now.q, want.q, change)
		approach(&now.level, want.level, change)
		approach(&now.gusts, want.gusts, change)
		for side, samples := range [...]*block{&out.left, &out.right} {
			// Sines of unrelated periods never quite repeat. A gust reaches one ear before the other.
			t := a.clock + 0.6*float64(side) + 20*float64(i)
			gust := now.gusts * (0.5*sine(t/11.3) + 0.3*sine(t/4.7) + 0.2*sine(t/1.9))
			hertz := now.pitch * math.Exp2(0.7*gust)
			gain := a.presence * now.level * (1 + 0.8*gust) * bandGain(hertz, now.q)
			f := &a.filters[i][side]
			f.tune(hertz, now.q)
			f.addNoise(samples, &a.noise, gain)
		}
	}
}
