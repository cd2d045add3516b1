package main

import (
	"fmt"
	"io"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/player/challenge"
)

const (
	surveyed = 20
	aimSlip  = 2 // mm and degrees, by which a practised aim misses the one that was meant
)

// survey prints a row of a Markdown table: the marks, the score for doing nothing, the best that a search finds, and
// how a pilot fares with plans at random and with the best one's. It plays the latter afresh, with new slips.
func survey(out io.Writer, c *challenge.Challenge, tries int, seed uint64) {
	best := search(c, tries, seed, func(trial) bool { return false })
	random := geom.NewRandom(seed, 2)
	var fresh, practised []trial
	for range surveyed {
		fresh = append(fresh, play(c, freshPlan(c, &random), random.Uint64()))
		again := best.plan
		again.solution = nudged(again.solution, aimSlip, &random)
		again.solution.Keys = nil
		if c.Build == nil { // the same parts always score the same
			practised = append(practised, play(c, again, random.Uint64()))
		}
	}
	idle, _ := c.Try(c.Idle()) // the search has started it already
	_, _ = fmt.Fprintf(out, "| %s | %v | %s | %s | %s | %s |\n", c.ID, c.Marks, trial{Result: idle}, best, spread(c, fresh), spread(c, practised))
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
