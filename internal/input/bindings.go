package input

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gyre/internal/base/datafile"
)

type binding struct {
	control Control
	source  Source // Pad serves every gamepad
	action  Action
}

// fixed is the bindings that cannot be changed, so that there is always a way out.
func fixed() []binding {
	return []binding{
		{"Esc", LeftKeys, Back}, {"F3", LeftKeys, Debug}, {"F12", LeftKeys, Screenshot},
		{"Ctrl+Z", LeftKeys, Undo}, {"Ctrl+Y", LeftKeys, Redo}, {"Ctrl+C", LeftKeys, Copy}, {"Ctrl+V", LeftKeys, Paste},
		{LeftClick, Mouse, Confirm}, {RightClick, Mouse, Brace}, {MiddleClick, Mouse, Signature},
		{"Pad Up", Pad, Up}, {"Pad Down", Pad, Down}, {"Pad Left", Pad, Left}, {"Pad Right", Pad, Right}, {"Pad Start", Pad, Back},
	}
}

// Slot is an action of one source that the player can rebind.
type Slot int

// Slots is how many there are.
const Slots Slot = 33

// Group is a set of slots that are shown together.
type Group string

// The groups.
const (
	PlayerOne  Group = "Player 1"
	PlayerTwo  Group = "Player 2"
	CameraKeys Group = "Camera"
	Gamepad    Group = "Gamepad"
)

type slotRow struct {
	key   string // its stable name in a settings file
	group Group
	label string
	binding
}

// slotRows is never written to. It is a variable only because every prompt of every frame reads it.
var slotRows = [Slots]slotRow{
	{"player1_up", PlayerOne, "Up", binding{"W", LeftKeys, Up}},
	{"player1_left", PlayerOne, "Left", binding{"A", LeftKeys, Left}},
	{"player1_down", PlayerOne, "Down", binding{"S", LeftKeys, Down}},
	{"player1_right", PlayerOne, "Right", binding{"D", LeftKeys, Right}},
	{"player1_dash", PlayerOne, "Launch, dash", binding{"Space", LeftKeys, Confirm}},
	{"player1_brace", PlayerOne, "Brace", binding{"E", LeftKeys, Brace}},
	{"player1_signature", PlayerOne, "Signature", binding{"Q", LeftKeys, Signature}},
	{"player2_up", PlayerTwo, "Up", binding{"Up", RightKeys, Up}},
	{"player2_left", PlayerTwo, "Left", binding{"Left", RightKeys, Left}},
	{"player2_down", PlayerTwo, "Down", binding{"Down", RightKeys, Down}},
	{"player2_right", PlayerTwo, "Right", binding{"Right", RightKeys, Right}},
	{"player2_dash", PlayerTwo, "Launch, dash", binding{"Enter", RightKeys, Confirm}},
	{"player2_brace", PlayerTwo, "Brace", binding{"/", RightKeys, Brace}},
	{"player2_signature", PlayerTwo, "Signature", binding{".", RightKeys, Signature}},
	{"camera_next", CameraKeys, "Next camera", binding{"C", LeftKeys, Camera}},
	{"camera_forward", CameraKeys, "Fly forward", binding{"I", LeftKeys, FlyForward}},
	{"camera_left", CameraKeys, "Fly left", binding{"J", LeftKeys, FlyLeft}},
	{"camera_back", CameraKeys, "Fly back", binding{"K", LeftKeys, FlyBack}},
	{"camera_right", CameraKeys, "Fly right", binding{"L", LeftKeys, FlyRight}},
	{"camera_down", CameraKeys, "Fly down", binding{"U", LeftKeys, FlyDown}},
	{"camera_up", CameraKeys, "Fly up", binding{"O", LeftKeys, FlyUp}},
	{"camera_turn_left", CameraKeys, "Turn left", binding{"N", LeftKeys, TurnLeft}},
	{"camera_turn_right", CameraKeys, "Turn right", binding{"M", LeftKeys, TurnRight}},
	{"pad_dash", Gamepad, "Launch, dash", binding{"Pad A", Pad, Confirm}},
	{"pad_brace", Gamepad, "Brace", binding{"Pad B", Pad, Brace}},
	{"pad_signature", Gamepad, "Signature", binding{"Pad X", Pad, Signature}},
	{"pad_camera_next", Gamepad, "Next camera", binding{"Pad Y", Pad, Camera}},
	{"pad_camera_forward", Gamepad, "Fly forward", binding{"Pad RT", Pad, FlyForward}},
	{"pad_camera_back", Gamepad, "Fly back", binding{"Pad LT", Pad, FlyBack}},
	{"pad_camera_down", Gamepad, "Fly down", binding{"Pad LB", Pad, FlyDown}},
	{"pad_camera_up", Gamepad, "Fly up", binding{"Pad RB", Pad, FlyUp}},
	{"player1_retry", PlayerOne, "Retry", binding{"R", LeftKeys, Retry}},
	{"pad_retry", Gamepad, "Retry", binding{"Pad Select", Pad, Retry}},
}

// Group is the one that the slot is shown in.
func (s Slot) Group() Group { return slotRows[s].group }

// Label names the slot within its group.
func (s Slot) Label() string { return slotRows[s].label }

