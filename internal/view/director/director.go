// Package director decides how a match is presented: which shot the camera takes, when time slows, what is called out,
// and the replay of the deciding hit. It sees only moments. All that it can ask of the simulation is a pace, which
// changes when the steps run and never what they do.
package director

import (
	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/units"
)

// Nobody stands for no seat.
const Nobody = -1

// Terms is what a director is told of its match.
type Terms struct {
	Target      int   // the score that wins, or 0 where there is none
	LeastPoints int   // that a finish scores; 0 stands for 1
	People      []int // the seats that are played at this screen
	Online      bool  // the match keeps its own time, and must never wait for the picture
	Recorded    bool  // someone else works the clock, so there is no hit-stop, slow motion or replay
}

// hero returns the seat of a lone person, whom the camera favours, or Nobody.
func (t *Terms) hero() int {
	if len(t.People) != 1 {
		return Nobody
	}
	return t.People[0]
}

// A Take is the director's orders for one frame. The zero Take leaves everything as it is.
type Take struct {
	Shot  Shot
	Cues  []Cue  // that begin in this frame
	Calls []Call // that are on the screen

	MatchPoint bool // any finish of this round could end the match
	HitStop    bool
	Replaying  bool
	Replay     Replay // while Replaying
}

// What follows a finish, in seconds.
const (
	skippableAfter = 0.9 // so that a player who is still pressing skips nothing
	replayAfter    = 1.5
	slowMotionEnds = 1.9
	cardAfter      = 2.7 // where there is no replay to wait for
)

// finishPace is the pace just after a finish.
const finishPace = 0.16

// A Director presents one match.
type Director struct {
	// HitStops is how long a hit-stop lasts, from 0 for none to 1 for its full length.
	HitStops units.Ratio

	terms  Terms
	take   Take
	scores scoreboard
	tape   tape
	radii  [moment.MaxTops]units.Length
	round  round
}

// round is what a director remembers of the round in play.
type round struct {
	begun bool
	phase moment.Phase

	launch   launchWatch
	stopLeft float64 // s of the hit-stop
	sinceCue [cueKinds][moment.MaxTops]float64
	cued     [cueKinds][moment.MaxTops]bool

	sinceFinish float64 // s
	winner      int
	loser       int // the last top to finish
	trophy      bool
	stage       finishStage
	playhead    units.Time
	clip        *clip
}

// A finishStage is how far the presentation of a finish has got.
type finishStage uint8

const (
	live finishStage = iota
	replaying
	aftermath
)

// New returns a director for a match that is about to start.
func New(terms Terms) *Director {
	terms.LeastPoints = max(1, terms.LeastPoints)
	return &Director{terms: terms, HitStops: 1}
}

// Pace returns the speed at which the simulation should run in the next frame.
func (d *Director) Pace() units.Ratio {
	r := &d.round
	switch {
	case d.terms.Recorded:
		return 1
	case r.phase == moment.Decided && r.stage == live:
		return units.Ratio(geom.Lerp(finishPace, 1, geom.Smoothstep(0.6*slowMotionEnds, slowMotionEnds, r.sinceFinish)))
	case r.phase == moment.Battle && r.stopLeft > 0:
		return hitStopPace
	}
	return 1
}

// Direct takes a frame's moment, after elapsed seconds in which the simulation ran at Pace. During the replay it
// overwrites the moment with the one to show. The take's slices are valid until the next call.
func (d *Director) Direct(now *moment.Moment, elapsed float64) Take {
	r := &d.round
	if !r.begun || now.Phase < r.phase {
		d.beginRound(now)
	} else {
		d.take.Cues = d.take.Cues[:0]
	}
	d.tape.record(now, units.Time(elapsed)*units.Time(d.Pace()))
	d.take.HitStop = d.Pace() == hitStopPace
	r.stopLeft -= elapsed
	d.ageCalls(elapsed)
	for i := range now.Events {
		if e := &now.Events[i]; e.Kind == moment.Finished && r.phase != moment.Decided && e.Top >= 0 && e.Top < len(now.Tops) {
			r.loser = e.Top
		}
	}

	switch now.Phase {
	case moment.Aiming, moment.Countdown:
		if now.Phase == moment.Countdown && r.phase != moment.Countdown {
			d.clearForCountdown()
		}
		d.take.Shot = r.launch.shot(now, &d.terms, elapsed)
	case moment.Battle:
		d.callEvents(now)
		d.take.Shot = d.battleShot(now)
	case moment.Decided:
		d.directFinish(now, elapsed)
	}
	r.phase = now.Phase
	return d.take
}

