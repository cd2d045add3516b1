package challenge

import (
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// Seat is the player's.
const Seat = 0

// seed is that of every attempt, so that the floor's grain and the rivals' choices are part of the puzzle.
const seed = 1

// An Ending is why an attempt stopped.
type Ending uint8

// The endings.
const (
	InPlay   Ending = iota
	GoalMet         // the goal's measure reached its target
	TimeUp          // at the limit
	Fouled          // see Challenge.Foul
	Finished        // the player's top stopped, left the bowl or burst
	NoRivals        // the goal needs a rival, and none is left
)

// A Result is how an attempt ended.
type Result struct {
	Ending Ending
	Scored bool // it met its goal, or had none
	Score  float64
	Medal  Medal
	Build  string // the formula of the top, if the player built it
}

// An Attempt is one try at a challenge. Step it, or advance it by frames, as any match.Runner.
// The tops spin on after it has ended, but nothing more counts.
type Attempt struct {
	match.Runner
	Challenge *Challenge
	Course    moment.Course
	Path      []geom.Vec // where the player's top went, for up to pathSteps

	player match.Player
	values [measures]float64
	result Result
	steps  int // since the launch
	fouls  int // touches of posts that were penalised
	spin   units.Spin
}

// Start puts a top in the launcher, for a player to aim. It fails if the challenge does not admit the top.
func (c *Challenge) Start(top parts.Top, player match.Player) (*Attempt, error) {
	if err := c.Admit(&top); err != nil {
		return nil, err
	}
	m, err := match.New(c.setup(top))
	if err != nil {
		return nil, err
	}
	a := &Attempt{Challenge: c, Course: c.Course(), player: player}
	a.Runner = match.Runner{Match: m, Players: []match.Player{allowed{a}}, Observer: umpire{a}}
	for i := range c.Rivals {
		r := &c.Rivals[i]
		rival := r.player(seed, i+1, &r.Top)
		rival.Command(m, i+1) // a computer player looks over the stadium before the launch
		a.Players = append(a.Players, placed{rival})
	}
	if c.Build != nil {
		a.result.Build = top.Formula()
	}
	a.gauge()
	return a, nil
}

func (c *Challenge) setup(top parts.Top) match.Setup {
	drill := &match.Drill{Side: c.From.Side(), Power: c.Power, Meter: c.Meter, Gated: c.Gated}
	setup := match.Setup{Entrants: []match.Entrant{{Top: top}}, Stadium: c.Stadium, Seed: seed, Drill: drill}
	for _, r := range c.Rivals {
		setup.Entrants = append(setup.Entrants, match.Entrant{Top: r.Top})
		drill.Placed = append(drill.Placed, match.Placement{Spot: r.At.Vec(), Velocity: r.Velocity.Vec(), Power: r.Power})
	}
	for _, post := range c.Posts {
		drill.Posts = append(drill.Posts, post.Vec())
	}
	return setup
}

// Course is what the challenge sets out on the floor, as it is before the launch.
func (c *Challenge) Course() moment.Course {
	course := moment.Course{InOrder: c.InOrder, PostsAreFoul: c.Penalty > 0 || c.Foul == Posts}
	for _, ring := range c.Rings {
		course.Rings = append(course.Rings, moment.Marker{Place: ring.Vec()})
	}
	for _, post := range c.Posts {
		course.Posts = append(course.Posts, moment.Marker{Place: post.Vec()})
	}
	if c.Zone != nil {
		course.Zone = moment.Disc{Centre: c.Zone.CentreAt(0), Radius: units.Length(c.Zone.Radius) * units.Millimetre}
	}
	return course
}

// Launched reports whether the top has left the launcher.
func (a *Attempt) Launched() bool { return a.Match.Phase() == moment.Battle }

// Over reports whether the attempt has ended.
func (a *Attempt) Over() bool { return a.result.Ending != InPlay }

// Result is that of an attempt that is over.
func (a *Attempt) Result() Result { return a.result }

// Value is a measure so far, or as it was at the end.
func (a *Attempt) Value(m Measure) float64 { return m.round(a.values[m]) }

// Clock is the time from the launch until now, or until the end. It leaves out the penalties.
func (a *Attempt) Clock() units.Time { return units.Time(a.steps) / physics.StepRate }

// Penalty is the time that has been added for touching posts.
func (a *Attempt) Penalty() units.Time {
	return units.Time(float64(a.fouls) * float64(a.Challenge.Penalty))
}

// Pace is how fast time should run. It hurries once the top is too slow for any move, since the player can then only wait.
// It stops at the bell where a distance is scored, so that the distance can be seen.
func (a *Attempt) Pace() units.Ratio {
	const waiting = 4
	switch {
	case a.result.Ending == TimeUp && a.Challenge.Score == Distance:
		return 0
	case !a.Launched() || a.Over():
		return 1
	case a.Clock() < a.Challenge.PaceFrom:
		return 1
	case a.spin < match.MoveFloor:
		return max(waiting, a.Challenge.Pace)
	}
	return a.Challenge.Pace
}

// Progress is how many things the attempt has done that count: its goal's measure, or a score that is a count of such.
func (a *Attempt) Progress() float64 {
	switch c := a.Challenge; {
	case c.Goal != NoMeasure:
		return a.values[c.Goal]
	case c.Score >= Rings && c.Score <= Rescues:
		return a.values[c.Score]
	}
	return 0
}

// Capture is Runner.Capture, but leaves out the gauges of moves that a top cannot make.
func (a *Attempt) Capture(now *moment.Moment) {
	a.Runner.Capture(now)
	c := a.Challenge
	own := &now.Tops[Seat]
	if !c.Allows(Dash) {
		own.DashCharge = 0
	}
	if !c.Allows(Brace) {
		own.BraceCharge = 0
	}
	if !c.Allows(Signature) && c.Meter == 0 {
		own.Meter = 0
	}
	if !c.Arcade() {
		own.Signature = parts.NoSignature
	}
	for i, rival := range c.Rivals {
		if rival.Plays == "" {
			now.Tops[i+1].Signature = parts.NoSignature
		}
	}
}

// Play steps an attempt to its end. The player must launch.
func (a *Attempt) Play() Result {
	for !a.Over() {
		a.Step()
	}
	return a.result
}

// allowed passes on those of the player's commands that the challenge allows.
type allowed struct{ *Attempt }

func (a allowed) Command(m *match.Match, seat int) match.Command {
	c := a.Challenge
	command := a.player.Command(m, seat)
	if a.Over() {
		return match.Command{}
	}
	if c.Build != nil { // the parts alone must decide it
		command.Aim = m.Side(seat).DefaultAim()
	}
	if !c.Allows(Steer) && m.Sight(seat).Move != moment.WindingUp {
		command.Steer = geom.Vec{}
	}
	command.Action = command.Action && (c.Allows(Dash) || !a.Launched())
	command.Brace = command.Brace && c.Allows(Brace)
	command.Signature = command.Signature && c.Allows(Signature)
	command.Reverse = command.Reverse && c.Allows(Reverse)
	return command
}
