package input

import (
	"cmp"
	"strings"
)

// Family is a way of marking a gamepad's buttons.
type Family uint8

// The families. Controls have the Xbox's names, by their places: "Pad A" is the bottom face button of any pad.
const (
	Xbox Family = iota
	PlayStation
	Nintendo
	Generic // its marks are not known, so its face buttons go by their places
)

// The names of the face buttons that are marked with a shape, or known by a place. A key cap draws these.
const (
	Cross    = "Cross"
	Circle   = "Circle"
	Square   = "Square"
	Triangle = "Triangle"
	South    = "South"
	East     = "East"
	West     = "West"
	North    = "North"
)

// familyOf goes by the vendor, or else by the names that the device and its mapping give it.
func familyOf(j *Joystick, m *Mapping) Family {
	id, _ := parseGUID(j.GUID)
	switch id.product().vendor {
	case microsoft, valve:
		return Xbox
	case sony:
		return PlayStation
	case nintendo:
		return Nintendo
	}
	switch names := j.Name + " " + m.name; {
	case mentions(names, "playstation", "dualshock", "dualsense", "ps2", "ps3", "ps4", "ps5"):
		return PlayStation
	case mentions(names, "nintendo", "switch", "joy-con", "snes"):
		return Nintendo
	case mentions(names, "xbox", "x-box", "xinput"):
		return Xbox
	}
	return Generic
}

// Name is what the family's pads have printed on a control.
func (f Family) Name(c Control) string {
	name := strings.TrimPrefix(string(c), padPrefix)
	return cmp.Or(familyNames[f][name], name)
}

// familyNames has the names that differ from the Xbox's. It is never written to.
var familyNames = map[Family]map[string]string{
	PlayStation: {"A": Cross, "B": Circle, "X": Square, "Y": Triangle, "LB": "L1", "RB": "R1", "LT": "L2", "RT": "R2", "Select": "Share", "Start": "Options"},
	Nintendo:    {"A": "B", "B": "A", "X": "Y", "Y": "X", "LB": "L", "RB": "R", "LT": "ZL", "RT": "ZR", "Select": "Minus", "Start": "Plus"},
	Generic:     {"A": South, "B": East, "X": West, "Y": North, "LB": "L1", "RB": "R1", "LT": "L2", "RT": "R2"},
}
