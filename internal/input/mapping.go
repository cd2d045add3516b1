package input

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An element is one button of a joystick, one direction of a hat, or all or half of an axis. The zero value is none.
type element struct {
	kind     byte // 'b', 'h' or 'a', as a mapping spells it
	index    uint8
	mask     uint8 // of a hat's direction
	half     int8  // of an axis: 1 or -1 for the half on that side of its middle, and 0 for all of it
	inverted bool
}

// parseElement reads such as "b3", "h0.4", "a2", "-a1" and "a5~". An empty text is no element.
func parseElement(text string) (e element, ok bool) {
	if text == "" {
		return e, true
	}
	if sign := strings.IndexByte("-+", text[0]); sign >= 0 {
		e.half = int8(2*sign - 1)
		text = text[1:]
	}
	text, e.inverted = strings.CutSuffix(text, "~")
	if text == "" || strings.IndexByte("abh", text[0]) < 0 {
		return e, text == ""
	}
	e.kind = text[0]
	number, direction, dotted := strings.Cut(text[1:], ".")
	index, badIndex := strconv.ParseUint(number, 10, 8)
	mask, badMask := strconv.ParseUint(cmp.Or(direction, "0"), 10, 4)
	e.index = uint8(index)
	e.mask = uint8(mask)
	return e, badIndex == nil && badMask == nil && dotted == (e.kind == 'h')
}

func (e element) String() string {
	if e.kind == 'h' {
		return fmt.Sprintf("h%d.%d", e.index, e.mask)
	}
	text := fmt.Sprintf("%s%c%d", [...]string{"-", "", "+"}[e.half+1], e.kind, e.index)
	if e.inverted {
		text += "~"
	}
	return text
}

// isOn reports whether a joystick has the element.
func (e element) isOn(j *Joystick) bool {
	switch e.kind {
	case 'a':
		return int(e.index) < len(j.Axes)
	case 'b':
		return int(e.index) < len(j.Buttons)
	case 'h':
		return int(e.index) < len(j.Hats)
	}
	return false
}

// travel is how far the element is pressed, from 0 to 1. One that the joystick lacks is at 0.
func (e element) travel(j *Joystick) float64 {
	switch {
	case !e.isOn(j):
		return 0
	case e.kind == 'b' && j.Buttons[e.index], e.kind == 'h' && j.Hats[e.index]&e.mask != 0:
		return 1
	case e.kind != 'a':
		return 0
	}
	travel := (j.Axes[e.index] + 1) / 2
	if e.half != 0 {
		travel = max(0, float64(e.half)*j.Axes[e.index])
	}
	if e.inverted {
		return 1 - travel
	}
	return travel
}

// pressedTravel is where an element starts to count as pressed. It is over a half, which is what some drivers
// report for a trigger until it first moves.
const pressedTravel = 0.6

func (e element) pressed(j *Joystick) bool { return e.travel(j) > pressedTravel }

// A target is a control of the standard gamepad. The first are its buttons, in the order of PadButtons.
type target int

// The targets. Each axis is followed by its negative and its positive half, which a pad with no stick maps to buttons.
const (
	dpadUp target = iota
	dpadDown
	dpadLeft
	dpadRight
	start
	south
	east
	west
	north
	leftShoulder
	rightShoulder
	leftTrigger
	rightTrigger
	back
	leftStickClick
	rightStickClick

	leftX   target = padButtons
	leftY          = leftX + 3
	rightX         = leftY + 3
	rightY         = rightX + 3
	targets        = rightY + 3

	negativeHalf, positiveHalf target = 1, 2 // from an axis
)

// targetNames are SDL's. It is never written to.
var targetNames = [targets]string{
	"dpup", "dpdown", "dpleft", "dpright", "start", "a", "b", "x", "y",
	"leftshoulder", "rightshoulder", "lefttrigger", "righttrigger", "back", "leftstick", "rightstick",
	"leftx", "-leftx", "+leftx", "lefty", "-lefty", "+lefty", "rightx", "-rightx", "+rightx", "righty", "-righty", "+righty",
}

// A Mapping says where each control of the standard gamepad is on one model of joystick.
type Mapping struct {
	guid     guid
	name     string
	system   string // as SDL names it; empty for any
	elements [targets]element
}

// The limits of a mapping's text, in bytes. They are those of GLFW's parser.
const (
	maxMappingLine = 1022
	maxPadName     = 127
)

// parseMapping reads a line in SDL's format. It passes over the fields that the game has no use for.
func parseMapping(line string) (m Mapping, err error) {
	line = strings.TrimRight(strings.TrimSpace(line), ",")
	if len(line) > maxMappingLine {
		return m, fmt.Errorf("it is over %d bytes long", maxMappingLine)
	}
	fields := strings.Split(line, ",")
	id, isGUID := parseGUID(fields[0])
	if !isGUID || len(fields) < 3 || len(fields[1]) > maxPadName || strings.ContainsAny(line, "\x00\r\n") {
		return m, fmt.Errorf("it must begin with 32 hexadecimal digits, a name of at most %d bytes and a button", maxPadName)
	}
	m.guid = id
	m.name = strings.TrimSpace(fields[1])
	for _, field := range fields[2:] {
		name, value, _ := strings.Cut(field, ":")
		if name == "platform" {
			m.system = strings.TrimSpace(value)
		}
		if t := slices.Index(targetNames[:], name); t >= 0 {
			e, ok := parseElement(value)
			if !ok {
				return m, fmt.Errorf("%q is not a button, an axis or a hat", field)
			}
			m.elements[t] = e
		}
	}
	if !slices.ContainsFunc(m.elements[:], func(e element) bool { return e.kind != 0 }) {
		return m, errors.New("it names no button or stick")
	}
	return m, nil
}

// String is the mapping as a line in SDL's format.
func (m Mapping) String() string {
	var line strings.Builder
	fmt.Fprintf(&line, "%v,%s,", m.guid, m.name)
	for t, e := range m.elements {
		if e.kind != 0 {
			fmt.Fprintf(&line, "%s:%v,", targetNames[t], e)
		}
	}
	if m.system != "" {
		fmt.Fprintf(&line, "platform:%s,", m.system)
	}
	return line.String()
}

// fits reports whether a joystick has every element that the mapping names. A gamepad's motion sensors and touchpad
// have its GUID too, and this is what tells them from it.
func (m *Mapping) fits(j *Joystick) bool {
	return !slices.ContainsFunc(m.elements[:], func(e element) bool { return e.kind != 0 && !e.isOn(j) })
}

// read returns a joystick's controls as those of the standard gamepad.
func (m *Mapping) read(j *Joystick) (r PadReading) {
	for button := range r.Down {
		r.Down[button] = m.elements[button].pressed(j)
	}
	lean := func(axis target) float64 {
		if whole := m.elements[axis]; whole.isOn(j) {
			return 2*whole.travel(j) - 1
		}
		return m.elements[axis+positiveHalf].travel(j) - m.elements[axis+negativeHalf].travel(j)
	}
	r.Stick = Point{lean(leftX), lean(leftY)}
	r.Look = Point{lean(rightX), lean(rightY)}
	return r
}
