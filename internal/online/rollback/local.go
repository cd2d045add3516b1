package rollback

import (
	"time"

	"gyre/internal/sim/moment"
	"gyre/physics"
)

// AimTime is how long a player has to aim. The launcher then winds by itself, so that nobody can hold up a match.
const AimTime = 30 * time.Second

// Delay is how many ticks after a press it takes effect. Each tick of delay is a tick less to predict.
type Delay struct {
	Input int
	// Brace is at least Input. A late brace is what turns a shown drain into a block, so it is worth more delay.
	Brace int
}

// maxDelay is the longest in delayFor.
const maxDelay = 5

// delayFor chooses the delay for a one-way latency. docs/online.md has the measurements.
func delayFor(oneWay time.Duration) Delay {
	switch {
	case oneWay <= 25*time.Millisecond:
		return Delay{1, 1}
	case oneWay <= 45*time.Millisecond:
		return Delay{2, 2}
	case oneWay <= 70*time.Millisecond:
		return Delay{2, 4}
	}
	return Delay{3, maxDelay}
}

// sampler turns the commands that this machine's player gives at each step into an input for each tick.
type sampler struct {
	pressed buttons // in any step since the last tick, so that a short tap is not lost
	braces  uint8   // whether the brace was pressed in each of the last ticks, with the latest in the lowest bit
	delay   Delay   // zero until the launch

	chosen, reversed bool // the player has begun to wind, which fixes their secret choice of spin
}

// Choice returns the player's choice of spin, once they have made it by winding their launcher.
func (r *Round) Choice() (reversed, made bool) { return r.local.reversed, r.local.chosen }

// Delay is the delay in effect. There is none in the launcher, so a release is judged by the countdown that its player
// saw. The launch itself comes at a fixed step, by when both releases have arrived.
func (r *Round) Delay() Delay { return r.local.delay }

// AimTimeLeft is the time until the launcher winds by itself.
func (r *Round) AimTimeLeft() time.Duration {
	return max(0, AimTime-time.Duration(r.reached)*time.Second/physics.StepRate)
}

// sample asks the player for a command, and at the start of a tick makes an input of it.
func (r *Round) sample() {
	s := &r.local
	command := r.Player.Command(r.Match, r.Seat)
	s.pressed |= buttonsOf(command)
	if !s.chosen && (command.Action || r.AimTimeLeft() == 0) {
		s.chosen = true
		s.reversed = command.Reverse
	}
	if r.reached%TickSteps != 0 {
		return
	}
	in := Input{buttons: s.pressed, steer: steerOf(command)}
	s.pressed = 0
	if r.Match.Phase() < moment.Battle {
		in.buttons = r.launcherButtons(in.buttons)
		in.steer = [2]int8{}
		in.aim = aimOf(r.Match.Side(r.Seat).Clamp(command.Aim))
	} else {
		in.buttons = s.battleButtons(in.buttons, r.RTT()/2)
	}
	for len(r.inputs[r.Seat]) <= r.reached/TickSteps+s.delay.Input {
		r.add(r.Seat, in)
	}
}

// launcherButtons holds back the winding until both choices of spin are out, and then makes sure that it happens.
func (r *Round) launcherButtons(pressed buttons) buttons {
	pressed = pressed&(action|assist) | aiming
	switch {
	case !r.revealed:
		return pressed &^ action
	case r.woundAt[r.Seat] == MaxTicks:
		return pressed | action
	}
	return pressed
}

// battleButtons gives the brace its extra delay. The delays are chosen once, at the launch.
func (s *sampler) battleButtons(pressed buttons, oneWay time.Duration) buttons {
	if s.delay == (Delay{}) {
		s.delay = delayFor(oneWay)
	}
	s.braces <<= 1
	if pressed&brace != 0 {
		s.braces |= 1
	}
	pressed &^= brace
	if s.braces>>(s.delay.Brace-s.delay.Input)&1 != 0 {
		pressed |= brace
	}
	return pressed
}
