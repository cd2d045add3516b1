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
func (d *Driver) Choose(setting Setting, steps int) {
	repeat := func(control input.Control, times int) {
		for range times {
			d.Tap(control)
		}
	}
	repeat("Up", int(startButton-setting))
	repeat("Right", steps)
	repeat("Left", -steps)
	repeat("Down", int(startButton-setting))
}

// Launch winds with a control, lets go on "Go", and waits for the battle.
func (d *Driver) Launch(control input.Control) {
	d.Until("the launch screen", d.On(engine.Launch))
	d.Frame()
	d.Set(control, true)
	d.Until("Go", func() bool { return d.Now().Phase == moment.Countdown && d.Now().Clock > -0.02 })
	d.Set(control, false)
	d.Until("the battle", d.On(engine.Battle))
}

// Decided reports whether the round on show is over.
func (d *Driver) Decided() bool { return d.Now().Phase == moment.Decided }

// LeaveRound waits for the finish, and presses a control until the battle screen has gone.
func (d *Driver) LeaveRound(control input.Control) {
	d.Until("a finish", d.Decided)
	for d.Err == nil && d.On(engine.Battle)() {
		d.Tap(control)
	}
}

// NextRound goes on from a finish to the next battle, in a rematch if need be.
func (d *Driver) NextRound() {
	d.LeaveRound("Enter")
	if d.On(engine.Results)() {
		d.Tap("Enter")
	}
	d.Launch("Space")
}
