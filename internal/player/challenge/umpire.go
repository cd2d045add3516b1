package challenge

import (
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

const (
	// The path is kept for its first seconds, with a point for every few steps.
	pathSteps    = 6 * physics.StepRate
	pathInterval = 3

	// sameFoul is the time within which further touches of a post are one foul.
	sameFoul units.Time = 0.5
)

// An umpire measures an attempt after each step, and says when it has ended.
type umpire struct{ *Attempt }

// Observe implements match.Observer.
func (u umpire) Observe(*match.Match) {
	if !u.Launched() {
		return
	}
	for _, markers := range [...][]moment.Marker{u.Course.Rings, u.Course.Posts} {
		for i := range markers {
			markers[i].Since += physics.StepTime
		}
	}
	if u.Over() {
		return
	}
	u.steps++
	u.countEvents()
	u.countTouches()
	u.followCourse()
	u.gauge()
	if ending := u.ending(); ending != InPlay {
		u.end(ending)
	}
}

func (u umpire) countEvents() {
	for _, e := range u.Match.Events() {
		own := e.Top == Seat
		switch {
		case e.Kind == moment.RailRun && own:
			u.values[RailRuns]++
		case e.Kind == moment.Dash && own:
			u.values[Dashes]++
		case e.Kind == moment.PlateFired && own:
			u.values[Rescues]++
		case e.Kind == moment.Parried: // rivals are one team, so the player had a part in this and in the next two
			u.values[Parries]++
		case e.Kind == moment.Drained && !own:
			u.values[Hits]++
		case e.Kind == moment.Blocked && !own:
			u.values[Blocks]++
		}
	}
}

func (u umpire) countTouches() {
	for _, c := range u.Match.World().Contacts() {
		if c.Kind == physics.BladeContact && c.Top == Seat { // a contact names the lower seat first
			u.values[Touches]++
			return
		}
	}
}

func (u umpire) followCourse() {
	course := &u.Course
	place := u.Match.Sight(Seat).Position
	if u.steps <= pathSteps && u.steps%pathInterval == 1 {
		u.Path = append(u.Path, place)
	}
	for i := range course.Rings {
		ring := &course.Rings[i]
		if course.Live(i) && (moment.Disc{Centre: ring.Place, Radius: moment.RingRadius}).Holds(place) {
			*ring = moment.Marker{Place: ring.Place, Touched: true}
			u.values[Rings]++
		}
	}
	for i := range course.Posts {
		post := &course.Posts[i]
		if !u.Match.HitPost(Seat, i) {
			continue
		}
		if !post.Touched {
			u.values[Posts]++
		}
		if !post.Touched || post.Since > sameFoul {
			u.fouls++
		}
		*post = moment.Marker{Place: post.Place, Touched: true}
	}
}

// gauge takes the measures that follow from the present state.
func (a *Attempt) gauge() {
	own := a.Match.Sight(Seat)
	a.spin = own.Spin.Abs()
	a.values[Spin] = a.spin.RPM()
	a.values[Time] = float64(a.Clock() + a.Penalty())
	if a.Launched() && own.InPlay {
		a.values[Speed] = max(a.values[Speed], own.Velocity.Flat().Len())
	}
	a.gaugeRivals()
	zone := a.Challenge.Zone
	if zone == nil {
		return
	}
	if zone.ForRival {
		own = a.Match.Sight(Seat + 1)
	}
	a.Course.Zone.Centre = zone.CentreAt(a.Clock())
	a.Course.InZone = a.Launched() && own.InPlay && a.Course.Zone.Holds(own.Position)
	a.values[Distance] = units.Length(own.Position.Sub(a.Course.Zone.Centre).Flat().Len()).Millimetres()
	if a.Course.InZone {
		a.values[ZoneTime] += float64(physics.StepTime)
	}
}

func (a *Attempt) gaugeRivals() {
	var counts [measures]float64
	for seat := Seat + 1; seat < a.Match.Seats(); seat++ {
		finish := a.Match.Finish(seat)
		if finish == moment.Spinning {
			continue
		}
		counts[Beaten]++
		if finish == moment.Spin {
			counts[Outlasted]++
		}
		if finish == moment.Burst {
			counts[Bursts]++
		}
		if finish == moment.Out {
			counts[KnockOuts]++
			pocket, _ := a.Match.World().Beyblades()[seat].Body.Out()
			if pocket >= 0 && a.Challenge.Stadium.Pockets[pocket].Marked {
				counts[GoldOuts]++
			}
		}
	}
	for _, m := range [...]Measure{Beaten, Outlasted, Bursts, KnockOuts, GoldOuts} {
		a.values[m] = max(a.values[m], counts[m])
	}
}

func (u umpire) ending() Ending {
	c := u.Challenge
	switch {
	case c.Foul != NoMeasure && u.values[c.Foul] > 0:
		return Fouled
	case c.Goal != NoMeasure && u.values[c.Goal] >= c.Target:
		return GoalMet
	case u.Match.Finish(Seat) != moment.Spinning:
		return Finished
	case u.Clock() >= c.Limit:
		return TimeUp
	case len(c.Rivals) > 0 && int(u.values[Beaten]) == len(c.Rivals) && c.needsRivals():
		return NoRivals
	}
	return InPlay
}

// needsRivals reports whether nothing more can be gained once every rival has lost.
func (c *Challenge) needsRivals() bool {
	measure := c.Goal
	if measure == NoMeasure {
		measure = c.Score
	}
	switch measure {
	case KnockOuts, GoldOuts, Bursts, Outlasted, Beaten, Hits, Blocks, Parries:
		return true
	default:
		return c.Zone != nil && c.Zone.ForRival
	}
}

func (u umpire) end(ending Ending) {
	c := u.Challenge
	r := &u.result
	r.Ending = ending
	// A distance is taken at the bell, so a top that is gone by then has none.
	r.Scored = ending == GoalMet || c.Goal == NoMeasure && (c.Score != Distance || ending == TimeUp)
	if r.Scored {
		r.Score = u.Value(c.Score)
		r.Medal = c.MedalFor(r.Score)
	}
}
