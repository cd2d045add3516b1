package challenge

import (
	"fmt"
	"strconv"
	"strings"

	"gyre/internal/base/geom"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// A Solution is an attempt as a person at a keyboard could give it: an aim, and then the keys that are down in each
// tenth of a second. It implements match.Player.
type Solution struct {
	Top     string    `json:"top,omitempty"` // the formula of a build
	Spot    Spot      `json:"spot_mm"`
	Heading float64   `json:"heading_deg"`
	Tilt    float64   `json:"tilt_deg"`
	Reverse bool      `json:"reverse,omitempty"`
	Keys    Recording `json:"keys,omitempty"`
}

// TickSteps is the steps for which each Keys of a solution is held.
const TickSteps = physics.StepRate / 10

// Keys is a set of keys that are down.
type Keys uint8

// The keys. The directions are those of the screen.
const (
	Up Keys = 1 << iota
	Left
	Down
	Right
	DashKey
	BraceKey
	SignatureKey
)

// keyLetters names the keys in order, after their default bindings. The space bar is written as an underscore.
const keyLetters = "WASD_EQ"

// Direction is the way along the floor in which the keys steer, of length one or none.
func (k Keys) Direction() geom.Vec {
	var sum geom.Vec
	for i, way := range [...]geom.Vec{{Z: -1}, {X: -1}, {Z: 1}, {X: 1}} {
		if k&(1<<i) != 0 {
			sum = sum.Add(way)
		}
	}
	return sum.Unit()
}

// Command is what the keys ask for.
func (k Keys) Command() match.Command {
	return match.Command{Steer: k.Direction(), Action: k&DashKey != 0, Brace: k&BraceKey != 0, Signature: k&SignatureKey != 0}
}

// A Recording is the keys of each tick from the launch. As text it is runs such as "WD3 _5 2", each of some letters
// and the ticks for which they are held.
type Recording []Keys

// maxRun is the longest run in a recording's text, in ticks.
const maxRun = 6000

// MarshalText implements encoding.TextMarshaler.
func (r Recording) MarshalText() ([]byte, error) {
	var runs []string
	for start := 0; start < len(r); {
		end := start
		for end < len(r) && r[end] == r[start] {
			end++
		}
		var letters []byte
		for i := range len(keyLetters) {
			if r[start]&(1<<i) != 0 {
				letters = append(letters, keyLetters[i])
			}
		}
		runs = append(runs, string(letters)+strconv.Itoa(end-start))
		start = end
	}
	return []byte(strings.Join(runs, " ")), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Recording) UnmarshalText(text []byte) error {
	*r = nil
	for run := range strings.FieldsSeq(string(text)) {
		count := strings.TrimLeft(run, keyLetters)
		ticks, err := strconv.Atoi(count)
		if err != nil || ticks < 1 || ticks > maxRun {
			return fmt.Errorf("%.20q is not some of the keys %s and then from 1 to %d ticks", run, keyLetters, maxRun)
		}
		var keys Keys
		for _, letter := range strings.TrimSuffix(run, count) {
			keys |= 1 << strings.IndexRune(keyLetters, letter)
		}
		for range ticks {
			*r = append(*r, keys)
		}
	}
	return nil
}

// Aim is how the solution holds the launcher.
func (s Solution) Aim() match.Aim {
	return match.Aim{Spot: s.Spot.Vec(), Heading: units.Angle(s.Heading) * units.Degree, Tilt: units.Angle(s.Tilt) * units.Degree}
}

// Tick is how many ticks a match has run since its launch.
func Tick(m *match.Match) int { return int(float64(m.Clock()*physics.StepRate)+0.5) / TickSteps }

// Command implements match.Player. It launches at once.
func (s Solution) Command(m *match.Match, _ int) match.Command {
	if m.Phase() != moment.Battle {
		return match.Command{Aim: s.Aim(), Reverse: s.Reverse, Action: true}
	}
	if tick := Tick(m); tick < len(s.Keys) {
		return s.Keys[tick].Command()
	}
	return match.Command{}
}

// Try plays a solution to its end.
func (c *Challenge) Try(s Solution) (Result, error) {
	a, err := c.Start(c.Built(s.Top), s)
	if err != nil {
		return Result{}, err
	}
	return a.Play(), nil
}

// Idle is doing nothing but launching, with the aim and the top that the challenge begins with.
func (c *Challenge) Idle() Solution {
	aim := c.From.Side().DefaultAim()
	spot := aim.Spot.Scale(1 / float64(units.Millimetre))
	return Solution{Spot: Spot{spot.X, -spot.Z}, Heading: aim.Heading.Degrees(), Tilt: aim.Tilt.Degrees()}
}
