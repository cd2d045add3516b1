package sound

import "gyre/internal/sim/moment"

// A Sting is a few bars that mark what the screen announces. All are in the key of the music that is playing.
type Sting uint8

// The stings.
const (
	CallOut Sting = iota
	BigCallOut
	RailRun // under pure rules, which have no event for it
	MatchPoint
	Comeback
	Rewind // a slow replay begins
	Victory
	Defeat
	Trophy

	stings // how many there are
)

// Announce plays a sting. The music gives way to it, and the crowd answers.
func (m *Mixer) Announce(s Sting) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	o := orchestra{&m.effects, &m.band}
	switch s {
	case CallOut:
		o.swish(0)
		o.chime(0.06, 0.08, 24, 31)
		m.react(reaction{duck: 0.25})
	case BigCallOut:
		o.swish(0)
		o.brass(0.12, 0.14, 0, 7, 12)
		o.drum(0.12, 0)
		m.react(reaction{cheer: 0.6, duck: 0.5})
	case RailRun:
		m.effects.playAll(new(railRunSound()), 1, 0)
		m.react(reactionTo(&moment.Event{Kind: moment.RailRun}, nil))
	case MatchPoint: // two heartbeats, and a chord that is left hanging
		o.drum(0, 0)
		o.drum(0.2, -5)
		o.brass(0.55, 0.1, -5, 2, 7)
		o.brass(0.75, 0.7, -5, 2, 7, 12)
		o.drum(0.75, -5)
		o.cymbal(0.75)
		m.react(reaction{gasp: 0.8, applause: 0.4})
		m.band.rest(1.5)
	case Comeback: // a run up through three octaves
		for i, degree := range [...]float64{-12, -5, 0, 5, 7, 12, 17, 19} {
			o.brass(0.11*float64(i), 0.07, degree, degree+12)
		}
		o.brass(0.88, 0.45, 12, 19, 24)
		o.drum(0.88, 0)
		o.cymbal(0.88)
		m.react(reaction{cheer: 0.95, applause: 0.7})
		m.band.rest(1.4)
	case Rewind:
		m.effects.play(hiss(600, 2, 0.12, 0.04).gliding(9).chopped(14).swelling(0.28))
		m.effects.play(ring(thud(), 140, 0.25, 0.2).gliding(-3).after(0.28))
		m.react(reaction{duck: 0.6})
	case Victory:
		o.fanfare(0)
		m.react(reaction{cheer: 0.85, applause: 1})
		m.band.rest(1.9)
	case Defeat: // down the minor chord
		o.brass(0, 0.25, 0, 7)
		o.brass(0.35, 0.25, -4, 3)
		o.brass(0.7, 0.8, -12, -5, 0)
		o.drum(0.7, -5)
		m.react(reaction{gasp: 0.7, applause: 0.45})
		m.band.rest(1.8)
	case Trophy: // the fanfare, and then the flat sixth and seventh that lead home
		o.fanfare(0)
		o.brass(1.5, 0.3, -4, 8, 15)
		o.brass(1.9, 0.3, -2, 10, 17)
		o.brass(2.3, 1.6, 0, 7, 16, 24)
		o.drum(1.5, -4)
		o.drum(1.9, -2)
		o.drum(2.3, 0)
		o.cymbal(2.3)
		o.chime(2.3, 0.09, 24, 28, 31, 36, 40, 43)
		m.react(reaction{cheer: 1, applause: 1})
		m.crowd.ovation = 6
		m.band.rest(4.4)
	case stings:
	}
}

// An orchestra plays stings. Its methods take a delay in seconds, and pitches in semitones from the music's key.
type orchestra struct {
	bus  *bus
	band *band
}

func (o orchestra) brass(delay, length float64, semitones ...float64) {
	for i, s := range semitones {
		place := 0.3 * float64(2*(i%2)-1)
		o.bus.play(buzz(o.band.pitch(12+s), 5, 0.1, 0.05+length/4).sweeping(-0.6).swelling(0.02).held(length).after(delay).at(place).echoing(0.6))
	}
}

func (o orchestra) drum(delay, semitones float64) {
	o.bus.play(ring(kettle(), o.band.pitch(semitones-12), 0.3, 0.22).after(delay).echoing(0.5))
}

func (o orchestra) cymbal(delay float64) {
	o.bus.play(hiss(7500, 0.6, 0.08, 0.5).after(delay).echoing(0.6))
}

func (o orchestra) swish(delay float64) {
	o.bus.play(hiss(1400, 1.2, 0.08, 0.04).gliding(14).swelling(0.07).after(delay))
}

// chime plays bells one after another, so many seconds apart.
func (o orchestra) chime(delay, apart float64, semitones ...float64) {
	for i, s := range semitones {
		o.bus.play(ring(bell(), o.band.pitch(s), 0.11, 0.16).after(delay + apart*float64(i)).echoing(0.6))
	}
}

// fanfare is a triplet on the fifth, and the major chord.
func (o orchestra) fanfare(delay float64) {
	for i := range 3 {
		o.brass(delay+0.13*float64(i), 0.06, -5, 7)
	}
	o.brass(delay+0.39, 0.8, 0, 7, 12, 16)
	o.drum(delay+0.39, 0)
	o.cymbal(delay + 0.39)
}