// NextRound forgets the round in play, and takes the radii of the next one's tops, by seat. A director that replays
// nothing need not be told, since Direct notices a new round by itself.
func (d *Director) NextRound(radii ...units.Length) {
	d.round = round{}
	d.radii = [moment.MaxTops]units.Length{}
	copy(d.radii[:], radii)
}

func (d *Director) beginRound(now *moment.Moment) {
	d.round = round{begun: true, winner: Nobody, loser: Nobody}
	d.take = Take{Cues: d.take.Cues[:0], Calls: d.take.Calls[:0]}
	d.tape.rewind()
	if now.Phase == moment.Decided { // it was joined after its finish
		return
	}
	d.scores.note(now)
	cue, atStake := d.scores.stakes(now, d.terms)
	d.take.MatchPoint = atStake
	if atStake && now.Phase < moment.Battle {
		d.cue(cue)
	}
}

func (d *Director) directFinish(now *moment.Moment, elapsed float64) {
	r := &d.round
	if r.phase != moment.Decided {
		r.winner = d.scores.winner(now, d.terms.Target)
		d.take.Calls = d.take.Calls[:0] // the finish has the screen to itself
		d.take.Shot = Shot{}
		if r.loser != Nobody {
			d.take.Shot = Shot{Kind: Finish, Seat: r.loser}
		}
		d.tape.finishedAt = d.tape.time
		return
	}
	r.sinceFinish += elapsed
	switch {
	case r.stage == replaying:
		d.playReplay(now, elapsed)
	case r.stage == live && r.sinceFinish >= replayAfter && d.cutClip(now):
		d.beginReplay(now)
	case r.stage == live && r.sinceFinish >= cardAfter:
		r.stage = aftermath
	}
	if r.stage == aftermath {
		d.take.Replaying = false
		d.celebrate(now)
	}
}

// celebrate marks what the round has done to the match, once the finish has been shown.
func (d *Director) celebrate(now *moment.Moment) {
	r := &d.round
	d.take.Shot = Shot{}
	if r.winner == Nobody {
		return
	}
	won := d.terms.Target > 0 && now.Tops[r.winner].Score >= d.terms.Target
	cameBack := d.scores.cameBack(now, r.winner)
	d.take.Shot = Shot{Kind: Victor, Seat: r.winner}
	switch {
	case won && r.trophy:
		d.take.Shot.Prize = TheTrophy
		d.cueOnce(Cue{Kind: Trophy, Seat: r.winner})
	case won:
		d.take.Shot.Prize = TheMatch
		d.cueOnce(Cue{Kind: MatchWon, Seat: r.winner, FromBehind: cameBack})
	case cameBack:
		d.cueOnce(Cue{Kind: Comeback, Seat: r.winner})
	}
}

// Crown tells the director that the round which has just been decided has won a trophy.
func (d *Director) Crown() { d.round.trophy = true }

// SinceFinish returns the seconds since the round was decided.
func (d *Director) SinceFinish() float64 { return d.round.sinceFinish }

// Skip ends the slow motion and the replay. It does nothing in the first instants of a finish.
func (d *Director) Skip() {
	r := &d.round
	switch {
	case r.sinceFinish <= skippableAfter:
	case r.stage == replaying:
		r.playhead = r.clip.end
	default:
		r.stage = aftermath
	}
}

// CardDue reports whether it is time for the round's card. Online, the card does not wait for the replay, which runs
// on behind it.
func (d *Director) CardDue() bool {
	return d.round.stage == aftermath || d.terms.Online && d.round.sinceFinish >= cardAfter
}