func (s Slot) String() string { return string(s.Group()) + ": " + s.Label() }

// Takes reports whether a control can be bound to the slot: it must be on the slot's device, and not be a fixed one.
func (s Slot) Takes(c Control) bool { return slices.Contains(free(slotRows[s].source), c) }

// Bindings gives every slot a control, no two the same. The zero value is the default bindings.
type Bindings struct {
	changed [Slots]Control // empty where it is the default
}

// Control is the one in a slot.
func (b *Bindings) Control(s Slot) Control { return cmp.Or(b.changed[s], slotRows[s].control) }

// Holder is the slot that has a control, if any has.
func (b *Bindings) Holder(c Control) (s Slot, held bool) {
	for s := range Slots {
		if b.Control(s) == c {
			return s, true
		}
	}
	return 0, false
}

// Bind puts a control in a slot, which must accept it. If another slot had that control, the two slots swap, so that
// none is left unbound.
func (b *Bindings) Bind(s Slot, c Control) {
	if other, held := b.Holder(c); held {
		b.put(other, b.Control(s))
	}
	b.put(s, c)
}

func (b *Bindings) put(s Slot, c Control) {
	b.changed[s] = c
	if c == slotRows[s].control {
		b.changed[s] = ""
	}
}

// find returns a control's source and actions. An unbound control still has a source.
func (b *Bindings) find(c Control) binding {
	if s, held := b.Holder(c); held {
		return slotRows[s].binding
	}
	for _, f := range fixed() {
		if f.control == c {
			return f
		}
	}
	if c.OnPad() {
		return binding{c, Pad, unbound}
	}
	return binding{c, LeftKeys, unbound}
}

// PadCancel is the gamepad's control that goes back in menus. It is the right face button whatever that does in a
// match, unless it has been made the confirm button. Then it is the brace button.
func (b *Bindings) PadCancel() Control {
	const usual = "Pad B"
	if b.controlFor(Pad, Confirm) == usual {
		return b.controlFor(Pad, Brace)
	}
	return usual
}

// controlFor returns the control that a source has for an action, or "" if it has none.
func (b *Bindings) controlFor(source Source, action Action) Control {
	for s := range Slots {
		if row := &slotRows[s]; row.source == source && row.action == action {
			return b.Control(s)
		}
	}
	for _, f := range fixed() {
		if f.source == source && f.action == action {
			return f.control
		}
	}
	return ""
}

// Named is the bindings as a settings file has them.
func (b *Bindings) Named() map[string]Control {
	named := map[string]Control{}
	for s := range Slots {
		named[slotRows[s].key] = b.Control(s)
	}
	return named
}

// BindingsFrom is the inverse of Named, and ignores letter case. A slot that is missing gets its default control, and
// so does one that the error names. The others are kept.
func BindingsFrom(named map[string]Control) (b Bindings, err error) {
	for _, key := range slices.Sorted(maps.Keys(named)) {
		s := Slot(slices.IndexFunc(slotRows[:], func(row slotRow) bool { return row.key == key }))
		if s < 0 {
			err = errors.Join(err, datafile.Unknown("key", key, slices.Sorted(maps.Keys(b.Named()))))
			continue
		}
		choices := free(slotRows[s].source)
		if i := slices.IndexFunc(choices, func(c Control) bool { return strings.EqualFold(string(c), string(named[key])) }); i >= 0 {
			b.put(s, choices[i])
		} else {
			err = errors.Join(err, fmt.Errorf("%s cannot be %.64q; it takes a name such as %q, and not a fixed control", key, named[key], slotRows[s].control))
		}
	}
	b.placeNewSlots(named)
	for s := Slot(0); s < Slots; s++ {
		first, _ := b.Holder(b.Control(s))
		if first == s {
			continue
		}
		err = errors.Join(err, fmt.Errorf("%s and %s are both %q", slotRows[first].key, slotRows[s].key, b.Control(s)))
		if b.changed[s] == "" {
			s = first
		}
		b.changed[s] = ""
		s = -1 // its default control may clash in turn, so start again
	}
	return b, err
}

// placeNewSlots finds a control for each signature or retry slot that a file does not name. Files of release 0.1.0 name
// none, and may use the default for something else. The slot then takes the nearest free control, and the file's
// own bindings are left as they are.
func (b *Bindings) placeNewSlots(named map[string]Control) {
	nearby := map[Source][]Control{
		LeftKeys:  {"R", "F", "X", "Z", "Tab"},
		RightKeys: {",", ";", "'", "Num 0", "Right Shift"},
	}
	for s := range Slots {
		row := &slotRows[s]
		if _, inFile := named[row.key]; inFile || row.action != Signature && row.action != Retry {
			continue
		}
		candidates := slices.Concat([]Control{row.control}, nearby[row.source], free(row.source))
		unused := slices.IndexFunc(candidates, func(c Control) bool { return !b.usedBesides(s, c) })
		b.put(s, candidates[unused]) // every device has more controls than slots
	}
}

// usedBesides reports whether any slot but the given one has a control.
func (b *Bindings) usedBesides(s Slot, c Control) bool {
	for other := range Slots {
		if other != s && b.Control(other) == c {
			return true
		}
	}
	return false
}
