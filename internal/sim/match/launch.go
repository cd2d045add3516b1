package match

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// The launch.
const (
	FullSpin    units.Spin  = 900
	WeakestPull units.Ratio = 0.7
	AssistPull  units.Ratio = 0.9
	MaxTilt                 = 12 * units.Degree

	// A release within PerfectTiming of "Go" has full power, which falls evenly
	// to WeakestPull at WorstTiming. A launcher still held then lets go by itself.
	PerfectTiming units.Time = 0.05
	WorstTiming   units.Time = 0.35

	// Beat is the time between "3", "2", "1" and "Go".
	Beat      = units.Time(beatSteps) / physics.StepRate
	beatSteps = 156

	launchSpeed = 0.22  // m/s along the heading
	launchDrop  = 0.008 // m from the tip down to the floor
)

// Aim is how a launcher is held.
type Aim struct {
	Spot    geom.Vec // on the floor; its height is ignored
	Heading units.Angle
	Tilt    units.Angle // towards the heading, or away from it if negative
}

// Side is the sector of the floor from which a seat may launch.
type Side struct {
	Bearing, HalfWidth float64 // rad
	Near, Far          float64 // m from the centre
}

// Side gives the first seat the left of the stadium, and spaces the rest evenly.
func (m *Match) Side(seat int) Side {
	if m.setup.Drill != nil {
		return m.setup.Drill.Side
	}
	const (
		usualRadius = 0.0301 // m: that of the largest layer of the usual sizes
		clearance   = 0.031  // m: a little more
	)
	extra := 0.0 // m by which the largest top is larger than that
	for i := range m.seats {
		extra = max(extra, float64(m.seats[i].entrant.Top.Parts[parts.Layer].Radius())-usualRadius)
	}
	wall := float64(m.stadium.Body.Spec().Wall.Radius)
	count := float64(len(m.seats))
	share := math.Pi / count
	sin, _ := geom.SinCos(share)
	least := 1.05*clearance + float64(1.05*extra)
	near := max(0.32*wall, least/sin)
	if extra > 0 { // many large tops may not fit in a ring, and must then start touching
		near = max(least, min(near, wall-least))
	}
	// This is the angle that a top covers to each side of its centre, when it stands as near the middle as it may.
	taken := geom.Atan2(clearance+extra, math.Sqrt(float64(near*near)-clearance*clearance-float64(extra*(2*clearance+extra))))
	return Side{math.Pi + float64(2*share*float64(seat)), geom.Clamp(share-taken, 0, 0.85), near, max(near, wall-0.045-extra)}
}

// DefaultAim is from the middle of the side, a little wide of the centre.
func (s Side) DefaultAim() Aim {
	return Aim{geom.Polar(geom.Lerp(s.Near, s.Far, 0.6), 0, s.Bearing), units.Angle(s.Bearing + math.Pi - 0.7), 4 * units.Degree}
}

// Clamp is the nearest aim that is allowed.
func (s Side) Clamp(aim Aim) Aim {
	if !aim.Spot.Finite() || !geom.V(float64(aim.Heading), float64(aim.Tilt), 0).Finite() {
		return s.DefaultAim()
	}
	radius := aim.Spot.Flat().Len()
	off := math.Remainder(aim.Spot.Bearing()-s.Bearing, geom.Tau)
	if radius < s.Near || radius > s.Far || math.Abs(off) > s.HalfWidth {
		aim.Spot = geom.Polar(geom.Clamp(radius, s.Near, s.Far), 0, s.Bearing+geom.Clamp(off, -s.HalfWidth, s.HalfWidth))
	}
	aim.Spot.Y = 0
	aim.Tilt = geom.Clamp(aim.Tilt, -MaxTilt, MaxTilt)
	return aim
}

// LaunchSpin returns the spin that a launch at full power gives a top. One that rolls on a ball, as a tippe top does,
// gets what fingers could give it. At FullSpin its broad tip would carry it out of the bowl before it could turn over.
func LaunchSpin(top *parts.Top) units.Spin {
	const byHand = 0.4 * FullSpin
	if top.Rolls() {
		return byHand
	}
	return FullSpin
}

// Power returns the share of LaunchSpin that a launch gets, for a release at the given time from "Go".
func Power(miss units.Time) units.Ratio {
	late := geom.Clamp((math.Abs(float64(miss))-float64(PerfectTiming))/float64(WorstTiming-PerfectTiming), 0, 1)
	return units.Ratio(geom.Lerp(1, float64(WeakestPull), late))
}

// launcher is a seat's state before the launch.
type launcher struct {
	aim            Aim // as the player gave it
	ready, winding bool
	power          units.Ratio
}

