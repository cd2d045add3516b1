package input

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

func TestNoRebindingLeavesAJobWithoutItsOwnControl(t *testing.T) {
	var b Bindings
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		slot := Slot(random.IntN(int(Slots)))
		choices := free(slotRows[slot].source)
		control := choices[random.IntN(len(choices))]
		b.Bind(slot, control)
		check.Equal(t, "the slot's control", b.Control(slot), control)
		read, err := BindingsFrom(b.Named()) // which refuses a clash, and a control of the wrong device
		check.OK(t, err)
		check.Equal(t, "the bindings read back", read, b)
	}
}

func TestTheWaysOutCannotBeRebound(t *testing.T) {
	for _, c := range []Control{"Esc", "F12", "Pad Start", "Pad Up", LeftClick, "Ctrl+Z", ""} {
		for slot := range Slots {
			if slot.Takes(c) {
				t.Errorf("%v takes %q", slot, c)
			}
		}
	}
}

func TestBadBindingsAreNamed(t *testing.T) {
	for want, named := range map[string]map[string]Control{
		`player1_up and player1_brace are both "E"`: {"player1_up": "E"},
		`pad_dash cannot be "Space"`:                {"pad_dash": "Space"},
		`did you mean "player2_dash"`:               {"player2_dahs": "X"},
	} {
		named["player2_up"] = "left shift"
		b, err := BindingsFrom(named)
		check.Says(t, err, want)
		var sound Bindings
		sound.Bind(7, "Left Shift")
		check.Equal(t, "the bindings", b, sound)
	}
	b, err := BindingsFrom(map[string]Control{"player1_up": "E", "player1_left": "W"})
	check.Says(t, err, `both "E"`, `both "W"`)
	check.Equal(t, "after one clash has led to another", b, Bindings{})
}

func TestPromptsFollowTheLayoutAndTheBindings(t *testing.T) {
	var k Keymap
	check.Equal(t, "on a US keyboard", [...]string{k.Prompt(LeftKeys, Up), k.Prompt(RightKeys, Up), k.Prompt(Mouse, Back)}, [...]string{"WASD", "Arrows", "Esc"})
	for key, letter := range map[Control]string{"W": "z", "A": "q", "/": "!", "E": "ث", "C": ""} {
		k.SetLetter(key, letter)
	}
	check.Equal(t, "on AZERTY", [...]string{k.Prompt(LeftKeys, Up), k.Prompt(RightKeys, Brace)}, [...]string{"ZQSD", "!"})
	check.Equal(t, "an Arabic letter and a dead key", [...]string{k.Prompt(LeftKeys, Brace), k.Prompt(LeftKeys, Camera)}, [...]string{"E", "C"})
	for i, c := range []Control{"Num 8", "Num 4", "Num 5", "Num 6"} {
		k.Bind(Slot(7+i), c)
	}
	k.Bind(0, "Tab")
	check.Equal(t, "rebound", [...]string{k.Prompt(RightKeys, Up), k.Prompt(LeftKeys, Up)}, [...]string{"Num 8456", "Tab Q S D"})
}

// A file of release 0.1.0 has no signature or retry keys, and may hold any controls in the others.
func TestANewSlotNeverTakesAControlThatASavedSettingUses(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	moved := 0
	for range 200 {
		var old Bindings
		for range 60 {
			slot := Slot(random.IntN(int(Slots)))
			choices := free(slotRows[slot].source)
			old.Bind(slot, choices[random.IntN(len(choices))])
		}
		saved := old.Named()
		maps.DeleteFunc(saved, func(key string, _ Control) bool {
			return strings.HasSuffix(key, "_signature") || strings.HasSuffix(key, "_retry")
		})

		read, err := BindingsFrom(saved)
		check.OK(t, err) // so no two slots share a control
		for key, control := range saved {
			check.Equal(t, key, read.Named()[key], control)
		}
		if read.controlFor(LeftKeys, Signature) != "Q" {
			moved++
		}
	}
	check.Equal(t, "some files used Q", moved > 10, true)
}
