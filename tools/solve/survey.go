package main

import (
	"fmt"
	"io"
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/player/challenge"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/physics"
)

const (
	surveyed = 40
	keySlip  = 6 // steps, by which a replayed key may be early or late: 25 ms
	aimSlip  = 2 // mm and degrees, by which a practised aim misses the one that was meant
)

// survey prints a row of a Markdown table: the marks, the score for doing nothing, the best that a search finds, and
// how a pilot fares with plans at random and with the best one's, which it plays afresh with new slips. Last comes
// the recorded solution, replayed blind with every key a little early or late.
func survey(out io.Writer, c *challenge.Challenge, tries int, seed uint64) {
	best := search(c, tries, seed, func(trial) bool { return false })
	random := geom.NewRandom(seed, 2)
	var fresh, practised, blind []trial
	for range surveyed {
		fresh = append(fresh, play(c, freshPlan(c, &random), random.Uint64()))
		again := best.plan
		again.solution = nudged(again.solution, aimSlip, &random)
		again.solution.Keys = nil
		if c.Build == nil { // the same parts always score the same
			practised = append(practised, play(c, again, random.Uint64()))
		}
		if len(c.Solution.Keys) > 0 {
			blind = append(blind, replayUnsteadily(c, &random))
		}
	}
	idle, _ := c.Try(c.Idle()) // the search has started it already
	_, _ = fmt.Fprintf(out, "| %s | %v | %s | %s | %s | %s | %s |\n",
		c.ID, c.Marks, trial{Result: idle}, best, spread(c, fresh), spread(c, practised), spread(c, blind))
}

// An unsteady player gives a solution's keys, each from a step of its own.
type unsteady struct {
	challenge.Solution
	starts []int
}

// Command implements match.Player.
func (u unsteady) Command(m *match.Match, seat int) match.Command {
	if m.Phase() != moment.Battle {
		return u.Solution.Command(m, seat)
	}
	next, _ := slices.BinarySearch(u.starts, int(math.Round(float64(m.Clock()*physics.StepRate)))+1)
	if next == 0 || next > len(u.Keys) {
		return match.Command{}
	}
	return u.Keys[next-1].Command()
}

func replayUnsteadily(c *challenge.Challenge, random *geom.Random) trial {
	player := unsteady{Solution: c.Solution}
	for tick := range len(player.Keys) + 1 {
		player.starts = append(player.starts, tick*challenge.TickSteps+random.Index(2*keySlip+1)-keySlip)
	}
	a, _ := c.Start(c.Top, player) // the search has started it already
	return trial{Result: a.Play()}
}

// spread gives the scores at some ranks from the best, and the share of trials that earn at least each medal.
func spread(c *challenge.Challenge, trials []trial) string {
	if len(trials) == 0 {
		return "|"
	}
	slices.SortStableFunc(trials, func(a, b trial) int {
		switch {
		case a.beats(c, b):
			return -1
		case b.beats(c, a):
			return 1
		}
		return 0
	})
	share := func(medal challenge.Medal) int {
		return 100 * len(slices.DeleteFunc(slices.Clone(trials), func(t trial) bool { return t.Medal < medal })) / len(trials)
	}
	n := len(trials)
	return fmt.Sprintf("%s, %s, %s, %s | %d%% %d%% %d%%", trials[n/10], trials[n/4], trials[n/2], trials[3*n/4],
		share(challenge.Bronze), share(challenge.Silver), share(challenge.Gold))
}
