package input

import (
	"cmp"
	"math"
	"slices"
)

// PadReading is a gamepad's controls, as its mapping reads them.
type PadReading struct {
	Port        int    // its own while it stays plugged in
	Model, Name string // the model is what tells it again, since pads give no serial number
	Family      Family
	Down        [padButtons]bool
	Stick, Look Point // left and right, each axis from -1 to 1
}

// place is one of the four numbered positions that gamepads fill. A player owns a place, not a particular pad.
type place struct {
	owner   string // the model of the first pad to take it
	taken   bool
	reading PadReading // of the pad that is in it

	// A control counts only once it has been seen at rest. So one that a wrong mapping jams
	// does nothing, and nor does one that is still held from another window.
	buttonsLive         [padButtons]bool
	stickLive, lookLive bool
	stick, look         Point
}

// deadZone is how far a stick may rest from its middle.
const deadZone = 0.25

// beyondDeadZone rescales a stick so that it rises from 0 at the zone's edge to 1. A NaN is at rest.
func beyondDeadZone(at Point) Point {
	length := math.Hypot(at.X, at.Y)
	if !(length > deadZone) || math.IsInf(length, 0) {
		return Point{}
	}
	scale := min(1, (length-deadZone)/(1-deadZone)) / length
	return Point{at.X * scale, at.Y * scale}
}

// SetPads takes a reading of every connected gamepad. A fifth is ignored until a place is free.
func (s *State) SetPads(readings []PadReading) {
	for pad := range s.pads {
		if p := &s.pads[pad]; p.taken && !slices.ContainsFunc(readings, p.holds) {
			s.vacate(pad)
		}
	}
	for _, placing := range [...]func(PadReading) int{s.ownPlace, s.freePlace} {
		for _, r := range readings {
			if s.placeOf(r) < 0 {
				s.seat(r, placing(r))
			}
		}
	}
	for _, r := range readings {
		if pad := s.placeOf(r); pad >= 0 && !s.away && (!s.mapping || r.Port != s.mapped) {
			s.Keymap.families[pad] = r.Family
			s.readPad(pad, r)
		}
	}
}

func (p *place) holds(r PadReading) bool {
	return p.taken && p.reading.Port == r.Port && p.reading.Model == r.Model
}

func (s *State) placeOf(r PadReading) int {
	return slices.IndexFunc(s.pads[:], func(p place) bool { return p.holds(r) })
}

// ownPlace finds the place that a pad of this model last had, even if another model has filled it since. If there are
// several, the port decides.
func (s *State) ownPlace(r PadReading) int {
	left := func(p place) bool { return p.owner == r.Model && (!p.taken || p.reading.Model != r.Model) }
	if pad := slices.IndexFunc(s.pads[:], func(p place) bool { return left(p) && p.reading.Port == r.Port }); pad >= 0 {
		return pad
	}
	return slices.IndexFunc(s.pads[:], left)
}

// freePlace finds the first empty place, so that a spare pad takes over from one whose battery has died.
func (s *State) freePlace(PadReading) int {
	return slices.IndexFunc(s.pads[:], func(p place) bool { return !p.taken })
}

func (s *State) seat(r PadReading, pad int) {
	if pad < 0 {
		return
	}
	p := &s.pads[pad]
	if p.taken {
		s.vacate(pad)
	}
	p.owner = cmp.Or(p.owner, r.Model)
	p.taken = true
	p.reading = r
	p.rest()
	if !s.pads[s.Keymap.lastPad].taken {
		s.Keymap.lastPad = pad
	}
}

func (s *State) vacate(pad int) {
	s.Interrupt(Of(Pad + Source(pad)))
	s.pads[pad].taken = false
}

// rest releases everything that the pad holds.
func (p *place) rest() {
	*p = place{owner: p.owner, taken: p.taken, reading: PadReading{Port: p.reading.Port, Model: p.reading.Model, Name: p.reading.Name}}
}

func (s *State) readPad(pad int, r PadReading) {
	p := &s.pads[pad]
	p.stick = onceRested(&p.stickLive, r.Stick)
	p.look = onceRested(&p.lookLive, r.Look)
	// A stick pushed this far works menus as the direction pad does. It must come
	// further back to let go, or a shaky thumb would step through a menu.
	const push, release = 0.5, 0.35
	leans := [...]float64{-p.stick.Y, p.stick.Y, -p.stick.X, p.stick.X}
	for i, control := range PadButtons() {
		p.buttonsLive[i] = p.buttonsLive[i] || !r.Down[i]
		was := p.reading.Down[i]
		down := p.buttonsLive[i] && r.Down[i] || i < len(leans) && (leans[i] > push || was && leans[i] > release)
		if down != was {
			p.reading.Down[i] = down
			s.Set(control, pad, down)
		}
	}
}

func onceRested(live *bool, raw Point) Point {
	at := beyondDeadZone(raw)
	*live = *live || at == (Point{})
	if !*live {
		return Point{}
	}
	return at
}

// PadName returns the name of the gamepad in a place, if there is one.
func (s *State) PadName(pad int) (name string, present bool) {
	return s.pads[pad].reading.Name, s.pads[pad].taken
}

// PadAt returns the place of the gamepad in a port, if it has one.
func (s *State) PadAt(port int) (pad int, placed bool) {
	pad = slices.IndexFunc(s.pads[:], func(p place) bool { return p.taken && p.reading.Port == port })
	return pad, pad >= 0
}

// Look is where any gamepad's right stick points.
func (s *State) Look() Point {
	for pad := range s.pads {
		if look := s.pads[pad].look; look != (Point{}) {
			return look
		}
	}
	return Point{}
}
