package input

import (
	"fmt"
	"math"
	"testing"

	"gyre/internal/testing/check"
)

func TestTapsWithinOneFrameAreEachSeen(t *testing.T) {
	var s State
	for range 2 {
		s.Set("Space", 0, true)
		s.Set("Space", 0, false)
	}
	for frame, down := range []bool{true, false, true, false, false} {
		s.NextFrame()
		check.Equal(t, fmt.Sprint("pressed and held in frame ", frame), [...]bool{s.Pressed(Anyone, Confirm), s.Held(Anyone, Confirm)}, [...]bool{down, down})
	}
}

func TestEachPlayerSeesOnlyTheirOwnControls(t *testing.T) {
	var s State
	s.Set("W", 0, true)
	s.Set("D", 0, true)
	s.Set("Left", 0, true)
	s.Set("Pad A", 2, true)
	s.NextFrame()
	check.Near(t, "a diagonal's x", s.Direction(Of(LeftKeys)).X, math.Sqrt2/2, 1e-12)
	check.Near(t, "a diagonal's y", s.Direction(Of(LeftKeys)).Y, -math.Sqrt2/2, 1e-12)
	check.Equal(t, "the arrows", s.Direction(Of(RightKeys)), Point{X: -1})
	check.Equal(t, "confirm on pads 2 and 3", [...]bool{s.Held(Of(Pad+1), Confirm), s.Held(Of(Pad+2), Confirm)}, [...]bool{false, true})
	check.Equal(t, "the prompt", s.Keymap.Prompt(s.Last, Confirm), "A")
}

func TestLosingTheFocusLetsGoAndSaysSo(t *testing.T) {
	var s State
	s.Set("Space", 0, true)
	s.NextFrame()
	s.Set("E", 0, true) // not yet seen by a frame
	s.SetFocus(false)
	s.NextFrame()
	check.Equal(t, "lost", s.Lost, Anyone)
	check.Equal(t, "held", [...]bool{s.Held(Anyone, Confirm), s.Held(Anyone, Brace), s.Pressed(Anyone, Brace)}, [3]bool{})
	s.NextFrame()
	check.Equal(t, "lost a frame later", s.Lost, 0)
}

func TestAKeyHeldThroughARebindingDoesNotStick(t *testing.T) {
	var s State
	var b Bindings
	s.Set("W", 0, true)
	s.NextFrame()
	b.Bind(0, "T")
	s.Rebind(b)
	s.Set("W", 0, false)
	s.Set("G", 0, true)
	s.NextFrame()
	check.Equal(t, "up is held", s.Held(Anyone, Up), false)
	check.Equal(t, "a key with no job is caught", s.Caught, "G")
	s.Set("T", 0, true)
	s.NextFrame()
	check.Equal(t, "the new key works", s.Pressed(Of(LeftKeys), Up), true)
}
