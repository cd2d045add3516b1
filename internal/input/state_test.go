package input

import (
	"fmt"
	"math"
	"testing"

	"gyre/internal/check"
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
	check.Equal(t, "the prompt", Prompt(s.Last, Confirm), "A")
}

func TestAStickHasADeadZoneAndReachesOne(t *testing.T) {
	var s State
	for lean, want := range map[float64]float64{0.2: 0, 0.625: 0.5, 1: 1, 1.3: 1} {
		s.SetStick(0, Point{X: lean})
		check.Near(t, fmt.Sprint("a lean of ", lean), s.Direction(Anyone).X, want, 1e-12)
	}
}
