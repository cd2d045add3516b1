package main

import (
	"gyre/internal/content/parts"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
)

// A relation is how two tops' spin directions compare. It changes a fight more than any part does.
type relation int

const (
	sameSpin relation = iota
	oppositeSpin
)

func relations() [2]relation { return [2]relation{sameSpin, oppositeSpin} }

func (s relation) String() string { return [...]string{"same spin", "opposite spin"}[s] }

// pair is rounds between two tops in the default stadium. The first top spins each way in turn.
func (r *report) pair(a, b parts.Top, rules match.Rules, spin relation, rounds int) batch.Bouts {
	like := batch.Bout{Tops: [2]parts.Top{a, b}, Stadium: r.catalogue.Stadiums[0], Rules: rules, Seed: r.nextSeed()}
	bouts := batch.Series(like, rounds, [2]bool{})
	for _, bout := range bouts {
		bout.Tops[1].Direction = bout.Tops[0].Direction ^ parts.Direction(spin)
	}
	return bouts
}

// league is every ordered pair of stock tops, mirrors included.
func (r *report) league(rules match.Rules, spin relation, rounds int) (bouts batch.Bouts) {
	for _, a := range r.catalogue.Tops {
		for _, b := range r.catalogue.Tops {
			bouts = append(bouts, r.pair(*a, *b, rules, spin, rounds)...)
		}
	}
	return bouts
}

// A topTest picks some of the tops.
type topTest func(*parts.Top) bool

func anyTop(*parts.Top) bool { return true }

func ofType(name string) topTest { return func(t *parts.Top) bool { return t.Type == name } }

func called(id string) topTest { return func(t *parts.Top) bool { return t.ID == id } }

// against takes the decided rounds in which just one top passes the first test and
// the other passes the second, and counts those that the former won.
func against(bouts batch.Bouts, ours, theirs topTest) tally {
	met := bouts.Where(func(b *batch.Bout) bool {
		first, second := &b.Tops[0], &b.Tops[1]
		return b.Decided() && ours(first) != ours(second) && (ours(first) && theirs(second) || ours(second) && theirs(first))
	})
	return count(met, func(b *batch.Bout) bool { return ours(&b.Tops[b.Result.Winner]) })
}
