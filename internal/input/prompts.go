package input

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Keymap is the bindings together with the keyboard's layout, which is all that prompts need.
type Keymap struct {
	Bindings
	letters map[Control]string
}

// SetLetter records what the player's layout has on a key. One that the game's typeface
// cannot show keeps its US name, which such keyboards print too.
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

// Name is a control as the player knows it.
func (k *Keymap) Name(c Control) string {
	return cmp.Or(k.letters[c], strings.TrimPrefix(string(c), padPrefix))
}

// Key names what a source presses for one action. Where it has nothing, as the
// mouse has no direction, it borrows from the left hand's keys.
func (k *Keymap) Key(source Source, action Action) string {
	return k.Name(cmp.Or(k.controlFor(min(source, Pad), action), k.controlFor(LeftKeys, action)))
}

// Cluster names the keys of several actions at once, as "WASD" does.
func (k *Keymap) Cluster(source Source, actions ...Action) string {
	var spaced, joined string
	keypad := 0
	for _, action := range actions {
		name := k.Key(source, action)
		figure, onKeypad := strings.CutPrefix(name, "Num ")
		spaced = spaced + " " + name
		joined = joined + figure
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

// Spoken is Prompt as it stands in a sentence.
func (k *Keymap) Spoken(source Source, action Action) string {
	prompt := k.Prompt(source, action)
	return cmp.Or(map[string]string{
		"Mouse": "the mouse", "Arrows": "the arrows", "Stick": "the stick", string(LeftClick): "the left button", string(RightClick): "the right button",
	}[prompt], prompt)
}
