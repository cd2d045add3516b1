// Package tutorial is "How to play": steps that a person works through in real rounds, against a coach.
package tutorial

import (
	"cmp"
	"strings"

	"gyre/internal/base/geom"
	"gyre/internal/input"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
)

// step is one thing to learn. In its text, {move}, {action} and {brace} stand for the person's controls.
type step struct {
	title, text string
	battle      bool // it is practised after the launch
	goal        float64
	// gain is how far a frame has brought the person, who is in seat 0, towards the goal.
	gain func(l *Lesson, now *moment.Moment, elapsed float64) float64
}

func count(kind moment.EventKind, seat int) func(*Lesson, *moment.Moment, float64) float64 {
	return func(_ *Lesson, now *moment.Moment, _ float64) (n float64) {
		for _, e := range now.Events {
			if e.Kind == kind && e.Top == seat {
				n++
			}
		}
		return n
	}
}

const (
	aiming = iota
	launching
	steering
	dashing
	bracing
	feinting
	finishing
)

func steps() []step {
	return []step{
		aiming: {"Aim", "Move your top with {move}. The dashed line is its first second.", false, 0.04, func(l *Lesson, now *moment.Moment, _ float64) float64 {
			if now.Phase != moment.Aiming {
				return 1 // they are ahead of the lesson
			}
			return now.Tops[0].Position.Sub(cmp.Or(l.was, now.Tops[0].Position)).Flat().Len()
		}},
		launching: {"Launch", "Hold {action} to wind, and let go as the marker reaches the gold.", false, 1, count(moment.Launched, 0)},
		steering: {"Steer", "Push your top about with {move}. Every move costs a little spin.", true, 2, func(_ *Lesson, now *moment.Moment, elapsed float64) float64 {
			return elapsed * now.Tops[0].Steer.Len()
		}},
		dashing:  {"Dash", "Hold {action} until the ring closes. Land two dashes: each drains your rival.", true, 2, count(moment.Drained, 1)},
		bracing:  {"Brace", "Your rival will dash now. Press {brace} just as their ring closes, to block it.", true, 1, count(moment.Blocked, 1)},
		feinting: {"Feint", "Hold {action}, but let go early. It is cheap, and draws out a wasted brace.", true, 1, count(moment.Feint, 0)},
		finishing: {"Finish it", "Outspin your rival for 1 point. Knock them out, or burst their lock, for 2.", true, 1, func(_ *Lesson, now *moment.Moment, _ float64) float64 {
			return map[bool]float64{true: 1}[now.Phase == moment.Decided]
		}},
	}
}

// Patience is how long a step in a battle waits, in seconds, before it moves on by itself.
const Patience = 30

// Lesson is a person's progress, and the coach's commands.
type Lesson struct {
	steps          []step
	at             int
	gained, waited float64
	was            geom.Vec // where their top was in the last frame
	coach, rookie  match.Player
	rest           int // steps until the coach's next dash
}

// New starts at the first step.
func New(seed uint64) *Lesson {
	return &Lesson{steps: steps(), coach: ai.NewTimed(seed, 1, 0.2), rookie: ai.NewComputer(seed, 1, ai.Character{Level: ai.Rookie})}
}

// Done reports whether the last step is.
func (l *Lesson) Done() bool { return l.at == len(l.steps) }

// Watch takes each frame's moment, and reports whether it ended a step.
func (l *Lesson) Watch(now *moment.Moment, elapsed float64) (stepped bool) {
	if l.Done() {
		return false
	}
	s := &l.steps[l.at]
	if l.at == finishing && l.waited == 0 && now.Phase != moment.Battle { // it must be seen in a round that is still on
		return false
	}
	l.gained += s.gain(l, now, elapsed)
	l.was = now.Tops[0].Position
	if now.Phase == moment.Battle {
		l.waited += elapsed
	}
	stepped = l.gained >= s.goal || l.waited > Patience && l.at != finishing
	if stepped {
		l.at++
		l.gained = 0
		l.waited = 0
	}
	return stepped
}

// Card is what to show.
type Card struct {
	Step, Steps int // from 1
	Title, Text string
	Progress    float64
}

// Card names the controls as the given source has them.
func (l *Lesson) Card(now *moment.Moment, keys *input.Keymap, source input.Source, assisted bool) Card {
	s := l.steps[min(l.at, len(l.steps)-1)]
	if s.battle && now.Phase < moment.Battle {
		s.text = "Launch again to go on."
	} else if assisted && l.at == launching {
		s.text = "Press {action} when you are ready. The launch assist does the timing."
	}
	text := strings.NewReplacer(
		"{move}", keys.Spoken(source, input.Up), "{action}", keys.Spoken(source, input.Confirm), "{brace}", keys.Spoken(source, input.Brace)).Replace(s.text)
	return Card{min(l.at+1, len(l.steps)), len(l.steps), s.title, text, l.gained / s.goal}
}

// Command implements match.Player, for the coach: it stands still, then dashes to a steady beat, then plays as a rookie.
func (l *Lesson) Command(m *match.Match, seat int) match.Command {
	if m.Phase() != moment.Battle {
		return l.coach.Command(m, seat)
	}
	own := m.Sight(seat)
	switch {
	case l.at >= finishing:
		return l.rookie.Command(m, seat)
	case l.at != bracing || !own.DashReady:
		l.rest = physics.StepRate * 3 / 2 // time to read, and to see it coming
	}
	l.rest--
	return match.Command{Action: own.Move == moment.WindingUp || l.rest < 0}
}
