package driver

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gyre/engine"
	"gyre/internal/input"
	"gyre/internal/sim/moment"
	"gyre/internal/view/ui"
)

// Setting is a choice on the selection screen.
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
	Venue
)

// Choose steps a setting so many times to the right, or to the left if negative, and puts the focus back on Start. The
// grid of tops begins with Random, which counts as a step. Choosing a top needs at most one person.
func (d *Driver) Choose(setting Setting, steps int) {
	label := [...]string{"Pick ", "Spin", "Player", "Pick ", "Spin", "Player", "Stadium", "Rules", "First to", "Venue"}[setting]
	skip := 0
	if setting >= SecondTop && setting <= SecondPlayer {
		skip = 1
	}
	d.Frame()
	inGrid := setting == FirstTop || setting == SecondTop
	if d.UI.Enlarged() && setting <= SecondPlayer && !inGrid { // only the card of the open tab is on show
		d.hover("Pick ", skip)
		d.Tap(input.LeftClick)
		skip = 0
	}
	d.hover(label, skip)
	if inGrid {
		d.Tap(input.LeftClick, "Down")
	}
	for range steps {
		d.Tap("Right")
	}
	for range -steps {
		d.Tap("Left")
	}
	if inGrid {
		d.Tap("Enter")
	}
	d.hover("Start", 0)
}

// Reveal turns the wheel until what has a label is scrolled into view.
func (d *Driver) Reveal(label string) {
	d.RevealSpot(slices.IndexFunc(d.UI.Spots(), func(s ui.Spot) bool { return s.Label == label }))
}

// RevealSpot is like Reveal, for the spot with an index. It does nothing if there is none.
func (d *Driver) RevealSpot(index int) {
	const deepest = 4 // views, one inside another
	for range deepest {
		if index < 0 || index >= len(d.UI.Spots()) {
			return
		}
		over, notches := d.UI.Spots()[index].Hidden()
		if notches == 0 {
			return
		}
		d.Point(over)
		d.Send(func(in *input.State) { in.Scroll(notches) })
		d.Frame()
		d.Frame()
	}
}

// hover gives the focus to a widget whose label has a prefix, after skipping so many others that have it.
func (d *Driver) hover(prefix string, skip int) {
	d.RevealSpot(slices.IndexFunc(d.UI.Spots(), func(s ui.Spot) bool { return strings.HasPrefix(s.Label, prefix) }))
	spots := slices.DeleteFunc(slices.Clone(d.UI.Spots()), func(s ui.Spot) bool { return !strings.HasPrefix(s.Label, prefix) })
	if skip >= len(spots) {
		d.Err = cmp.Or(d.Err, fmt.Errorf("there is no %q on the %v screen", prefix, d.Engine.Current()))
		return
	}
	d.Point(spots[skip].At(0.4))
	d.Point(spots[skip].At(0.5)) // a widget takes the focus from a pointer that moves on it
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
