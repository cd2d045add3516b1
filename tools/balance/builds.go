package main

import (
	"cmp"
	"fmt"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
)

// The shape of the search for the strongest regulation build.
const (
	firstBuilds = 48 // drawn at random
	generations = 4
	survivors   = 8 // of each generation; they play again, so that a lucky one soon drops out
	children    = 3 // of each survivor
	finalists   = 4

	maxBuildWins = 72 // percent
)

// A candidate is a build and its record against the stock tops.
type candidate struct {
	build
	wins tally
}

// strength is the candidate's share of wins, drawn towards a half while it has played little.
func (c *candidate) strength() float64 { return float64(c.wins.count+8) / float64(c.wins.of+16) }

func (r *report) pureBuilds()   { r.builds(match.Pure) }
func (r *report) arcadeBuilds() { r.builds(match.Arcade) }

// builds evolves regulation tops against the stock ones. The best of many noisy figures is partly luck, so the
// finalists are measured on fresh seeds, and only those figures count.
func (r *report) builds(rules match.Rules) {
	b := breeder{catalogue: r.catalogue, random: geom.NewRandom(r.nextSeed(), 0), tried: map[string]bool{}}
	var all []*candidate
	for i := range firstBuilds {
		all = append(all, &candidate{build: b.draw(i%2 == 0)})
	}
	r.try("Regulation builds, drawn at random", all, rules, r.rounds(2))
	for generation := range generations {
		next := strongest(all, survivors)
		for _, parent := range next[:survivors] {
			for range children {
				child := &candidate{build: b.vary(parent.build)}
				next = append(next, child)
				all = append(all, child)
			}
		}
		r.try(fmt.Sprint("Regulation builds, generation ", generation+1), next, rules, r.rounds(2))
	}
	r.try("Regulation builds, the leaders again", strongest(all, 2*survivors), rules, r.rounds(4))

	best := strongest(all, finalists)
	for _, c := range best {
		c.wins = tally{}
	}
	r.try(fmt.Sprintf("The best of %d builds on fresh seeds, %v rules", len(all), rules), best, rules, r.rounds(24))
	for _, c := range best {
		r.share(c.name+" wins", c.wins, 0, maxBuildWins)
	}
}

// strongest returns the best n candidates. Half are designed layers and half catalogue ones, so that neither kind dies out.
func strongest(all []*candidate, n int) (best []*candidate) {
	ranked := slices.Clone(all)
	slices.SortStableFunc(ranked, func(a, b *candidate) int { return cmp.Compare(b.strength(), a.strength()) })
	taken := map[bool]int{}
	for _, c := range ranked {
		if taken[c.designed()] < n/2 {
			taken[c.designed()]++
			best = append(best, c)
		}
	}
	return best
}

// try adds to each candidate's record so many rounds against each stock top, in each spin relation.
func (r *report) try(title string, candidates []*candidate, rules match.Rules, rounds int) {
	own := make([]batch.Bouts, len(candidates))
	for i, c := range candidates {
		for _, stock := range r.catalogue.Tops {
			for _, spin := range relations() {
				own[i] = append(own[i], r.pair(c.top, *stock, rules, spin, rounds)...)
			}
		}
	}
	r.play(title, slices.Concat(own...))
	for i, c := range candidates {
		t := count(own[i].Where((*batch.Bout).Decided), batch.WonBy(0))
		c.wins = tally{c.wins.count + t.count, c.wins.of + t.of}
	}
}
