package sound

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
)

// A Listener is the point of view from which a moment is heard.
type Listener struct {
	Right  geom.Vec // the unit vector to the right of the screen
	Speed  float64  // of game time; slow motion lowers the hum
	Volume float64  // from 0 to 1
}

func (l *Listener) place(p geom.Vec) float64 { return geom.Clamp(p.Dot(l.Right)/0.2, -0.85, 0.85) }

// fullScrub is the speed, in m/s, at which a tip that is dragged round the floor sounds loudest.
const fullScrub = 0.4

// maxImpacts is the maximum number of impacts played for one moment. A fast-forwarded frame can hold many more.
const maxImpacts = 6

// Hear updates each top's continuous sound from a new moment, and starts the sounds of its events.
func (m *Mixer) Hear(now *moment.Moment, l Listener) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.samplesSinceMoment = 0
	m.hush()
	for i := range now.Tops[:min(len(now.Tops), len(m.hums))] {
		top := &now.Tops[i]
		h := &m.hums[i]
		spin := float64(top.Spin.Abs())
		h.pan = panTo(l.place(top.Position))
		if now.Phase >= moment.Battle {
			h.want.pitch = humOrder * spin / geom.Tau * math.Sqrt(min(l.Speed, 1))
			h.want.level = l.Volume * 0.075 * math.Sqrt(spin/900) / math.Sqrt(float64(len(now.Tops)))
			// An unbalanced top strikes as hard as its load on the floor swings, and scrubs as fast as its tip is dragged.
			h.want.rattle = l.Volume * 0.09 * float64(top.Rattle)
			h.want.scrape = l.Volume * 0.12 * min(1, float64(top.Whirl)*spin/fullScrub)
		} else if top.Winding { // the ratchet
			h.want = humParams{pitch: 34, scrape: 0.1 * l.Volume}
		}
		if top.Stage == moment.Deployed {
			h.want.scrape += l.Volume * rub(top.Signature)
		}
		if top.Scraping {
			h.want.scrape = l.Volume * 0.35 * min(1, spin/50)
		}
	}
	impacts := 0
	for i := range now.Events {
		e := &now.Events[i]
		if e.Impulse > 0 {
			impacts++
			if impacts > maxImpacts {
				continue
			}
		}
		for _, n := range m.notes(e, now) {
			n.level *= l.Volume
			if n.level > 0 {
				n.place = l.place(e.Point)
				m.play(n)
			}
		}
	}
}

// notes returns the notes that make up an event's sound. Unused ones have a level of zero.
func (m *Mixer) notes(e *moment.Event, now *moment.Moment) [3]note {
	force := min(math.Sqrt(float64(e.Impulse)/0.05), 1.2)
	vary := m.random.Between(0.88, 1.14) // no two hits land on the same spot
	switch e.Kind {
	case moment.Hit:
		return [3]note{
			{pitch: 1650 * vary, timbre: metal(min(force, 1)), level: 0.42 * force * force, decay: 0.02 + 0.09*force, noise: 1.2, noiseDecay: 0.006, colour: 0.3 + 0.5*force},
			{pitch: 150 * vary, glide: -6, timbre: thud(), level: 0.35 * force * force * force, decay: 0.04},
		}
	case moment.WallHit:
		return [3]note{{pitch: 310 * vary, timbre: thud(), level: 0.35 * force, decay: 0.03, noise: 0.8, noiseDecay: 0.01, colour: 0.25}}
	case moment.RailHit:
		return [3]note{{level: 0.06 + 0.25*force, decay: 0.04, noise: 1, colour: 0.45, rattlePitch: 330 * vary}}
	case moment.Bounce:
		return [3]note{{pitch: 820 * vary * vary, timbre: metal(0.3), level: 0.3 * force, decay: 0.025, noise: 0.8, noiseDecay: 0.005, colour: 0.5}}
	case moment.Count:
		return [3]note{{pitch: 440, timbre: reed(), level: 0.2, decay: 0.09}}
	case moment.Go:
		return [3]note{{pitch: 880, timbre: reed(), level: 0.22, decay: 0.2}}
	case moment.Launched: // the ripcord
		return [3]note{{pitch: 170, glide: 4, timbre: reed(), level: 0.08, attack: 0.04, decay: 0.09, noise: 5, colour: 0.5, rattlePitch: 110 * vary}}
	case moment.WindUp:
		return [3]note{{pitch: 260, glide: 3, timbre: reed(), level: 0.4, attack: 0.4, decay: 0.16}}
	case moment.Dash:
		return [3]note{{pitch: 520, glide: -6, timbre: thud(), level: 0.14, attack: 0.015, decay: 0.08, noise: 2.4, colour: 0.2}}
	case moment.Feint:
		return [3]note{{pitch: 420, glide: -5, timbre: bell(), level: 0.09, decay: 0.05}}
	case moment.Brace:
		return [3]note{{pitch: 196, timbre: metal(0.6), level: 0.22, decay: 0.13}}
	case moment.Drained:
		return [3]note{{pitch: 330, glide: -4, timbre: reed(), level: 0.22, decay: 0.12}}
	case moment.Blocked, moment.Parried:
		return [3]note{{pitch: 1046, timbre: metal(0.8), level: 0.3, decay: 0.25}}
	case moment.Click:
		tick := note{pitch: 2600, timbre: bell(), level: 0.2, decay: 0.008, delay: 0.05}
		tock := tick
		tock.pitch, tock.delay = 2100, 0.1
		return [3]note{tick, tock}
	default:
		var top moment.Top
		if e.Top >= 0 && e.Top < len(now.Tops) {
			top = now.Tops[e.Top]
		}
		return ruleNotes(e.Kind, &top)
	}
}

