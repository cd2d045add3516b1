package input

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

func pad(model string, port int) PadReading {
	return PadReading{Port: port, Model: model, Name: fmt.Sprint(model, port)}
}

func holding(r PadReading, c Control) PadReading {
	buttons := PadButtons()
	r.Down[slices.Index(buttons[:], c)] = true
	return r
}

func (s *State) poll(readings ...PadReading) {
	s.SetPads(readings)
	s.NextFrame()
}

func (s *State) seating() string {
	var names []string
	for place := range Pads {
		name, present := s.PadName(place)
		names = append(names, map[bool]string{true: name, false: "-"}[present])
	}
	return strings.Join(names, " ")
}

func TestAPadComesBackToItsPlace(t *testing.T) {
	var s State
	for _, step := range []struct {
		plugged []PadReading
		want    string
		lost    Sources
	}{
		{[]PadReading{pad("a", 0), pad("b", 1)}, "a0 b1 - -", 0},
		{nil, "- - - -", Of(Pad, Pad+1)},
		{[]PadReading{pad("b", 0)}, "- b0 - -", 0}, // the system gives it the first free port
		{[]PadReading{pad("b", 0), pad("spare", 1)}, "spare1 b0 - -", 0},
		{[]PadReading{pad("b", 0), pad("spare", 1), pad("a", 2)}, "a2 b0 spare1 -", Of(Pad)},
		{[]PadReading{pad("b", 0), pad("spare", 1), pad("a", 2), pad("a", 3), pad("fifth", 9)}, "a2 b0 spare1 a3", 0},
		{[]PadReading{pad("b", 0), pad("spare", 1)}, "- b0 spare1 -", Of(Pad, Pad+3)},
		{[]PadReading{pad("b", 0), pad("spare", 1), pad("a", 3)}, "- b0 spare1 a3", 0},
	} {
		s.poll(step.plugged...)
		check.Equal(t, "the places", s.seating(), step.want)
		check.Equal(t, "lost at "+step.want, s.Lost, step.lost)
	}
}

func TestUnpluggingLetsGoOfThatPadAlone(t *testing.T) {
	var s State
	s.poll(pad("a", 0), pad("b", 1))
	s.poll(holding(pad("a", 0), "Pad A"), holding(pad("b", 1), "Pad A"))
	s.poll(holding(pad("b", 1), "Pad A"))
	check.Equal(t, "held", [...]bool{s.Held(Of(Pad), Confirm), s.Held(Of(Pad+1), Confirm)}, [...]bool{false, true})
}

func TestAStickHasADeadZoneAndReachesOne(t *testing.T) {
	var s State
	r := pad("a", 0)
	s.poll(r)
	for _, c := range [][2]float64{{0.2, 0}, {0.625, 0.5}, {1, 1}, {1.3, 1}, {0, 0}, {math.NaN(), 0}, {math.Inf(1), 0}} {
		r.Stick.X = c[0]
		s.poll(r)
		check.Near(t, fmt.Sprint("a lean of ", c[0]), s.Direction(Anyone).X, c[1], 1e-12)
	}
}

func TestATremblingStickIsOnePress(t *testing.T) {
	var s State
	r := pad("a", 0)
	presses := 0
	for _, r.Stick.Y = range []float64{0, 0.64, 0.61, 0.64, 0.6, 0.66} {
		s.poll(r)
		if s.Pressed(Anyone, Down) {
			presses++
		}
	}
	check.Equal(t, "presses", presses, 1)
}

func TestWhatAWrongMappingJamsDoesNothing(t *testing.T) {
	var s State
	r := holding(pad("a", 0), "Pad A")
	r.Stick.Y = -1 // a trigger at rest, mapped as the stick
	s.poll(r)
	s.poll(holding(r, "Pad B"))
	check.Equal(t, "the direction", s.Direction(Anyone), Point{})
	check.Equal(t, "the jammed button and a sound one", [...]bool{s.Held(Anyone, Confirm), s.Held(Anyone, Brace)}, [...]bool{false, true})
}

func TestPadsAreNotHeededFromAnotherWindow(t *testing.T) {
	var s State
	rest := pad("a", 0)
	s.poll(rest)
	s.SetFocus(false)
	s.poll(rest)
	s.poll(holding(rest, "Pad A"))
	away := s.Held(Anyone, Confirm)
	s.SetFocus(true)
	s.poll(holding(rest, "Pad A"))
	back := s.Held(Anyone, Confirm)
	s.poll(rest)
	s.poll(holding(rest, "Pad A"))
	check.Equal(t, "held while away, on coming back, and afresh", [...]bool{away, back, s.Held(Anyone, Confirm)}, [...]bool{false, false, true})
}