// aim holds the top where the launch would put it, at AssistPull, so that its
// path can be forecast.
func (m *Match) aim(i int, aim Aim) {
	m.seats[i].aim = aim
	mustPlace(m.seats[i].body.Hold(m.startState(i, aim, AssistPull)))
}

func mustPlace(err error) {
	if err != nil {
		panic(err) // Side.Clamp lets through only finite aims
	}
}

func (m *Match) launchState(i int, aim Aim, power units.Ratio) physics.State {
	return m.stateAt(i, m.Side(i).Clamp(aim), power)
}

// stateAt is that of a top which leaves a launcher held anywhere.
func (m *Match) stateAt(i int, aim Aim, power units.Ratio) physics.State {
	tip := m.seats[i].body.Spec().Tip
	sin, cos := geom.SinCos(float64(aim.Tilt))
	axis := geom.Polar(sin, cos, float64(aim.Heading))
	aim.Spot.Y = float64(m.stadium.Body.Height(units.Length(aim.Spot.X), units.Length(aim.Spot.Z))+tip.Depth) + launchDrop
	top := &m.seats[i].entrant.Top
	spin := float64(LaunchSpin(top)) * float64(power) * float64(1+top.Parts[parts.Layer].Gearing) * top.Direction.Sign()
	if m.seats[i].reversed {
		spin = -spin
	}
	return physics.State{
		Position:        geom.As[units.Length](aim.Spot.Plus(float64(tip.Offset), axis)),
		Velocity:        geom.As[units.Speed](geom.Polar(launchSpeed, 0, float64(aim.Heading))),
		Axis:            geom.As[units.Ratio](axis),
		AngularVelocity: geom.As[units.Spin](axis.Scale(spin)),
	}
}

// runLaunchers starts the countdown once everyone has begun to wind, and
// launches all the tops together once everyone has let go.
func (m *Match) runLaunchers() {
	if m.setup.Drill != nil {
		m.runDrillLauncher()
		return
	}
	if m.phase == moment.Countdown {
		m.clock++
	}
	ready := true
	holding := false
	for i := range m.seats {
		s := &m.seats[i]
		assist := m.seats[i].command.Assist
		if s.command.Aim != s.aim {
			m.aim(i, s.command.Aim)
		}
		// The last release counts, so a player who lets go early can wind again.
		switch {
		case assist:
			s.power = AssistPull
		case m.phase == moment.Aiming:
			s.power = WeakestPull
		case s.winding:
			s.power = Power(m.Clock())
		}
		s.winding = s.command.Action
		s.ready = s.ready || s.command.Action
		ready = ready && s.ready
		holding = holding || s.winding && !assist
	}
	if m.phase == moment.Aiming && ready {
		m.phase = moment.Countdown
		m.clock = -3 * beatSteps
		m.showSpins()
	}
	if m.phase != moment.Countdown {
		return
	}
	if m.clock == 0 {
		m.emit(moment.Event{Kind: moment.Go, Top: -1})
	} else if m.clock%beatSteps == 0 {
		m.emit(moment.Event{Kind: moment.Count, Top: -1})
	}
	if m.clock >= 0 && !holding && !m.setup.FixedLaunch || m.Clock() >= WorstTiming {
		m.launch()
	}
}

// showSpins fixes every top's direction in the same step. Until then the choices
// are only in the commands, so nothing that a player can see depends on them.
func (m *Match) showSpins() {
	if !m.Arcade() {
		return
	}
	for i := range m.seats {
		m.takeDirection(i, m.seats[i].command.Reverse)
	}
	m.emit(moment.Event{Kind: moment.SpinsShown, Top: -1})
}

// takeDirection gives a top that is in its launcher its entrant's parts, or their mirror images.
func (m *Match) takeDirection(i int, reversed bool) {
	s := &m.seats[i]
	s.reversed = reversed
	s.body.Reshape(s.form().plain)
	m.aim(i, s.aim)
}

func (m *Match) launch() {
	m.phase = moment.Battle
	m.clock = 0
	for i := range m.seats {
		s := &m.seats[i]
		mustPlace(s.body.Launch(m.startState(i, s.aim, s.power)))
		s.winding = false
		s.moves = freshMoves()
		s.spin = s.body.Spin().Abs()
		m.record.Tops[i].Team = m.Team(i)
		m.record.Tops[i].Reversed = s.reversed
		m.record.Tops[i].Power = s.power
		m.record.Tops[i].Energy = s.body.Energy()
		m.announce(moment.Launched, i, 0)
	}
	m.sampleSpins()
}