// ruleNotes returns the sound of an event that the rules announce.
func ruleNotes(kind moment.EventKind, top *moment.Top) [3]note {
	chime := func(pitch, delay float64) note {
		return note{pitch: pitch, timbre: bell(), level: 0.13, decay: 0.14, delay: delay}
	}
	switch kind {
	case moment.Finished:
		return finishNotes(top.Finish)
	case moment.SpinsShown: // a card turned over
		return [3]note{{level: 0.12, attack: 0.03, decay: 0.03, noise: 1, colour: 0.7}}
	case moment.GatesOpen: // bars that drop with a clang, and a horn
		return [3]note{
			{pitch: 123, timbre: metal(0.8), level: 0.35, decay: 0.25, noise: 1.5, noiseDecay: 0.06, colour: 0.4, rattlePitch: 60},
			{pitch: 392, timbre: reed(), level: 0.16, attack: 0.02, decay: 0.12, delay: 0.04},
			{pitch: 587, timbre: reed(), level: 0.18, attack: 0.02, decay: 0.25, delay: 0.16},
		}
	case moment.Tick:
		return [3]note{{pitch: 1175, timbre: thud(), level: 0.2, decay: 0.03}}
	case moment.TimeUp:
		return [3]note{{pitch: 220, timbre: reed(), level: 0.25, decay: 0.5}, {pitch: 233, timbre: reed(), level: 0.25, decay: 0.5}}
	case moment.Missed:
		return [3]note{{level: 0.1, attack: 0.03, decay: 0.07, noise: 1, colour: 0.12}}
	case moment.RailRun:
		return [3]note{{pitch: 440, glide: 5, timbre: reed(), level: 0.18, attack: 0.05, decay: 0.1}}
	case moment.MeterFull:
		return [3]note{chime(1047, 0.1), chime(1319, 0.17), chime(1568, 0.24)}
	case moment.SignatureTell:
		return tellNotes(top.Signature)
	case moment.SignatureOn:
		return deployedNotes(top.Signature)
	case moment.SignatureOff:
		return [3]note{{pitch: 620, glide: -3, timbre: metal(0.3), level: 0.1, decay: 0.1, noise: 1, colour: 0.4, rattlePitch: 50}}
	case moment.PlateCaught: // an alarm, as long as the time to brace
		alarm := func(delay float64) note {
			return note{pitch: 1480, timbre: reed(), level: 0.2, decay: 0.04, delay: delay}
		}
		return [3]note{alarm(0), alarm(0.12), alarm(0.24)}
	case moment.PlateFired: // the spring
		return [3]note{{pitch: 140, glide: 5, timbre: flute(), level: 0.35, decay: 0.16}, {pitch: 90, timbre: thud(), level: 0.35, decay: 0.05}}
	case moment.PlateDropped:
		return [3]note{{pitch: 300, glide: -4, timbre: thud(), level: 0.25, decay: 0.1}}
	case moment.PutOut:
		return [3]note{chime(880, 0.3), chime(1319, 0.38)}
	default:
		return [3]note{}
	}
}

func finishNotes(finish moment.Finish) [3]note {
	notes := [3]note{
		{pitch: 110, glide: -1.2, timbre: thud(), level: 0.4, decay: 0.3},
		{pitch: 659, timbre: bell(), level: 0.14, decay: 0.45, delay: 0.12},
	}
	if finish == moment.Burst {
		notes[2] = note{pitch: 1100, timbre: metal(1), level: 0.4, decay: 0.25, noise: 1.6, noiseDecay: 0.12, colour: 0.6, rattlePitch: 45}
	}
	return notes
}
