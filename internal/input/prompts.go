package input

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Keymap is the bindings together with the keyboard's layout and the gamepads' families, which is all that prompts need.
type Keymap struct {
	Bindings
	letters  map[Control]string
	families [Pads]Family // by place
	lastPad  int          // the place of the gamepad that was last used
}

// SetLetter records the letter that the player's layout puts on a key. If the game's typeface lacks it, the key keeps
// its US name, which such keyboards also print.
func (k *Keymap) SetLetter(key Control, letter string) {
	if k.letters == nil {
		k.letters = map[Control]string{}
	}
	first, _ := utf8.DecodeRuneInString(letter)
	k.letters[key] = strings.ToUpper(letter)
	if first > unicode.MaxLatin1 && !unicode.In(first, unicode.Latin, unicode.Greek, unicode.Cyrillic) {
		delete(k.letters, key)
	}
}

// Name returns a control's name as it is printed on the player's device, which for a gamepad's is the one that was last
// used. The smallest marks are spelt out.
func (k *Keymap) Name(c Control) string {
	if c.OnPad() {
		return k.families[k.lastPad].Name(c)
	}
	switch name := cmp.Or(k.letters[c], string(c)); name {
	case ".":
		return "Dot"
	case ",":
		return "Comma"
	default:
		return name
	}
}

// Key names the control that a source presses for an action. If the source has none, as the mouse has no directions, it
// names the left hand's key.
func (k *Keymap) Key(source Source, action Action) string {
	control := cmp.Or(k.controlFor(min(source, Pad), action), k.controlFor(LeftKeys, action))
	if control.OnPad() {
		return k.families[source-Pad].Name(control)
	}
	return k.Name(control)
}

// Cluster names the keys of several actions at once, as "WASD" does.
func (k *Keymap) Cluster(source Source, actions ...Action) string {
	var spaced, joined string
	keypad := 0
	for _, action := range actions {
		name := k.Key(source, action)
		figure, onKeypad := strings.CutPrefix(name, "Num ")
		spaced += " " + name
		joined += figure
		if onKeypad {
			keypad++
		}
	}
	switch short := utf8.RuneCountInString(joined) == len(actions); {
	case spaced == " Up Left Down Right":
		return "Arrows"
	case short && keypad == 0:
		return joined
	case short && keypad == len(actions):
		return "Num " + joined
	}
	return spaced[1:]
}

// Prompt is like Key, but Up stands for all four directions.
func (k *Keymap) Prompt(source Source, action Action) string {
	switch {
	case action != Up:
		return k.Key(source, action)
	case source == Mouse:
		return "Mouse"
	case source >= Pad:
		return "Stick"
	}
	return k.Cluster(source, Up, Left, Down, Right)
}

// Spoken is like Prompt, but worded for use inside a sentence.
func (k *Keymap) Spoken(source Source, action Action) string {
	prompt := k.Prompt(source, action)
	return cmp.Or(map[string]string{
		"Mouse": "the mouse", "Arrows": "the arrows", "Stick": "the stick",
		string(LeftClick): "the left button", string(RightClick): "the right button", string(MiddleClick): "the middle button",
		South: "the bottom button", East: "the right button", West: "the left button", North: "the top button",
	}[prompt], prompt)
}
