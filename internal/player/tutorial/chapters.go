package tutorial

import (
	"gyre/internal/sim/moment"
	"gyre/units"
)

// A chapter is a few steps on one subject.
type chapter struct {
	title string
	steps []step
}

// A step is one thing to learn. In its text, {move}, {action}, {brace} and {signature} stand for the pupil's controls.
type step struct {
	title, text string
	tapped      string // in place of text, for a pupil whose dash needs no holding
	stage       stage
	coach       coaching
	meter       units.Ratio // with which the step's rounds begin
	goal        float64
	gain        func(*observation) float64 // how far one frame has brought the pupil towards the goal
}

// stage is the part of a round in which a step is practised.
type stage uint8

const (
	inLauncher stage = iota
	atLaunch         // a weak launch is taken again
	inBattle         // it needs enough spin for moves
	toTheFinish
)

// coaching is what the coach does during a step.
type coaching uint8

const (
	standsStill coaching = iota
	dashesSteadily
	playsAsRookie
)

// observation is what the lesson knows of one frame.
type observation struct {
	now     *moment.Moment
	before  moment.Top // the pupil's top in the frame before
	elapsed float64    // s

	release   units.Time // when the pupil last held the launcher, from "Go"
	aimedDash bool       // the pupil turned the arrow in their latest wind-up
	reversed  bool       // the pupil has asked for the other spin direction
}

func chapters() []chapter {
	return []chapter{
		{"The launch", []step{
			{title: "Aim", text: "Move your top with {move}. The dashed line is its first second.", goal: 0.04, gain: moved},
			{title: "Tilt", text: "Press {brace}, then turn and tilt with {move}. A tilted top swings wide, and an upright one settles.", goal: 0.05, gain: tilted},
			{title: "Launch", text: "Hold {action} to wind, and let go as the marker reaches the gold.", stage: atLaunch, goal: 1, gain: launchedWell},
		}},
		{"Attack", []step{
			{title: "Steer", text: "Push your top about with {move}. Every move costs a little spin.", stage: inBattle, goal: 2, gain: steered},
			{
				title: "Dash", text: "Hold {action} until the ring closes. Land two dashes: each drains your rival and fills your meter.",
				tapped: "Press {action}, and your top dashes as the ring closes. Land two dashes: each drains your rival and fills your meter.",
				stage:  inBattle, goal: 2, gain: count(moment.Drained, coachSeat),
			},
			{
				title: "Aim a dash", text: "While you hold {action}, turn the arrow with {move}. That is how you drive a rival at a pocket.",
				tapped: "Press {action}, and turn the arrow with {move} as the ring closes. That is how you drive a rival at a pocket.",
				stage:  inBattle, goal: 1, gain: dashedWithAim,
			},
			{
				title: "The rail", text: "Aim a dash at the gold rail, on the far side. It turns spin into speed, and a fast run fills your meter.",
				stage: inBattle, goal: 1, gain: count(moment.RailHit, pupilSeat),
			},
		}},
		{"Defence", []step{
			{
				title: "Brace", text: "The coach will dash now. Press {brace} just as their ring closes, to block it.",
				stage: inBattle, coach: dashesSteadily, goal: 1, gain: count(moment.Blocked, coachSeat),
			},
			{
				title: "Feint", text: "Tap {action}, and let go before the ring closes. It is cheap, and draws out a wasted brace.",
				tapped: "Press {action}, and again before the ring closes. It is cheap, and draws out a wasted brace.",
				stage:  inBattle, goal: 1, gain: count(moment.Feint, pupilSeat),
			},
		}},
		{"The meter", []step{
			{
				title: "Signature", text: "The lesson has filled your meter. Press {signature} to spend it on your top's own mechanism.",
				stage: inBattle, meter: 1, goal: 1, gain: count(moment.SignatureOff, pupilSeat),
			},
			{
				title: "Rescue", text: "Half a meter buys a rescue. Once the gates open, dash into a pocket, and press {brace} as the plate catches you.",
				stage: inBattle, meter: moment.RescueMeter, goal: 1, gain: count(moment.PlateFired, pupilSeat),
			},
		}},
		{"Match-ups", []step{
			{
				title: "Spin direction", text: "Press {signature} to reverse your spin, in secret. Tops that spin alike hit hard. Opposites share their spin.",
				goal: 1, gain: reversed,
			},
			{
				title: "Finish it", text: "Attack beats stamina, stamina beats defence, and defence beats attack. " +
					"Outspin the coach for 1 point. Knock them out, or burst them, for 2.",
				stage: toTheFinish, coach: playsAsRookie, goal: 1, gain: finished,
			},
		}},
	}
}

func (o *observation) pupil() *moment.Top { return &o.now.Tops[pupilSeat] }

// count returns a gain of one for each event of a kind that happens to a seat.
func count(kind moment.EventKind, seat int) func(*observation) float64 {
	return func(o *observation) (n float64) {
		for _, e := range o.now.Events {
			if e.Kind == kind && e.Top == seat {
				n++
			}
		}
		return n
	}
}

func oneIf(done bool) float64 {
	if done {
		return 1
	}
	return 0
}

// moved is in metres, and tilted in radians.
func moved(o *observation) float64  { return o.pupil().Position.Sub(o.before.Position).Flat().Len() }
func tilted(o *observation) float64 { return o.pupil().Axis.Sub(o.before.Axis).Len() }

func steered(o *observation) float64  { return o.elapsed * o.pupil().Steer.Len() }
func reversed(o *observation) float64 { return oneIf(o.reversed) }
func finished(o *observation) float64 { return oneIf(o.now.Phase == moment.Decided) }

func launchedWell(o *observation) float64 {
	return oneIf(o.now.Phase >= moment.Battle && o.pupil().Power >= goodLaunch)
}

func dashedWithAim(o *observation) float64 {
	return oneIf(o.aimedDash) * count(moment.Dash, pupilSeat)(o)
}
