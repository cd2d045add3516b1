package driver

import (
	"gyre/engine"
	"gyre/internal/input"
	"gyre/internal/sim/moment"
)

// Setting is a chooser on the selection screen, in the order of the focus.
type Setting int

// The settings.
const (
	FirstTop Setting = iota
	FirstSpin
	FirstPlayer
	SecondTop
	SecondSpin
	SecondPlayer
	Stadium
	Rules
	Target
	startButton = Target + 2
)

// Choose steps a setting so many times to the right, or to the left if
// negative, and puts the focus back on Start.
func (r *Rig) Choose(setting Setting, steps int) {
	repeat := func(control input.Control, times int) {
		for range times {
			r.Tap(control)
		}
	}
	repeat("Up", int(startButton-setting))
	repeat("Right", steps)
	repeat("Left", -steps)
	repeat("Down", int(startButton-setting))
}

// Launch winds with a control, lets go on "Go", and waits for the battle.
func (r *Rig) Launch(control input.Control) {
	r.Until("the launch screen", r.On(engine.Launch))
	r.Frame()
	r.Set(control, true)
	r.Until("Go", func() bool { return r.Now().Phase == moment.Countdown && r.Now().Clock > -0.02 })
	r.Set(control, false)
	r.Until("the battle", r.On(engine.Battle))
}

// Decided reports whether the round on show is over.
func (r *Rig) Decided() bool { return r.Now().Phase == moment.Decided }

// LeaveRound waits for the finish, and presses a control until the battle screen has gone.
func (r *Rig) LeaveRound(control input.Control) {
	r.Until("a finish", r.Decided)
	for r.Err == nil && r.On(engine.Battle)() {
		r.Tap(control)
	}
}

// NextRound goes on from a finish to the next battle, in a rematch if need be.
func (r *Rig) NextRound() {
	if r.LeaveRound("Enter"); r.On(engine.Results)() {
		r.Tap("Enter")
	}
	r.Launch("Space")
}
