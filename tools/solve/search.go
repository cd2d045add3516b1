package main

import (
	"fmt"
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/player/challenge"
	"gyre/internal/sim/match"
)

// A plan is what a pilot means to do: its launch or its build, any keys to repeat, and its habits after those.
type plan struct {
	solution challenge.Solution
	habits   habits
}

// A trial is a plan that has been played. Its solution has all the keys that were pressed.
type trial struct {
	plan
	challenge.Result
	progress float64 // towards the goal, which ranks the trials that missed it
}

func (t trial) String() string {
	if !t.Scored {
		return "-"
	}
	return fmt.Sprint(t.Score)
}

func (t trial) beats(c *challenge.Challenge, other trial) bool {
	if t.Scored && other.Scored {
		return c.Better(t.Score, other.Score)
	}
	return t.Scored || !other.Scored && t.progress > other.progress
}

// play gives a plan to a pilot, whose slips follow from the seed.
func play(c *challenge.Challenge, p plan, seed uint64) trial {
	pilot := newPilot(p, seed)
	a, err := c.Start(c.Built(p.solution.Top), pilot)
	if err != nil {
		panic(err) // Built gives only tops that are admitted
	}
	pilot.attempt = a
	t := trial{plan: p, Result: a.Play(), progress: a.Value(c.Goal)}
	t.solution.Top = t.Build
	if !c.LaunchOnly() {
		t.solution.Keys = pilot.keys
	}
	return t
}

// search returns the best of some tries, or the first that is enough. The first quarter are fresh plans, and most of
// the rest vary the best so far.
func search(c *challenge.Challenge, tries int, seed uint64, enough func(trial) bool) trial {
	random := geom.NewRandom(seed, 0)
	best := play(c, freshPlan(c, &random), random.Uint64())
	for try := 1; try < tries && !enough(best); try++ {
		next := varied(c, best.plan, &random)
		if try < tries/4 || random.Chance(0.2) {
			next = freshPlan(c, &random)
		}
		if t := play(c, next, random.Uint64()); !best.beats(c, t) {
			best = t
		}
	}
	return best
}

func freshPlan(c *challenge.Challenge, random *geom.Random) plan {
	side := c.From.Side()
	p := plan{habits: freshHabits(random)}
	spot := geom.Polar(random.Between(c.From.Near, c.From.Far), 0, side.Bearing+random.Spread(side.HalfWidth))
	p.solution = rounded(challenge.Solution{
		Spot: challenge.Spot{spot.X, -spot.Z}, Heading: random.Spread(180), Tilt: random.Spread(match.MaxTilt.Degrees()),
		Reverse: c.Allows(challenge.Reverse) && random.Chance(0.5),
	})
	if c.Build != nil {
		p.solution = challenge.Solution{Top: refitted(c, "", 3*parts.Kinds, random)}
	}
	return p
}

// varied changes one thing: a part, the aim, the habits, or only the luck after some tick.
func varied(c *challenge.Challenge, p plan, random *geom.Random) plan {
	keys := p.solution.Keys
	p.solution.Keys = nil
	switch {
	case c.Build != nil:
		p.solution.Top = refitted(c, p.solution.Top, 1+random.Index(2), random)
	case c.LaunchOnly() || random.Chance(0.2):
		p.solution = nudged(p.solution, random.Between(0.5, 8), random)
	case random.Chance(0.4):
		p.habits = p.habits.varied(random)
	default:
		p.solution.Keys = keys[:random.Index(len(keys))]
	}
	return p
}

// nudged moves an aim by up to so many millimetres and degrees, and its tilt by a sixth as much.
func nudged(s challenge.Solution, size float64, random *geom.Random) challenge.Solution {
	s.Spot[0] += random.Spread(size)
	s.Spot[1] += random.Spread(size)
	s.Heading += random.Spread(size)
	s.Tilt += random.Spread(size / 6)
	return rounded(s)
}

// rounded makes an aim no finer than a tap of a key.
func rounded(s challenge.Solution) challenge.Solution {
	s.Spot = challenge.Spot{math.Round(s.Spot[0]), math.Round(s.Spot[1])}
	s.Heading = math.Round(s.Heading)
	s.Tilt = math.Round(10*geom.Clamp(s.Tilt, -match.MaxTilt.Degrees(), match.MaxTilt.Degrees())) / 10
	return s
}

// refitted makes so many changes to a build, each of a part or of the disc's seat, that the challenge admits.
func refitted(c *challenge.Challenge, formula string, changes int, random *geom.Random) string {
	top := c.Built(formula)
	for changes > 0 {
		next := top
		if kind := random.Index(parts.Kinds + 1); kind < parts.Kinds {
			offered := c.Build.Offered[kind]
			next.Parts[kind] = offered[random.Index(len(offered))]
		} else {
			next.Seat = parts.Seats()[random.Index(len(parts.Seats()))]
		}
		if c.Admit(&next) == nil {
			top = next
			changes--
		}
	}
	return top.Formula()
}
