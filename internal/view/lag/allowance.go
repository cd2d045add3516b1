// Package lag measures how late a player's picture and sound are, and makes up for it. It changes what is shown and
// when steps run, but never what a step does, so replays and online matches need not know of it.
package lag

import (
	"slices"
	"time"

	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// The times in which a person must answer with a brace.
const (
	windUpWindow = units.Time(match.WindUpSteps) / physics.StepRate
	rescueWindow = units.Time(match.RescueSteps) / physics.StepRate
)

// countdownBeats is the number of beats before "Go".
const countdownBeats = 3

// An Allowance makes up for lag in one match. The countdown is known in advance, so it is shown and sounded early.
// A rival's wind-up and a rescue are not, so a local match runs slower while they last.
type Allowance struct {
	Picture, Sound time.Duration // how late each reaches the player

	sounded int                         // beats of this round's countdown, with "Go" as the last
	slowed  [moment.MaxTops]units.Ratio // the pace for each seat's open window; 0 if it has none
}

// inGame converts a lag to game time, which runs at the given speed.
func inGame(lag time.Duration, speed units.Ratio) units.Time {
	return units.Time(lag.Seconds() * float64(speed))
}

// Pace returns the share of its speed at which a local match should run its next frame. Each window that one of the
// people must answer then lasts longer by the picture's lag, so it is whole when it reaches them.
func (a *Allowance) Pace(m *match.Match, people []int, speed units.Ratio) units.Ratio {
	lag := inGame(a.Picture, speed)
	pace := units.Ratio(1)
	for seat := range m.Seats() {
		switch top := m.Sight(seat); {
		case m.Phase() != moment.Battle:
			a.slowed[seat] = 0
		case top.Rescue == moment.Caught && slices.Contains(people, seat):
			a.slowed[seat] = units.Ratio(rescueWindow / (rescueWindow + lag))
		case top.Move != moment.WindingUp:
			a.slowed[seat] = 0
		case m.Nearest(seat) != seat && slices.Contains(people, m.Nearest(seat)):
			a.slowed[seat] = units.Ratio(windUpWindow / (windUpWindow + lag))
		}
		if a.slowed[seat] > 0 {
			pace = min(pace, a.slowed[seat])
		}
	}
	return pace
}

// Lead changes a moment that has just been captured, so that each cue in it reaches the player on time.
func (a *Allowance) Lead(now *moment.Moment, speed units.Ratio) {
	a.leadBeats(now, inGame(a.Sound, speed))
	if now.Phase == moment.Countdown {
		now.Clock = min(now.Clock+inGame(a.Picture, speed), match.WorstTiming)
	}
	// A slowed window's ring closes at its usual rate and then waits, so it is seen to close just as the window does.
	for seat := range now.Tops {
		switch top := &now.Tops[seat]; {
		case a.slowed[seat] == 0:
		case top.Rescue == moment.Caught:
			top.RescueProgress = min(1, top.RescueProgress/a.slowed[seat])
		case top.Move == moment.WindingUp:
			top.MoveProgress = min(1, top.MoveProgress/a.slowed[seat])
		}
	}
}

// leadBeats replaces the countdown's events with earlier ones. The first beat cannot be foreseen, and stays.
func (a *Allowance) leadBeats(now *moment.Moment, lead units.Time) {
	if lead == 0 {
		a.sounded = 0
		return
	}
	now.Events = slices.DeleteFunc(now.Events, func(e moment.Event) bool { return e.Kind == moment.Count || e.Kind == moment.Go })
	due := 0
	switch {
	case now.Phase == moment.Countdown:
		due = min(countdownBeats+1, int((now.Clock+lead)/match.Beat+countdownBeats+1))
	case now.Phase == moment.Battle && a.sounded > 0: // a long frame may have run through "Go"
		due = countdownBeats + 1
	default:
		a.sounded = 0
	}
	if due <= a.sounded {
		return
	}
	a.sounded = due
	beat := moment.Event{Kind: moment.Count, Top: -1}
	if due > countdownBeats {
		beat.Kind = moment.Go
	}
	now.Events = append(now.Events, beat)
}
