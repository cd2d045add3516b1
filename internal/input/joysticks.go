package input

import (
	"cmp"
	"slices"
	"strings"
)

// A Joystick is a reading of any game controller, with its controls numbered as the system has them.
type Joystick struct {
	Port       int // its own while it stays plugged in
	GUID, Name string
	Axes       []float64 // each from -1 to 1
	Buttons    []bool
	Hats       []uint8 // each with a bit for up, right, down and left, from the lowest
}

// couldBePad leaves out the other devices that systems list as joysticks. Linux lists all that has an absolute axis.
func (j *Joystick) couldBePad() bool {
	const minButtons = 2
	others := []string{"touchpad", "trackpad", "touchscreen", "tablet", "stylus", "mouse", "keyboard", "consumer control", "system control", "motion sensors"}
	return len(j.Buttons) >= minButtons && !mentions(j.Name, others...)
}

// mentions reports whether a name has any of the words, which are in lower case.
func mentions(name string, words ...string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
}

// A Device is a joystick that is plugged in, and what the game has made of it.
type Device struct {
	Joystick
	Recognition Recognition
	Pressed     bool // one of its buttons went down in this frame
	Fresh       bool // no key or button has been heeded since it was plugged in
	Declined    bool // the player does not want it mapped

	system  string
	mapping Mapping
	family  Family
	pressed bool // for the next frame
	stale   bool // its mapping must be looked up
}

// joysticks is the part of a State that turns joysticks into gamepads.
type joysticks struct {
	devices []Device
	own     OwnMappings
	mapping bool // the player is making a mapping, and the joystick in mapped works nothing
	mapped  int  // a port
}

// SetJoysticks takes a reading of every connected joystick, and passes those that have mappings to SetPads. It keeps
// the readings' slices.
func (s *State) SetJoysticks(known *PadDatabase, readings []Joystick) {
	var devices []Device
	var pads []PadReading
	for _, j := range readings {
		d := Device{Joystick: j, Fresh: true, system: known.system, stale: true}
		if i := slices.IndexFunc(s.devices, func(d Device) bool { return d.Port == j.Port && d.GUID == j.GUID }); i >= 0 {
			d = s.devices[i]
			d.pressed = d.pressed || !s.away && newlyPressed(d.Buttons, j.Buttons)
			d.Joystick = j
		}
		if d.stale {
			d.mapping, d.Recognition = known.find(&j, s.own)
			d.family = familyOf(&j, &d.mapping)
			d.stale = false
		}
		devices = append(devices, d)
		if d.Recognition != Unknown {
			pads = append(pads, d.asPad())
		}
	}
	s.devices = devices
	s.SetPads(pads)
}

func newlyPressed(before, now []bool) bool {
	for i := range min(len(before), len(now)) {
		if now[i] && !before[i] {
			return true
		}
	}
	return false
}

func (d *Device) asPad() PadReading {
	r := d.mapping.read(&d.Joystick)
	r.Port = d.Port
	r.Model = d.GUID
	r.Family = d.family
	r.Name = cmp.Or(d.mapping.name, d.Name)
	if d.Recognition == Related { // the mapping has another pad's name
		r.Name = d.Name
	}
	return r
}

// showPresses makes the devices' presses visible, at the start of a frame.
func (s *State) showPresses() {
	for i := range s.devices {
		d := &s.devices[i]
		d.Pressed = d.pressed
		d.pressed = false
		d.Fresh = d.Fresh && s.Caught == ""
	}
}

// Devices lists the joysticks that are gamepads or could be made so.
func (s *State) Devices() []Device {
	return slices.DeleteFunc(slices.Clone(s.devices), func(d Device) bool { return d.Recognition == Unknown && !d.couldBePad() })
}

// UseOwnMappings replaces the mappings that the player has made.
func (s *State) UseOwnMappings(own OwnMappings) {
	if own == s.own {
		return
	}
	s.own = own
	for i := range s.devices {
		s.devices[i].stale = true
	}
	s.release(Anyone &^ (1<<Pad - 1)) // a held button would otherwise be released as another
}

// Withhold keeps the joystick in a port from working anything, while it is being mapped. It lasts until Heed.
func (s *State) Withhold(port int) {
	s.mapping = true
	s.mapped = port
	if pad, placed := s.PadAt(port); placed {
		s.release(Of(Pad + Source(pad)))
	}
}

// Heed ends Withhold.
func (s *State) Heed() { s.mapping = false }

// Decline marks the joystick in a port as one that the player does not want mapped, until it is next plugged in.
func (s *State) Decline(port int) {
	if i := slices.IndexFunc(s.devices, func(d Device) bool { return d.Port == port }); i >= 0 {
		s.devices[i].Declined = true
	}
}
